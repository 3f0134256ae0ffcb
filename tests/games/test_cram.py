"""The rule book of Cram. Squares are (row, column), from the top left."""

import pytest

from tablier.games.actions import Chance, Move
from tablier.games.cram.notation import board_text, read_board
from tablier.games.errors import IllegalError, MalformedError
from tablier.games.protocol import Draw, Outcome, Turn
from tablier.games.table import Table
from tests.games.boards import CRAM

ACROSS, DOWN = ((0, 0), (0, 1)), ((0, 2), (1, 2))


def after(*dominoes, **options):
    table = Table.start(CRAM, options)
    for domino in dominoes:
        table = table.step(Move(CRAM.read_move(domino)))
    return table


def test_the_usual_board_is_six_by_six():
    assert after().state.board == read_board("6x6")


@pytest.mark.parametrize("dominoes", [(ACROSS, DOWN), (DOWN, ACROSS)])
def test_both_players_may_lay_a_domino_either_way(dominoes):
    assert board_text(after(*dominoes, rows=3, columns=3).state.board) == "###/..#/..."


def test_the_two_squares_may_be_named_in_either_order():
    assert after(ACROSS[::-1]) == after(ACROSS)


@pytest.mark.parametrize(("rows", "columns"), [(2, 2), (5, 7), (8, 2), (8, 8)])
def test_every_pair_of_neighbours_is_a_move_and_rows_do_not_wrap(rows, columns):
    moves = CRAM.legal_moves(after(rows=rows, columns=columns).state).dominoes
    assert len(set(moves)) == rows * (columns - 1) + columns * (rows - 1)


@pytest.mark.parametrize(
    ("domino", "code"),
    [
        (((2, 2), (3, 3)), "not_adjacent"),
        (((2, 2), (2, 4)), "not_adjacent"),
        (((2, 2), (2, 2)), "not_adjacent"),
        (((2, 5), (3, 0)), "not_adjacent"),
        (((2, 5), (2, 6)), "off_board"),
        (((5, 0), (6, 0)), "off_board"),
        (ACROSS, "square_covered"),
        (((0, 1), (1, 1)), "square_covered"),
        (((4, 4), (4, 5)), "square_covered"),
    ],
)
def test_a_domino_needs_two_empty_squares_that_share_an_edge(domino, code):
    with pytest.raises(IllegalError) as refusal:
        after(ACROSS, domino, blocked=[(4, 4)])
    assert refusal.value.code == code


@pytest.mark.parametrize("first", [0, 1])
def test_players_alternate_from_the_one_chosen_to_start(first):
    turns = [after(*(ACROSS, DOWN)[:laid], first=first).status for laid in range(3)]
    assert turns == [Turn(first), Turn(1 - first), Turn(first)]
    assert CRAM.view(after(ACROSS, DOWN, first=first).state).laid_by == (first, 1 - first)


@pytest.mark.parametrize("first", [0, 1])
def test_the_last_domino_wins_even_with_squares_left(first):
    table = after(ACROSS, ((1, 1), (1, 2)), rows=2, columns=3, first=first)
    assert table.status == Outcome(1 - first, 1, "win")
    assert CRAM.view(table.state).dead == ((0, 2), (1, 0))


def test_squares_at_opposite_edges_are_not_neighbours():
    assert not read_board("#######./.#######").live


@pytest.mark.parametrize(
    "options",
    [
        {"rows": 1},
        {"columns": 9},
        {"rows": "6"},
        {"rows": 6.5},
        {"first": True},
        {"colums": 5},
        {"scattered": 1},
        {"scattered": True, "rows": 3, "columns": 6},
        {"scattered": True, "blocked": [(0, 0)]},
        {"blocked": [(6, 0)]},
        {"blocked": [(0, 0), (0, 0)]},
    ],
)
def test_impossible_options_are_refused(options):
    with pytest.raises(MalformedError):
        after(**options)


def test_a_scattered_start_blocks_four_drawn_squares():
    table = after(rows=4, columns=5, scattered=True, first=1)
    assert table.status == Draw(None, count=4, sides=20, distinct=True)
    table = table.step(Chance((20, 1, 2, 8)))
    assert board_text(table.state.board) == "##.../..#../...../....#"
    assert table.status == Turn(1)


@pytest.mark.parametrize(
    "board",
    [
        pytest.param("#...#/.#.#./...../...../.....", id="left to right"),
        pytest.param("##.../...../...../...../##...", id="top to bottom"),
        pytest.param("##.../...../...../...../...##", id="half turn"),
        pytest.param(".#.../....#/...../#..../...#.", id="quarter turn"),
        pytest.param("##.../#..../...../...#./.....", id="diagonal"),
        pytest.param("...##/....#/...../.#.../.....", id="other diagonal"),
    ],
)
def test_a_symmetric_scatter_is_drawn_again(board):
    squares = tuple(number for number, mark in enumerate(board.replace("/", ""), 1) if mark == "#")
    table = after(rows=5, columns=5, scattered=True)
    assert table.step(Chance(squares)) == table


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (Chance((1, 1, 2, 3)), "bad_draw"),
        (Chance((1, 2, 3)), "bad_draw"),
        (Chance((1, 2, 3, 37)), "bad_draw"),
        (Move(ACROSS), "roll_first"),
    ],
)
def test_a_scattered_start_waits_for_four_different_squares(action, code):
    with pytest.raises(IllegalError) as refusal:
        after(scattered=True).step(action)
    assert refusal.value.code == code
