"""The rule book for the doubling cube."""

import pytest

from tablier.games.actions import Chance, Move
from tablier.games.backgammon.calls import breach_of_double
from tablier.games.backgammon.cube import HIGHEST_CUBE, Breach, Cube
from tablier.games.protocol import Draw, Outcome, Turn
from tablier.games.table import Table
from tests.games.boards import BACKGAMMON, drawn
from tests.games.stakes import (
    BLACK,
    SESSION,
    WHITE,
    after,
    after_a_turn,
    calls,
    on_roll,
    opening,
    refusal,
    reloaded,
    stakes_of,
)

SINGLE = drawn("-A----a------------m------")
GAMMON = drawn("-A-----------------o------")
BACKGAMMON_WIN = drawn("aA-----------------n------")
LAST_CHECKER_OFF = Chance((2, 1)), Move(((1, 0),))


def white_owns_2(length, score=(0, 0)):
    """Black has doubled and played, and White is on roll."""
    return after_a_turn(after(on_roll(length, score, seat=BLACK), "double", "take"))


def waits_for_dice(table, seat):
    return isinstance(table.status, Draw) and table.status.seat == seat


@pytest.mark.parametrize("seat", [WHITE, BLACK])
def test_with_the_cube_centred_either_player_may_double_before_rolling(seat):
    table = on_roll(7, seat=seat)
    assert (table.status, calls(table)) == (Turn(seat), ("roll", "double"))
    assert refusal(table, Chance((3, 1))) == "move_first"
    assert waits_for_dice(after(table, "roll"), seat)


def test_nobody_doubles_before_the_opening_throw_or_its_play():
    for table in opening(7), after(opening(7), Chance((4, 4))), after(opening(7), Chance((3, 1))):
        assert calls(table) == ()
        assert refusal(table, "double") == "double_too_late"
    assert after(opening(7), Chance((3, 1)), Move(((8, 5), (6, 5))), "double").status == Turn(WHITE)


def test_a_double_waits_for_a_take_or_a_pass():
    table = after(on_roll(7), "double")
    assert (table.status, calls(table)) == (Turn(BLACK), ("take", "pass"))
    assert refusal(table, "roll") == refusal(table, Move(((8, 5), (6, 5)))) == "answer_first"
    assert refusal(table, Chance((3, 1))) == "move_first"
    assert refusal(table, "double") == "no_beavers"


def test_the_taker_owns_the_cube_at_twice_its_value_and_the_doubler_rolls():
    table = after(on_roll(7), "double", "take")
    assert stakes_of(table).cube == Cube(2, BLACK)
    assert waits_for_dice(table, WHITE)
    assert refusal(table, "double") == "not_your_cube"


def test_only_the_owner_redoubles():
    table = white_owns_2(7)
    assert stakes_of(after(table, "double", "take")).cube == Cube(4, BLACK)
    blacks_turn = after_a_turn(table)
    assert waits_for_dice(blacks_turn, BLACK)
    assert refusal(blacks_turn, "double") == "not_your_cube"


@pytest.mark.parametrize(("seat", "before", "score"), [(WHITE, (3, 0), (4, 0)), (BLACK, (0, 3), (0, 4))])
def test_a_pass_loses_the_cubes_present_value(seat, before, score):
    table = after(on_roll(7, before, seat=seat), "double", "pass")
    assert (table.status, table.standing.score) == (Outcome(seat, 1, "drop"), score)


def test_a_passed_redouble_wins_2_and_leaves_no_offer_open_after_a_reload():
    table = reloaded(after(white_owns_2(7), "double", "pass"))
    assert (table.status, stakes_of(table).cube) == (Outcome(WHITE, 2, "drop"), Cube(2, WHITE))
    assert refusal(table, "take") == "game_over"


def test_a_double_after_choosing_to_roll_is_refused_and_the_dice_stay():
    assert refusal(after(on_roll(7), "roll"), "double") == "double_too_late"
    thrown = after(on_roll(7), "roll", Chance((3, 1)))
    assert refusal(thrown, "double") == "double_too_late"
    assert (thrown.status, BACKGAMMON.view(thrown.state).dice) == (Turn(WHITE), (3, 1))


@pytest.mark.parametrize("answer", ["take", "pass", "accept", "decline", "roll"])
def test_there_is_no_answer_without_a_question(answer):
    assert refusal(after(on_roll(7), "roll"), answer) == "nothing_to_answer"


@pytest.mark.parametrize(
    ("table", "code"),
    [
        (on_roll(1), "no_cube"),
        (after_a_turn(Table.start(BACKGAMMON, {})), "no_cube"),
        (on_roll(7, transcript={"cube": None}), "no_cube"),
        (on_roll(5, (2, 4), crawford=True), "crawford_game"),
        (on_roll(5, (4, 2), crawford=True), "crawford_game"),
        (after_a_turn(white_owns_2(7)), "not_your_cube"),
    ],
    ids=[
        "to 1",
        "a single game",
        "a file with no cube",
        "Crawford trailer",
        "Crawford leader",
        "the other's",
    ],
)
def test_where_no_double_is_legal_the_turn_has_no_extra_step(table, code):
    assert isinstance(table.status, Draw)
    assert refusal(table, "double") == code


def test_a_dead_cube_may_be_turned_but_is_not_offered():
    dead = white_owns_2(5, (3, 0))
    assert waits_for_dice(dead, WHITE)
    assert stakes_of(after(dead, "double", "take")).cube == Cube(4, BLACK)
    assert calls(on_roll(5, (3, 0))) == ("roll", "double")


def test_a_cube_that_is_dead_for_the_leader_is_live_for_the_trailer():
    assert calls(white_owns_2(5, (0, 3))) == ("roll", "double")


def test_a_session_offers_doubles_up_to_64():
    table, values = on_roll(SESSION), []
    while calls(table):
        table = after_a_turn(after(table, "double", "take"))
        values.append(stakes_of(table).cube.value)
    assert values == [2, 4, 8, 16, 32, 64]
    assert stakes_of(after(table, "double", "take")).cube.value == 128


def test_a_player_who_is_closed_out_may_still_double():
    table = on_roll(7, board=drawn("------N-----c------bbbbbbA"))
    assert BACKGAMMON.view(table.state).stuck
    assert calls(table) == ("roll", "double")
    assert after(table, "double", "pass").status == Outcome(WHITE, 1, "drop")


@pytest.mark.parametrize(
    ("board", "points", "reason"),
    [(SINGLE, 1, "win"), (GAMMON, 2, "gammon"), (BACKGAMMON_WIN, 3, "backgammon")],
)
def test_a_game_is_worth_its_points_times_the_cube_unless_the_jacoby_rule_applies(board, points, reason):
    def result(*said, **rules):
        return after(on_roll(SESSION, board=board, **rules), *said, *LAST_CHECKER_OFF).status

    assert result("roll") == Outcome(WHITE, points, reason)
    assert result("roll", jacoby=True) == Outcome(WHITE, 1, reason)
    assert (
        result("double", "take")
        == result("double", "take", jacoby=True)
        == Outcome(WHITE, 2 * points, reason)
    )


def test_in_a_file_a_beaver_keeps_the_cube_and_so_does_a_raccoon():
    beavered = after(on_roll(SESSION, transcript={}), "double", "double")
    assert beavered.status == Turn(WHITE)
    assert stakes_of(after(beavered, "take")).cube == Cube(4, BLACK)
    assert stakes_of(after(beavered, "double", "take")).cube == Cube(8, BLACK)
    assert after(beavered, "pass").status == Outcome(BLACK, 2, "drop")


@pytest.mark.parametrize(
    ("table", "broken"),
    [
        (on_roll(1, transcript={}), Breach.NO_CUBE),
        (on_roll(5, (2, 4), crawford=True, transcript={}), Breach.CRAWFORD_GAME),
        (on_roll(7, transcript={"cube": 2, "owner": BLACK}), Breach.NOT_YOUR_CUBE),
    ],
)
def test_in_a_file_an_illegal_double_is_named_and_applied(table, broken):
    assert breach_of_double(table.state) is broken
    assert stakes_of(after(table, "double", "take")).cube == Cube(2 * stakes_of(table).cube.value, BLACK)


def test_even_a_files_cube_has_a_limit():
    assert refusal(on_roll(SESSION, transcript={"cube": HIGHEST_CUBE}), "double") == "cube_too_high"
