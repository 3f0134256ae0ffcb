"""What happens to a room without a player's act. Each ruling is stored as an act is."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from tablier.games.errors import IllegalError
from tablier.games.protocol import Seat
from tablier.rooms.rules import chains, endings
from tablier.rooms.rules.clock import NEITHER
from tablier.rooms.rules.rounds import Nonce
from tablier.rooms.rules.state import Change, EndedBy, Room
from tablier.rooms.rules.timing import timed


@dataclass(frozen=True, slots=True)
class Flag:
    """Whoever is out of time loses."""

    type: Literal["flag"] = "flag"


@dataclass(frozen=True, slots=True)
class Pause:
    """After a long outage, the clocks wait until both players are ready again."""

    type: Literal["pause"] = "pause"


@dataclass(frozen=True, slots=True)
class Forfeit:
    """A club night's organiser has given the game or match to the other seat."""

    seat: Seat
    type: Literal["forfeit"] = "forfeit"


@dataclass(frozen=True, slots=True)
class Unseat:
    """A club night's organiser has freed the seat for another device, which lacks the old one's secret."""

    seat: Seat
    type: Literal["unseat"] = "unseat"


@dataclass(frozen=True, slots=True)
class Relabel:
    """A club night's organiser has renamed the player."""

    seat: Seat
    name: str
    type: Literal["relabel"] = "relabel"


Ruling: TypeAlias = Flag | Pause | Forfeit | Unseat | Relabel


def rule(room: Room, ruling: Ruling, nonce: Nonce, now: int) -> Change:
    """The change that a ruling makes, or IllegalError if it comes too soon or too late."""
    if endings.result_of(room) and isinstance(ruling, Flag | Forfeit):
        raise IllegalError("game_over", "the game is over")
    ruled = room._replace(version=room.version + 1)
    match ruling:
        case Flag():
            if room.clock is None or (late := room.clock.fallen(now)) is None:
                raise IllegalError("not_needed", "nobody is out of time")
            change = _lost(ruled, late, "time", nonce)
        case Pause():
            if room.clock is None or not any(room.clock.running):
                raise IllegalError("not_needed", "no clock is running")
            change = Change(ruled._replace(clock=replace(room.clock, ready=NEITHER)))
        case Forfeit(seat):
            change = _lost(ruled, seat, "organiser", nonce)
        case Unseat(seat):
            change = Change(_unseated(ruled, seat))
        case Relabel(seat, name):
            change = Change(ruled._replace(names=chains.with_seat(room.names, seat, name)))
    return timed(room, change, now)


def _lost(room: Room, seat: Seat, by: EndedBy, nonce: Nonce) -> Change:
    """The record shows it as given up, which every release and file format can read."""
    change = endings.leave(room, seat, nonce) if room.table.standing else endings.resign(room, seat)
    return change._replace(room=change.room._replace(ended_by=by))


def _unseated(room: Room, seat: Seat) -> Room:
    if (club := room.club) is None:
        raise IllegalError("no_club", "only a club night's seat can be moved")
    return room._replace(
        club=replace(club, moved=chains.with_seat(club.moved, seat, club.moved[seat] + 1)),
        dice=chains.lose(room.dice, seat),
        clock=room.clock and replace(room.clock, ready=NEITHER),
    )
