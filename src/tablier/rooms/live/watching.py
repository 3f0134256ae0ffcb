"""Watch links, and those who come and go by them."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import Executor
from contextlib import asynccontextmanager

from tablier.rooms.errors import CrowdedError, StoreError
from tablier.rooms.live.gallery import Gallery
from tablier.rooms.live.live_room import LiveRooms
from tablier.rooms.live.outbox import Outbox
from tablier.rooms.live.replication import Replication
from tablier.rooms.store.transactions import Store
from tablier.rooms.store.watching import set_watching, watched_invite

MOST_WATCHERS = 500


class Watching:
    def __init__(self, store: Store, threads: Executor, rooms: LiveRooms, replication: Replication) -> None:
        self._store, self._threads, self._rooms, self._replication = store, threads, rooms, replication
        # By invite and then by key, since a revoked link's watchers may not have left yet.
        self._galleries: dict[str, dict[str, Gallery]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        replication.listeners.append(self._wake)

    def count(self) -> int:
        return sum(len(gallery.watchers) for each in self._galleries.values() for gallery in each.values())

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def allow(self, invite: str, token: str, *, allowed: bool) -> str | None:
        key = await set_watching(self._store, invite, token, allowed=allowed)
        self._replication.changed_from_outside(invite)
        return key

    @asynccontextmanager
    async def watch(self, key: str, outbox: Outbox) -> AsyncIterator[None]:
        """The outbox gets the room for as long as this lasts. It raises a RoomError if it cannot."""
        gallery = self._gallery(await watched_invite(self._store, key), key)
        if len(gallery.watchers) + gallery.watchers_elsewhere >= MOST_WATCHERS:
            raise CrowdedError(MOST_WATCHERS)
        gallery.watchers[outbox] = False
        gallery.wake()
        try:
            yield
        finally:
            gallery.watchers.pop(outbox, None)
            gallery.wake()

    def _gallery(self, invite: str, key: str) -> Gallery:
        by_key = self._galleries.setdefault(invite, {})

        async def run(gallery: Gallery) -> None:
            try:
                await gallery.run()
            finally:
                for outbox in gallery.watchers:
                    outbox.end(StoreError())
                del by_key[key]
                if not by_key:
                    del self._galleries[invite]

        if key not in by_key:
            by_key[key] = Gallery(invite, key, self._store, self._threads, self._rooms, self._replication)
            self._tasks.add(task := asyncio.create_task(run(by_key[key])))
            task.add_done_callback(self._tasks.discard)
        return by_key[key]

    def _wake(self, invite: str) -> None:
        for gallery in self._galleries.get(invite, {}).values():
            gallery.wake()
