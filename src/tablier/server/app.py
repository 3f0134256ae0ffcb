"""The site, put together."""

import asyncio
import logging
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, Router

from tablier.engines.loading import load_engines
from tablier.engines.pool import Patience, Pool, Priority
from tablier.events.live.nights import Nights
from tablier.formats.text import LARGEST_FILE
from tablier.rooms.errors import StoreError
from tablier.rooms.live.hub import Hub
from tablier.rooms.store.transactions import Store
from tablier.server.middleware.headers import SecurityHeaders
from tablier.server.middleware.limits import BodyBudget, ConnectionLimit, RoomQuota
from tablier.server.problems import HANDLERS
from tablier.server.routes.coach import CoachRoutes
from tablier.server.routes.event_exports import EventExportRoutes
from tablier.server.routes.events import EventRoutes
from tablier.server.routes.formats import FormatRoutes
from tablier.server.routes.games import GameRoutes
from tablier.server.routes.pages import Pages
from tablier.server.routes.puzzles import PuzzleRoutes
from tablier.server.routes.room_socket import RoomSocket
from tablier.server.routes.rooms import RoomRoutes
from tablier.server.settings import Settings

# Two, so that one long replay holds nobody up. More would only take the interpreter from the event loop.
RULES_THREADS = 2
# A review gets only the time that nothing else wants, and its worker may have to start first.
REVIEW_PATIENCE = Patience(in_line=60, first_answer=120)
READY_SECONDS = 2

log = logging.getLogger(__name__)


def create_app(settings: Settings, store: Store) -> Starlette:
    new_pool = partial(
        Pool, most_waiting=settings.most_waiting_jobs, most_each=settings.engine_requests_per_address
    )
    pool = new_pool(settings.engine_workers, prepare=load_engines)
    review_pool = new_pool(settings.review_workers, patience=REVIEW_PATIENCE, background=True)
    reviewing = review_pool if settings.review_workers else pool
    rules = ThreadPoolExecutor(RULES_THREADS, thread_name_prefix="rules")
    # Rooms have their own, so that their moves never queue behind strangers' replays.
    room_rules = ThreadPoolExecutor(RULES_THREADS, thread_name_prefix="room-rules")
    hub = Hub(store, room_rules)
    night_rules = ThreadPoolExecutor(RULES_THREADS, thread_name_prefix="night-rules")
    nights = Nights(hub, night_rules)
    quota = RoomQuota(settings.rooms_per_address)
    metrics = None
    if settings.metrics_port:
        from tablier.server.middleware.metrics import Metrics

        metrics = Metrics(settings.metrics_host, settings.metrics_port)
    sockets = RoomSocket(hub, settings, metrics.timing_acts(hub.acts.handle) if metrics else hub.acts.handle)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        if metrics:
            metrics.watch("rooms_connected", "Rooms with a player here.", lambda: len(hub.rooms.connected()))
            metrics.watch("players_connected", "Sockets that hold a seat.", lambda: len(sockets.outboxes))
            metrics.watch("watchers_connected", "Sockets that watch a room.", hub.watching.count)
            metrics.watch("night_pages_connected", "Sockets that follow a club night.", nights.count)
            metrics.watch(
                "engine_queue",
                "Requests that wait for an engine.",
                lambda: pool.waiting(Priority.QUICK, Priority.MOVE, Priority.HINT),
            )
            metrics.watch(
                "review_queue", "Moves that wait for a review.", lambda: reviewing.waiting(Priority.REVIEW)
            )
        log.info(
            "With %d MB of memory: %d engine workers, and %d more for reviews",
            settings.memory_megabytes,
            settings.engine_workers,
            settings.review_workers,
        )
        with pool, review_pool, rules, room_rules, night_rules:
            async with hub.running(), nights.running():
                yield

    async def ready(request: Request) -> Response:
        try:
            await asyncio.wait_for(store.ping(), READY_SECONDS)
        except TimeoutError as error:
            raise StoreError from error
        return await _health(request)

    games = GameRoutes(rules, pool, settings.engine_seconds, settings.record_actions)
    puzzles = PuzzleRoutes(pool, settings.engine_seconds)
    api = Router(
        [
            *games.routes(),
            *CoachRoutes(pool, reviewing, settings.engine_seconds).routes(),
            *FormatRoutes(rules).routes(),
            *puzzles.routes(),
            *RoomRoutes(hub, settings, sockets, quota).routes(),
            *EventRoutes(nights, settings, quota).routes(),
            *EventExportRoutes(nights).routes(),
        ],
        redirect_slashes=False,
    )
    pages = Pages(settings.bundle, settings.public_url)
    app = Starlette(
        routes=[
            Route("/healthz", _health),
            Route("/readyz", ready),
            Route("/api", api),
            Mount("/api", api),
            Route("/room/{invite:path}", pages.room),
            Route("/watch/{key:path}", pages.room),
            Route("/club/{event:path}", pages.room),
            Route("/{path:path}", pages.serve),
        ],
        middleware=[
            *([Middleware(metrics.timing_requests)] if metrics else []),
            Middleware(SecurityHeaders, public_url=settings.public_url),
            Middleware(ConnectionLimit, most=settings.connections_per_address),
            Middleware(BodyBudget, largest_body=max(settings.body_bytes, LARGEST_FILE)),
        ],
        exception_handlers=HANDLERS,
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    app.state.settings = settings
    app.state.sockets = sockets
    return app


async def _health(_: Request) -> Response:
    return JSONResponse({"status": "ok"}, headers={"Cache-Control": "no-store"})
