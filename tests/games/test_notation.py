import pytest

from tablier.games.backgammon.notation import read_dice
from tablier.games.backgammon.position import START
from tablier.games.cram.board import Board
from tablier.games.cram.notation import board_text, domino_text, read_board
from tablier.games.errors import MalformedError
from tests.games.boards import BACKGAMMON, placed, rolled


@pytest.mark.parametrize(
    ("position", "dice", "hops", "text"),
    [
        (START, 31, [(6, 5), (8, 5)], "8/5 6/5"),
        (START, 65, [(24, 18), (18, 13)], "24/13"),
        (START, 66, [(24, 18), (13, 7), (24, 18), (13, 7)], "24/18(2) 13/7(2)"),
        (START, 44, [(13, 9), (9, 5), (13, 9), (9, 5)], "13/5(2)"),
        (placed({25: 1, 6: 1}, {22: 1}), 31, [(25, 22), (6, 5)], "bar/22* 6/5"),
        (placed({13: 1}, {10: 1, 9: 1}), 31, [(13, 10), (10, 9)], "13/10*/9*"),
        (placed({8: 1, 6: 1}, {5: 1}), 31, [(6, 5), (8, 5)], "8/5* 6/5"),
        (placed({13: 4}, {10: 1}), 33, [(13, 10)] * 4, "13/10*(4)"),
        (placed({6: 1, 2: 2}, {24: 1}), 62, [(2, 0), (6, 0)], "6/off 2/off"),
        (placed({25: 1}, {19: 2}), 66, [], ""),
    ],
)
def test_a_play_is_written_as_players_write_it(position, dice, hops, text):
    assert BACKGAMMON.describe(rolled(position, dice).state, tuple(hops)).text == text


@pytest.mark.parametrize(("text", "dice"), [("31", (3, 1)), ("13", (1, 3)), (" 6-6\n", (6, 6))])
def test_dice_are_two_digits(text, dice):
    assert read_dice(text) == dice


@pytest.mark.parametrize("text", ["", "3", "311", "70", "ab", "-31", "31-", "３１"])
def test_other_dice_are_refused(text):
    with pytest.raises(MalformedError, match="two digits"):
        read_dice(text)


def test_a_domino_is_named_by_column_letters_and_row_numbers():
    assert domino_text(((7, 2), (7, 1))) == "b8 c8"


def test_a_cram_board_is_rows_by_columns_or_drawn():
    assert read_board("5x7") == Board.empty(5, 7)
    assert read_board("..#/#..") == Board.empty(2, 3).without([(0, 2), (1, 0)])
    assert board_text(read_board("..#/#..")) == "..#/#.."


@pytest.mark.parametrize("text", ["", "9x2", "0x3", "5x", "../.", "/", ".o/..", "." * 9, "9" * 5000 + "x2"])
def test_other_cram_boards_are_refused(text):
    with pytest.raises(MalformedError, match="board"):
        read_board(text)
