"""What verdicts on plays and on calls share."""

from tablier.engines.backgammon.footing import match_chance
from tablier.engines.protocol import Grade
from tablier.games.backgammon.state import Stakes
from tablier.games.protocol import Seat

LEAST_LOSSES = {Grade.BLUNDER: 0.16, Grade.ERROR: 0.08, Grade.DOUBTFUL: 0.04}
DECIMALS = 4
# To eXtreme Gammon, choices that differ by less are no decision.
NEGLIGIBLE = 0.001


def grade_of(loss: float) -> Grade:
    """
    >>> [grade_of(loss).value for loss in (0, 0.039, 0.04, 0.08, 0.16)]
    ['best', 'good', 'doubtful', 'error', 'blunder']
    """
    fault = next((grade for grade, least in LEAST_LOSSES.items() if loss >= least), None)
    return fault or (Grade.GOOD if loss else Grade.BEST)


def match_chances(
    stakes: Stakes, seat: Seat, equity: float, loss: float
) -> tuple[float | None, float | None]:
    """With the best choice, and with the one made, which has this equity and loss."""
    best, made = match_chance(stakes, seat, equity + loss), match_chance(stakes, seat, equity)
    return best and round(best, DECIMALS), made and round(made, DECIMALS)
