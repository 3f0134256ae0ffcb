"""Hints, and verdicts on plays.

Both read one ranking, which depends on the position alone. A play outside it is measured at the same depth
and against the same leader, so a play has the same figures and loss wherever it is shown.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tablier.engines.backgammon.advice import AdvisedPlay, BackgammonAdvice
from tablier.engines.backgammon.evaluator import Evaluator, over_rolls
from tablier.engines.backgammon.footing import Footing, footing_on_roll
from tablier.engines.backgammon.grading import DECIMALS, NEGLIGIBLE, grade_of, match_chances
from tablier.engines.backgammon.janowski import outlook_after
from tablier.engines.backgammon.search import Rated, best_first, contenders, ranked, without_dawdling
from tablier.engines.protocol import Grade, Verdict
from tablier.games.backgammon.checking import Hop, checked_play, hops_of
from tablier.games.backgammon.game import State
from tablier.games.backgammon.notation import play_text
from tablier.games.backgammon.plays import Play, legal_plays
from tablier.games.backgammon.position import ROLLS, START, Dice, Position

MOST_ADVISED = 4

# A further roll ahead costs some fifteen times more. So where the last look moved no play's loss by more than
# `_STEADY`, it is spent only on plays this `_CLOSE` to the leader.
_STEADY = 0.03
_CLOSE = 0.02


class _Ranking(NamedTuple):
    """`rated` is best first and all at one depth. `dropped` fell behind sooner, likeliest first."""

    rated: list[Rated]
    dropped: list[Play]


def hint(evaluator: Evaluator, state: State) -> BackgammonAdvice:
    rated, dropped = _ranking(evaluator, state, _at_a_glance(evaluator, state))
    leader = rated[0]
    wanted = dropped[: max(0, MOST_ADVISED - len(rated))]
    spare = _ranked(evaluator, state, wanted, leader.depth)
    rows = best_first(rated + spare)
    # Spare plays only fill the list. A review does not measure them, so none may take the lead here.
    return _advice(evaluator, rows[rows.index(leader) :][:MOST_ADVISED], leader)


def verdict(evaluator: Evaluator, state: State, move: Sequence[Hop]) -> Verdict[BackgammonAdvice]:
    """Raises IllegalError for a move that breaks a rule."""
    played = checked_play(state.position, state.roll, move)
    glance = _at_a_glance(evaluator, state)
    luck = _luck(evaluator, state, glance[0])
    rated = _ranking(evaluator, state, glance).rated
    leader, rows = rated[0], rated[:MOST_ADVISED]
    found = [one for one in rated if one.play.result == played.result]
    (made,) = found or _ranked(evaluator, state, [played], leader.depth)
    if made not in rows:
        rows = best_first([*rows, made])
    place = rows.index(made)
    # The same position may be reached by other steps.
    rows[place] = made._replace(play=played)
    advice = _advice(evaluator, rows, leader, place)
    best, own = advice.plays[0], advice.plays[place]
    grade = Grade.FORCED if len(glance) == 1 else grade_of(own.loss)
    judged = Verdict(grade, own.loss, round(luck, DECIMALS), best.win, own.win, advice)
    if state.stakes is None:
        return judged
    before, after = match_chances(state.stakes, state.seat, made.equity, own.loss)
    spread = max(own.loss, *(plays[0].equity - plays[-1].equity for plays in (glance, rated)))
    return replace(judged, counts=spread >= NEGLIGIBLE, match_before=before, match_after=after)


def _ranked(evaluator: Evaluator, state: State, plays: Sequence[Play], depth: int = 0) -> list[Rated]:
    return ranked(evaluator, state.position, plays, depth, footing_on_roll(state))


def _luck(evaluator: Evaluator, state: State, best: Rated) -> float:
    """An opening throw is as likely to start the other player, so it is measured against that."""
    position, footing = state.position, footing_on_roll(state)
    if footing is None:
        return best.equity - (0 if state.opening else evaluator.equity_before_roll(position))
    if state.opening:
        return (
            best.equity
            - (_opening_equity(evaluator, footing) - _opening_equity(evaluator, footing.swapped())) / 2
        )
    equities = _each_roll(evaluator, position, footing)
    return equities[max(state.roll), min(state.roll)] - over_rolls(equities.values())


def _opening_equity(evaluator: Evaluator, footing: Footing) -> float:
    equities = [equity for (high, low), equity in _each_roll(evaluator, START, footing).items() if high > low]
    return sum(equities) / len(equities)


def _each_roll(evaluator: Evaluator, position: Position, footing: Footing) -> dict[Dice, float]:
    reached = zip(ROLLS, evaluator.best_results(position, footing), strict=True)
    return {dice: outlook_after(*best, footing).equity for (dice, _), best in reached}


def _at_a_glance(evaluator: Evaluator, state: State) -> list[Rated]:
    plays = legal_plays(state.position, state.roll) or [Play((), state.position)]
    return _ranked(evaluator, state, plays)


def _ranking(evaluator: Evaluator, state: State, glance: list[Rated]) -> _Ranking:
    """Hard's stages, for as long as there is doubt."""
    first, *deeper = evaluator.stages
    brisk = without_dawdling(evaluator, state.position, glance)
    earlier = brisk[: max(len(contenders(brisk, first)), MOST_ADVISED)]
    rated = _ranked(evaluator, state, [one.play for one in earlier], first.depth)
    dropped = [one.play for one in glance if one not in brisk] if len(brisk) < MOST_ADVISED else []
    for stage in deeper:
        steady = _is_steady(earlier, rated)
        rivals = contenders(rated, stage._replace(margin=_CLOSE) if steady else stage)
        if steady and len(rivals) == 1:
            break
        dropped = [one.play for one in rated[len(rivals) :]] + dropped
        earlier, rated = rated, _ranked(evaluator, state, rivals, stage.depth)
    return _Ranking(rated, dropped)


def _is_steady(earlier: list[Rated], rated: list[Rated]) -> bool:
    """Whether two looks agree on how far the next few plays are behind the leader."""
    equities = {one.play: one.equity for one in earlier}
    shifts = [one.equity - equities[one.play] for one in rated[:MOST_ADVISED]]
    return all(abs(shift - shifts[0]) <= _STEADY for shift in shifts)


def _advice(
    evaluator: Evaluator, rows: list[Rated], leader: Rated, played: int | None = None
) -> BackgammonAdvice:
    return BackgammonAdvice([_advised(rated, leader) for rated in rows], played, evaluator.weakened)


def _advised(rated: Rated, leader: Rated) -> AdvisedPlay:
    """A play from outside the ranking may measure better than the leader. It loses nothing."""
    play, chances = rated.play, rated.chances
    return AdvisedPlay(
        hops_of(play),
        play_text(play.steps),
        play.steps,
        equity=round(rated.equity, DECIMALS),
        loss=round(max(0.0, leader.equity - rated.equity), DECIMALS),
        win=round(chances.win, DECIMALS),
        win_gammon=round(chances.win_gammon, DECIMALS),
        lose_gammon=round(chances.lose_gammon, DECIMALS),
    )
