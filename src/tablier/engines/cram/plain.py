"""What plain Python can say about a set of open squares, at once and with nothing compiled."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from tablier.games.cram.board import LONGEST_SIDE, Board, bits_of, neighbours, squares_of

_DOMINOES = list(map(bits_of, Board.empty(LONGEST_SIDE, LONGEST_SIDE).dominoes()))
_FIRST_COLUMN = 0x0101010101010101
_REFLECTED_ROW = bytes(int(f"{row:08b}"[::-1], 2) for row in range(256))


def regions(squares: int) -> Iterator[int]:
    """The connected groups of live squares. Each is a game of its own."""
    squares &= neighbours(squares)
    while squares:
        region, grown = 0, squares & -squares
        while grown != region:
            region, grown = grown, squares & (grown | neighbours(grown))
        yield region
        squares ^= region


def options(squares: int) -> list[int]:
    """The open squares after each legal move."""
    return [squares ^ domino for domino in _DOMINOES if squares & domino == domino]


def breadth(squares: int) -> int:
    """The moves in the region that has most. The fewer they are, the quicker a proof tends to be."""
    return max((len(options(region)) for region in regions(squares)), default=0)


def nimber(squares: int) -> int:
    """Exact, and quick while no region has more than about 16 squares."""
    total = 0
    for region in regions(squares):
        total ^= _region_nimber(region)
    return total


@lru_cache(maxsize=1 << 14)
def _region_nimber(region: int) -> int:
    reached = set(map(nimber, options(region)))
    return next(value for value in count() if value not in reached)


def is_mirrored(squares: int) -> bool:
    """Every move has a separate twin under a half turn, so whoever moves next loses to copying."""
    live = squares & neighbours(squares)
    if not live:
        return True
    digits = f"{live:b}".rstrip("0")
    if digits != digits[::-1]:  # A half turn reverses the order of the squares. Few positions get past this.
        return False
    places = set(squares_of(live))
    rows, columns = (first + last for first, last in zip(min(places), max(places), strict=True))
    return all(
        (rows - row, columns - column) in places and abs(rows - 2 * row) + abs(columns - 2 * column) > 1
        for row, column in places
    )


def shape_of(squares: int) -> int:
    """One name for the live squares, however they are shifted, turned or reflected."""
    live = squares & neighbours(squares)
    digits = f"{live:064b}"
    transposed = int("".join(digits[column::LONGEST_SIDE] for column in range(LONGEST_SIDE)), 2)
    images = []
    for rows in live.to_bytes(LONGEST_SIDE), transposed.to_bytes(LONGEST_SIDE):
        for image in rows.strip(b"\0"), rows.strip(b"\0").translate(_REFLECTED_ROW):
            images += [int.from_bytes(image, "big"), int.from_bytes(image, "little")]
    return min(map(_against_the_left, images))


def _against_the_left(squares: int) -> int:
    while squares and not squares & _FIRST_COLUMN:
        squares >>= 1
    return squares
