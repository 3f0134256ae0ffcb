"""Cram on the wire."""

from dataclasses import dataclass

from tablier.games.cram.board import (
    LONGEST_SIDE,
    SHORTEST_SIDE,
    SMALLEST_SCATTERED,
    USUAL_SIDE,
    Domino,
    Square,
)
from tablier.games.protocol import Seat
from tablier.games.shapes import Shapes


@dataclass(frozen=True, slots=True)
class CramOptions:
    """A Scattered start draws its blocked squares, so it cannot be given any."""

    rows: int = USUAL_SIDE
    columns: int = USUAL_SIDE
    first: Seat = 0
    scattered: bool = False
    blocked: tuple[Square, ...] = ()


@dataclass(frozen=True, slots=True)
class CramView:
    """`dominoes` are in the order laid, each by its seat in `laid_by`. No domino fits on a `dead` square."""

    rows: int
    columns: int
    first: Seat
    blocked: tuple[Square, ...]
    dominoes: tuple[Domino, ...]
    dead: tuple[Square, ...]
    laid_by: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class CramPlayed:
    text: str


@dataclass(frozen=True, slots=True)
class CramMoves:
    dominoes: list[Domino]


SHAPES = Shapes(
    options=CramOptions,
    move=Domino,
    view=CramView,
    played=CramPlayed,
    moves=CramMoves,
    constants={
        "SHORTEST_SIDE": SHORTEST_SIDE,
        "LONGEST_SIDE": LONGEST_SIDE,
        "USUAL_SIDE": USUAL_SIDE,
        "SMALLEST_SCATTERED": SMALLEST_SCATTERED,
    },
)
