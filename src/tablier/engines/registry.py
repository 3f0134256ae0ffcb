"""Finds a game's engine. Each is imported on first use, because only worker processes need its weight."""

from importlib import import_module
from typing import Any

from tablier.engines.protocol import Engine

# For each game, the module that holds its ENGINE.
ENGINES = {
    "backgammon": "tablier.engines.backgammon.engine",
    "cram": "tablier.engines.cram.engine",
}


def engine_for(game: str) -> Engine[Any, Any, Any]:
    engine: Engine[Any, Any, Any] = import_module(ENGINES[game]).ENGINE
    return engine
