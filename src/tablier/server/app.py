"""The site, put together."""

from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, Router

from tablier.rooms.hub import Hub
from tablier.rooms.store import Store
from tablier.server.coach_routes import CoachRoutes
from tablier.server.format_routes import FormatRoutes
from tablier.server.game_routes import GameRoutes
from tablier.server.headers import SecurityHeaders
from tablier.server.jobs import load_engines
from tablier.server.pages import Pages
from tablier.server.pool import Patience, Pool
from tablier.server.problems import HANDLERS
from tablier.server.puzzle_routes import PuzzleRoutes
from tablier.server.room_routes import RoomRoutes
from tablier.server.settings import Settings

__all__ = ["Settings", "create_app"]

# Two, so that one long replay holds nobody up. More would only take the interpreter from the event loop.
RULES_THREADS = 2
# A review gets only the time that nothing else wants, and its worker may have to start first.
REVIEW_PATIENCE = Patience(in_line=60, first_answer=120)


def create_app(settings: Settings, store: Store) -> Starlette:
    pool = Pool(settings.engine_workers, settings.most_waiting_jobs, prepare=load_engines)
    review_pool = Pool(
        settings.engine_workers, settings.most_waiting_jobs, patience=REVIEW_PATIENCE, background=True
    )
    rules = ThreadPoolExecutor(RULES_THREADS, thread_name_prefix="rules")
    # Rooms have their own, so that their moves never queue behind strangers' replays.
    room_rules = ThreadPoolExecutor(RULES_THREADS, thread_name_prefix="room-rules")
    hub = Hub(store, room_rules)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        with pool, review_pool, rules, room_rules:
            async with hub.running():
                yield

    games = GameRoutes(rules, pool, settings.engine_seconds)
    puzzles = PuzzleRoutes(pool, settings.engine_seconds)
    api = Router(
        [
            *games.routes(),
            *CoachRoutes(pool, review_pool, settings.engine_seconds).routes(),
            *FormatRoutes(rules).routes(),
            *puzzles.routes(),
            *RoomRoutes(hub, settings).routes(),
        ],
        redirect_slashes=False,
    )
    pages = Pages(settings.bundle)
    app = Starlette(
        routes=[
            Route("/healthz", _health),
            Route("/api", api),
            Mount("/api", api),
            Route("/room/{invite:path}", pages.room),
            Route("/{path:path}", pages.serve),
        ],
        middleware=[Middleware(SecurityHeaders, public_url=settings.public_url)],
        exception_handlers=HANDLERS,
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    return app


async def _health(_: Request) -> Response:
    return JSONResponse({"status": "ok"}, headers={"Cache-Control": "no-store"})
