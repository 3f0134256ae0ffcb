"""Runs the site under uvicorn until a signal stops it."""

import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from tablier.server.app import Settings, create_app

SHUTDOWN_SECONDS = 3


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_ready()


def run(settings: Settings, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    config = uvicorn.Config(
        create_app(settings),
        lifespan="on",
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    # Having shut down, uvicorn raises the signal again. Ctrl-C is the usual way to stop, and no failure.
    with suppress(KeyboardInterrupt):
        _Server(config, on_ready).run([listener])
