"""Lets a search be ended between two calls to its evaluator."""

from collections.abc import Sequence

from tablier.engines.backgammon.evaluator import Chances, Evaluator, Outlook
from tablier.engines.backgammon.footing import Footing
from tablier.engines.protocol import Watch
from tablier.games.backgammon.position import Position


class Watched:
    def __init__(self, evaluator: Evaluator, watch: Watch) -> None:
        self._evaluator = evaluator
        self._watch = watch
        self.weakened, self.stages, self.tie_break = evaluator.weakened, evaluator.stages, evaluator.tie_break
        self.race_error, self.cube_depths = evaluator.race_error, evaluator.cube_depths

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

    def before_roll(self, position: Position, footing: Footing, depth: int) -> Outlook:
        self._watch()
        return self._evaluator.before_roll(position, footing, depth)
