"""Lets a search be ended between two calls to its evaluator."""

from collections.abc import Sequence

from tablier.engines.backgammon.evaluator import Chances, Evaluator, Outlook, Reached
from tablier.engines.backgammon.footing import Footing
from tablier.engines.protocol import Watch
from tablier.games.backgammon.position import Position


class Watched:
    def __init__(self, evaluator: Evaluator, watch: Watch) -> None:
        self._evaluator = evaluator
        self._watch = watch
        self.name = evaluator.name
        self.weakened, self.stages, self.tie_break = evaluator.weakened, evaluator.stages, evaluator.tie_break
        self.race_error = evaluator.race_error

    def chances(self, before: Position, results: Sequence[Position], depth: int) -> list[Chances]:
        self._watch()
        return self._evaluator.chances(before, results, depth)

    def equity_before_roll(self, position: Position) -> float:
        return self._evaluator.equity_before_roll(position)

    def outlooks(
        self, before: Position, results: Sequence[Position], depth: int, footing: Footing
    ) -> list[Outlook]:
        self._watch()
        return self._evaluator.outlooks(before, results, depth, footing)

    def best_results(self, position: Position, footing: Footing) -> list[Reached]:
        return self._evaluator.best_results(position, footing)

    def rolls_to_follow(self, position: Position) -> int:
        return self._evaluator.rolls_to_follow(position)
