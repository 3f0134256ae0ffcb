"""When the computer resigns, and which offers it accepts."""

from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablier.engines.backgammon.resigning import resignation
from tablier.engines.protocol import Level
from tablier.games.actions import Offer
from tablier.games.backgammon.cube import Cube
from tablier.games.backgammon.plays import legal_results
from tablier.games.backgammon.position import ROLLS, START, Position, side_with
from tablier.games.backgammon.state import State
from tests.engines.backgammon.matches import choice_of, hint_for, in_match
from tests.games.boards import BACKGAMMON

NEARLY_OFF = side_with({1: 2})
TWO_TURNS = side_with({2: 1, 1: 2})
CERTAIN_GAMMON = Position(side_with({12: 15}), NEARLY_OFF)
# After this roll, double sixes could still bring the last checkers home and one off.
GAMMON_IN_DOUBT = Position(side_with({6: 12, 12: 3}), TWO_TURNS)


def offered(state, seat, points):
    return BACKGAMMON.matches.offer(state, Offer(seat, points))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("position", "terms", "resigns"),
    [
        pytest.param(Position(side_with({6: 9}), NEARLY_OFF), {}, 1, id="a lost race"),
        pytest.param(Position(side_with({1: 5}), TWO_TURNS), {}, None, id="a double would win"),
        pytest.param(CERTAIN_GAMMON, {}, 2, id="a gammon"),
        pytest.param(Position(side_with({22: 15}), NEARLY_OFF), {}, 3, id="a backgammon"),
        pytest.param(GAMMON_IN_DOUBT, {"score": (3, 5)}, None, id="a gammon that can be saved"),
        pytest.param(GAMMON_IN_DOUBT, {"score": (3, 5), "cube": Cube(2, 1)}, 1, id="any loss ends the match"),
        pytest.param(Position(side_with({24: 1, 6: 14}), NEARLY_OFF), {}, None, id="contact"),
    ],
)
def test_only_a_certain_loss_is_resigned_and_for_no_more_than_it_costs(
    engine, level, position, terms, resigns
):
    state = in_match(position, 7, dice=(2, 1), **terms)
    choice = choice_of(engine, state, level)
    assert choice.resigns == resigns
    assert BACKGAMMON.play(state, choice.move).seat == 1


def test_a_declined_offer_is_not_repeated_and_a_single_game_is_never_resigned(engine):
    state = in_match(Position(side_with({1: 15}), NEARLY_OFF), 7, dice=(2, 1))
    assert choice_of(engine, state).resigns == 1
    assert choice_of(engine, BACKGAMMON.play(offered(state, 0, 1), "decline")).resigns is None
    assert choice_of(engine, State(state.position, 0, (2, 1))).resigns is None


@cache
def is_sure_to_win(position):
    """The player on roll, with the best plays, against any dice and any plays."""
    return all(
        any(
            result.points_won or is_sure_to_lose(result.swapped()) for result in legal_results(position, dice)
        )
        for dice, _ in ROLLS
    )


def is_sure_to_lose(position):
    """No roll bears off faster than double sixes."""
    return all(
        not one.points_won and is_sure_to_win(one.swapped()) for one in legal_results(position, (6, 6))
    )


@settings(max_examples=40, deadline=None)
@given(st.integers(3, 12), st.dictionaries(st.integers(1, 3), st.integers(1, 2), min_size=1))
def test_a_resigned_race_could_not_have_been_won(checkers, winner):
    state = in_match(Position(side_with({1: checkers}), side_with(winner)), 7, dice=(2, 1))
    (result,) = legal_results(state.position, state.roll)
    if resignation(state, result):
        assert is_sure_to_win(result.swapped())


@pytest.mark.parametrize("dice", [None, (2, 1)])
@pytest.mark.parametrize(
    ("position", "answer"),
    [
        (CERTAIN_GAMMON, "decline"),
        (GAMMON_IN_DOUBT, "decline"),
        (Position(side_with({1: 15}), side_with({3: 6})), "accept"),
        (START, "accept"),
    ],
)
def test_a_single_game_is_accepted_only_if_playing_on_is_worth_no_more(engine, position, dice, answer):
    state = offered(in_match(position, 7, dice=dice), 0, 1)
    assert choice_of(engine, state, Level.EASY).move == hint_for(engine, state).call == answer


def test_an_offer_is_judged_whoever_is_on_roll_and_while_a_double_waits(engine):
    winning = in_match(CERTAIN_GAMMON.swapped(), 7)
    assert choice_of(engine, offered(winning, 1, 1)).move == "decline"
    doubled = replace(winning, stakes=replace(winning.stakes, cube=Cube(doubles=1)))
    assert choice_of(engine, offered(doubled, 1, 1)).move == "accept"
