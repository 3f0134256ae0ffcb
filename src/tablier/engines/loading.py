"""Readies every engine in a new worker process."""

import logging
from threading import Thread
from typing import Any

from tablier.engines.protocol import Engine
from tablier.engines.registry import ENGINES, engine_for

log = logging.getLogger(__name__)


def load_engines() -> None:
    """Import each engine, then warm them in the background, so that the worker can answer meanwhile."""
    engines = []
    for game in ENGINES:
        try:
            engines.append(engine_for(game))
        except Exception:
            # One broken native library must not take the other games' opponents with it.
            log.exception("The %s engine could not be loaded", game)
    Thread(target=_warm_up, args=[engines], name="warm-up", daemon=True).start()


def _warm_up(engines: list[Engine[Any, Any, Any]]) -> None:
    for engine in engines:
        try:
            engine.warm_up()
        except Exception:
            log.exception("An engine could not be warmed up")
