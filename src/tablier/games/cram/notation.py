"""Squares, dominoes and boards as text."""

import re
from functools import cache

from tablier.games.cram.board import LONGEST_SIDE, Board, Domino, Square, bits_of
from tablier.games.errors import Fault, MalformedError


class BoardFault(Fault):
    NOT_A_BOARD = "a board is a size such as 5x7, or rows such as ..#/.../#.., not {text!a}"
    UNEVEN_ROWS = "all rows of a board must have the same length"
    BOARD_SIZE = "a board has {least} to {most} squares a side, not {rows}x{columns}"


def square_name(square: Square) -> str:
    row, column = square
    return f"{'abcdefgh'[column]}{row + 1}"


@cache
def domino_text(domino: Domino) -> str:
    """
    >>> domino_text(((1, 1), (2, 1)))
    'b2 b3'
    """
    return " ".join(map(square_name, sorted(domino)))


def read_domino(text: str) -> Domino:
    """
    >>> read_domino("b2 b3")
    ((1, 1), (2, 1))
    """
    if not re.fullmatch(r"[a-h][1-8] [a-h][1-8]", text):
        raise MalformedError(f"a domino is two squares, such as b2 b3, not {text[:20]!a}")
    first, second = sorted((int(name[1]) - 1, "abcdefgh".index(name[0])) for name in text.split())
    return first, second


def board_text(board: Board) -> str:
    return "/".join(
        "".join("." if board.open & bits_of([(row, column)]) else "#" for column in range(board.columns))
        for row in range(board.rows)
    )


def read_board(text: str) -> Board:
    """A board from its size, or from rows with `.` open and `#` covered.

    >>> board_text(read_board("2x3")), read_board("..#/#..").rows
    ('.../...', 2)
    """
    text = text.strip()
    if size := re.fullmatch(r"([0-9]{1,9})[xX×]([0-9]{1,9})", text):
        return _sized(int(size[1]), int(size[2]))
    if not re.fullmatch(r"[.#/]+", text):
        raise BoardFault.NOT_A_BOARD.error(text=text[:40])
    rows = text.split("/")
    if len({len(row) for row in rows}) > 1:
        raise BoardFault.UNEVEN_ROWS.error()
    return _sized(len(rows), len(rows[0])).without(
        (row, column) for row, marks in enumerate(rows) for column, mark in enumerate(marks) if mark == "#"
    )


def _sized(rows: int, columns: int) -> Board:
    if not (1 <= rows <= LONGEST_SIDE and 1 <= columns <= LONGEST_SIDE):
        raise BoardFault.BOARD_SIZE.error(least=1, most=LONGEST_SIDE, rows=rows, columns=columns)
    return Board.empty(rows, columns)
