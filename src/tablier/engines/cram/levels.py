"""How each level picks its move."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING

from tablier.engines.cram import plain
from tablier.games.cram.board import Board, Domino

if TYPE_CHECKING:
    from tablier.engines.cram.solver import Solver

# Counted in live squares.
EASY_SIGHT = 8
MEDIUM_SIGHT = 14
SOLVED_AT_ONCE = 30

EASY_ATTENTION = 0.3
_ORDER_NOISE = 3


class _OutOfTimeError(Exception):
    pass


def easy(board: Board, random: Random) -> Domino:
    """Takes a win on the spot, and now and then sees through the last few moves."""
    moves = _shuffled(board, random)
    if board.live.bit_count() <= EASY_SIGHT and random.random() < EASY_ATTENTION:
        return _endgame_win(board, moves) or moves[0]
    return next((move for move in moves if not board.lay(move).live), moves[0])


def medium(board: Board, random: Random) -> Domino:
    moves = _shuffled(board, random)
    return _endgame_win(board, moves) or moves[0]


def hard(board: Board, solver: "Solver | None", deadline: float, random: Random) -> Iterator[Domino]:
    """Ever better moves. Only the search needs the solver; `deadline` is a `time.monotonic` reading."""
    moves = _shuffled(board, random)
    yield moves[0]
    mirroring = (move for move in moves if plain.is_mirrored(board.lay(move).open))
    if winning := _endgame_win(board, moves) or next(mirroring, None):
        yield winning
        return
    moves = _in_search_order(board, moves, random)
    yield moves[0]
    if solver is None:
        return

    def watch() -> None:
        if time.monotonic() >= deadline:
            raise _OutOfTimeError

    solver.make_room()
    with suppress(_OutOfTimeError):
        yield from _search(board, moves, lambda squares: solver.is_lost(squares, watch))


def _shuffled(board: Board, random: Random) -> list[Domino]:
    moves = board.dominoes()
    random.shuffle(moves)
    return moves


def _endgame_win(board: Board, moves: list[Domino]) -> Domino | None:
    if board.live.bit_count() > MEDIUM_SIGHT:
        return None
    return next((move for move in moves if plain.nimber(board.lay(move).open) == 0), None)


def _in_search_order(board: Board, moves: list[Domino], random: Random) -> list[Domino]:
    """Moves that let the opponent mirror come last. Where time is short, the quickest to prove come first."""

    def rank(move: Domino) -> tuple[bool, float]:
        after = board.lay(move).open
        allows_mirror = any(map(plain.is_mirrored, plain.options(after)))
        if board.live.bit_count() <= SOLVED_AT_ONCE:
            return allows_mirror, 0
        widest = max(len(plain.options(region)) for region in plain.regions(after))
        return allows_mirror, widest + random.uniform(0, _ORDER_NOISE)

    return sorted(moves, key=rank)


def _search(board: Board, moves: list[Domino], is_lost: Callable[[int], bool]) -> Iterator[Domino]:
    # Each move is offered before its test, so that a deadline leaves one that has not been refuted.
    for move in moves:
        if move != moves[0]:
            yield move
        if is_lost(board.lay(move).open):
            return
    yield from _traps(board, moves, is_lost)


def _traps(board: Board, moves: list[Domino], is_lost: Callable[[int], bool]) -> Iterator[Domino]:
    """In a lost position: moves after which an ever smaller share of the replies wins."""
    yield moves[0]
    least_share = 1.0
    for move in moves:
        replies, winning = plain.options(board.lay(move).open), 0
        for reply in replies:
            winning += is_lost(reply)
            if winning / len(replies) >= least_share:
                break
        else:
            least_share = winning / len(replies)
            yield move
