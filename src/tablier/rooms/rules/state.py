"""A room at one moment."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from tablier.games.actions import Action
from tablier.games.protocol import Options, Outcome, Seat
from tablier.games.table import Table
from tablier.rooms.rules.chains import Dice
from tablier.rooms.rules.clock import Clock
from tablier.rooms.rules.pace import PLAIN, Pace
from tablier.rooms.rules.series import Series, SeriesStart

# What ended a game that its record shows as given up, where that was not its loser's own act.
EndedBy: TypeAlias = Literal["time", "organiser"]


@dataclass(frozen=True, slots=True)
class RoundOffer:
    seat: Seat
    options: Options


@dataclass(frozen=True, slots=True)
class PastRound:
    """The round before, if it ended while `seat`'s offer was open: that seat may never have seen the end."""

    seat: Seat
    nonce: str
    options: Options
    began: int
    match: SeriesStart | None = None
    ended_by: EndedBy | None = None


@dataclass(frozen=True, slots=True)
class ClubTable:
    """A room's place in a club night. `moved` counts the times that the organiser has moved each seat."""

    event: str
    round: int
    number: int
    moved: tuple[int, int] = (0, 0)


class Room(NamedTuple):
    """All that the next act is judged by, with no history. The round began at the version `began`."""

    table: Table
    options: Options
    dice: Dice
    names: tuple[str, str]
    version: int = 0
    round: int = 1
    began: int = 0
    joined: bool = False
    offer: RoundOffer | None = None
    offered_in_play: bool = False
    previous: PastRound | None = None
    series: Series | None = None
    pace: Pace = PLAIN
    clock: Clock | None = None
    club: ClubTable | None = None
    ended_by: EndedBy | None = None

    @property
    def is_over(self) -> bool:
        """The game on the board is, though its match may go on."""
        return isinstance(self.table.status, Outcome)


class Change(NamedTuple):
    """The next room, the action that its record grows by, and the links behind that if it is a draw."""

    room: Room
    action: Action | None = None
    links: tuple[str, str] | None = None
