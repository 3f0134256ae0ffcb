"""Hints, and verdicts on plays.

Both read one ranking, which depends on the position alone. A play outside it is measured at the same depth
and against the same leader, so a play has the same figures and loss wherever it is shown.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tablier.engines.backgammon.advice import AdvisedPlay, BackgammonAdvice
from tablier.engines.backgammon.evaluator import Evaluator, Stage
from tablier.engines.backgammon.footing import footing_on_roll
from tablier.engines.backgammon.grading import DECIMALS, NEGLIGIBLE, grade_of, match_chances
from tablier.engines.backgammon.luck import luck_of
from tablier.engines.backgammon.search import Rated, best_first, contenders, ranked, without_dawdling
from tablier.engines.protocol import Grade, Verdict
from tablier.games.backgammon.checking import Hop, checked_play, hops_of
from tablier.games.backgammon.game import State
from tablier.games.backgammon.notation import play_text
from tablier.games.backgammon.plays import Play, legal_plays
from tablier.games.backgammon.reasons import reasons

MOST_ADVISED = 4


class _Care(NamedTuple):
    """A further roll ahead costs some fifteen times more.

    So where the last look moved no play's loss by more than `steady`, it is spent only on plays this `close`
    to the leader. `limits` narrow the evaluator's stages.
    """

    steady: float
    close: float
    limits: tuple[Stage, ...] = ()

    def narrowed(self, stage: Stage) -> Stage:
        limit = next((limit for limit in self.limits if limit.depth == stage.depth), stage)
        return Stage(stage.depth, min(stage.most, limit.most), min(stage.margin, limit.margin))


_SINGLE_GAME = _Care(steady=0.03, close=0.02)
# The cube makes each look dearer, and moves equities farther.
_MATCH = _Care(0.05, 0.01, (Stage(depth=1, most=8, margin=0.12), Stage(depth=2, most=3, margin=0.04)))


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
    return _advice(evaluator, state, rows[rows.index(leader) :][:MOST_ADVISED], leader)


def verdict(evaluator: Evaluator, state: State, move: Sequence[Hop]) -> Verdict[BackgammonAdvice]:
    """Raises IllegalError for a move that breaks a rule."""
    played = checked_play(state.position, state.roll, move)
    glance = _at_a_glance(evaluator, state)
    luck = luck_of(evaluator, state, glance[0].equity)
    rated = _ranking(evaluator, state, glance).rated
    leader, rows = rated[0], rated[:MOST_ADVISED]
    found = [one for one in rated if one.play.result == played.result]
    (made,) = found or _ranked(evaluator, state, [played], leader.depth)
    if made not in rows:
        rows = best_first([*rows, made])
    place = rows.index(made)
    # The same position may be reached by other steps.
    rows[place] = made._replace(play=played)
    advice = _advice(evaluator, state, rows, leader, place)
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


def _at_a_glance(evaluator: Evaluator, state: State) -> list[Rated]:
    plays = legal_plays(state.position, state.roll) or [Play((), state.position)]
    return _ranked(evaluator, state, plays)


def _ranking(evaluator: Evaluator, state: State, glance: list[Rated]) -> _Ranking:
    """Hard's stages, for as long as there is doubt."""
    care = _MATCH if state.stakes else _SINGLE_GAME
    first, *deeper = map(care.narrowed, evaluator.stages)
    brisk = without_dawdling(evaluator, state.position, glance)
    earlier = brisk[: max(len(contenders(brisk, first)), MOST_ADVISED)]
    rated = _ranked(evaluator, state, [one.play for one in earlier], first.depth)
    dropped = [one.play for one in glance if one not in brisk] if len(brisk) < MOST_ADVISED else []
    for stage in deeper:
        steady = _is_steady(earlier, rated, care.steady)
        rivals = contenders(rated, stage._replace(margin=care.close) if steady else stage)
        if steady and len(rivals) == 1:
            break
        dropped = [one.play for one in rated[len(rivals) :]] + dropped
        earlier, rated = rated, _ranked(evaluator, state, rivals, stage.depth)
    return _Ranking(rated, dropped)


def _is_steady(earlier: list[Rated], rated: list[Rated], tolerance: float) -> bool:
    """Whether two looks agree on how far the next few plays are behind the leader."""
    equities = {one.play: one.equity for one in earlier}
    shifts = [one.equity - equities[one.play] for one in rated[:MOST_ADVISED]]
    return all(abs(shift - shifts[0]) <= tolerance for shift in shifts)


def _advice(
    evaluator: Evaluator, state: State, rows: list[Rated], leader: Rated, played: int | None = None
) -> BackgammonAdvice:
    plays = [_advised(state, rated, leader, rows[0].play) for rated in rows]
    return BackgammonAdvice(plays, played, evaluator.weakened)


def _advised(state: State, rated: Rated, leader: Rated, best: Play) -> AdvisedPlay:
    """A play from outside the ranking may measure better than the leader. It loses nothing."""
    play, chances = rated.play, rated.chances
    loss = round(max(0.0, leader.equity - rated.equity), DECIMALS)
    return AdvisedPlay(
        hops_of(play),
        play_text(play.steps),
        play.steps,
        equity=round(rated.equity, DECIMALS),
        loss=loss,
        win=round(chances.win, DECIMALS),
        win_gammon=round(chances.win_gammon, DECIMALS),
        lose_gammon=round(chances.lose_gammon, DECIMALS),
        reasons=reasons(state.position, best.result, play.result, loss),
    )
