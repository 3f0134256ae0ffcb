"""What the coach says about a Cram position. None always means that there is no proof."""

from dataclasses import dataclass

from tablier.games.cram.board import Domino, Square


@dataclass(frozen=True, slots=True)
class Region:
    squares: list[Square]
    nimber: int | None


@dataclass(frozen=True, slots=True)
class CramAdvice:
    """`winning` has the moves proved to win, which is all of them if `complete`.

    Where it is empty, `best_try` is the move to make: one that is not proved to lose, or else a trap.
    """

    won: bool | None
    winning: list[Domino]
    complete: bool
    regions: list[Region]
    played: Domino | None
    best_try: Domino | None
