"""Whether to double, and whether to take."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tablier.engines.backgammon.evaluator import Chances, Evaluator, Outlook, mean_chances, over_rolls
from tablier.engines.backgammon.footing import DOUBLE_PASS, Footing, footing_of
from tablier.engines.backgammon.grading import DECIMALS
from tablier.engines.backgammon.janowski import outlook_after
from tablier.games.backgammon.calls import CallName
from tablier.games.backgammon.cube import Cube
from tablier.games.backgammon.position import HOME, ROLLS, Position, farthest
from tablier.games.backgammon.state import Stakes, State

# Where a double loses this much at a glance, a deeper look changes nothing.
_FAR_OFF = 0.25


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


def cube_action(evaluator: Evaluator, position: Position, footing: Footing) -> CubeAction:
    *_, deepest = cube_actions(evaluator, position, footing)
    return deepest


def cube_actions(evaluator: Evaluator, position: Position, footing: Footing) -> Iterator[CubeAction]:
    """A look at the doubler's rolls, then one at the replies too, which shows what waiting can cost."""
    doubled, reached = footing.doubled(), evaluator.best_results(position, footing)
    holding, taken = ([outlook_after(*one, cube) for one in reached] for cube in (footing, doubled))
    glance = action_from(footing, holding, taken)
    yield glance
    far_off = glance.double_take < glance.no_double - _FAR_OFF
    if far_off or not (count := evaluator.rolls_to_follow(position)):
        return
    stand_ins = _stand_ins(holding, count)
    followed = sorted(set(stand_ins))
    results = [reached[roll].result for roll in followed]
    deep_holding = evaluator.outlooks(position, results, 1, footing)
    if max(map(farthest, position)) <= HOME:
        deep_taken = evaluator.outlooks(position, results, 1, doubled)
    else:
        # A redouble is far away, so the formula does as well as a second search.
        pairs = zip(results, deep_holding, strict=True)
        deep_taken = [outlook_after(result, outlook.chances, doubled) for result, outlook in pairs]
    yield action_from(
        footing,
        _corrected(holding, dict(zip(followed, deep_holding, strict=True)), stand_ins),
        _corrected(taken, dict(zip(followed, deep_taken, strict=True)), stand_ins),
    )


def beaver_equities(evaluator: Evaluator, state: State, stakes: Stakes, cube: Cube) -> dict[CallName, float]:
    """Of each answer to a beaver or a raccoon, for the player who gives it."""
    roller, speaker = state.seat, cube.speaker(state.seat)
    taken = replace(stakes, cube=cube.taken(roller))
    playing = cube_action(evaluator, state.position, footing_of(taken, roller)).no_double
    footing = footing_of(stakes, speaker)
    return {
        "take": footing.converted(playing if speaker == roller else -playing, footing_of(taken, speaker)),
        "pass": footing.converted(-DOUBLE_PASS, footing._replace(cube=cube.if_passed)),
    }


def _stand_ins(glance: list[Outlook], count: int) -> list[int]:
    """Sorts the rolls by equity into `count` groups, and gives for each roll the middle one of its group."""
    order = sorted(range(len(ROLLS)), key=lambda roll: glance[roll].equity)
    groups = [place * count // len(order) for place in range(len(order))]
    middles = {group: order[groups.index(group) + groups.count(group) // 2] for group in groups}
    return [middles[groups[order.index(roll)]] for roll in range(len(order))]


def _corrected(glance: list[Outlook], deep: dict[int, Outlook], stand_ins: list[int]) -> list[Outlook]:
    """Each roll's equity moves as its stand-in's did. Only a roll that was followed gets new chances."""
    return [
        Outlook(deep.get(roll, first).chances, first.equity + deep[stand_in].equity - glance[stand_in].equity)
        for roll, (first, stand_in) in enumerate(zip(glance, stand_ins, strict=True))
    ]


def action_from(footing: Footing, holding: list[Outlook], taken: list[Outlook]) -> CubeAction:
    """From the outlook after each of `ROLLS`, with the cube where it is and once a double is taken."""
    no_double = over_rolls(outlook.equity for outlook in holding)
    double_take = footing.converted(over_rolls(outlook.equity for outlook in taken), footing.doubled())
    if footing.doubles_freely:
        double_take = max(double_take, no_double)
    chances = mean_chances(outlook.chances for outlook in holding)
    # Choices follow from the figures as they are shown.
    return CubeAction(
        round(no_double, DECIMALS), round(double_take, DECIMALS), chances, footing.doubles_freely
    )
