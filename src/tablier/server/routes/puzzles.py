"""The puzzle of the day, for the games that have one."""

from dataclasses import dataclass, field
from datetime import date
from functools import partial
from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tablier import referee
from tablier.engines.pool import Pool, Priority
from tablier.games.writing import JsonObject
from tablier.server.problems import RefusedError
from tablier.server.routes.bodies import json_response, read_bytes
from tablier.server.routes.calling import game_of, run_in_pool

MOST_KEPT = 32


@dataclass(frozen=True, slots=True)
class PuzzleRoutes:
    pool: Pool
    engine_seconds: float
    # From the least recently asked for to the most.
    kept: dict[tuple[str, date], JsonObject | None] = field(default_factory=dict)

    def routes(self) -> list[Route]:
        return [Route("/v1/games/{game}/puzzle/{date}", self.puzzle, methods=["GET"])]

    async def puzzle(self, request: Request) -> Response:
        key = game_of(request).name, referee.read_day(request.path_params["date"])
        answer = self.kept.pop(key) if key in self.kept else await self._make(request, *key)
        self.kept[key] = answer
        if len(self.kept) > MOST_KEPT:
            del self.kept[next(iter(self.kept))]
        if answer is None:
            raise RefusedError(HTTPStatus.NOT_FOUND, "no_puzzle", "this game has no daily puzzle")
        return json_response(request, answer)

    async def _make(self, request: Request, game: str, day: date) -> JsonObject | None:
        await read_bytes(request, 0)
        job = partial(referee.puzzle, game, day.isoformat())
        return await run_in_pool(request, self.pool, job, Priority.HINT, self.engine_seconds)
