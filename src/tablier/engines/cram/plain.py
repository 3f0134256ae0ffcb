"""What plain Python can say about a set of open squares, at once and with nothing compiled."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from tablier.games.cram.board import LONGEST_SIDE, Board, bits_of, neighbours, squares_of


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
    return [squares ^ bits_of(domino) for domino in Board(LONGEST_SIDE, LONGEST_SIDE, squares).dominoes()]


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
    live = set(squares_of(squares & neighbours(squares)))
    if not live:
        return True
    rows, columns = (first + last for first, last in zip(min(live), max(live), strict=True))
    return all(
        (rows - row, columns - column) in live and abs(rows - 2 * row) + abs(columns - 2 * column) > 1
        for row, column in live
    )
