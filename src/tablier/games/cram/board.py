"""A Cram board: which squares are still open."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import TypeAlias

from tablier.games.errors import IllegalError

SHORTEST_SIDE = 2
USUAL_SIDE = 6
LONGEST_SIDE = 8
SMALLEST_SCATTERED = 20

Square: TypeAlias = tuple[int, int]  # (row, column), counted from the top left.
Domino: TypeAlias = tuple[Square, Square]

_NOT_FIRST_COLUMN = 0xFEFEFEFEFEFEFEFE
_NOT_LAST_COLUMN = 0x7F7F7F7F7F7F7F7F


def bits_of(squares: Iterable[Square]) -> int:
    """A set of squares as a number: bit 8 * row + column."""
    bits = 0
    for row, column in squares:
        bits |= 1 << (LONGEST_SIDE * row + column)
    return bits


def squares_of(bits: int) -> Iterator[Square]:
    while bits:
        lowest = bits & -bits
        yield divmod(lowest.bit_length() - 1, LONGEST_SIDE)
        bits ^= lowest


def neighbours(bits: int) -> int:
    return (bits << 1 & _NOT_FIRST_COLUMN) | (bits >> 1 & _NOT_LAST_COLUMN) | bits << 8 | bits >> 8


@cache
def _all_dominoes(rows: int, columns: int) -> list[tuple[int, Domino]]:
    """Each with its squares as bits, in order."""
    squares = list(product(range(rows), range(columns)))
    pairs = [
        ((row, column), end) for row, column in squares for end in ((row, column + 1), (row + 1, column))
    ]
    return [(bits_of(domino), domino) for domino in pairs if domino[1] in squares]


@dataclass(frozen=True, slots=True)
class Board:
    rows: int
    columns: int
    open: int

    @classmethod
    def empty(cls, rows: int, columns: int) -> "Board":
        return cls(rows, columns, sum(((1 << columns) - 1) << LONGEST_SIDE * row for row in range(rows)))

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.rows and 0 <= square[1] < self.columns

    def without(self, squares: Iterable[Square]) -> "Board":
        return Board(self.rows, self.columns, self.open & ~bits_of(squares))

    @property
    def live(self) -> int:
        """The open squares that a domino can still cover. The others are dead."""
        return self.open & neighbours(self.open)

    def dominoes(self) -> list[Domino]:
        """Every legal move.

        >>> Board.empty(1, 3).dominoes()
        [((0, 0), (0, 1)), ((0, 1), (0, 2))]
        """
        covered = ~self.open
        return [domino for bits, domino in _all_dominoes(self.rows, self.columns) if not bits & covered]

    def lay(self, domino: Domino) -> "Board":
        """The board after a move, or IllegalError."""
        (row, column), (other_row, other_column) = domino
        if not (self.holds(domino[0]) and self.holds(domino[1])):
            raise IllegalError("off_board", "both squares must be on the board")
        if abs(row - other_row) + abs(column - other_column) != 1:
            raise IllegalError("not_adjacent", "the two squares must share an edge")
        if (bits := bits_of(domino)) & ~self.open:
            raise IllegalError("square_covered", "both squares must be empty")
        return Board(self.rows, self.columns, self.open ^ bits)

    @property
    def is_symmetric(self) -> bool:
        """Some turn or reflection of the board leaves the same squares open."""
        squares = list(squares_of(self.open))
        bottom, right = self.rows - 1, self.columns - 1
        images = [
            [(bottom - row, column) for row, column in squares],
            [(row, right - column) for row, column in squares],
            [(bottom - row, right - column) for row, column in squares],
        ]
        if self.rows == self.columns:
            images += [[(column, row) for row, column in image] for image in (squares, *images)]
        return self.open in map(bits_of, images)
