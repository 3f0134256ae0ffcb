"""What the server asks of engines. These functions run in worker processes only."""

import logging
from collections.abc import Iterator
from datetime import date
from random import Random
from threading import Thread

from tablier.engines.pool import watch
from tablier.engines.protocol import Choice, Engine, Level, Puzzle, Verdict, Weakness
from tablier.engines.registry import engine_for
from tablier.games.protocol import Seat
from tablier.games.registry import GAMES

log = logging.getLogger(__name__)


def load_engines() -> None:
    """Import each engine, then warm them in the background, so that the worker can answer meanwhile."""
    engines = []
    for game in GAMES:
        try:
            engines.append(engine_for(game))
        except Exception:
            # One broken native library must not take the other games' opponents with it.
            log.exception("The %s engine could not be loaded", game)
    Thread(target=_warm_up, args=[engines], name="warm-up", daemon=True).start()


def _warm_up(engines: list[Engine]) -> None:
    for engine in engines:
        try:
            engine.warm_up()
        except Exception:
            log.exception("An engine could not be warmed up")


def choose_move(game: str, state: object, level: Level, seconds: float) -> Iterator[Choice]:
    latest = None
    try:
        for latest in engine_for(game).choose(state, level, seconds, Random(), watch):
            yield latest
    except TimeoutError:
        if latest and latest.weakness is Weakness.CUT_SHORT:
            yield Choice(latest.move, Weakness.BUSY)


def give_hint(game: str, state: object, seconds: float) -> Iterator[object]:
    return engine_for(game).hint(state, seconds, watch)


def review_move(game: str, state: object, move: object, seconds: float) -> Iterator[Verdict]:
    yield engine_for(game).review(state, move, seconds, watch)


def find_assured_winner(game: str, state: object) -> Iterator[Seat | None]:
    yield engine_for(game).assured_winner(state)


def make_puzzle(game: str, day: date) -> Iterator[Puzzle | None]:
    yield engine_for(game).puzzle(day)
