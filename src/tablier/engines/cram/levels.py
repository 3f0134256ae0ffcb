"""How Easy and Medium pick their moves."""

from random import Random

from tablier.engines.cram import plain
from tablier.games.cram.board import Board, Domino

# Counted in live squares.
EASY_SIGHT = 8
MEDIUM_SIGHT = 14

EASY_ATTENTION = 0.3


def easy(board: Board, random: Random) -> Domino:
    """Takes a win on the spot, and now and then sees through the last few moves."""
    moves = shuffled_moves(board, random)
    if board.live.bit_count() <= EASY_SIGHT and random.random() < EASY_ATTENTION:
        return _endgame_win(board, moves) or moves[0]
    return next((move for move in moves if not board.lay(move).live), moves[0])


def medium(board: Board, random: Random) -> Domino:
    moves = shuffled_moves(board, random)
    return _endgame_win(board, moves) or moves[0]


def shuffled_moves(board: Board, random: Random) -> list[Domino]:
    moves = board.dominoes()
    random.shuffle(moves)
    return moves


def _endgame_win(board: Board, moves: list[Domino]) -> Domino | None:
    if board.live.bit_count() > MEDIUM_SIGHT:
        return None
    return next((move for move in moves if plain.nimber(board.lay(move).open) == 0), None)
