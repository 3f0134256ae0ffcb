"""A position has one ranking, whoever asks and whichever play was made."""

from random import Random

import pytest

from tablier.engines.backgammon.engine import BackgammonEngine
from tablier.engines.protocol import Grade, Level
from tablier.formats.position_id import read_position_id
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
    def losses(advice):
        return {
            checked_play(state.position, state.roll, play.move).result: play.loss for play in advice.plays
        }

    *_, hint = engine.hint(state, 60)
    reviews = [engine.review(state, one, 1) for one in (move, *(play.move for play in hint.plays))]
    assert reviews[1].grade in (Grade.BEST, Grade.FORCED)
    known = losses(hint)
    for review in reviews:
        assert next(iter(losses(review.advice))) == next(iter(known))
        for result, loss in losses(review.advice).items():
            assert known.setdefault(result, loss) == loss
    *_, hard = engine.choose(state, Level.HARD, 60, Random(0))
    assert engine.review(state, hard.move, 1).loss == 0


@pytest.mark.parametrize(("position", "dice", "move"), CLOSE_CALLS)
def test_a_close_call_is_settled_one_way(sage, position, dice, move):
    check_one_ranking(BackgammonEngine(lambda: sage), State(read_position_id(position), 0, dice), move)


def test_hints_reviews_and_hard_agree_through_a_game(sage, turns):
    engine, random = BackgammonEngine(lambda: sage), Random(3)
    for state in turns[3::70]:
        if plays := legal_plays(state.position, state.roll):
            check_one_ranking(engine, state, hops_of(random.choice(plays)))
