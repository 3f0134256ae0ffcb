"""Hints, and verdicts on plays.

A roll's best play is chosen from the position alone, and any other play is then measured against it, at one
depth. So a play has the same loss in a hint and in every review, whichever play was made.
"""

from collections.abc import Iterator, Sequence
from time import monotonic

from tablier.engines.backgammon.advice import AdvisedPlay, BackgammonAdvice
from tablier.engines.backgammon.evaluator import Evaluator, Stage
from tablier.engines.backgammon.search import Rated, best_first, contenders, ranked
from tablier.engines.protocol import Grade, Verdict
from tablier.games.backgammon.checking import Hop, checked_play, hops_of
from tablier.games.backgammon.game import State
from tablier.games.backgammon.notation import play_text
from tablier.games.backgammon.plays import Play, legal_plays

MOST_ADVISED = 4
LEAST_LOSSES = {Grade.BLUNDER: 0.16, Grade.ERROR: 0.08, Grade.DOUBTFUL: 0.04}
_DECIMALS = 4

# At this depth a play costs some ten times more, and a review pays for every move. So only near ties get it.
_COSTLY = Stage(depth=2, most=3, margin=0.01)


def hints(evaluator: Evaluator, state: State, deadline: float) -> Iterator[BackgammonAdvice]:
    """A first impression, then the ranking that a review gives."""
    glance = _at_a_glance(evaluator, state)
    yield _advice(evaluator, glance[:MOST_ADVISED])
    if len(glance) > 1 and monotonic() < deadline:
        shortlist = _shortlist(evaluator, state, glance)
        plays = list(dict.fromkeys(rated.play for rated in shortlist + glance))
        yield _advice(evaluator, _measured(evaluator, state, shortlist, plays[:MOST_ADVISED]))


def verdict(evaluator: Evaluator, state: State, move: Sequence[Hop]) -> Verdict:
    """Raises IllegalError for a move that breaks a rule."""
    played = checked_play(state.position, state.roll, move)
    glance = _at_a_glance(evaluator, state)
    # An opening throw is as likely to start the other player, so on average it is worth nothing.
    luck = glance[0].equity - (0 if state.opening else evaluator.equity_before_roll(state.position))
    shortlist = _shortlist(evaluator, state, glance)
    finalists = _finalists(evaluator, shortlist)
    if [play.result for play in finalists] == [played.result]:
        ranking = shortlist[:1]
    else:
        ranking = _measured(evaluator, state, shortlist, [played])
    place = [rated.play.result for rated in ranking].index(played.result)
    # The same position may be reached by other steps.
    ranking[place] = ranking[place]._replace(play=played)
    advice = _advice(evaluator, ranking, place)
    best, own = advice.plays[0], advice.plays[place]
    grade = Grade.FORCED if len(glance) == 1 else grade_of(own.loss)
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


def _shortlist(evaluator: Evaluator, state: State, ranking: list[Rated]) -> list[Rated]:
    """What Hard has before its last look. So the best play is one that Hard weighs."""
    for stage in evaluator.stages[:-1]:
        ranking = ranked(evaluator, state.position, contenders(ranking, stage), stage.depth)
    return ranking


def _finalists(evaluator: Evaluator, shortlist: list[Rated]) -> list[Play]:
    last = evaluator.stages[-1]
    return contenders(shortlist, _COSTLY if last.depth == _COSTLY.depth else last)


def _measured(evaluator: Evaluator, state: State, shortlist: list[Rated], plays: list[Play]) -> list[Rated]:
    """The best of the finalists, then the rest of them and `plays`, in order."""
    finalists, depth = _finalists(evaluator, shortlist), evaluator.stages[-1].depth
    best, *rest = ranked(evaluator, state.position, finalists, depth)
    results = {play.result for play in finalists}
    if others := [play for play in plays if play.result not in results]:
        rest += ranked(evaluator, state.position, others, depth)
    return [best, *best_first(rest)]


def _advice(evaluator: Evaluator, ranking: list[Rated], played: int | None = None) -> BackgammonAdvice:
    # Hard may settle so close a call either way, and the coach must not fault it.
    tie = evaluator.tie_break.margin if evaluator.tie_break else 0
    plays = [_advised(rated, ranking[0], tie) for rated in ranking]
    return BackgammonAdvice(plays, played, evaluator.weakened)


def _advised(rated: Rated, best: Rated, tie: float) -> AdvisedPlay:
    """A play that looks better than the best only at the last depth ties with it."""
    play, chances = rated.play, rated.chances
    loss = best.equity - rated.equity
    if loss <= tie:
        loss = 0.0
    return AdvisedPlay(
        hops_of(play),
        play_text(play.steps),
        play.steps,
        equity=round(best.equity - loss, _DECIMALS),
        loss=round(loss, _DECIMALS),
        win=round(chances.win, _DECIMALS),
        win_gammon=round(chances.win_gammon, _DECIMALS),
        lose_gammon=round(chances.lose_gammon, _DECIMALS),
    )
