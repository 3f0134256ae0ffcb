"""The rule book for starting, taking turns and scoring."""

from itertools import product

import pytest

from tablier.games.actions import Chance, End, Move
from tablier.games.backgammon.position import START, side_with
from tablier.games.errors import IllegalError, MalformedError
from tablier.games.protocol import Draw, Outcome, Turn
from tablier.games.table import Table
from tests.games.boards import BACKGAMMON, drawn, placed, rolled

NEW = Table.start(BACKGAMMON, {})
WHITE, BLACK = 0, 1


def test_each_side_starts_with_fifteen_checkers_on_its_24_13_8_and_6_points():
    view = BACKGAMMON.view(NEW.state)
    for side in view.checkers:
        assert {point: count for point, count in enumerate(side) if count} == {24: 2, 13: 5, 8: 3, 6: 5}
    assert view.pips == (167, 167)


def test_the_sides_travel_in_opposite_directions():
    # White's 21-point is Black's 4-point.
    table = NEW.step(Chance((3, 1))).step(Move(((24, 21), (24, 23))))
    white, black = table.step(Chance((4, 2))).step(Move(((8, 4), (6, 4)))).state.sides
    assert (white[21], white[25], black[4]) == (0, 1, 2)


def test_the_first_seat_is_white_in_every_view():
    table = NEW.step(Chance((6, 5))).step(Move(((24, 18), (18, 13))))
    assert BACKGAMMON.view(table.state).pips == (156, 167)
    assert BACKGAMMON.view(table.step(Chance((2, 1))).step(Move(((6, 4), (4, 3)))).state).pips == (156, 164)


@pytest.mark.parametrize(
    ("white", "black"), [dice for dice in product(range(1, 7), repeat=2) if len(set(dice)) > 1]
)
def test_the_higher_opening_die_starts_and_plays_both_numbers(white, black):
    table = NEW.step(Chance((white, black)))
    assert table.status == Turn(WHITE if white > black else BLACK)
    assert {die for _, _, die, _, _ in BACKGAMMON.legal_moves(table.state).nodes[0]} == {white, black}


@pytest.mark.parametrize("die", range(1, 7))
def test_an_opening_tie_is_shown_and_thrown_again(die):
    tied = NEW.step(Chance((die, die)))
    view = BACKGAMMON.view(tied.state)
    assert (view.dice, view.opening, tied.status.kind) == ((die, die), True, "draw")
    assert tied.step(Chance((2, 5))) == NEW.step(Chance((2, 5)))


def test_after_the_opening_the_other_player_rolls_and_a_double_stands():
    table = NEW.step(Chance((1, 3))).step(Move(((8, 5), (6, 5))))
    assert table.status == Draw(WHITE, count=2, sides=6, distinct=False)
    assert table.step(Chance((4, 4))).status == Turn(WHITE)


@pytest.mark.parametrize(
    ("board", "points", "reason"),
    [
        pytest.param("-A----a------------m------", 1, "win", id="the loser has borne one off"),
        pytest.param("aA-----------------m------", 1, "win", id="one off saves a checker on the bar"),
        pytest.param("-A-----------------o------", 2, "gammon", id="the loser has borne nothing off"),
        pytest.param("-A-----a-----------n------", 2, "gammon", id="the 7-point is not home"),
        pytest.param("-A----a------------n------", 3, "backgammon", id="a checker in the winner's home"),
        pytest.param("aA-----------------n------", 3, "backgammon", id="a checker on the bar"),
    ],
)
@pytest.mark.parametrize("seat", [WHITE, BLACK])
def test_a_win_scores_one_a_gammon_two_and_a_backgammon_three(board, points, reason, seat):
    sides = drawn(board).swapped() if seat else drawn(board)
    table = Table.start(BACKGAMMON, {"setup": {"checkers": sides, "seat": seat}}).step(Chance((2, 1)))
    assert table.step(Move(((1, 0),))).status == Outcome(seat, points, reason)


@pytest.mark.parametrize("option", ["cube", "score", "match"])
def test_a_game_has_no_cube_and_starts_with_no_score(option):
    with pytest.raises(MalformedError, match=option):
        Table.start(BACKGAMMON, {option: 1})


def test_a_player_may_resign_before_or_after_rolling():
    for table in (NEW, rolled(START, 31)):
        assert table.step(End(BLACK, 1, "resign")).status == Outcome(BLACK, 1, "resign")


@pytest.mark.parametrize(
    ("table", "action", "code"),
    [
        (NEW, Move(()), "roll_first"),
        (NEW.step(Chance((2, 2))), Move(((6, 4),) * 4), "roll_first"),
        (rolled(START, 31), Chance((6, 6)), "move_first"),
        (NEW, Chance((7, 1)), "bad_draw"),
        (NEW, Chance((0, 1)), "bad_draw"),
        (NEW, Chance((1,)), "bad_draw"),
        (NEW, Chance((1, 2, 3)), "bad_draw"),
        (NEW.step(End(WHITE, 1, "resign")), Chance((3, 1)), "game_over"),
        (rolled(placed({1: 1}, {24: 1}), 21).step(Move(((1, 0),))), End(BLACK, 1, "resign"), "game_over"),
    ],
)
def test_an_action_out_of_turn_is_refused(table, action, code):
    with pytest.raises(IllegalError) as refusal:
        table.step(action)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("position", "race"),
    [
        (placed({12: 1}, {13: 1}), True),
        (placed({13: 1}, {12: 1}), False),
        (placed({1: 1}, {0: 1}), False),
        (placed({25: 1}, {24: 1}), False),
    ],
)
def test_it_is_a_race_once_the_sides_have_passed_each_other(position, race):
    assert BACKGAMMON.view(rolled(position, 21).state).race is race


@pytest.mark.parametrize(("roll", "to_play"), [(25, (5, 2)), (33, (3, 3, 3, 3))])
def test_the_board_is_told_the_dice_to_play(roll, to_play):
    assert BACKGAMMON.view(rolled(START, roll).state).dice_to_play == to_play


@pytest.mark.parametrize(
    ("position", "stuck"),
    [
        (placed({25: 1, 6: 5}, dict.fromkeys(range(19, 25), 2)), True),
        (placed({25: 1, 6: 5}, dict.fromkeys(range(20, 25), 2) | {19: 1}), False),
        (placed({24: 2, 1: 13}, dict.fromkeys(range(18, 24), 2)), True),
        (placed({24: 2, 2: 1}, dict.fromkeys(range(18, 24), 2)), False),
        (placed({1: 1}, {24: 1}), False),
    ],
    ids=["closed out", "a 6 enters", "primed, with nothing else to move", "a 1 moves", "bearing off"],
)
def test_the_board_is_told_when_no_roll_could_move(position, stuck):
    assert BACKGAMMON.view(rolled(position, 21).state).stuck is stuck


SHUT_OUT = side_with({25: 1} | dict.fromkeys(range(1, 7), 2))


@pytest.mark.parametrize(
    ("sides", "cause"),
    [
        ([side_with({6: 1}), side_with({19: 1})], "both sides have checkers on"),
        ([(1, *START.mover[1:]), START.opponent], "15 checkers"),
        ([side_with({}), START.opponent], "no checkers left"),
        ([START.mover, side_with({})], "already over"),
        ([SHUT_OUT, SHUT_OUT], "neither could ever move"),
        ([START.mover], "list of 2"),
    ],
)
def test_an_impossible_set_up_is_refused_with_its_cause(sides, cause):
    with pytest.raises(MalformedError, match=cause):
        Table.start(BACKGAMMON, {"setup": {"checkers": sides, "seat": WHITE}})
