"""A position has one ranking, whoever asks and whichever play was made."""

from random import Random

import pytest

from tablier.engines.backgammon.engine import BackgammonEngine
from tablier.engines.protocol import Grade, Level
from tablier.formats.backgammon.position_id import read_position_id
from tablier.games.backgammon.checking import checked_play, hops_of
from tablier.games.backgammon.game import State
from tablier.games.backgammon.plays import legal_plays

# Mistakes from a real match, in positions where the best plays are close.
CLOSE_CALLS = [
    ("5zsHABCYcwBxHA", (4, 4), ((20, 16), (17, 13), (16, 12), (12, 8))),
    ("5zsHIACY1wFgHA", (5, 5), ((23, 18), (6, 1), (6, 1), (8, 3))),
    ("r29AAMDYBhmsAA", (6, 4), ((20, 14), (14, 10))),
    ("r28AANC0baBQAA", (4, 1), ((13, 9), (9, 8))),
]


def check_one_ranking(engine, state, move):
    *_, hint = engine.hint(state, 60)
    reviews = [engine.review(state, one, 1) for one in (move, hint.plays[0].move, hint.plays[-1].move)]
    assert reviews[1].grade in (Grade.BEST, Grade.FORCED)
    assert engine.review(state, reviews[0].advice.plays[0].move, 1).loss == 0
    known = {}
    for advice in hint, *(review.advice for review in reviews):
        equities = [play.equity for play in advice.plays]
        assert equities == sorted(equities, reverse=True)
        for play in advice.plays:
            result = checked_play(state.position, state.roll, play.move).result
            figures = play.equity, play.loss, play.win, play.win_gammon, play.lose_gammon
            assert known.setdefault(result, figures) == figures
            assert play.loss == pytest.approx(max(0, hint.plays[0].equity - play.equity), abs=0.0002)


@pytest.mark.parametrize(("position", "dice", "move"), CLOSE_CALLS)
def test_a_close_call_is_settled_one_way(sage, position, dice, move):
    check_one_ranking(BackgammonEngine(lambda: sage), State(read_position_id(position), 0, dice), move)


def test_hints_and_reviews_agree_through_a_game(sage, turns):
    engine, random = BackgammonEngine(lambda: sage), Random(3)
    for state in turns[3::70]:
        if plays := legal_plays(state.position, state.roll):
            check_one_ranking(engine, state, hops_of(random.choice(plays)))


def test_a_hint_leads_with_hards_play_where_a_deep_look_overturns_a_shallow_one(sage):
    engine, state = BackgammonEngine(lambda: sage), State(read_position_id("mPMAME5zZxsEAA"), 0, (6, 4))
    *_, hint = engine.hint(state, 60)
    *_, hard = engine.choose(state, Level.HARD, 60, Random(0))
    assert (hint.plays[0].text, hint.plays[0].move) == ("13/3", hard.move)
    assert [play.loss for play in hint.plays[:3]] == pytest.approx([0, 0.029, 0.036], abs=0.002)


def test_a_play_from_outside_the_ranking_that_measures_better_comes_first_with_its_own_figures(sage):
    engine, state = BackgammonEngine(lambda: sage), State(read_position_id("xs0BAGvctoFCCA"), 0, (6, 3))
    move = (14, 11), (7, 1)
    verdict = engine.review(state, move, 1)
    made, leader, *_ = verdict.advice.plays
    assert (verdict.grade, verdict.advice.played, leader.loss) == (Grade.BEST, 0, 0)
    assert made.equity > leader.equity + 0.005
    check_one_ranking(engine, state, move)
