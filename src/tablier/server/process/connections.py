"""uvicorn's HTTP protocol, with limits where it would wait for a client, or buffer, without end.

No option of uvicorn's gives these. tests/server/test_uvicorn.py checks what this leans on.
"""

import asyncio
from weakref import WeakSet

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

HEAD_BYTES = 64 * 1024
PATIENCE_SECONDS = 30


class Connections(HttpToolsProtocol):
    """A client that neither asks nor reads is dropped. No stray byte sets its clock back.

    The time for a body that the site wants is kept in routes/bodies.py.
    """

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Since the last whole head or piece of a body, so blank lines and trailers count too.
        self._head_bytes = 0
        self._requests: WeakSet[RequestResponseCycle] = WeakSet()
        self._clock = self.loop.call_later(PATIENCE_SECONDS, self._drop_if_stalled, 0)

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response(f"A request's headers may have at most {HEAD_BYTES} bytes.")

    def on_headers_complete(self) -> None:
        self._head_bytes = 0
        super().on_headers_complete()
        if self.cycle:
            self._requests.add(self.cycle)

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._restart_clock()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._restart_clock()

    def handle_websocket_upgrade(self) -> None:
        self._clock.cancel()
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._clock.cancel()
        # uvicorn tells only the latest request, but an earlier one may still be writing its answer.
        for request in self._requests:
            request.disconnected = True
            request.message_event.set()
        super().connection_lost(exc)

    def _restart_clock(self) -> None:
        self._clock.cancel()
        unsent = self.transport.get_write_buffer_size()
        self._clock = self.loop.call_later(PATIENCE_SECONDS, self._drop_if_stalled, unsent)

    def _drop_if_stalled(self, unsent_before: int) -> None:
        is_reading = self.transport.get_write_buffer_size() < unsent_before
        awaits_answer = not unsent_before and self.cycle and not self.cycle.response_complete
        if is_reading or awaits_answer:
            self._restart_clock()
        else:
            # A plain close waits for unsent data to drain.
            self.transport.abort()
