"""The path of an act: judge it, store it, and only then tell the players, here and on other servers."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from tablier.games.errors import IllegalError, InputError
from tablier.games.protocol import other
from tablier.rooms.errors import RoomError, StoreError
from tablier.rooms.live.live_room import SeatConnection
from tablier.rooms.live.replication import Replication
from tablier.rooms.live.snapshots import Snapshots
from tablier.rooms.live.updates import updates_for
from tablier.rooms.rules.room import OUT_OF_TIME, apply
from tablier.rooms.rules.rulings import Flag
from tablier.rooms.store.rulings import new_nonce, rule_on_clock
from tablier.rooms.store.transactions import Store
from tablier.rooms.wire import Ack, Act, Refused

STALE = "the room has changed since the version that this act names"

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Acts:
    store: Store
    threads: Executor
    snapshots: Snapshots
    replication: Replication

    async def handle(self, connection: SeatConnection, act: Act) -> None:
        """Every act is answered: with its update, an ack, a refusal, or the end of the connection."""
        async with connection.live.lock:
            try:
                if not connection.outbox.ended:
                    await self._accept(connection, act)
            except InputError as refusal:
                await self._refuse(connection, act, refusal)
            except StoreError as error:
                self.replication.read_again(connection.live)
                connection.outbox.send(_refused(act, "store_failed", str(error)))

    async def _accept(self, connection: SeatConnection, act: Act) -> None:
        live, seat = connection.live, connection.claim.seat
        room = live.room
        if act.version != room.version:
            raise IllegalError("stale", STALE)
        if room.clock:
            await self.store.uptime.catch_up()
        slow = room.table.is_slow
        now = self.store.uptime.now_for(room) or 0
        change = await self._run(partial(apply, room, seat, act.act, live.present, new_nonce, now), slow=slow)
        slow = slow or change.room.table.is_slow
        updates = await self._run(partial(updates_for, room, change, seat, act.id), slow=slow)
        if not await self.store.save(connection.claim, act, change):
            raise IllegalError("stale", STALE)
        if change.room.clock:
            self.store.uptime.saw(change.room.clock)
        if any(live.elsewhere) or live.watch_key:
            self.replication.announce(live.invite)
        if change.room.round != room.round:
            connection.outbox.send(Ack(id=act.id, version=change.room.version).model_dump_json())
            await self.snapshots.catch_up(live, change.room)
            return
        live.room = change.room
        # The opponent first, who has been waiting for longer.
        live.tell(other(seat), updates[other(seat)])
        connection.outbox.send(updates[seat])

    async def _refuse(self, connection: SeatConnection, act: Act, refusal: InputError) -> None:
        """Only now is the id looked up, so that an ordinary act does not pay for it."""
        live, claim, outbox = connection.live, connection.claim, connection.outbox
        try:
            is_late = refusal.code == OUT_OF_TIME and await rule_on_clock(self.store, live.invite, Flag())
            if is_late:
                self.replication.announce(live.invite)
            room, stored_as = await self.store.find_act(claim, act.id)
            await self.snapshots.catch_up(live, room)
            if stored_as is not None:
                outbox.send(Ack(id=act.id, version=stored_as).model_dump_json())
            elif not is_late and (act.version != room.version or refusal.code == "stale"):
                outbox.send(_refused(act, "stale", STALE))
                outbox.send(await self.snapshots.text(claim, room, live.present))
            else:
                outbox.send(_refused(act, refusal.code, refusal.message))
        except RoomError as error:
            outbox.end(error)

    async def _run(self, work: Callable[[], T], *, slow: bool) -> T:
        """For all but slow states, a thread would cost more than the work."""
        return await asyncio.get_running_loop().run_in_executor(self.threads, work) if slow else work()


def _refused(act: Act, code: str, message: str) -> str:
    return Refused(id=act.id, code=code, message=message).model_dump_json()
