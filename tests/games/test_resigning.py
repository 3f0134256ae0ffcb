"""The rule book for resigning a game of a match."""

import pytest

from tablier.games.actions import Chance, Offer
from tablier.games.protocol import Outcome, Turn
from tests.games.boards import BACKGAMMON, drawn
from tests.games.stakes import BLACK, SESSION, WHITE, after, after_a_turn, calls, on_roll, refusal, stakes_of

# White has one checker left. Black has borne none off in the first, and one in the second.
GAMMON_IS_CERTAIN = drawn("-A-----------o------------")
GAMMON_IS_SAVED = drawn("-A-----------------n------")


@pytest.mark.parametrize("seat", [WHITE, BLACK])
def test_either_player_may_offer_and_the_other_must_answer(seat):
    table = after(on_roll(7), Offer(seat, 1))
    assert (table.status, calls(table)) == (Turn(1 - seat), ("accept", "decline"))
    assert {refusal(table, action) for action in ("roll", "double", Offer(1 - seat, 1))} == {"answer_first"}


def test_a_single_game_resigned_on_a_2_cube_is_2_points_and_the_next_game():
    table = after(on_roll(5), "double", "take", Offer(BLACK, 1), "accept")
    assert table.status == Outcome(WHITE, 2, "resign")
    assert (table.standing.over, table.standing.next["match"]["score"]) == (False, (2, 0))


def test_an_offer_that_arrives_three_times_resigns_one_game_once():
    offered = after(on_roll(5), Offer(WHITE, 1))
    assert refusal(offered, Offer(WHITE, 1)) == "answer_first"
    accepted = after(offered, "accept")
    assert refusal(accepted, Offer(WHITE, 1)) == "game_over"
    assert accepted.standing.score == (0, 1)


def test_a_single_game_may_be_offered_and_accepted_or_declined_when_a_gammon_is_certain():
    offered = after(on_roll(7, board=GAMMON_IS_CERTAIN), Offer(BLACK, 1))
    assert after(offered, "accept").status == Outcome(WHITE, 1, "resign")
    assert after(offered, "decline").status == Turn(WHITE)


def test_an_offer_counts_against_whoever_made_it_though_the_turn_has_passed():
    assert after(after_a_turn(on_roll(7)), Offer(WHITE, 2), "accept").status == Outcome(BLACK, 2, "resign")


@pytest.mark.parametrize(
    "said",
    [(), ("roll",), ("roll", Chance((6, 5))), ("double",)],
    ids=["asked", "to roll", "to move", "doubled"],
)
def test_a_declined_offer_leaves_the_turn_as_it_was(said):
    table = after(on_roll(7), *said)
    declined = after(table, Offer(WHITE, 1), "decline")
    assert (declined.status, calls(declined)) == (table.status, calls(table))
    assert BACKGAMMON.view(declined.state).dice == BACKGAMMON.view(table.state).dice
    assert stakes_of(declined).cube == stakes_of(table).cube


def test_a_declined_offer_is_not_repeated_that_turn_but_may_be_raised():
    declined = after(on_roll(7), Offer(WHITE, 1), "decline")
    assert stakes_of(declined).offers == ([2, 3], [1, 2, 3])
    assert refusal(after(declined, "roll", Chance((2, 1))), Offer(WHITE, 1)) == "already_declined"
    assert refusal(after(declined, Offer(WHITE, 2), "decline"), Offer(WHITE, 1)) == "already_declined"
    assert calls(after(after_a_turn(declined), Offer(WHITE, 1))) == ("accept", "decline")


@pytest.mark.parametrize(
    ("table", "most", "points"),
    [
        (on_roll(7), 3, 3),
        (on_roll(7, board=GAMMON_IS_CERTAIN), 2, 2),
        (on_roll(7, board=GAMMON_IS_SAVED), 1, 1),
        (on_roll(7, (5, 0)), 2, 2),
        (after(on_roll(7, (5, 0)), "double", "take"), 1, 2),
        (on_roll(SESSION, jacoby=True), 1, 1),
    ],
    ids=["contact", "no straggler", "one is off", "2 away", "2 away on a 2 cube", "Jacoby"],
)
def test_offering_the_most_that_can_be_lost_needs_no_answer(table, most, points):
    assert stakes_of(table).offers[BLACK] == list(range(1, most + 1))
    assert after(table, Offer(BLACK, most)).status == Outcome(WHITE, points, "resign")


def test_nobody_resigns_more_than_the_board_allows():
    assert after(on_roll(7, board=GAMMON_IS_SAVED), Offer(BLACK, 3)).status == Outcome(WHITE, 1, "resign")


def test_with_the_jacoby_rule_a_resigned_gammon_counts_1_until_the_cube_is_turned():
    table = on_roll(SESSION, jacoby=True)
    assert after(table, Offer(BLACK, 2)).status == Outcome(WHITE, 1, "resign")
    assert after(table, "double", "take", Offer(BLACK, 2), "accept").status == Outcome(WHITE, 4, "resign")


def test_a_double_that_is_not_yet_taken_does_not_raise_a_resignation():
    table = after(on_roll(7), "double", Offer(BLACK, 2), "accept")
    assert (table.status, stakes_of(table).cube.doubles) == (Outcome(WHITE, 2, "resign"), 0)
