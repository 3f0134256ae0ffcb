"""One moment of a match: what an XGID and a GNU Backgammon ID both hold."""

from dataclasses import dataclass

from tablier.games.backgammon.position import Dice, Position
from tablier.games.protocol import Seat


@dataclass(frozen=True, slots=True)
class Snapshot:
    """`sides` and `score` give White, then Black. White is XG's bottom player, and GNU Backgammon's player 1.

    The cube's value is 2 to the power of `doublings`. `doubled` means that `seat` has offered it.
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

    @property
    def position(self) -> Position:
        """As the player on roll sees it."""
        return self.sides.swapped() if self.seat else self.sides
