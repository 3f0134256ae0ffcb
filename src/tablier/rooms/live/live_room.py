"""One room's connections to this server."""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from tablier.games.protocol import Seat
from tablier.rooms.live.outbox import Outbox
from tablier.rooms.rules.room import Room
from tablier.rooms.store.claims import Claim, RoomSummary
from tablier.rooms.wire import Presence


@dataclass(frozen=True, slots=True)
class SeatConnection:
    claim: Claim
    outbox: Outbox
    live: "LiveRoom"


@dataclass(eq=False)
class LiveRoom:
    """Its lock keeps the seats' messages in the order of the room's versions."""

    invite: str
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    seats: dict[Seat, SeatConnection] = field(default_factory=dict)
    # Which seats are connected to another server.
    elsewhere: tuple[bool, bool] = (False, False)
    # What the seats were last told. The store checks the room's version again as it saves.
    present: tuple[bool, bool] = (False, False)
    room: Room = field(init=False)

    def tell(self, seat: Seat, text: str) -> None:
        if connection := self.seats.get(seat):
            connection.outbox.send(text)

    def presence_with(self, *arriving: Seat) -> tuple[bool, bool]:
        here = {*self.seats, *arriving}
        return 0 in here or self.elsewhere[0], 1 in here or self.elsewhere[1]

    def tell_presence(self, present: tuple[bool, bool]) -> None:
        if present != self.present:
            self.present = present
            for connection in self.seats.values():
                connection.outbox.send(Presence(present=present).model_dump_json())

    def follow(self, summary: RoomSummary) -> None:
        """Ends the connections whose seats have been claimed since."""
        self.elsewhere = summary.elsewhere
        for seat, connection in list(self.seats.items()):
            if ending := connection.claim.ending(summary):
                self.seats.pop(seat).outbox.end(ending)

    def agrees_with(self, summary: RoomSummary | None) -> bool:
        return (
            summary is not None
            and (summary.version, summary.elsewhere) == (self.room.version, self.elsewhere)
            and not any(connection.claim.ending(summary) for connection in self.seats.values())
        )


class LiveRooms:
    def __init__(self) -> None:
        # Weak, so that a room leaves memory with its last connection.
        self._by_invite: WeakValueDictionary[str, LiveRoom] = WeakValueDictionary()

    def open(self, invite: str) -> LiveRoom:
        return self._by_invite.setdefault(invite, LiveRoom(invite))

    def find(self, invite: str) -> LiveRoom | None:
        return self._by_invite.get(invite)

    def connected(self) -> list[LiveRoom]:
        return [live for live in self._by_invite.values() if live.seats]
