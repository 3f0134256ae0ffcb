"""A change to a night, with what it asks of the night's rooms. They are stored together or not at all."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from tablier.events.rules.night import Night
from tablier.games.protocol import Seat
from tablier.rooms.rules.rulings import Forfeit, Relabel, Unseat
from tablier.rooms.rules.state import Room


@dataclass(frozen=True, slots=True)
class Lay:
    watch: str
    room: Room


@dataclass(frozen=True, slots=True)
class Sit:
    seat: Seat
    token: str


Order: TypeAlias = Lay | Sit | Forfeit | Relabel | Unseat


class Step(NamedTuple):
    """Each order comes with the invite of its room."""

    night: Night
    orders: tuple[tuple[str, Order], ...] = ()
