"""Perfect Nim: leave a multiple of four."""

from dataclasses import dataclass

from tablier.engines.protocol import Choice, Grade, Verdict
from tablier.games.protocol import other
from tests.nim.game import MOST_TAKEN


@dataclass(frozen=True)
class NimAdvice:
    """The move that wins, if one does."""

    winning: int | None


def winning_move(state):
    return state.stones % (MOST_TAKEN + 1) or None


class NimEngine:
    advice_shape = NimAdvice

    def warm_up(self):
        """There is nothing to load."""

    def version(self):
        return "nim 1"

    def choose(self, state, level, seconds, random, watch):
        yield Choice(winning_move(state) or 1)

    def hint(self, state, seconds, watch):
        yield NimAdvice(winning_move(state))

    def review(self, state, move, seconds, watch):
        best = winning_move(state)
        grade = Grade.BEST if move == best else Grade.BLUNDER if best else Grade.GOOD
        return Verdict(grade, None, None, float(bool(best)), float(move == best), NimAdvice(best))

    def assured_winner(self, state):
        return state.seat if winning_move(state) else other(state.seat)

    def puzzle(self, day):
        return None


ENGINE = NimEngine()
