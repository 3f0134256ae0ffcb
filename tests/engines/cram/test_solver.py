import json
import os
import subprocess
import sys
from functools import cache
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablier.engines.cram import plain
from tablier.engines.cram.kernel.search import name_of
from tablier.engines.cram.solver import Solver
from tablier.games.cram.board import Board, bits_of, neighbours, squares_of
from tablier.games.cram.notation import read_board

# From Schneider (2009), Lemoine and Viennot (2010-2013) and Beling (2020).
PUBLISHED = {
    **{"3x3": 0, "3x4": 1, "3x5": 1, "3x6": 4, "3x7": 1, "3x8": 3},
    **{"4x4": 0, "4x5": 2, "4x6": 0, "4x7": 3, "4x8": 0},
    **{"5x5": 0, "5x6": 2, "5x7": 1, "6x6": 0, "8x3": 3, "8x8": 0},
}


@pytest.fixture(scope="module")
def solver():
    return Solver(16)


@cache
def brute_force(board):
    reached = {brute_force(board.lay(domino)) for domino in board.dominoes()}
    return next(value for value in count() if value not in reached)


@st.composite
def clumps(draw, most=14):
    """Squares anywhere on the largest board, most of them beside an earlier one."""
    squares = 0
    for _ in range(draw(st.integers(2, most))):
        choices = neighbours(squares) if squares and draw(st.integers(0, 7)) else -1
        squares |= bits_of([draw(st.sampled_from(list(squares_of(choices & ~squares & (1 << 64) - 1))))])
    return Board(8, 8, squares)


@pytest.mark.parametrize(("size", "nimber"), PUBLISHED.items())
def test_empty_boards_have_their_published_nimbers(solver, size, nimber):
    assert solver.nimber(read_board(size).open) == nimber


def test_reference_positions_get_their_nimbers_and_winning_moves(solver, solved):
    for board, nimber, winning in solved:
        assert {move for move in board.dominoes() if solver.is_lost(board.lay(move).open)} == winning
        assert solver.nimber(board.open) == nimber


@settings(max_examples=300)
@given(clumps())
def test_both_solvers_agree_with_brute_force(solver, board):
    assert solver.nimber(board.open) == plain.nimber(board.open) == brute_force(board)
    assert solver.is_lost(board.open) == (brute_force(board) == 0)


@given(clumps(most=7), st.integers(6, 8), st.integers(6, 8))
def test_symmetric_positions_agree_with_brute_force_whatever_lies_at_the_centre(solver, half, rows, columns):
    squares = [(row // 2 + 2, column // 2 + 2) for row, column in squares_of(half.open)]
    board = Board(8, 8, bits_of(squares + [(rows - row, columns - column) for row, column in squares]))
    assert solver.nimber(board.open) == brute_force(board)
    assert solver.is_lost(board.open) == (brute_force(board) == 0)


def test_turned_reflected_and_shifted_regions_share_a_name():
    squares = list(squares_of(read_board("...../.#.../...##").open))
    names = set()
    for _ in range(4):
        squares = [(column, 7 - row) for row, column in squares]
        names |= {name_of(bits_of(squares)), name_of(bits_of((column, row) for row, column in squares))}
    assert len(names) == 1


def test_a_table_that_overflows_still_gives_right_answers():
    solver, entries = Solver(4), 4 * 2**20 // 8
    assert solver.nimber(read_board("5x8").open) == 1
    assert solver.opened > entries
    solver.make_room()
    assert solver.nimber(read_board("5x6").open) == 2


def test_a_stopped_search_keeps_its_work_and_can_be_finished():
    solver, fresh, board = Solver(4), Solver(4), read_board("5x7")

    def watch():
        if solver.opened > 50_000:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        solver.nimber(board.open, watch)
    assert solver.opened < 60_000
    assert solver.nimber(board.open) == fresh.nimber(board.open) == 1
    assert solver.opened == fresh.opened


@pytest.mark.parametrize("megabytes", [0, 2, 12])
def test_a_table_size_that_could_confuse_regions_is_refused(megabytes):
    with pytest.raises(ValueError, match="power of two"):
        Solver(megabytes)


@pytest.mark.skipif(sys.platform != "linux", reason="the cache is redirected through XDG_CACHE_HOME")
def test_the_kernel_is_cached_outside_the_package_and_not_compiled_again(tmp_path):
    script = (
        "import json; from tablier.engines.cram.kernel.search import settle;"
        "print(json.dumps([len(settle.stats.cache_hits), settle.stats.cache_path]))"
    )
    environment = {**os.environ, "XDG_CACHE_HOME": str(tmp_path), "NUMBA_CACHE_DIR": ""}
    (first_hits, folder), (second_hits, _) = (
        json.loads(subprocess.check_output([sys.executable, "-c", script], env=environment)) for _ in range(2)
    )
    assert (first_hits, second_hits) == (0, 1)
    assert folder.startswith(str(tmp_path))
