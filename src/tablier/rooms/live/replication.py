"""Keeps this server's rooms in step with the database, which other servers may write to."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from operator import gt

from tablier.rooms.errors import DamagedRoomError, RoomError, StoreError
from tablier.rooms.live.live_room import LiveRoom, LiveRooms
from tablier.rooms.live.snapshots import Snapshots
from tablier.rooms.live.updates import SEATS, missed_updates
from tablier.rooms.store.transactions import Store, Synced
from tablier.rooms.store.wakeups import Wakeups

CHECKED_AT_ONCE = 250


class Replication:
    def __init__(self, store: Store, threads: Executor, rooms: LiveRooms, snapshots: Snapshots) -> None:
        self._store, self._threads, self._rooms, self._snapshots = store, threads, rooms, snapshots
        # Each hears the names that any server announces: invites, and whatever else has changed.
        self.listeners: list[Callable[[str], None]] = []
        self._wakeups: Wakeups | None = None
        self._to_read_again: set[LiveRoom] = set()
        self._awaiting_sync: set[LiveRoom] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    @contextmanager
    def listening(self) -> Iterator[None]:
        loop = asyncio.get_running_loop()
        self._wakeups = self._store.wakeups(lambda invites: loop.call_soon_threadsafe(self._woken, invites))
        try:
            yield
        finally:
            for task in self._tasks:
                task.cancel()
            if self._wakeups:
                self._wakeups.close()

    def announce(self, name: str) -> None:
        """Tells the listeners and the other servers of a change that is stored. Those may miss it."""
        if self._wakeups:
            self._wakeups.send(name)
        self.tell_listeners(name)

    def tell_listeners(self, name: str) -> None:
        for listener in self.listeners:
            listener(name)

    def changed_from_outside(self, invite: str) -> None:
        """After a write that no connection made, which this server's seats have yet to hear of."""
        self.announce(invite)
        self._sync_soon(filter(None, [self._rooms.find(invite)]))

    def read_again(self, live: LiveRoom) -> None:
        """At the next check. A write that failed may have been committed all the same."""
        self._to_read_again.add(live)

    @contextmanager
    def reading_again_on_failure(self, live: LiveRoom) -> Iterator[None]:
        try:
            yield
        except (StoreError, DamagedRoomError):
            self.read_again(live)
            raise

    async def check(self) -> None:
        """Finds what no wake-up tells of: a lost wake-up, a server that has died, a write in doubt."""
        in_doubt, self._to_read_again = self._to_read_again, set()
        self._sync_soon(in_doubt)
        if not self._store.is_shared:
            return
        await self._store.heartbeat()
        connected = self._rooms.connected()
        for start in range(0, len(connected), CHECKED_AT_ONCE):
            some = connected[start : start + CHECKED_AT_ONCE]
            summaries = await self._store.summaries([live.invite for live in some])
            self._sync_soon(live for live in some if not live.agrees_with(summaries.get(live.invite)))

    async def sync(self, live: LiveRoom) -> None:
        """Under the lock: frees the seats that have left this server, and takes in what others stored."""
        since = live.room.version if live.seats else None
        try:
            synced = await self._store.sync(live.invite, since, list(live.seats))
        except StoreError:
            self.read_again(live)
            return
        except RoomError as error:
            for connection in live.seats.values():
                connection.outbox.end(error)
            return
        # A seat that has just moved to another server may have missed an act that woke nobody.
        if synced.freed_a_seat or any(map(gt, synced.summary.elsewhere, live.elsewhere)):
            self.announce(live.invite)
        live.follow(synced.summary)
        await self._catch_up(live, synced)
        live.tell_presence(live.presence_with())

    async def _catch_up(self, live: LiveRoom, synced: Synced) -> None:
        """Act by act where it can, else by snapshots."""
        if synced.missed and (
            updates := await asyncio.get_running_loop().run_in_executor(
                self._threads, missed_updates, live.room, synced.missed, synced.room
            )
        ):
            live.room = synced.room
            for pair in updates:
                for seat in SEATS:
                    live.tell(seat, pair[seat])
        else:
            await self._snapshots.catch_up(live, synced.room)

    def _woken(self, names: list[str]) -> None:
        self._sync_soon(filter(None, map(self._rooms.find, names)))
        for name in names:
            self.tell_listeners(name)

    def _sync_soon(self, rooms: Iterable[LiveRoom]) -> None:
        async def sync(live: LiveRoom) -> None:
            async with live.lock:
                self._awaiting_sync.remove(live)
                await self.sync(live)

        for live in set(rooms) - self._awaiting_sync:
            self._awaiting_sync.add(live)
            self._tasks.add(task := asyncio.create_task(sync(live)))
            task.add_done_callback(self._tasks.discard)
