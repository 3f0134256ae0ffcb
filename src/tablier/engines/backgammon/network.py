"""The evaluator for browsers, and hosts without bgsage: the network that scripts/train_network.py trains."""

import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import ClassVar, Protocol

from tablier.engines.backgammon.evaluator import (
    Chances,
    Outlook,
    Reached,
    Stage,
    mean_chances,
    over_rolls,
    possible,
)
from tablier.engines.backgammon.footing import Footing
from tablier.engines.backgammon.janowski import dead_equity, outlook_after
from tablier.engines.backgammon.weights import Weights
from tablier.games.backgammon.plays import legal_results
from tablier.games.backgammon.position import CHECKERS, OFF, ROLLS, Position

# With so few checkers left, one roll decides too much for a formula, and a search costs little.
_LAST_CHECKERS = 4


class Arithmetic(Protocol):
    def outputs(self, results: Sequence[Position]) -> Iterable[Sequence[float]]:
        """For each result, a guess at the five chances of the player who has just moved."""


@dataclass(frozen=True, slots=True)
class Network:
    arithmetic: Arithmetic

    name: ClassVar = "small network"
    weakened: ClassVar = True
    stages: ClassVar = (Stage(depth=1, most=4, margin=0.06),)
    tie_break = None
    race_error: ClassVar = 0.05

    @classmethod
    def shipped(cls) -> "Network":
        if sys.platform == "emscripten":
            from tablier.engines.backgammon.kernel import Kernel

            return cls(Kernel(Weights.read()))
        from tablier.engines.backgammon.layers import Layers

        return cls(Layers.of(Weights.read()))

    def chances(self, before: Position, results: Sequence[Position], depth: int) -> list[Chances]:
        if depth:
            return [self._after_replies(result, depth) for result in results]
        outputs = self.arithmetic.outputs(results)
        return [possible(result, Chances(*output)) for result, output in zip(results, outputs, strict=True)]

    def equity_before_roll(self, position: Position) -> float:
        return self._before_roll(position, 0).equity

    def outlooks(
        self, before: Position, results: Sequence[Position], depth: int, footing: Footing
    ) -> list[Outlook]:
        if depth == 1:
            return [self._outlook_after_replies(result, footing) for result in results]
        found = zip(results, self.chances(before, results, depth), strict=True)
        return [outlook_after(result, chances, footing) for result, chances in found]

    def best_results(self, position: Position, footing: Footing) -> list[Reached]:
        return self._best_results(position, lambda chances: dead_equity(chances, footing))

    def rolls_to_follow(self, position: Position) -> int:
        return len(ROLLS) if all(CHECKERS - side[OFF] <= _LAST_CHECKERS for side in position) else 0

    def _outlook_after_replies(self, result: Position, footing: Footing) -> Outlook:
        if result.points_won:
            return outlook_after(result, Chances.of_win(result.points_won), footing)
        replies = self.best_results(result.swapped(), footing.swapped())
        equity = footing.swapped().with_cube_action(
            lambda theirs: over_rolls(outlook_after(*reply, theirs).equity for reply in replies)
        )
        return Outlook(mean_chances(reply.chances for reply in replies).swapped(), -equity)

    def _after_replies(self, result: Position, depth: int) -> Chances:
        if result.points_won:
            return Chances.of_win(result.points_won)
        return self._before_roll(result.swapped(), depth - 1).swapped()

    def _before_roll(self, position: Position, depth: int) -> Chances:
        """The mean, over all rolls, of the play that looks best at a glance, measured at `depth`."""
        results, found = zip(*self._best_results(position, lambda chances: chances.equity), strict=True)
        measured = self.chances(position, results, depth) if depth else found
        return mean_chances(measured)

    def _best_results(self, position: Position, merit: Callable[[Chances], float]) -> list[Reached]:
        """For each roll, at a glance."""
        choices = [legal_results(position, dice) for dice, _ in ROLLS]
        # In one batch, because a call to the arithmetic costs as much as many positions do.
        results = list(dict.fromkeys(chain.from_iterable(choices)))
        glance = dict(zip(results, self.chances(position, results, 0), strict=True))
        best = [max(choice, key=lambda result: merit(glance[result])) for choice in choices]
        return [Reached(result, glance[result]) for result in best]
