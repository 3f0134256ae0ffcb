"""Hints, and verdicts on the calls of a match: doubles, their answers, and answers to an offer to resign."""

from dataclasses import replace

from tablier.engines.backgammon.advice import BackgammonAdvice, CubeAdvice
from tablier.engines.backgammon.doubling import CubeAction, beaver_equities, cube_action
from tablier.engines.backgammon.evaluator import Evaluator
from tablier.engines.backgammon.footing import DOUBLE_PASS, footing_of
from tablier.engines.backgammon.grading import DECIMALS, NEGLIGIBLE, grade_of, match_chances
from tablier.engines.backgammon.resigning import answer_to_offer
from tablier.engines.protocol import Grade, Verdict
from tablier.games.backgammon.calls import CallName, after_call, out_of_place, question
from tablier.games.backgammon.cube import breach
from tablier.games.backgammon.cube_reasons import cube_reasons
from tablier.games.backgammon.state import Stakes, State

# eXtreme Gammon's limits for a roll without a double that is too obvious to count as a decision.
_OBVIOUS = 0.2
_HOPELESS = -0.9
_FAULTS = {"roll": "missed_double", "double": "wrong_double", "take": "wrong_take", "pass": "wrong_pass"}


def hint(evaluator: Evaluator, state: State, stakes: Stakes) -> BackgammonAdvice:
    if call := answer_without_figures(evaluator, state, stakes):
        return BackgammonAdvice([], None, evaluator.weakened, call)
    return _advice(evaluator, state, stakes, _action(evaluator, state, stakes))


def verdict(evaluator: Evaluator, state: State, call: CallName) -> Verdict[BackgammonAdvice]:
    """Raises IllegalError for a call that breaks a rule."""
    after_call(state, call)
    stakes, asked = state.stakes, question(state)
    if stakes is None:
        raise out_of_place(state)
    action, answering = _action(evaluator, state, stakes), stakes.is_doubled
    speaker = asked.seat if asked else state.seat
    win = round(action.chances.win if speaker == state.seat else 1 - action.chances.win, DECIMALS)
    best = answer_without_figures(evaluator, state, stakes) if asked else "roll"
    if best:
        advice = BackgammonAdvice([], None, evaluator.weakened, best)
        return Verdict(Grade.UNPROVED, None, None, win, win, advice, counts=False)
    made: CallName = "take" if answering and call == "double" else call
    equities = action.equities(answering=answering)
    loss = round(max(equities.values()) - equities[made], DECIMALS)
    fault = "too_good" if made == "double" and action.too_good else _FAULTS[made]
    return Verdict(
        grade_of(loss),
        loss,
        None,
        win,
        win,
        _advice(evaluator, state, stakes, action),
        counts_as_decision(made, action.no_double, action.double_take),
        fault if loss else None,
        *match_chances(stakes, speaker, equities[made], loss),
    )


def counts_as_decision(call: CallName, no_double: float, double_take: float) -> bool:
    """Every double and every answer does. A roll does unless it is obviously right."""
    lead = no_double - min(double_take, DOUBLE_PASS)
    if call != "roll" or lead <= -NEGLIGIBLE:
        return True
    optional = abs(no_double - double_take) < NEGLIGIBLE
    return not (optional or lead > _OBVIOUS or max(no_double, double_take) < _HOPELESS)


def answer_without_figures(evaluator: Evaluator, state: State, stakes: Stakes) -> CallName | None:
    """The best answer to an offer to resign, a beaver or an illegal double. None on any other turn."""
    if stakes.offer:
        return answer_to_offer(evaluator, state, stakes, stakes.offer)
    if stakes.cube and stakes.cube.doubles > 1:
        equities = beaver_equities(evaluator, state, stakes, stakes.cube)
        return max(equities, key=equities.__getitem__)
    if (
        stakes.cube
        and stakes.cube.doubles
        and breach(replace(stakes.cube, doubles=0), stakes.terms, state.seat)
    ):
        return _action(evaluator, state, stakes).best(answering=True)
    return None


def _action(evaluator: Evaluator, state: State, stakes: Stakes) -> CubeAction:
    return cube_action(evaluator, state.position, footing_of(stakes, state.seat))


def _advice(evaluator: Evaluator, state: State, stakes: Stakes, action: CubeAction) -> BackgammonAdvice:
    chances = action.chances
    cube = CubeAdvice(
        action.no_double,
        action.double_take,
        DOUBLE_PASS,
        action.double,
        action.take,
        action.too_good,
        *(round(chance, DECIMALS) for chance in (chances.win, chances.win_gammon, chances.lose_gammon)),
    )
    best, equities = action.best(answering=stakes.is_doubled), action.equities(answering=stakes.is_doubled)
    why = cube_reasons(state.position, stakes, state.seat, best, equities[best] - min(equities.values()))
    return BackgammonAdvice([], None, evaluator.weakened, best, cube, why)
