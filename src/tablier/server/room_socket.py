"""A room's WebSocket: reads messages for the hub, and writes what the hub has for this page."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json
from starlette import status
from starlette.websockets import WebSocket, WebSocketDisconnect

from tablier.rooms.errors import NoSeatError, ReplacedError, RoomError, UnknownRoomError
from tablier.rooms.hub import Hub, Visit
from tablier.rooms.outbox import Outbox
from tablier.rooms.wire import Act, Hello, Label, Ping, Pong, Refused
from tablier.server.origins import is_own_page

LARGEST_MESSAGE = 4096
HELLO_SECONDS = 10
CLOSE_CODES = {ReplacedError: 4001, NoSeatError: 4003, UnknownRoomError: 4004}

_INCOMING = TypeAdapter[Hello | Act | Ping](Annotated[Hello | Act | Ping, Field(discriminator="type")])
_LABEL = TypeAdapter[str](Label)
_PONG = Pong().model_dump_json()


@dataclass(frozen=True, slots=True)
class RoomSocket:
    hub: Hub
    public_url: str | None

    async def serve(self, socket: WebSocket) -> None:
        if not is_own_page(socket.headers.get("Origin"), socket.headers.get("Host", ""), self.public_url):
            await socket.close(status.WS_1008_POLICY_VIOLATION)
            return
        with suppress(WebSocketDisconnect):
            await socket.accept()
            if visit := await self._greet(socket):
                writing = asyncio.create_task(_write(socket, visit.outbox))
                try:
                    await self._read(socket, visit)
                finally:
                    writing.cancel()
                    await self.hub.leave(visit)

    async def _greet(self, socket: WebSocket) -> Visit | None:
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                hello = await _receive(socket)
        except TimeoutError:
            hello = None
        if not isinstance(hello, Hello):
            refusal = hello if isinstance(hello, Refused) else _malformed("the first message must be a hello")
            with suppress(RuntimeError):
                await socket.send_text(refusal.model_dump_json())
                await socket.close(status.WS_1008_POLICY_VIOLATION)
            return None
        try:
            return await self.hub.enter(socket.path_params["invite"], hello, Outbox())
        except RoomError as reason:
            await _close(socket, reason)
            return None

    async def _read(self, socket: WebSocket, visit: Visit) -> None:
        while True:
            match await _receive(socket):
                case Act() as act:
                    await self.hub.act(visit, act)
                case Ping():
                    visit.outbox.send(_PONG)
                case Hello():
                    visit.outbox.send(_malformed("this connection has already said hello").model_dump_json())
                case Refused() as refusal:
                    visit.outbox.send(refusal.model_dump_json())


async def _write(socket: WebSocket, outbox: Outbox) -> None:
    # uvicorn raises RuntimeError for a socket that it has just closed itself. The reader is told too.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            while True:
                await socket.send_text(await outbox.take())
        except RoomError as reason:
            await _close(socket, reason)


async def _close(socket: WebSocket, reason: RoomError) -> None:
    with suppress(RuntimeError):
        await socket.close(CLOSE_CODES.get(type(reason), status.WS_1013_TRY_AGAIN_LATER), str(reason))


async def _receive(socket: WebSocket) -> Hello | Act | Ping | Refused:
    """The next message, or the refusal that it has earned."""
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(event["code"])
    if (text := event.get("text")) is None:
        return _malformed("messages are JSON text, not binary")
    try:
        return _INCOMING.validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))[:40] or "the message"
        return _malformed(f"{place}: {first['msg'][:200]}", _id_in(text))


def _id_in(text: str) -> str | None:
    """So that the page can stop resending an act that will never be understood."""
    try:
        return _LABEL.validate_python(from_json(text)["id"])
    except (ValueError, TypeError, KeyError):
        return None


def _malformed(message: str, act_id: str | None = None) -> Refused:
    return Refused(id=act_id, code="malformed", message=message)
