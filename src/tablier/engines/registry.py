"""Finds a game's engine. Each is imported on first use, because only worker processes need its weight."""

from functools import cache
from importlib import import_module

from tablier.engines.protocol import Engine


@cache
def engine_for(game: str) -> Engine:
    engine: Engine = import_module(f"tablier.engines.{game}.engine").ENGINE
    return engine
