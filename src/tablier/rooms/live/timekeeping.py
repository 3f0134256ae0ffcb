"""Each second: the time is stored, fallen flags end their games, and pages are told the time."""

from dataclasses import dataclass

from tablier.rooms.live.live_room import LiveRooms
from tablier.rooms.live.replication import Replication
from tablier.rooms.rules.rulings import Flag, Pause
from tablier.rooms.store.rulings import rule_on_clock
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
        late, stalled = await uptime.tick()
        await self._rule(late, Flag())
        await self._rule(stalled, Pause())
        if uptime.is_needed:
            self._tell_time()

    async def _rule(self, invites: list[str], ruling: Flag | Pause) -> None:
        for invite in invites:
            if await rule_on_clock(self.store, invite, ruling):
                self.replication.changed_from_outside(invite)

    def _tell_time(self) -> None:
        for live in self.rooms.connected():
            if live.room.clock and any(live.room.clock.running):
                text = Time(now=self.store.uptime.now_for(live.room) or 0).model_dump_json()
                for seat in live.seats:
                    live.tell(seat, text)
