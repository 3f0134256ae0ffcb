"""Where the checkers are, and how one of them moves."""

from typing import NamedTuple, TypeAlias

from tablier.games.errors import Fault

OFF = 0
HOME = 6
BAR = 25
CHECKERS = 15

# One player's 26 counts in that player's own numbering: borne off, the points 1 to 24, the bar.
Side: TypeAlias = tuple[int, ...]
Dice: TypeAlias = tuple[int, int]

# The 21 different rolls, larger die first, each with its probability.
ROLLS = tuple(
    ((high, low), (1 if high == low else 2) / 36) for high in range(1, 7) for low in range(1, high + 1)
)


def facing(point: int) -> int:
    """The opponent's number for a point."""
    return BAR - point


def side_with(checkers: dict[int, int]) -> Side:
    """A side from {point: count}. Checkers that are not listed have been borne off."""
    on_board = [checkers.get(point, 0) for point in range(1, BAR + 1)]
    return (CHECKERS - sum(on_board), *on_board)


def pips(side: Side) -> int:
    return sum(point * count for point, count in enumerate(side))


def farthest(side: Side) -> int:
    """The highest point that holds a checker; OFF when none is left."""
    point = BAR
    while point and not side[point]:
        point -= 1
    return point


def home_points(side: Side) -> int:
    return sum(count > 1 for count in side[1 : HOME + 1])


def has_stragglers(side: Side) -> bool:
    """A checker is on the bar or in the opponent's home, which turns a gammon into a backgammon."""
    return farthest(side) >= facing(HOME)


class Position(NamedTuple):
    """Both sides, seen by the player on roll."""

    mover: Side
    opponent: Side

    def swapped(self) -> "Position":
        return Position(self.opponent, self.mover)

    def opponents_on(self, point: int) -> int:
        return self.opponent[facing(point)] if point != OFF else 0

    def moved(self, source: int, target: int) -> "Position":
        """The position after one checker moves, hitting a lone opponent. It does not check the move."""
        mover = list(self.mover)
        mover[source] -= 1
        mover[target] += 1
        if not self.opponents_on(target):
            return Position(tuple(mover), self.opponent)
        opponent = list(self.opponent)
        opponent[facing(target)] = 0
        opponent[BAR] += 1
        return Position(tuple(mover), tuple(opponent))

    @property
    def last_opponent(self) -> int:
        """The mover's point of the opponent's rearmost checker; 0 for the bar."""
        return facing(farthest(self.opponent))

    @property
    def is_race(self) -> bool:
        """The sides have passed each other, so nothing can be hit or blocked again."""
        return farthest(self.mover) < self.last_opponent

    @property
    def points_won(self) -> int:
        """What the mover has won: 0 so far, 1, 2 for a gammon or 3 for a backgammon."""
        if self.mover[OFF] < CHECKERS:
            return 0
        if self.opponent[OFF]:
            return 1
        return 3 if has_stragglers(self.opponent) else 2


_STARTING_SIDE = side_with({24: 2, 13: 5, 8: 3, 6: 5})
START = Position(_STARTING_SIDE, _STARTING_SIDE)


class PositionFault(Fault):
    CHECKER_COUNT = "each side must have {count} checkers, counting those borne off"
    SHARED_POINT = "both sides have checkers on the {point}-point"
    BOTH_BORNE_OFF = "both sides have borne off every checker"
    NO_CHECKERS_LEFT = "a side has no checkers left, so the game is already over"
    BOTH_SHUT_OUT = "both sides are on the bar against a closed board, so neither could ever move"


def checked(position: Position) -> Position:
    """The position, if a board can hold it."""
    for side in position:
        if min(side) < 0 or sum(side) != CHECKERS:
            raise PositionFault.CHECKER_COUNT.error(count=CHECKERS)
    for point in range(1, BAR):
        if position.mover[point] and position.opponents_on(point):
            raise PositionFault.SHARED_POINT.error(point=point)
    if position.mover[OFF] == position.opponent[OFF] == CHECKERS:
        raise PositionFault.BOTH_BORNE_OFF.error()
    if _is_shut_out(position) and _is_shut_out(position.swapped()):
        raise PositionFault.BOTH_SHUT_OUT.error()
    return position


def _is_shut_out(position: Position) -> bool:
    return position.mover[BAR] > 0 and min(position.opponent[1 : HOME + 1]) > 1
