"""Runs the site under uvicorn until a signal stops it."""

import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from tablier.rooms.store import Store
from tablier.server.app import Settings, create_app
from tablier.server.room_socket import LARGEST_MESSAGE

SHUTDOWN_SECONDS = 3
# A dead socket is dropped within the sum of these.
PING_SECONDS = 7
PONG_SECONDS = 9


class _Sockets(WebSocketsSansIOProtocol):
    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        # A plain close waits for unsent data to drain, which to a dead peer it never does.
        self.transport.abort()


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_ready()


def run(settings: Settings, store: Store, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    config = uvicorn.Config(
        create_app(settings, store),
        lifespan="on",
        log_level="warning",
        access_log=False,
        server_header=False,
        ws=_Sockets,
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PONG_SECONDS,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    # Having shut down, uvicorn raises the signal again. Ctrl-C is the usual way to stop, and no failure.
    with suppress(KeyboardInterrupt):
        _Server(config, on_ready).run([listener])
