"""Whether to double, and whether to take."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tablier.engines.backgammon.evaluator import Chances, Evaluator
from tablier.engines.backgammon.footing import Footing, footing_of
from tablier.games.backgammon.calls import CallName
from tablier.games.backgammon.position import Position
from tablier.games.backgammon.state import Stakes
from tablier.games.protocol import Seat

DOUBLE_PASS = 1.0
# Choices follow from the figures as they are shown.
_DECIMALS = 4
# A deeper look seldom changes a choice that is clear by this much.
_CLEAR = 0.1


class CubeAction(NamedTuple):
    """The doubler's equities and chances."""

    no_double: float
    double_take: float
    chances: Chances
    free: bool

    @property
    def doubled(self) -> float:
        """With the right answer."""
        return min(self.double_take, DOUBLE_PASS)

    @property
    def double(self) -> bool:
        """Where it changes nothing, a player who is ahead or has nothing to lose doubles."""
        if self.doubled == self.no_double:
            return self.free or self.no_double > 0
        return self.doubled > self.no_double

    @property
    def take(self) -> bool:
        return self.double_take < DOUBLE_PASS

    @property
    def too_good(self) -> bool:
        return self.no_double > DOUBLE_PASS

    def equities(self, *, answering: bool) -> dict[CallName, float]:
        """Of each call, for the player who makes it."""
        if answering:
            return {"take": -self.double_take, "pass": -DOUBLE_PASS}
        return {"roll": self.no_double, "double": self.doubled}

    def best(self, *, answering: bool) -> CallName:
        if answering:
            return "take" if self.take else "pass"
        return "double" if self.double else "roll"


def cube_action(evaluator: Evaluator, position: Position, footing: Footing, depth: int) -> CubeAction:
    doubled = footing.doubled()
    holding, taken = (evaluator.before_roll(position, one, depth) for one in (footing, doubled))
    double_take = footing.converted(taken.equity, doubled)
    if footing.doubles_freely:
        double_take = max(double_take, holding.equity)
    return CubeAction(
        round(holding.equity, _DECIMALS),
        round(double_take, _DECIMALS),
        holding.chances,
        footing.doubles_freely,
    )


def cube_actions(evaluator: Evaluator, position: Position, footing: Footing) -> Iterator[CubeAction]:
    """Ever deeper looks, for as long as there is doubt."""
    for depth in evaluator.cube_depths:
        action = cube_action(evaluator, position, footing, depth)
        yield action
        if min(abs(action.doubled - action.no_double), abs(action.double_take - DOUBLE_PASS)) > _CLEAR:
            return


def beaver_equities(
    evaluator: Evaluator, position: Position, stakes: Stakes, roller: Seat
) -> dict[CallName, float]:
    """Of each answer to a beaver or a raccoon, for the player who gives it."""
    assert stakes.cube
    cube, footing = stakes.cube, footing_of(stakes, roller)
    taken = footing_of(replace(stakes, cube=cube.taken(roller)), roller)
    sign = 1 if cube.speaker(roller) == roller else -1
    playing = footing.converted(evaluator.before_roll(position, taken, 1).equity, taken)
    return {
        "take": sign * playing,
        "pass": sign * footing.converted(-sign, footing._replace(cube=cube.if_passed)),
    }
