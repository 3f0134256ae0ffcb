"""Hard's move is either as good as documented, or says why not."""

from random import Random

import pytest

from tablier.engines.cram import hard
from tablier.engines.cram.engine import CramEngine
from tablier.engines.cram.solver import Solver
from tablier.engines.protocol import Level, Weakness, unwatched
from tablier.games.cram.game import State
from tablier.games.cram.notation import read_board

WON = "#..#../....../.#..../...##./....../#....#"
LOST = "6x6"
ENDLESS = "#......./.....#../......../......../......../......../..#...../........"


@pytest.fixture
def engine():
    engine = CramEngine()
    engine.warm_up()
    return engine


def choices(engine, text, seconds=60, watch=unwatched):
    return engine.choose(State(read_board(text), 0), Level.HARD, seconds, Random(0), watch)


def weakness(engine, text, seconds=60):
    *_, last = choices(engine, text, seconds)
    return last.weakness


@pytest.mark.parametrize("text", [WON, LOST, ENDLESS])
def test_hard_says_that_its_solver_is_not_ready(text):
    assert weakness(CramEngine(), text) is Weakness.WARMING_UP


@pytest.mark.parametrize("text", ["5x7", "7x8", "2x3"])
def test_a_win_that_needs_no_solver_is_not_weakened(text):
    assert weakness(CramEngine(), text, seconds=0) is None


def test_no_move_that_loses_a_won_game_passes_for_full_strength(engine):
    board, judge = read_board(WON), Solver(16)
    *earlier, last = choices(engine, WON)
    assert last.weakness is None
    assert judge.is_lost(board.lay(last.move).open)
    assert {choice.weakness for choice in earlier} == {Weakness.CUT_SHORT}


def test_a_lost_position_with_its_traps_weighed_is_not_weakened(engine):
    assert weakness(engine, "4x4") is None


def test_a_small_board_owes_a_proof_and_a_large_one_only_its_time(engine, monkeypatch):
    assert weakness(engine, ENDLESS, seconds=0) is Weakness.CUT_SHORT
    monkeypatch.setattr(hard, "ENOUGH_THOUGHT", 0)
    assert weakness(engine, ENDLESS, seconds=0) is None
    assert weakness(engine, WON, seconds=0) is Weakness.CUT_SHORT


def hurry():
    raise TimeoutError


def test_a_watch_ends_hards_search_and_a_hints(engine):
    with pytest.raises(TimeoutError):
        list(choices(engine, ENDLESS, 600, hurry))
    *_, advice = engine.hint(State(read_board(WON), 0), 600, hurry)
    assert advice.won is None


def test_a_review_can_be_stopped_in_its_search(engine):
    def stop():
        raise InterruptedError

    board = read_board(WON)
    with pytest.raises(InterruptedError):
        engine.review(State(board, 0), board.dominoes()[0], 600, stop)
