"""How much better a roll is than the average one, at a glance."""

from tablier.engines.backgammon.evaluator import Evaluator, over_rolls
from tablier.engines.backgammon.footing import Footing, footing_on_roll
from tablier.engines.backgammon.janowski import outlook_after
from tablier.games.backgammon.position import ROLLS, START, Dice, Position
from tablier.games.backgammon.state import State


def luck_of(evaluator: Evaluator, state: State, best_equity: float) -> float:
    position, footing = state.position, footing_on_roll(state)
    if state.opening:
        return best_equity - (_before_the_opening(evaluator, footing) if footing else 0)
    if footing is None:
        return best_equity - evaluator.equity_before_roll(position)
    # This roll's play is picked as the others' are, so that luck averages 0.
    equities = _each_roll(evaluator, position, footing)
    return equities[max(state.roll), min(state.roll)] - over_rolls(equities.values())


def _before_the_opening(evaluator: Evaluator, footing: Footing) -> float:
    """The throw is as likely to start the other player, and is never a double."""
    own, others = (_each_roll(evaluator, START, side) for side in (footing, footing.swapped()))
    leads = [own[dice] - others[dice] for dice in own if dice[0] != dice[1]]
    return sum(leads) / len(leads) / 2


def _each_roll(evaluator: Evaluator, position: Position, footing: Footing) -> dict[Dice, float]:
    reached = zip(ROLLS, evaluator.best_results(position, footing), strict=True)
    return {dice: outlook_after(*best, footing).equity for (dice, _), best in reached}
