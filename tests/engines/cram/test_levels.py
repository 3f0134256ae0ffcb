from random import Random

import pytest

from tablier.engines.cram import levels, plain
from tablier.engines.cram.engine import CramEngine
from tablier.engines.protocol import Level
from tablier.engines.registry import engine_for
from tablier.games.cram.game import State
from tablier.games.cram.notation import read_board

AMPLE_SECONDS = 60


@pytest.fixture(scope="module")
def engine():
    engine = engine_for("cram")
    engine.warm_up()
    return engine


def choose(engine, board, level=Level.HARD, seed=0, seconds=AMPLE_SECONDS):
    moves = [choice.move for choice in engine.choose(State(board, 0), level, seconds, Random(seed))]
    assert set(moves) <= set(board.dominoes())
    return moves[-1]


def winner(engine, board, players, seed):
    turn = 0
    while board.live:
        board = board.lay(choose(engine, board, players[turn % 2], seed * 100 + turn))
        turn += 1
    return players[(turn - 1) % 2]


def test_hard_wins_every_won_reference_position(engine, solved):
    for board, nimber, winning in solved:
        assert not nimber or choose(engine, board) in winning


@pytest.mark.parametrize("text", ["#..../...../...../.....", "1x7"])
def test_hard_varies_among_winning_moves(engine, text):
    board = read_board(text)
    winning = {move for move in board.dominoes() if plain.nimber(board.lay(move).open) == 0}
    chosen = {choose(engine, board, seed=seed) for seed in range(20)}
    assert len(chosen) > 1
    assert chosen <= winning


def test_hard_leaves_the_smallest_share_of_winning_replies_when_lost(engine, solved):
    def share(after):
        replies = [plain.nimber(reply) == 0 for reply in plain.options(after)]
        return sum(replies) / len(replies)

    lost = [board for board, nimber, _ in solved if not nimber and 8 <= board.live.bit_count() <= 18]
    assert len(lost) > 10
    for board in lost:
        assert share(board.lay(choose(engine, board)).open) == min(map(share, plain.options(board.open)))


def test_hard_mirrors_to_a_win_on_the_largest_board_without_the_solver():
    board, cold, random = read_board("8x8"), CramEngine(), Random(1)
    while board.live:
        board = board.lay(random.choice(board.dominoes()))
        assert board.live
        board = board.lay(choose(cold, board))


def test_hard_takes_the_centre_of_an_odd_by_even_board():
    assert choose(CramEngine(), read_board("7x8")) == ((3, 3), (3, 4))


@pytest.mark.parametrize("seconds", [0, 0.05])
def test_hard_gives_a_move_when_the_deadline_stops_a_hopeless_search(engine, seconds):
    board = read_board("8x8").without([(0, 0), (1, 5), (6, 2)])
    assert choose(engine, board, seconds=seconds) in board.dominoes()


def test_medium_and_a_cold_hard_win_small_endgames_and_easy_often_does_not(solved):
    cold = CramEngine()
    won = [
        (board, wins) for board, _, wins in solved if wins and board.live.bit_count() <= levels.MEDIUM_SIGHT
    ]

    def misses(level):
        return sum(choose(cold, board, level, seed) not in wins for seed, (board, wins) in enumerate(won))

    assert misses(Level.MEDIUM) == misses(Level.HARD) == 0
    assert misses(Level.EASY) > len(won) / 5


def test_easy_lays_a_last_domino_when_it_can(engine):
    assert {choose(engine, read_board("1x4"), Level.EASY, seed) for seed in range(20)} == {((0, 1), (0, 2))}


@pytest.mark.parametrize("pair", [(Level.MEDIUM, Level.EASY), (Level.HARD, Level.MEDIUM)])
def test_each_level_beats_the_one_below(engine, pair):
    winners = [winner(engine, read_board("5x5"), pair[:: (-1) ** seed], seed) for seed in range(40)]
    assert winners.count(pair[0]) >= 28
