"""What the coach says about a Cram position. None always means that there is no proof."""

from dataclasses import dataclass
from typing import Literal

from tablier.games.cram.board import Domino, Square


@dataclass(frozen=True, slots=True)
class Region:
    squares: list[Square]
    nimber: int | None


@dataclass(frozen=True, slots=True)
class Reason:
    """What a winning move leaves: no move, a board on which to copy each reply, or regions that cancel out.

    `values` are those regions' nimbers, and `instead` those that the move played leaves, if they are known.
    """

    code: Literal["last", "mirror", "balance"]
    values: list[int]
    instead: list[int]


@dataclass(frozen=True, slots=True)
class CramAdvice:
    """`winning` has the moves proved to win, which is all of them if `complete`.

    Where it is empty, `best_try` is the move to make: one that is not proved to lose, or else a trap.
    `reason` is why the first of `winning` wins, where the move played, or in a hint some other, loses.
    """

    won: bool | None
    winning: list[Domino]
    complete: bool
    regions: list[Region]
    played: Domino | None
    best_try: Domino | None
    reason: Reason | None = None
