"""The routes for local and computer games. The server keeps nothing about them."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tablier.engines.jobs import choose_move, find_assured_winner
from tablier.engines.pool import Pool, Priority
from tablier.engines.protocol import Level
from tablier.games.actions import read_action
from tablier.games.errors import IllegalError, MalformedError
from tablier.games.frame import describe, frame_of, frames_of
from tablier.games.protocol import Draw, Game, Outcome
from tablier.games.record import read_record
from tablier.games.registry import find_game
from tablier.games.table import Table
from tablier.server.middleware.limits import address_of
from tablier.server.routes.bodies import json_response, read_body, while_connected
from tablier.server.routes.problems import RefusedError
from tablier.server.routes.wire import (
    Body,
    ChooseAnswer,
    ChooseRequest,
    OutlookAnswer,
    OutlookRequest,
    ReplayAnswer,
    ReplayRequest,
    StepAnswer,
    StepRequest,
)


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
        work = partial(
            _replay, game_of(request), await read_body(request, ReplayRequest), self.record_actions
        )
        return await self._off_the_loop(request, work)

    async def step(self, request: Request) -> Response:
        work = partial(_step, game_of(request), await read_body(request, StepRequest))
        return await self._off_the_loop(request, work)

    async def choose(self, request: Request) -> Response:
        game = game_of(request)
        body = await read_body(request, ChooseRequest)
        table = Table.from_token(game, body.state)
        check_turn(table)
        job = partial(choose_move, game.name, table.state, body.level, self.engine_seconds)
        priority = Priority.MOVE if body.level is Level.HARD else Priority.QUICK
        choice = await while_connected(
            request, self.pool.run(job, priority, self.engine_seconds, address_of(request.scope))
        )
        return json_response(
            request, ChooseAnswer(move=choice.move, weakened=choice.weakened, weakness=choice.weakness)
        )

    async def outlook(self, request: Request) -> Response:
        game = game_of(request)
        job = partial(
            find_assured_winner, game.name, game.start((await read_body(request, OutlookRequest)).options)
        )
        winner = await while_connected(
            request, self.pool.run(job, Priority.QUICK, self.engine_seconds, address_of(request.scope))
        )
        return json_response(request, OutlookAnswer(winner=winner))

    async def _off_the_loop(self, request: Request, work: Callable[[], Body]) -> Response:
        response = self.rules.submit(lambda: json_response(request, work()))
        return await while_connected(request, asyncio.wrap_future(response))


def game_of(request: Request) -> Game[Any, Any]:
    try:
        return find_game(request.path_params["game"])
    except MalformedError as error:
        raise RefusedError(HTTPStatus.NOT_FOUND, error.code, error.message) from error


def _replay(game: Game[Any, Any], body: ReplayRequest, most_actions: int) -> ReplayAnswer:
    record = read_record(body.record, most_actions)
    if record.game != game.name:
        raise MalformedError(f"this is a record of {record.game}, not of {game.name}")
    return ReplayAnswer(frames=frames_of(record))


def _step(game: Game[Any, Any], body: StepRequest) -> StepAnswer:
    before = Table.from_token(game, body.state)
    action = read_action(game, body.action)
    after = before.step(action)
    return StepAnswer(frame=frame_of(after, describe(before, action), with_moves=True))


def check_turn(table: Table) -> None:
    match table.status:
        case Outcome():
            raise IllegalError("game_over", "the game is over")
        case Draw():
            raise IllegalError("roll_first", "the game waits for a roll or a draw, not for a move")
