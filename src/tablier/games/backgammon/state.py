"""A game of backgammon at one moment. Seat 0 is White."""

from dataclasses import dataclass

from tablier.games.actions import Offer
from tablier.games.backgammon.cube import Cube
from tablier.games.backgammon.position import Dice, Position
from tablier.games.backgammon.score import Terms
from tablier.games.protocol import Outcome, Seat


@dataclass(frozen=True, slots=True)
class Stakes:
    """What a match adds to a game. Only a file's match can lack a `cube`.

    A `transcribed` game is a file's, and goes on through a double that breaks a rule.
    `settled` means that this turn's cube action is over. `declined` has each seat's highest offer to
    resign that was refused this turn. `result` is that of a pass or a resignation.
    """

    terms: Terms
    cube: Cube | None
    transcribed: bool = False
    settled: bool = False
    offer: Offer | None = None
    declined: tuple[int, int] = (0, 0)
    result: Outcome | None = None

    @property
    def is_doubled(self) -> bool:
        return bool(self.cube and self.cube.doubles)

    def next_turn(self) -> "Stakes":
        return Stakes(self.terms, self.cube, self.transcribed)


@dataclass(frozen=True, slots=True)
class State:
    """`position` is seen by `seat`, who is on roll. `opening` holds from the start until the first play."""

    position: Position
    seat: Seat
    dice: Dice | None = None
    opening: bool = False
    stakes: Stakes | None = None

    @property
    def sides(self) -> Position:
        """White, then Black."""
        return self.position.swapped() if self.seat else self.position

    @property
    def roll(self) -> Dice:
        if self.dice is None:
            raise ValueError("the dice have not been thrown")
        return self.dice

    @property
    def awaits_dice(self) -> bool:
        return self.dice is None or (self.opening and self.dice[0] == self.dice[1])
