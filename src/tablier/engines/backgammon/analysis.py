"""What an analysis board shows of any position, before the roll too."""

from dataclasses import dataclass

from tablier.engines.backgammon import coach, cube_coach
from tablier.engines.backgammon.advice import BackgammonAdvice
from tablier.engines.backgammon.doubling import cube_action
from tablier.engines.backgammon.evaluator import Evaluator
from tablier.engines.backgammon.footing import CUBELESS, footing_on_roll, match_chance
from tablier.engines.backgammon.grading import DECIMALS
from tablier.games.backgammon.calls import question
from tablier.games.backgammon.state import State
from tablier.games.errors import IllegalError


@dataclass(frozen=True, slots=True)
class BackgammonAnalysis:
    """For the player on roll, after the best play or cube action. `match_win` is None outside a match.

    `advice` is the hint, where there is something to decide.
    """

    equity: float
    win: float
    win_gammon: float
    lose_gammon: float
    match_win: float | None
    advice: BackgammonAdvice | None
    weakened: bool


def check_on_roll(state: State) -> None:
    if state.opening and state.awaits_dice:
        raise IllegalError("roll_first", "nobody is on roll before the opening throw")


def analysis_of(evaluator: Evaluator, state: State) -> BackgammonAnalysis:
    check_on_roll(state)
    stakes, advice = state.stakes, None
    if stakes and question(state):
        advice = cube_coach.hint(evaluator, state, stakes)
    elif state.dice:
        advice = coach.hint(evaluator, state)
    if advice and advice.plays:
        best = advice.plays[0]
        equity, chances = best.equity, (best.win, best.win_gammon, best.lose_gammon)
    elif advice and (cube := advice.cube):
        doubled = min(cube.double_take, cube.double_pass)
        equity = doubled if stakes and stakes.is_doubled else max(cube.no_double, doubled)
        chances = cube.win, cube.win_gammon, cube.lose_gammon
    else:
        action = cube_action(evaluator, state.position, footing_on_roll(state) or CUBELESS)
        equity, found = action.no_double, action.chances
        chances = found.win, found.win_gammon, found.lose_gammon
    win, win_gammon, lose_gammon = (round(chance, DECIMALS) for chance in chances)
    of_match = match_chance(stakes, state.seat, equity) if stakes else None
    match_win = of_match and round(of_match, DECIMALS)
    return BackgammonAnalysis(equity, win, win_gammon, lose_gammon, match_win, advice, evaluator.weakened)
