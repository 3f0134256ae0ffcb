"""Each second: the time is stored, fallen flags end their games, and pages are told the time."""

from dataclasses import dataclass

from tablier.rooms.live.live_room import LiveRooms
from tablier.rooms.live.replication import Replication
from tablier.rooms.store.rulings import flag
from tablier.rooms.store.transactions import Store
from tablier.rooms.wire import Time


@dataclass(frozen=True, slots=True)
class Timekeeping:
    store: Store
    rooms: LiveRooms
    replication: Replication

    async def tick(self) -> None:
        uptime = self.store.uptime
        if not (uptime.is_needed or self.store.is_shared):
            uptime.rest()
            return
        for invite in await uptime.tick():
            if await flag(self.store, invite):
                self.replication.changed_from_outside(invite)
        if uptime.is_needed:
            self._tell_time()

    def _tell_time(self) -> None:
        for live in self.rooms.connected():
            if live.room.clock and any(live.room.clock.running):
                text = Time(now=self.store.uptime.now_for(live.room) or 0).model_dump_json()
                for seat in live.seats:
                    live.tell(seat, text)
