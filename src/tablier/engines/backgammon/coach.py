"""Hints, and verdicts on plays. Plays are only ever compared at one depth."""

from collections.abc import Iterator, Sequence
from time import monotonic

from tablier.engines.backgammon.advice import AdvisedPlay, BackgammonAdvice
from tablier.engines.backgammon.evaluator import Evaluator, Stage
from tablier.engines.backgammon.search import Rated, contenders, ranked
from tablier.engines.protocol import Grade, Verdict
from tablier.games.backgammon.checking import Hop, checked_play, hops_of
from tablier.games.backgammon.game import State
from tablier.games.backgammon.notation import play_text
from tablier.games.backgammon.plays import Play, legal_plays

MOST_ADVISED = 4
LEAST_LOSSES = {Grade.BLUNDER: 0.16, Grade.ERROR: 0.08, Grade.DOUBTFUL: 0.04}
_DECIMALS = 4

# A review looks this deep only to settle a doubt, since each play then costs some twenty times more.
_COSTLY_DEPTH = 2
# How far that look tends to move the difference between two plays.
_DOUBT = 0.02
_MOST_RIVALS = 2


def hints(evaluator: Evaluator, state: State, deadline: float) -> Iterator[BackgammonAdvice]:
    """Ever deeper advice. The last has weighed every play that Hard would."""
    ranking = _at_a_glance(evaluator, state)
    yield _advice(evaluator, ranking)
    for stage in evaluator.stages:
        if len(ranking) < 2 or monotonic() >= deadline:
            return
        ranking = ranked(evaluator, state.position, _advisable(ranking, stage), stage.depth)
        yield _advice(evaluator, ranking)


def verdict(evaluator: Evaluator, state: State, move: Sequence[Hop]) -> Verdict:
    """Raises IllegalError for a move that breaks a rule."""
    played = checked_play(state.position, state.roll, move)
    ranking = _at_a_glance(evaluator, state)
    # An opening throw is as likely to start the other player, so on average it is worth nothing.
    luck = ranking[0].equity - (0 if state.opening else evaluator.equity_before_roll(state.position))
    forced = len(ranking) == 1
    for stage in evaluator.stages:
        if stage.depth < _COSTLY_DEPTH:
            plays = _advisable(ranking, stage)
        elif not (plays := _in_doubt(ranking, played)):
            break
        others = [play for play in plays if play.result != played.result]
        ranking = ranked(evaluator, state.position, [played, *others], stage.depth)
    advice = _advice(evaluator, ranking, played)
    best, own = advice.plays[0], advice.plays[advice.played or 0]
    grade = Grade.FORCED if forced else grade_of(own.loss)
    return Verdict(grade, own.loss, round(luck, _DECIMALS), best.win, own.win, advice)


def grade_of(loss: float) -> Grade:
    """
    >>> [grade_of(loss).value for loss in (0, 0.039, 0.04, 0.08, 0.16)]
    ['best', 'good', 'doubtful', 'error', 'blunder']
    """
    fault = next((grade for grade, least in LEAST_LOSSES.items() if loss >= least), None)
    return fault or (Grade.GOOD if loss else Grade.BEST)


def _at_a_glance(evaluator: Evaluator, state: State) -> list[Rated]:
    plays = legal_plays(state.position, state.roll) or [Play((), state.position)]
    return ranked(evaluator, state.position, plays)


def _advisable(ranking: list[Rated], stage: Stage) -> list[Play]:
    return [rated.play for rated in ranking[: max(len(contenders(ranking, stage)), MOST_ADVISED)]]


def _in_doubt(ranking: list[Rated], played: Play) -> list[Play]:
    """The plays to weigh against the one played, if a deeper look could find or change a fault."""
    loss = ranking[0].equity - ranking[_place(ranking, played)].equity
    if loss < LEAST_LOSSES[Grade.DOUBTFUL] - _DOUBT:
        return []
    return contenders(ranking, Stage(_COSTLY_DEPTH, _MOST_RIVALS, _DOUBT))


def _place(ranking: list[Rated], play: Play) -> int:
    return [rated.play.result for rated in ranking].index(play.result)


def _advice(evaluator: Evaluator, ranking: list[Rated], played: Play | None = None) -> BackgammonAdvice:
    shown, place = ranking[:MOST_ADVISED], None
    if played is not None:
        place = _place(ranking, played)
        if place >= MOST_ADVISED:
            shown, place = [*shown, ranking[place]], MOST_ADVISED
    return BackgammonAdvice([_advised(rated, ranking[0]) for rated in shown], place, evaluator.weakened)


def _advised(rated: Rated, best: Rated) -> AdvisedPlay:
    play, chances = rated.play, rated.chances
    return AdvisedPlay(
        hops_of(play),
        play_text(play.steps),
        play.steps,
        equity=round(rated.equity, _DECIMALS),
        loss=round(max(0.0, best.equity - rated.equity), _DECIMALS),
        win=round(chances.win, _DECIMALS),
        win_gammon=round(chances.win_gammon, _DECIMALS),
        lose_gammon=round(chances.lose_gammon, _DECIMALS),
    )
