"""One process's Prometheus metrics, on a port of their own. With metrics off, this is never imported."""

import asyncio
from collections.abc import Awaitable, Callable
from time import perf_counter
from typing import ParamSpec

from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector, start_http_server
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablier.games.errors import InputError

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15)
READING_SECONDS = 5

P = ParamSpec("P")


class Metrics:
    def __init__(self, host: str, port: int) -> None:
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        self._requests = Histogram(
            "tablier_request_seconds",
            "Time to answer an HTTP request.",
            ["route", "status"],
            buckets=_SECONDS,
            registry=self._registry,
        )
        self._acts = Histogram(
            "tablier_act_seconds",
            "Time to judge and store an act.",
            buckets=_SECONDS,
            registry=self._registry,
        )
        try:
            start_http_server(port, host, self._registry)
        except (OSError, ValueError, OverflowError) as error:
            message = f"cannot serve metrics on {host!r}, port {port}: {error}; see --metrics-port"
            raise InputError("cannot_listen", message) from error

    def watch(self, name: str, meaning: str, read: Callable[[], int]) -> None:
        """Call it on the event loop, where `read` will then run at each scrape."""
        loop = asyncio.get_running_loop()

        async def reading() -> int:
            return read()

        Gauge(f"tablier_{name}", meaning, registry=self._registry).set_function(
            lambda: asyncio.run_coroutine_threadsafe(reading(), loop).result(READING_SECONDS)
        )

    def timing_acts(self, act: Callable[P, Awaitable[None]]) -> Callable[P, Awaitable[None]]:
        async def timed(*arguments: P.args, **named: P.kwargs) -> None:
            with self._acts.time():
                await act(*arguments, **named)

        return timed

    def timing_requests(self, app: ASGIApp) -> ASGIApp:
        async def timed(scope: Scope, receive: Receive, send: Send) -> None:
            started = perf_counter()

            async def send_timed(message: Message) -> None:
                if message["type"] == "http.response.start":
                    # The handler's name, because a path may hold an invite.
                    route = getattr(scope.get("endpoint"), "__name__", "none").lstrip("_")
                    self._requests.labels(route, int(message["status"])).observe(perf_counter() - started)
                await send(message)

            await app(scope, receive, send_timed if scope["type"] == "http" else send)

        return timed
