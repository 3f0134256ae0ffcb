"""This server's rooms, put together."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import Executor
from contextlib import asynccontextmanager, suppress

from tablier.games.registry import find_game
from tablier.rooms.errors import StoreError
from tablier.rooms.live.acts import Acts
from tablier.rooms.live.live_room import LiveRooms
from tablier.rooms.live.presence import Presence
from tablier.rooms.live.replication import Replication
from tablier.rooms.live.snapshots import Snapshots
from tablier.rooms.live.sweeping import sweep
from tablier.rooms.live.timekeeping import Timekeeping
from tablier.rooms.live.watching import Watching
from tablier.rooms.rules.pace import PLAIN, Pace
from tablier.rooms.rules.rounds import open_room
from tablier.rooms.store.rulings import new_nonce
from tablier.rooms.store.transactions import Store
from tablier.rooms.store.uptime import TICK_SECONDS

CHECK_SECONDS = 3
SWEEP_SECONDS = 60 * 60


class Hub:
    def __init__(self, store: Store, threads: Executor) -> None:
        """`threads` take the work that is too slow for the event loop."""
        snapshots = Snapshots(store, threads)
        self.store = store
        self.rooms = LiveRooms()
        self.replication = Replication(store, threads, self.rooms, snapshots)
        self.presence = Presence(store, self.rooms, snapshots, self.replication)
        self.acts = Acts(store, threads, snapshots, self.replication)
        self.watching = Watching(store, threads, self.rooms, self.replication)
        self.timekeeping = Timekeeping(store, self.rooms, self.replication)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        with self.replication.listening():
            checking = every(CHECK_SECONDS, self.replication.check)
            sweeping = every(SWEEP_SECONDS, lambda: sweep(self.store.expiry, self.rooms))
            ticking = every(TICK_SECONDS, self.timekeeping.tick)
            try:
                yield
            finally:
                checking.cancel()
                sweeping.cancel()
                ticking.cancel()
                self.watching.close()

    async def create(self, token: str, game: str, options: object, name: str, pace: Pace = PLAIN) -> str:
        return await self.store.create(token, open_room(find_game(game), options, name, new_nonce(), pace))


def every(seconds: float, work: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
    async def repeat() -> None:
        while True:
            # The store has logged the failure, and the next time will make up for it.
            with suppress(StoreError):
                await work()
            await asyncio.sleep(seconds)

    return asyncio.create_task(repeat())
