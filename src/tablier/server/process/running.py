"""Runs the site under uvicorn until a signal stops it."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Network, ip_network

import uvicorn
from starlette.types import ASGIApp

from tablier.rooms.store.database import open_database
from tablier.rooms.store.transactions import Store
from tablier.server.app import create_app
from tablier.server.process.connections import Connections
from tablier.server.process.memory import collect_seldom, return_after_crowds
from tablier.server.process.sockets import PING_SECONDS, PONG_SECONDS, Sockets
from tablier.server.routes.room_socket import RoomSocket
from tablier.server.settings import Settings

SHUTDOWN_SECONDS = 3
# How long a rules thread may keep the interpreter from the event loop. The usual 5 ms shows in every move.
SWITCH_SECONDS = 0.001
# The second is the most that macOS may allow.
OPEN_FILES = (1024 * 1024, 10_240)

log = logging.getLogger(__name__)


class DrainingServer(uvicorn.Server):
    """uvicorn closes every socket before it tells the app to stop, which would leave acts unanswered."""

    def __init__(self, config: uvicorn.Config, rooms: RoomSocket, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._rooms = rooms
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            collect_seldom()
            self._tidying = asyncio.create_task(return_after_crowds(lambda: len(self._rooms.outboxes)))
            log.info("Serving")
            self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        log.info("Stopping")
        for server in self.servers:
            server.close()
        await self._rooms.drain()
        await super().shutdown(sockets)


def run(settings: Settings, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    _allow_many_sockets()
    sys.setswitchinterval(SWITCH_SECONDS)
    with Store(open_database(settings.database)) as store:
        app = create_app(settings, store)
        server = DrainingServer(_config(app, settings), app.state.sockets, on_ready)
        # Having shut down, uvicorn raises the signal again. Being told to stop is no failure.
        signal.signal(signal.SIGTERM, server.handle_exit)
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _config(app: ASGIApp, settings: Settings) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=_in_both_families(settings.trusted_proxies),
        log_config=None,
        lifespan="on",
        log_level="warning",
        access_log=False,
        server_header=False,
        http=Connections,
        ws=Sockets,
        ws_max_size=settings.message_bytes,
        ws_per_message_deflate=False,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PONG_SECONDS,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )


def _in_both_families(networks: tuple[str, ...]) -> list[str]:
    """A socket that listens on :: sees IPv4 peers by their mapped addresses.

    >>> _in_both_families(("10.0.0.0/8",))
    ['10.0.0.0/8', '::ffff:10.0.0.0/104']
    """
    old = [network for network in map(ip_network, networks) if isinstance(network, IPv4Network)]
    return [*networks, *(f"::ffff:{network.network_address}/{96 + network.prefixlen}" for network in old)]


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        for wanted in OPEN_FILES:
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            if allowed > resource.getrlimit(resource.RLIMIT_NOFILE)[0] > 0:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
