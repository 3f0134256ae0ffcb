"""uvicorn's HTTP protocol, with limits where it would wait for a client, or buffer, without end."""

import asyncio
import socket
from contextlib import suppress
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

HEAD_BYTES = 64 * 1024
PATIENCE_SECONDS = 30


class Connections(HttpToolsProtocol):
    """While it is the client's turn, to ask or to read, a clock runs. No stray byte sets it back.

    The time for a body that the site wants is kept in bodies.py.
    """

    _clock: asyncio.TimerHandle | None = None
    # Since the last whole head or piece of a body, so blank lines and a chunked body's trailers count too.
    _head_bytes = 0
    _answering: RequestResponseCycle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # uvloop does this by itself, but asyncio does not. macOS refuses if the client has already left.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._reset_clock()

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response(f"A request's headers may have at most {HEAD_BYTES} bytes.")

    def on_headers_complete(self) -> None:
        self._head_bytes = 0
        super().on_headers_complete()
        self._reset_clock()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._reset_clock()

    def send_400_response(self, msg: str) -> None:
        super().send_400_response(msg)
        self._reset_clock()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._reset_clock()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._reset_clock()

    def handle_websocket_upgrade(self) -> None:
        self._stop_clock()
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        # uvicorn tells only the latest request, but an earlier one may still be writing its answer.
        if self._answering and not self._answering.response_complete:
            self._answering.disconnected = True
            self._answering.message_event.set()
        super().connection_lost(exc)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)

    def _reset_clock(self) -> None:
        self._stop_clock()
        owes_answer = self.cycle and not self.cycle.response_complete and not self.transport.is_closing()
        if self.flow.write_paused or not owes_answer:
            unsent = self.transport.get_write_buffer_size()
            self._clock = self.loop.call_later(PATIENCE_SECONDS, self._time_is_up, unsent)

    def _stop_clock(self) -> None:
        if self._clock:
            self._clock.cancel()
            self._clock = None

    def _time_is_up(self, unsent_before: int) -> None:
        if self.transport.get_write_buffer_size() < unsent_before:
            self._reset_clock()  # A slow download, which may go on.
        else:
            # A plain close waits for unsent data to drain.
            self.transport.abort()
