"""A rollout's figures, as they are shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablier.engines.backgammon.doubling import CubeAction
from tablier.engines.backgammon.evaluator import Chances
from tablier.engines.backgammon.footing import DOUBLE_PASS, Footing
from tablier.engines.backgammon.grading import DECIMALS
from tablier.engines.backgammon.rollout.tally import Estimate, Tally
from tablier.games.backgammon.checking import Hop, hops_of
from tablier.games.backgammon.notation import play_text
from tablier.games.backgammon.plays import Play


@dataclass(frozen=True, slots=True)
class RolledLine:
    """For the player on roll. The 95% confidence interval reaches `margin` to either side of `equity`."""

    equity: float
    margin: float | None
    win: float
    win_gammon: float
    lose_gammon: float


@dataclass(frozen=True, slots=True)
class RolledPlay(RolledLine):
    """`loss` is the equity behind the first play, and has an interval of its own."""

    move: tuple[Hop, ...]
    text: str
    loss: float
    loss_margin: float | None


@dataclass(frozen=True, slots=True)
class RolledCube:
    """`double` and `take` are right by these figures."""

    no_double: RolledLine
    double_take: RolledLine
    double_pass: float
    double: bool
    take: bool
    too_good: bool


@dataclass(frozen=True, slots=True)
class BackgammonRollout:
    """One of three: the `plays`, best first; the `cube` decision; or, with neither, the `position` itself.

    `settled` means that no other choice is as good within the intervals.
    """

    plays: list[RolledPlay]
    cube: RolledCube | None
    position: RolledLine | None
    settled: bool


def report_of(tally: Tally, plays: Sequence[Play], footing: Footing) -> BackgammonRollout:
    if plays:
        return _of_plays(tally, plays)
    if len(tally.sums) > 1:
        return _of_cube(tally, footing)
    return BackgammonRollout([], None, RolledLine(*_figures(tally, 0)), settled=True)


def _of_plays(tally: Tally, plays: Sequence[Play]) -> BackgammonRollout:
    order = sorted(range(len(plays)), key=lambda line: -tally.equity(line).mean)
    losses = [tally.lead(order[0], line) for line in order]
    rolled = [
        RolledPlay(*_figures(tally, line), hops_of(plays[line]), play_text(plays[line].steps), *_shown(loss))
        for line, loss in zip(order, losses, strict=True)
    ]
    return BackgammonRollout(rolled, None, None, all(map(_is_clear, losses[1:])))


def _of_cube(tally: Tally, footing: Footing) -> BackgammonRollout:
    holding, taken = (RolledLine(*_figures(tally, line)) for line in (0, 1))
    chances = Chances(holding.win, holding.win_gammon, 0, holding.lose_gammon, 0)
    double_take = max(taken.equity, holding.equity) if footing.doubles_freely else taken.equity
    action = CubeAction(holding.equity, double_take, chances, footing.doubles_freely)
    over_pass = [Estimate(line.equity - DOUBLE_PASS, line.margin) for line in (holding, taken)]
    doubling = tally.lead(1, 0) if action.take else over_pass[0]
    settled = _is_clear(over_pass[1]) and (action.free or _is_clear(doubling))
    cube = RolledCube(holding, taken, DOUBLE_PASS, action.double, action.take, action.too_good)
    return BackgammonRollout([], cube, None, settled)


def _is_clear(gap: Estimate) -> bool:
    return gap.margin is not None and abs(gap.mean) > gap.margin


def _figures(tally: Tally, line: int) -> tuple[float, float | None, float, float, float]:
    mean = tally.mean(line)
    win = _share(mean.win, 1)
    return *_shown(tally.equity(line)), win, _share(mean.win_gammon, win), _share(mean.lose_gammon, 1 - win)


def _shown(estimate: Estimate) -> tuple[float, float | None]:
    return round(estimate.mean, DECIMALS), estimate.margin and round(estimate.margin, DECIMALS)


def _share(chance: float, most: float) -> float:
    return round(min(max(0.0, chance), most), DECIMALS)
