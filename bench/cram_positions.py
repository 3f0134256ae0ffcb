"""Seeded Cram positions of the kinds that Hard has to face."""

from random import Random

from tablier.games.cram.board import Board, Square, bits_of, neighbours, squares_of

SMALL_BOARDS = (6, 6), (6, 6), (5, 7), (4, 8)
LARGE_BOARDS = (5, 8), (6, 7), (6, 8), (7, 7), (7, 8), (8, 8)

_RAGGEDNESS = 1.5


def played(board: Board, most: int, random: Random) -> Board:
    """The board after random moves, once it has at most that many live squares."""
    while board.live.bit_count() > most:
        board = board.lay(random.choice(board.dominoes()))
    return board


def early(random: Random) -> Board:
    """Up to five moves into a game on a small board."""
    board = Board.empty(*random.choice(SMALL_BOARDS))
    return played(board, board.open.bit_count() - 2 * random.randint(0, 5), random)


def scattered(random: Random) -> Board:
    """A small board with one to eight single squares covered."""
    board = Board.empty(*random.choice(SMALL_BOARDS))
    return board.without(random.sample(list(squares_of(board.open)), random.randint(1, 8)))


def compact(most: int, random: Random) -> Board:
    """A large board worn away from its edges. One region without holes is the slowest kind to solve."""
    board = Board.empty(*random.choice([size for size in LARGE_BOARDS if size[0] * size[1] > most]))

    def shelter(square: Square) -> float:
        return (neighbours(bits_of([square])) & board.open).bit_count() + random.uniform(0, _RAGGEDNESS)

    while board.live.bit_count() > most:
        board = board.without([min(squares_of(board.open), key=shelter)])
    return board
