"""The site, put together."""

from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, Router

from tablier.server.game_routes import GameRoutes
from tablier.server.headers import SecurityHeaders
from tablier.server.jobs import load_engines
from tablier.server.pages import Pages
from tablier.server.pool import Pool
from tablier.server.problems import HANDLERS
from tablier.server.settings import Settings

__all__ = ["Settings", "create_app"]

# Two, so that one long replay holds nobody up. More would only take the interpreter from the event loop.
RULES_THREADS = 2


def create_app(settings: Settings) -> Starlette:
    pool = Pool(settings.engine_workers, settings.most_waiting_jobs, prepare=load_engines)
    rules = ThreadPoolExecutor(RULES_THREADS, thread_name_prefix="rules")

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        with pool, rules:
            yield

    games = GameRoutes(rules, pool, settings.engine_seconds)
    api = Router(games.routes(), redirect_slashes=False)
    app = Starlette(
        routes=[
            Route("/healthz", _health),
            Route("/api", api),
            Mount("/api", api),
            Route("/{path:path}", Pages(settings.bundle).serve),
        ],
        middleware=[Middleware(SecurityHeaders)],
        exception_handlers=HANDLERS,
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    return app


async def _health(_: Request) -> Response:
    return JSONResponse({"status": "ok"}, headers={"Cache-Control": "no-store"})
