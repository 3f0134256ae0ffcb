"""A room's WebSocket: reads messages for the hub, and writes what the hub has for this page."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic
from typing import Annotated

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError
from pydantic_core import from_json
from starlette import status
from starlette.types import Message
from starlette.websockets import WebSocket, WebSocketDisconnect

from tablier.rooms.errors import RoomError
from tablier.rooms.live.hub import Hub
from tablier.rooms.live.live_room import SeatConnection
from tablier.rooms.live.outbox import Outbox
from tablier.rooms.wire import Act, Hello, Label, Ping, Refused
from tablier.server.routes.sockets import PONG, RestartError, accept_own_page, close_for, write_out
from tablier.server.settings import Settings

# A socket may send this many seconds' worth of messages at once.
BURST_SECONDS = 2
# When the server stops: for acts to be stored, and then for pages to read their answers.
STORING_SECONDS = 5
PARTING_SECONDS = 1
HELLO_SECONDS = 10

# Cached values would keep tokens, and the memory around them, long after their players have left.
_INCOMING = TypeAdapter[Hello | Act | Ping](
    Annotated[Hello | Act | Ping, Field(discriminator="type")], config=ConfigDict(cache_strings="keys")
)
_LABEL = TypeAdapter[str](Label)


class RoomSocket:
    def __init__(
        self, hub: Hub, settings: Settings, act: Callable[[SeatConnection, Act], Awaitable[None]]
    ) -> None:
        """`act` is the hub's, perhaps with a timer around it."""
        self.hub = hub
        self.outboxes: set[Outbox] = set()
        self._act = act
        self._rate = settings.messages_per_second
        self._acting = 0
        self._draining = False

    async def drain(self) -> None:
        """Acts that have begun are stored and answered. Pages send later ones again when they reconnect."""
        self._draining = True
        await _until(lambda: not self._acting, STORING_SECONDS)
        for outbox in list(self.outboxes):
            outbox.end(RestartError())
        await _until(lambda: not self.outboxes, PARTING_SECONDS)

    async def serve(self, socket: WebSocket) -> None:
        with suppress(WebSocketDisconnect):
            if await accept_own_page(socket) and (connection := await self._greet(socket)):
                writing = asyncio.create_task(write_out(socket, connection.outbox))
                self.outboxes.add(connection.outbox)
                try:
                    # As a task of its own, each message wakes it directly, not through every middleware.
                    await asyncio.create_task(self._read(socket, connection))
                finally:
                    self.outboxes.discard(connection.outbox)
                    writing.cancel()
                    await self.hub.presence.leave(connection)

    async def _greet(self, socket: WebSocket) -> SeatConnection | None:
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                hello = _message_in(await socket.receive())
        except TimeoutError:
            hello = None
        if not isinstance(hello, Hello):
            refusal = hello if isinstance(hello, Refused) else _malformed("the first message must be a hello")
            with suppress(RuntimeError):
                await socket.send_text(refusal.model_dump_json())
                await socket.close(status.WS_1008_POLICY_VIOLATION)
            return None
        try:
            return await self.hub.presence.enter(socket.path_params["invite"], hello, Outbox())
        except RoomError as reason:
            await close_for(socket, reason)
            return None

    async def _read(self, socket: WebSocket, connection: SeatConnection) -> None:
        gap = 1 / self._rate if self._rate else 0
        # When the messages so far would have ended, had they come at the allowed rate.
        due = 0.0
        while True:
            message = _message_in(await socket.receive())
            if gap:
                now = monotonic()
                if due - now > BURST_SECONDS:
                    connection.outbox.send(self._too_fast(message))
                    await asyncio.sleep(gap)  # Or a flood would cost as much to refuse as to serve.
                    continue
                due = max(due, now) + gap
            match message:
                case Act() if not self._draining:
                    self._acting += 1
                    try:
                        await self._act(connection, message)
                    finally:
                        self._acting -= 1
                case Ping():
                    connection.outbox.send(PONG)
                case Hello():
                    connection.outbox.send(
                        _malformed("this connection has already said hello").model_dump_json()
                    )
                case Refused() as refusal:
                    connection.outbox.send(refusal.model_dump_json())

    def _too_fast(self, message: Hello | Act | Ping | Refused) -> str:
        act_id = message.id if isinstance(message, Act | Refused) else None
        reason = f"a connection may send at most {self._rate} messages a second"
        return Refused(id=act_id, code="too_fast", message=reason).model_dump_json()


async def _until(condition: Callable[[], bool], seconds: float) -> None:
    """Polls, so that the path of an act has nobody to wake."""
    for _ in range(round(seconds * 100)):
        await asyncio.sleep(0.01)
        if condition():
            return


def _message_in(event: Message) -> Hello | Act | Ping | Refused:
    """The message, or the refusal that it has earned."""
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
