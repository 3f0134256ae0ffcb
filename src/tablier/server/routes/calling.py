"""How a game's routes get their work done off the event loop. It is dropped if the client leaves."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import Executor
from http import HTTPStatus
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from tablier.engines.pool import Pool, Priority
from tablier.games.errors import MalformedError
from tablier.games.protocol import Game
from tablier.games.registry import find_game
from tablier.games.writing import JsonObject
from tablier.server.middleware.limits import address_of
from tablier.server.problems import RefusedError
from tablier.server.routes.bodies import json_response
from tablier.server.routes.wire import Body

T = TypeVar("T")


def game_of(request: Request) -> Game[Any, Any]:
    try:
        return find_game(request.path_params["game"])
    except MalformedError as error:
        raise RefusedError(HTTPStatus.NOT_FOUND, error.code, error.message) from error


async def answer_in_thread(
    request: Request, threads: Executor, work: Callable[[], Body | JsonObject]
) -> Response:
    response = threads.submit(lambda: json_response(request, work()))
    return await while_connected(request, asyncio.wrap_future(response))


async def run_in_pool(
    request: Request, pool: Pool, job: Callable[[], Iterable[T]], priority: Priority, seconds: float
) -> T:
    """Check the job's input first, so that bad input neither waits in line nor wakes a worker."""
    return await while_connected(request, pool.run(job, priority, seconds, address_of(request.scope)))


async def while_connected(request: Request, work: Awaitable[T]) -> T:
    """The result of `work`, which is cancelled if the client leaves first. The body must have been read."""
    working = asyncio.ensure_future(work)
    leaving = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()
