"""uvicorn's WebSocket protocol, made to let go of a peer that has stopped reading.

uvicorn closes a socket by waiting for unsent data to drain, which to such a peer it never does.
tests/server/test_uvicorn.py checks what this leans on.
"""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

# A dead socket is dropped within the sum of these.
PING_SECONDS = 10
PONG_SECONDS = 7


class Sockets(WebSocketsSansIOProtocol):
    def send_keepalive_ping(self) -> None:
        super().send_keepalive_ping()
        # A socket that is closing gets no ping, and so would get no deadline.
        if self.pong_timer is None:
            self.pong_timer = self.loop.call_later(PONG_SECONDS, self.keepalive_timeout)

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()
