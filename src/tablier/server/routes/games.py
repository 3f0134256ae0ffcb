"""The routes for local and computer games. The server keeps nothing about them."""

from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tablier import referee
from tablier.engines.pool import Pool, Priority, watch
from tablier.engines.protocol import Level
from tablier.server.routes.bodies import json_response, read_body
from tablier.server.routes.calling import answer_in_thread, game_of, run_in_pool
from tablier.server.routes.wire import ChooseRequest, OutlookRequest, ReplayRequest, StepRequest


@dataclass(frozen=True, slots=True)
class GameRoutes:
    rules: Executor
    pool: Pool
    engine_seconds: float
    record_actions: int

    def routes(self) -> list[Route]:
        return [
            Route("/v1/games/{game}/replay", self.replay, methods=["POST"]),
            Route("/v1/games/{game}/step", self.step, methods=["POST"]),
            Route("/v1/games/{game}/choose", self.choose, methods=["POST"]),
            Route("/v1/games/{game}/outlook", self.outlook, methods=["POST"]),
        ]

    async def replay(self, request: Request) -> Response:
        game, body = game_of(request), await read_body(request, ReplayRequest)
        work = partial(referee.replay, game.name, body.record, self.record_actions)
        return await answer_in_thread(request, self.rules, work)

    async def step(self, request: Request) -> Response:
        game, body = game_of(request), await read_body(request, StepRequest)
        work = partial(referee.step, game.name, body.state, body.action)
        return await answer_in_thread(request, self.rules, work)

    async def choose(self, request: Request) -> Response:
        game, body = game_of(request), await read_body(request, ChooseRequest)
        referee.read_turn(game.name, body.state)
        job = partial(
            referee.choose, game.name, body.state, body.level, self.engine_seconds, watch, body.brief
        )
        priority = Priority.MOVE if body.level is Level.HARD else Priority.QUICK
        choice = await run_in_pool(request, self.pool, job, priority, self.engine_seconds)
        return json_response(request, choice)

    async def outlook(self, request: Request) -> Response:
        game, body = game_of(request), await read_body(request, OutlookRequest)
        game.start(body.options)
        job = partial(referee.outlook, game.name, body.options)
        outlook = await run_in_pool(request, self.pool, job, Priority.QUICK, self.engine_seconds)
        return json_response(request, outlook)
