"""uvicorn's WebSocket protocol, with less work on each message. It leans on that class's own attributes."""

import asyncio
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from tablier.server.process.frames import WHOLE_TEXT, lone_frame, text_frame

# An ASGI extension: {"write": a function that sends text at once, or says that it cannot}.
WRITE_NOW = "tablier.write_now"
# A dead socket is dropped within the sum of these. Pages speak up sooner, so a live one is seldom pinged.
QUIET_SECONDS = 10
PONG_SECONDS = 7


class _Inbox:
    """As much of asyncio.Queue as the protocol uses, for one reader, at a third of the cost."""

    __slots__ = ("_events", "_loop", "_reader")

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._events: list[object] = []
        self._reader: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self._events

    def put_nowait(self, event: object) -> None:
        self._events.append(event)
        if self._reader and not self._reader.done():
            self._reader.set_result(None)

    async def get(self) -> object:
        if not self._events:
            self._reader = self._loop.create_future()
            await self._reader
        return self._events.pop(0)


class Sockets(WebSocketsSansIOProtocol):
    _heard_at = 0.0
    # Every read so far was one whole frame. After any other, the library's parser has to see all the rest.
    _in_step = True

    def handle_connect(self, event: Request) -> None:
        self.queue = cast("asyncio.Queue[Any]", _Inbox(self.loop))
        super().handle_connect(event)
        if hasattr(self, "scope"):
            self.scope["extensions"][WRITE_NOW] = {"write": self._write_now}

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # Each of these is a cycle, which would keep the connection until a full collection.
        self.conn.parser.close()
        if hasattr(self, "scope"):
            del self.scope["extensions"][WRITE_NOW]

    def _write_now(self, text: str) -> bool:
        if self.close_sent or self.transport.is_closing() or not self.writable.is_set():
            return False
        self.transport.write(text_frame(text))
        return True

    def data_received(self, data: bytes) -> None:
        self._heard_at = self.loop.time()
        if self._in_step and self.handshake_complete:
            payload = lone_frame(data, self.config.ws_max_size)
            if payload is None:
                self._in_step = False
            elif data[0] == WHOLE_TEXT and payload.isascii() and self.queue.empty() and not self.close_sent:
                # Reading is paused only behind a second waiting message: it takes two system calls.
                self.queue.put_nowait({"type": "websocket.receive", "text": payload.decode()})
                return
        elif not data.endswith(b"\r\n\r\n") or self.handshake_initiated:
            self._in_step = False  # Frames that come before the handshake has been answered.
        super().data_received(data)

    def send_keepalive_ping(self) -> None:
        left = self._heard_at + QUIET_SECONDS - self.loop.time()
        if self.close_sent or self.transport.is_closing():
            self.ping_timer = self.loop.call_later(PONG_SECONDS, self.transport.abort)
        # A peer that talks but has stopped reading is pinged too, and so dropped.
        elif left > 0.1 and self.writable.is_set():
            self.ping_timer = self.loop.call_later(left, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        # A plain close waits for unsent data to drain, which to a dead peer it never does.
        self.transport.abort()
