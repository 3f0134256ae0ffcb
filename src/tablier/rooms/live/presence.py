"""Players join a room, connect to it and leave it."""

from dataclasses import dataclass

from tablier.games.protocol import Seat
from tablier.rooms.live.live_room import LiveRooms, SeatConnection
from tablier.rooms.live.outbox import Outbox
from tablier.rooms.live.replication import Replication
from tablier.rooms.live.snapshots import Snapshots
from tablier.rooms.live.updates import join_update
from tablier.rooms.rules.pace import PLAIN, Pace
from tablier.rooms.store.transactions import Store
from tablier.rooms.wire import Hello


@dataclass(frozen=True, slots=True)
class Presence:
    store: Store
    rooms: LiveRooms
    snapshots: Snapshots
    replication: Replication

    async def join(self, invite: str, token: str, name: str, pace: Pace = PLAIN) -> Seat:
        live = self.rooms.open(invite)
        async with live.lock:
            with self.replication.reading_again_on_failure(live):
                seat, room = await self.store.join(invite, token, name, pace)
            self.replication.announce(invite)
            if room and live.seats and live.room.version == room.version - 1:
                live.room = room
                live.tell(0, join_update(room))
            elif room:
                await self.snapshots.catch_up(live, room)
            return seat

    async def enter(self, invite: str, hello: Hello, outbox: Outbox) -> SeatConnection:
        """Takes the seat and sends a snapshot, or raises a RoomError. Every connection must `leave`."""
        live = self.rooms.open(invite)
        async with live.lock:
            with self.replication.reading_again_on_failure(live):
                claim, room, summary = await self.store.claim(
                    invite, hello.token, hello.tab, resume=hello.resume, last_epoch=hello.epoch
                )
                self.replication.announce(invite)
                live.follow(summary)
                await self.snapshots.catch_up(live, room)
                present = live.presence_with(claim.seat)
                outbox.send(await self.snapshots.text(claim, room, present))
            live.tell_presence(present)
            connection = live.seats[claim.seat] = SeatConnection(claim, outbox, live)
            if live.watch_key:
                outbox.send(live.audience_text(claim.seat))
                self.replication.tell_listeners(invite)
            return connection

    async def leave(self, connection: SeatConnection) -> None:
        live, seat = connection.live, connection.claim.seat
        async with live.lock:
            if live.seats.get(seat) is connection:
                del live.seats[seat]
                if self.store.is_shared:
                    await self.replication.sync(live)
                live.tell_presence(live.presence_with())
                self.replication.tell_listeners(live.invite)
