"""This server's club nights, put together."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor
from contextlib import asynccontextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

from tablier.events.live.desk import Desk
from tablier.events.live.feed import Feed, Follower
from tablier.events.rules.night import Night
from tablier.events.store.nights import NightStore
from tablier.events.store.state import write_night
from tablier.rooms.errors import CrowdedError, StoreError
from tablier.rooms.live.hub import SWEEP_SECONDS, Hub, every
from tablier.rooms.live.outbox import Outbox

# For one night, on each server.
MOST_FOLLOWERS = 300

T = TypeVar("T")


class Nights:
    def __init__(self, hub: Hub, threads: Executor) -> None:
        """`threads` pair rounds, and read and write what is too large for the event loop."""
        self.hub, self._threads = hub, threads
        self._store = NightStore(hub.store)
        self._desks: WeakValueDictionary[str, Desk] = WeakValueDictionary()
        self._feeds: dict[str, Feed] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        hub.replication.listeners.append(self._hear)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._tasks.add(every(SWEEP_SECONDS, self._store.sweep))
        try:
            yield
        finally:
            for task in self._tasks:
                task.cancel()

    def count(self) -> int:
        return sum(len(feed.followers) for feed in self._feeds.values())

    async def create(self, night: Night) -> str:
        return await self._store.create(night.organiser, write_night(night))

    async def in_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    def desk(self, code: str) -> Desk:
        """It lasts for as long as a request or a feed holds it."""
        return self._desks.setdefault(code, Desk(code, self.hub, self._store, self._threads))

    @asynccontextmanager
    async def follow(self, code: str, origin: str | None, outbox: Outbox) -> AsyncIterator[None]:
        """The outbox gets the night for as long as this lasts."""
        feed = self._feeds.get(code) or self._start_feed(code)
        if len(feed.followers) >= MOST_FOLLOWERS:
            raise CrowdedError(MOST_FOLLOWERS)
        feed.followers[outbox] = Follower(origin)
        feed.hear(code)
        try:
            yield
        finally:
            feed.followers.pop(outbox, None)

    def _start_feed(self, code: str) -> Feed:
        feed = self._feeds[code] = Feed(self.desk(code), self._threads)

        async def run() -> None:
            try:
                await feed.run()
            finally:
                for outbox in feed.followers:
                    outbox.end(StoreError())
                del self._feeds[code]

        self._tasks.add(task := asyncio.create_task(run()))
        task.add_done_callback(self._tasks.discard)
        return feed

    def _hear(self, name: str) -> None:
        for feed in self._feeds.values():
            feed.hear(name)
