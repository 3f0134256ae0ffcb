"""One night on this server. Whatever is shown or judged is first brought up to date from the database.

That includes its rooms' results. A result is stored with the room's last act, and whoever next looks at the
night copies it in, so there is no moment at which a kill could lose it.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Executor
from typing import NamedTuple, TypeVar

from tablier.events.rules.night import Night
from tablier.events.rules.results import take_in
from tablier.events.rules.steps import Lay, Sit, Step
from tablier.events.store.nights import NightStore, Revision
from tablier.events.store.orders import OutdatedError
from tablier.events.store.state import read_night, write_night
from tablier.rooms.errors import DamagedRoomError, StoreError, UnknownRoomError
from tablier.rooms.live.hub import Hub
from tablier.rooms.rules.endings import RoomResult, result_of
from tablier.rooms.rules.state import Room
from tablier.rooms.store.state import read_room

# Each lost try means that another server's change has been stored.
MOST_TRIES = 100
# Renewing writes to every room of the night, so it is not done for each change.
RENEWAL_SECONDS = 60 * 60

T = TypeVar("T")


class Stored(NamedTuple):
    revision: Revision
    night: Night

    @property
    def invites(self) -> list[str]:
        return [table.invite for _, _, table in self.night.tables()]

    @property
    def open_invites(self) -> list[str]:
        return [table.invite for _, _, table in self.night.tables() if not table.closed]


class Desk:
    def __init__(self, code: str, hub: Hub, store: NightStore, threads: Executor) -> None:
        self.code = code
        self._hub, self._store, self._threads = hub, store, threads
        self._lock = asyncio.Lock()
        self._known: Stored | None = None
        # The state and version in which each open room was last found to be playing.
        self._playing: dict[str, tuple[str, int]] = {}

    async def look(self) -> Stored:
        async def as_it_is(stored: Stored) -> Stored:
            return stored

        return await self._with_latest(as_it_is)

    async def use(self) -> Stored:
        """A look that puts off the night's expiry."""
        return await self._with_latest(self._renewed)

    async def change(self, judge: Callable[[Night], Step]) -> Stored:
        """`judge` runs on a thread, and again if another server has changed the night meanwhile."""

        async def work(stored: Stored) -> Stored:
            step = await self._in_thread(lambda: judge(stored.night))
            return await self._commit(await self._renewed(stored), step)

        return await self._with_latest(work)

    async def delete(self, check: Callable[[Night], None]) -> None:
        async def work(stored: Stored) -> None:
            check(stored.night)
            await self._store.delete(stored.revision, stored.invites)
            for name in (self.code, *stored.invites):
                self._hub.replication.changed_from_outside(name)

        await self._with_latest(work)

    async def _with_latest(self, work: Callable[[Stored], Awaitable[T]]) -> T:
        async with self._lock:
            for _ in range(MOST_TRIES):
                try:
                    return await work(await self._latest())
                except OutdatedError:
                    continue
        raise StoreError

    async def _latest(self) -> Stored:
        known = self._known
        revision, state = await self._store.read(self.code, known.revision if known else None)
        if known is None or state is not None:
            known = self._known = Stored(revision, await self._in_thread(lambda: read_night(state or "")))
        if not (ended := await self._ended(known.open_invites)):
            return known
        return await self._commit(await self._renewed(known), Step(take_in(known.night, ended)))

    async def _ended(self, invites: list[str]) -> dict[str, RoomResult | None]:
        states = await self._store.room_states(invites) if invites else {}
        moved = {invite: state for invite, state in states.items() if state != self._playing.get(invite)}
        rooms = await self._in_thread(lambda: _readable(moved)) if moved else {}
        ended: dict[str, RoomResult | None] = dict.fromkeys(set(invites) - states.keys())
        for invite in moved:
            try:
                # The store rebuilds a state that cannot be read, if that can be done.
                if result := result_of(rooms.get(invite) or await self._hub.store.load(invite)):
                    ended[invite] = result
            except (DamagedRoomError, UnknownRoomError):
                ended[invite] = None
        self._playing = {invite: state for invite, state in states.items() if invite not in ended}
        return ended

    async def _renewed(self, stored: Stored) -> Stored:
        if self._hub.store.expiry.now() - stored.revision.active_at < RENEWAL_SECONDS:
            return stored
        self._known = Stored(await self._store.renew(stored.revision, stored.invites), stored.night)
        return self._known

    async def _commit(self, stored: Stored, step: Step) -> Stored:
        state = await self._in_thread(lambda: None if step.night == stored.night else write_night(step.night))
        if state is None and not step.orders:
            return stored
        ruled = [invite for invite, order in step.orders if not isinstance(order, Lay | Sit)]
        if ruled and step.night.pace.clock:
            await self._hub.store.uptime.catch_up()
        try:
            self._known = Stored(await self._store.commit(stored.revision, state, step.orders), step.night)
        finally:
            # A commit that seems to have failed may have happened.
            for invite in ruled:
                self._hub.replication.changed_from_outside(invite)
        self._hub.replication.announce(self.code)
        return self._known

    async def _in_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)


def _readable(states: Mapping[str, tuple[str, int]]) -> dict[str, Room]:
    rooms = {}
    for invite, (state, version) in states.items():
        try:
            rooms[invite] = read_room(state, version)
        except ValueError:
            continue
    return rooms
