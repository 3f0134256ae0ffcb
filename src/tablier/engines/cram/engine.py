"""The Cram opponent, as the pool and the command line see it."""

import time
from collections.abc import Iterator
from datetime import date
from random import Random
from threading import Lock
from typing import TYPE_CHECKING

from tablier.engines.cram import coach, levels, verdicts
from tablier.engines.cram.advice import CramAdvice
from tablier.engines.cram.hard import Means, hard
from tablier.engines.cram.puzzles import daily_puzzle
from tablier.engines.protocol import Choice, Level, Puzzle, Verdict
from tablier.games.cram.board import Domino
from tablier.games.cram.game import State
from tablier.games.protocol import Seat, other

if TYPE_CHECKING:
    from tablier.engines.cram.solver import Solver

TABLE_MEGABYTES = 32  # Every worker process has a table. This holds several moves' worth of search.


class CramEngine:
    def __init__(self, overtime: float = 0) -> None:
        """`overtime` is for callers that would rather wait than miss a win: see `Means`."""
        self._overtime = overtime
        self._solver: Solver | None = None
        self._warming = Lock()

    def warm_up(self) -> None:
        """Takes seconds when nothing is cached. Meanwhile Hard has mirroring, the book and small endgames."""
        with self._warming:
            from tablier.engines.cram.solver import Solver

            self._solver = self._solver or Solver(TABLE_MEGABYTES)

    def choose(self, state: State, level: Level, seconds: float, random: Random) -> Iterator[Choice]:
        match level:
            case Level.EASY:
                yield Choice(levels.easy(state.board, random))
            case Level.MEDIUM:
                yield Choice(levels.medium(state.board, random))
            case Level.HARD:
                means = Means(self._solver_within, time.monotonic() + seconds, self._overtime)
                yield from map(Choice, hard(state.board, means, random))

    def hint(self, state: State, seconds: float) -> Iterator[CramAdvice]:
        deadline = time.monotonic() + seconds
        return coach.hints(state.board, lambda: coach.Prover(self._solver_within(seconds / 2), deadline))

    def review(self, state: State, move: Domino, seconds: float) -> Verdict:
        self.warm_up()  # A review would rather wait for the solver than go without proofs.
        return coach.verdict(state.board, move, self._solver_within(0), seconds)

    def assured_winner(self, state: State) -> Seat | None:
        """The seat with which Hard is sure to win from here, where that is known without a search."""
        if state.awaits_scatter:
            return None
        lost = verdicts.known_lost(state.board.open)
        if lost is None:
            return state.seat if verdicts.allows_mirroring(state.board.open) else None
        return other(state.seat) if lost else state.seat

    def puzzle(self, day: date) -> Puzzle:
        return daily_puzzle(day)

    def _solver_within(self, seconds: float) -> "Solver | None":
        if self._warming.acquire(timeout=max(seconds, 0)):
            self._warming.release()
        if self._solver:
            self._solver.make_room()
        return self._solver


ENGINE = CramEngine()
