"""The puzzle of the day, for the games that have one."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tablier.engines.jobs import make_puzzle
from tablier.engines.pool import Pool, Priority
from tablier.games.errors import MalformedError
from tablier.games.record import write_record
from tablier.server.middleware.limits import address_of
from tablier.server.routes.bodies import json_response, read_bytes, while_connected
from tablier.server.routes.games import game_of
from tablier.server.routes.problems import RefusedError
from tablier.server.routes.wire import PuzzleAnswer

MOST_KEPT = 32


@dataclass(frozen=True, slots=True)
class PuzzleRoutes:
    pool: Pool
    engine_seconds: float
    # From the least recently asked for to the most.
    kept: dict[tuple[str, date], PuzzleAnswer | None] = field(default_factory=dict)

    def routes(self) -> list[Route]:
        return [Route("/v1/games/{game}/puzzle/{date}", self.puzzle, methods=["GET"])]

    async def puzzle(self, request: Request) -> Response:
        key = game_of(request).name, _read_date(request.path_params["date"])
        answer = self.kept.pop(key) if key in self.kept else await self._make(request, *key)
        self.kept[key] = answer
        if len(self.kept) > MOST_KEPT:
            del self.kept[next(iter(self.kept))]
        if answer is None:
            raise RefusedError(HTTPStatus.NOT_FOUND, "no_puzzle", "this game has no daily puzzle")
        return json_response(request, answer)

    async def _make(self, request: Request, game: str, day: date) -> PuzzleAnswer | None:
        await read_bytes(request, 0)
        job = partial(make_puzzle, game, day)
        puzzle = await while_connected(
            request, self.pool.run(job, Priority.HINT, self.engine_seconds, address_of(request.scope))
        )
        return PuzzleAnswer(record=write_record(puzzle.record), tries=puzzle.tries) if puzzle else None


def _read_date(text: str) -> date:
    with suppress(ValueError):
        # The parser also takes other spellings, such as week numbers.
        if (day := date.fromisoformat(text)).isoformat() == text:
            return day
    raise MalformedError(f"a date is a day of the calendar, written like 2030-01-31, not {text[:40]!a}")
