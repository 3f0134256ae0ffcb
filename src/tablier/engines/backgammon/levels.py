"""How Easy and Medium go wrong: they misjudge a few plausible plays, and never consider the rest.

With the cube they double late, pass when a gammon looms, and take too much when none does.
"""

from random import Random
from typing import NamedTuple

from tablier.engines.backgammon.doubling import CubeAction
from tablier.engines.backgammon.footing import DOUBLE_PASS
from tablier.engines.backgammon.search import Rated, keeping_pace
from tablier.engines.protocol import Level
from tablier.games.backgammon.calls import CallName
from tablier.games.backgammon.position import Position


class Judgement(NamedTuple):
    """`noise` is the deviation of the error in each play's equity. No choice loses more than `worst_loss`."""

    noise: float
    worst_loss: float
    most_plays: int


JUDGEMENTS = {
    Level.EASY: Judgement(noise=0.45, worst_loss=0.3, most_plays=8),
    Level.MEDIUM: Judgement(noise=0.1, worst_loss=0.16, most_plays=6),
}
# The small network adds errors of its own, which would take Easy below its level.
SMALL_NETWORK_JUDGEMENTS = JUDGEMENTS | {Level.EASY: JUDGEMENTS[Level.EASY]._replace(worst_loss=0.27)}


class CubeSense(NamedTuple):
    """All in equity. A double must seem to gain `delay`. `fear` is what a certain gammon adds to a threat."""

    noise: float
    delay: float
    fear: float
    worst_loss: float


CUBE_SENSES = {
    Level.EASY: CubeSense(noise=0.15, delay=0.1, fear=1.2, worst_loss=0.3),
    Level.MEDIUM: CubeSense(noise=0.07, delay=0.04, fear=0.6, worst_loss=0.16),
}
# With this chance of a gammon, a double seems as strong as it is.
_USUAL_GAMMONS = 0.22
# Outside these chances of winning, even a beginner knows whether to double.
_DOUBTFUL_LEAD = (0.5, 0.95)


def call_of(level: Level, action: CubeAction, random: Random, *, answering: bool) -> CallName:
    best, equities = action.best(answering=answering), action.equities(answering=answering)
    sense = CUBE_SENSES.get(level)
    if sense is None or max(equities.values()) - min(equities.values()) > sense.worst_loss:
        return best
    if answering:
        threat = action.double_take + sense.fear * (action.chances.win_gammon - _USUAL_GAMMONS)
        return "take" if random.gauss(threat, sense.noise) < DOUBLE_PASS else "pass"
    if action.free or not _DOUBTFUL_LEAD[0] < action.chances.win < _DOUBTFUL_LEAD[1]:
        return best
    gain = action.doubled - action.no_double
    return "double" if random.gauss(gain, sense.noise) > sense.delay else "roll"


def misjudged(position: Position, ranking: list[Rated], judgement: Judgement, random: Random) -> Rated:
    plausible = _plausible(position, ranking, judgement)
    return max(plausible, key=lambda rated: random.gauss(rated.equity, judgement.noise))


def _plausible(position: Position, ranking: list[Rated], judgement: Judgement) -> list[Rated]:
    best = ranking[0]
    if best.play.result.points_won:
        return [best]
    near = [
        rated
        for rated in ranking[: judgement.most_plays]
        if best.equity - rated.equity <= judgement.worst_loss
    ]
    if position.is_race:
        # Dawdling in a race may cost little equity, but even a beginner sees that it is silly.
        return keeping_pace(near, best.progress)
    return near
