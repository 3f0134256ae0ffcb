"""Hints and reviews. Where memory allows, reviews have a pool of their own, so that no move waits for one."""

from dataclasses import dataclass
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tablier.engines.jobs import give_hint, review_move
from tablier.engines.pool import Pool, Priority
from tablier.games.actions import Move
from tablier.games.table import Table
from tablier.server.middleware.limits import address_of
from tablier.server.routes.bodies import json_response, read_body, while_connected
from tablier.server.routes.games import check_turn, game_of
from tablier.server.routes.wire import HintAnswer, HintRequest, ReviewAnswer, ReviewRequest


@dataclass(frozen=True, slots=True)
class CoachRoutes:
    pool: Pool
    review_pool: Pool
    engine_seconds: float

    def routes(self) -> list[Route]:
        return [
            Route("/v1/games/{game}/hint", self.hint, methods=["POST"]),
            Route("/v1/games/{game}/review", self.review, methods=["POST"]),
        ]

    async def hint(self, request: Request) -> Response:
        game = game_of(request)
        table = Table.from_token(game, (await read_body(request, HintRequest)).state)
        check_turn(table)
        job = partial(give_hint, game.name, table.state, self.engine_seconds)
        advice = await while_connected(
            request, self.pool.run(job, Priority.HINT, self.engine_seconds, address_of(request.scope))
        )
        return json_response(request, HintAnswer(advice=advice))

    async def review(self, request: Request) -> Response:
        game = game_of(request)
        body = await read_body(request, ReviewRequest)
        table, move = Table.from_token(game, body.state), game.read_move(body.move)
        table.step(Move(move))  # So that an illegal move is refused without waking a worker.
        job = partial(review_move, game.name, table.state, move, self.engine_seconds)
        verdict = await while_connected(
            request,
            self.review_pool.run(job, Priority.REVIEW, self.engine_seconds, address_of(request.scope)),
        )
        return json_response(request, ReviewAnswer(verdict=verdict))
