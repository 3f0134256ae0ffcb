"""One moment of a match: what the ids of a position hold."""

from dataclasses import dataclass

from tablier.games.backgammon.position import Dice, Position, checked, side_with
from tablier.games.errors import MalformedError
from tablier.games.protocol import Seat


@dataclass(frozen=True, slots=True)
class Snapshot:
    """`sides` and `score` give White, then Black. White is XG's bottom player, and GNU Backgammon's player 1.

    The cube's value is 2 to the power of `doublings`. `doubled` means that `seat` has offered it, and
    then `redoubles` is 1 after a beaver and 2 after a raccoon.
    """

    sides: Position
    seat: Seat = 0
    dice: Dice | None = None
    doublings: int = 0
    cube_owner: Seat | None = None
    doubled: bool = False
    score: tuple[int, int] = (0, 0)
    length: int = 0
    crawford: bool = False
    jacoby: bool = False
    beavers: bool = False
    most_doublings: int | None = None
    redoubles: int = 0

    @property
    def position(self) -> Position:
        """As the player on roll sees it."""
        return self.sides.swapped() if self.seat else self.sides

    @property
    def doubles(self) -> int:
        """Those that await an answer."""
        return 1 + self.redoubles if self.doubled else 0


def board_with(first: dict[int, int], second: dict[int, int]) -> Position:
    """From each side's {point: count}, if a board can hold them."""
    try:
        return checked(Position(side_with(first), side_with(second)))
    except MalformedError as error:
        raise error.recoded("bad_position") from error
