"""The Cram opponent, as the pool and the command line see it."""

import time
from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from tablier.engines.cram import levels
from tablier.engines.protocol import Choice, Level
from tablier.games.cram.game import State

if TYPE_CHECKING:
    from tablier.engines.cram.solver import Solver

TABLE_MEGABYTES = 32  # Every worker process has a table. This holds several moves' worth of search.


class CramEngine:
    def __init__(self) -> None:
        self._solver: Solver | None = None

    def warm_up(self) -> None:
        """Takes seconds when nothing is cached. Meanwhile Hard plays by mirroring and small endgames."""
        from tablier.engines.cram.solver import Solver

        self._solver = self._solver or Solver(TABLE_MEGABYTES)

    def choose(self, state: State, level: Level, seconds: float, random: Random) -> Iterator[Choice]:
        match level:
            case Level.EASY:
                yield Choice(levels.easy(state.board, random))
            case Level.MEDIUM:
                yield Choice(levels.medium(state.board, random))
            case Level.HARD:
                yield from map(
                    Choice, levels.hard(state.board, self._solver, time.monotonic() + seconds, random)
                )


ENGINE = CramEngine()
