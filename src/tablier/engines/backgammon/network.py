"""The evaluator for browsers, and hosts without bgsage: the network that scripts/train_network.py trains."""

import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import ClassVar, Protocol

from tablier.engines.backgammon.evaluator import Chances, Outlook, Stage, over_rolls, possible
from tablier.engines.backgammon.footing import Footing
from tablier.engines.backgammon.janowski import dead_equity, outlook_after
from tablier.engines.backgammon.weights import Weights
from tablier.games.backgammon.plays import legal_results
from tablier.games.backgammon.position import ROLLS, Position


class Arithmetic(Protocol):
    def outputs(self, results: Sequence[Position]) -> Iterable[Sequence[float]]:
        """For each result, a guess at the five chances of the player who has just moved."""


@dataclass(frozen=True, slots=True)
class Network:
    arithmetic: Arithmetic

    weakened: ClassVar = True
    stages: ClassVar = (Stage(depth=1, most=4, margin=0.06),)
    tie_break = None
    race_error: ClassVar = 0.05
    cube_depths: ClassVar = (1,)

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
        if depth:
            return [self._outlook_after_replies(result, footing, depth) for result in results]
        found = zip(results, self.chances(before, results, 0), strict=True)
        return [outlook_after(result, chances, footing) for result, chances in found]

    def before_roll(self, position: Position, footing: Footing, depth: int) -> Outlook:
        best = self._best_results(position, lambda chances: dead_equity(chances, footing))
        if depth > 1:
            return Outlook.mean(self.outlooks(position, [result for result, _ in best], depth - 1, footing))
        return Outlook.mean([outlook_after(result, chances, footing) for result, chances in best])

    def _outlook_after_replies(self, result: Position, footing: Footing, depth: int) -> Outlook:
        if result.points_won:
            return outlook_after(result, Chances.of_win(result.points_won), footing)
        theirs = footing.swapped()
        chances, equity = self.before_roll(result.swapped(), theirs, depth)
        if theirs.may_double[0]:
            doubled = theirs.doubled()
            taken = self.before_roll(result.swapped(), doubled, depth).equity
            equity = max(equity, min(1.0, theirs.converted(taken, doubled)))
        return Outlook(chances.swapped(), -equity)

    def _after_replies(self, result: Position, depth: int) -> Chances:
        if result.points_won:
            return Chances.of_win(result.points_won)
        return self._before_roll(result.swapped(), depth - 1).swapped()

    def _before_roll(self, position: Position, depth: int) -> Chances:
        """The mean, over all rolls, of the play that looks best at a glance, measured at `depth`."""
        results, found = zip(*self._best_results(position, lambda chances: chances.equity), strict=True)
        measured = self.chances(position, results, depth) if depth else found
        return Chances(*map(over_rolls, zip(*measured, strict=True)))

    def _best_results(
        self, position: Position, merit: Callable[[Chances], float]
    ) -> list[tuple[Position, Chances]]:
        """For each roll, at a glance."""
        choices = [legal_results(position, dice) for dice, _ in ROLLS]
        # In one batch, because a call to the arithmetic costs as much as many positions do.
        results = list(dict.fromkeys(chain.from_iterable(choices)))
        glance = dict(zip(results, self.chances(position, results, 0), strict=True))
        best = [max(choice, key=lambda result: merit(glance[result])) for choice in choices]
        return [(result, glance[result]) for result in best]
