"""One room's connections to this server."""

import asyncio
from dataclasses import dataclass, field

from tablier.games.protocol import Seat
from tablier.rooms.live.outbox import Outbox
from tablier.rooms.rules.room import Room
from tablier.rooms.store.store import Claim, Head
from tablier.rooms.wire import Presence


@dataclass(frozen=True, slots=True)
class Visit:
    """One connection to one seat."""

    claim: Claim
    outbox: Outbox
    gathering: "Gathering"


@dataclass(eq=False)
class Gathering:
    """Its lock keeps the seats' messages in the order of the room's versions."""

    invite: str
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    seats: dict[Seat, Visit] = field(default_factory=dict)
    # Which seats are connected to another server.
    elsewhere: tuple[bool, bool] = (False, False)
    sync_is_due: bool = False
    # What the seats were last told. The store checks the room's version again as it saves.
    present: tuple[bool, bool] = (False, False)
    room: Room = field(init=False)

    def tell(self, seat: Seat, text: str) -> None:
        if visit := self.seats.get(seat):
            visit.outbox.send(text)

    def presence_with(self, *arriving: Seat) -> tuple[bool, bool]:
        here = {*self.seats, *arriving}
        return 0 in here or self.elsewhere[0], 1 in here or self.elsewhere[1]

    def tell_presence(self, present: tuple[bool, bool]) -> None:
        if present != self.present:
            self.present = present
            for visit in self.seats.values():
                visit.outbox.send(Presence(present=present).model_dump_json())

    def follow(self, head: Head) -> None:
        """Ends the visits whose seats have been claimed since."""
        self.elsewhere = head.elsewhere
        for seat, visit in list(self.seats.items()):
            if ending := visit.claim.ending(head):
                self.seats.pop(seat).outbox.end(ending)

    def agrees_with(self, head: Head | None) -> bool:
        return (
            head is not None
            and (head.version, head.elsewhere) == (self.room.version, self.elsewhere)
            and not any(visit.claim.ending(head) for visit in self.seats.values())
        )
