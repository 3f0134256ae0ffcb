"""One room's connections to this server."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from tablier.games.protocol import Seat
from tablier.rooms.live.outbox import Outbox
from tablier.rooms.rules.state import Room
from tablier.rooms.store.claims import Claim, RoomSummary
from tablier.rooms.wire import Audience, Presence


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
    watch_key: str | None = None
    # This server's watchers, by the key of their link.
    watchers_here: Mapping[str, int] = field(default_factory=dict)
    watchers_elsewhere: int = 0
    # The key and the number of watchers that the seats were last told.
    audience: tuple[str | None, int] = (None, 0)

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

    def tell_audience(self) -> None:
        key = self.watch_key
        audience = key, self.watchers_here.get(key, 0) + self.watchers_elsewhere if key else 0
        if audience != self.audience:
            self.audience = audience
            for seat in self.seats:
                self.tell(seat, self.audience_text(seat))

    def audience_text(self, seat: Seat) -> str:
        key, watchers = self.audience
        return Audience(open=bool(key), watchers=watchers, key=None if seat else key).model_dump_json()

    def follow(self, summary: RoomSummary) -> None:
        """Ends the connections whose seats have been claimed since."""
        self.elsewhere = summary.elsewhere
        self.watch_key, self.watchers_elsewhere = summary.watch_key, summary.watchers_elsewhere
        for seat, connection in list(self.seats.items()):
            if ending := connection.claim.ending(summary):
                self.seats.pop(seat).outbox.end(ending)
        self.tell_audience()

    def agrees_with(self, summary: RoomSummary | None) -> bool:
        return (
            summary is not None
            and (summary.version, summary.elsewhere) == (self.room.version, self.elsewhere)
            and (summary.watch_key, summary.watchers_elsewhere) == (self.watch_key, self.watchers_elsewhere)
            and not any(connection.claim.ending(summary) for connection in self.seats.values())
        )


class LiveRooms:
    def __init__(self) -> None:
        # Weak, so that a room leaves memory with its last connection.
        self._by_invite: WeakValueDictionary[str, LiveRoom] = WeakValueDictionary()
        self._watchers: dict[str, int] = {}

    def open(self, invite: str) -> LiveRoom:
        return self._by_invite.setdefault(invite, LiveRoom(invite, watchers_here=self._watchers))

    def count_watchers(self, invite: str, key: str, watchers: int) -> None:
        self._watchers[key] = watchers
        if not watchers:
            del self._watchers[key]
        if live := self.find(invite):
            live.tell_audience()

    def find(self, invite: str) -> LiveRoom | None:
        return self._by_invite.get(invite)

    def connected(self) -> list[LiveRoom]:
        return [live for live in self._by_invite.values() if live.seats]
