"""What every WebSocket does, and the whole of one that only shows something."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress

from pydantic import ValidationError
from starlette import status
from starlette.websockets import WebSocket, WebSocketDisconnect

from tablier.events.errors import DamagedEventError, UnknownEventError
from tablier.rooms.errors import (
    CrowdedError,
    DamagedRoomError,
    NoSeatError,
    NotWatchableError,
    ReplacedError,
    RoomError,
    UnknownRoomError,
)
from tablier.rooms.live.outbox import Outbox
from tablier.rooms.wire import Ping, Pong, Refused
from tablier.server.middleware.origins import is_own_page
from tablier.server.settings import Settings


class RestartError(RoomError):
    def __init__(self) -> None:
        super().__init__("the server is stopping; connect again")


CLOSE_CODES = {
    ReplacedError: 4001,
    NoSeatError: 4003,
    UnknownRoomError: 4004,
    NotWatchableError: 4004,
    UnknownEventError: 4004,
    DamagedRoomError: 4005,
    DamagedEventError: 4005,
    CrowdedError: 4006,
    RestartError: 1012,
}
PONG = Pong().model_dump_json()

_READ_ONLY = Refused(
    id=None, code="read_only", message="this socket takes nothing but pings"
).model_dump_json()


async def accept_own_page(socket: WebSocket) -> bool:
    settings: Settings = socket.app.state.settings
    if not is_own_page(socket.headers.get("Origin"), socket.headers.get("Host", ""), settings.public_url):
        await socket.close(status.WS_1008_POLICY_VIOLATION)
        return False
    await socket.accept()
    return True


async def serve_feed(socket: WebSocket, feed: Callable[[Outbox], AbstractAsyncContextManager[None]]) -> None:
    """`feed` fills the outbox for as long as it lasts, or raises a RoomError."""
    outbox = Outbox()
    with suppress(WebSocketDisconnect):
        if not await accept_own_page(socket):
            return
        try:
            async with feed(outbox):
                writing = asyncio.create_task(write_out(socket, outbox))
                try:
                    await _answer_pings(socket, outbox)
                finally:
                    writing.cancel()
        except RoomError as reason:
            await close_for(socket, reason)


async def _answer_pings(socket: WebSocket, outbox: Outbox) -> None:
    rate = socket.app.state.settings.messages_per_second
    while (event := await socket.receive())["type"] != "websocket.disconnect":
        try:
            Ping.model_validate_json(event.get("text") or "")
            outbox.send(PONG)
        except ValidationError:
            outbox.send(_READ_ONLY)
        await asyncio.sleep(1 / rate if rate else 0)


async def write_out(socket: WebSocket, outbox: Outbox) -> None:
    # uvicorn raises RuntimeError for a socket that it has just closed itself. The reader is told too.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            while True:
                await socket.send_text(await outbox.take())
        except RoomError as reason:
            await close_for(socket, reason)


async def close_for(socket: WebSocket, reason: RoomError) -> None:
    with suppress(RuntimeError):
        await socket.close(CLOSE_CODES.get(type(reason), status.WS_1013_TRY_AGAIN_LATER), str(reason))
