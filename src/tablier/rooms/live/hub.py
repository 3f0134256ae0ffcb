"""This server's rooms, put together."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import Executor
from contextlib import asynccontextmanager, suppress

from tablier.games.registry import find_game
from tablier.rooms.errors import StoreError
from tablier.rooms.live.acts import Acts, new_nonce
from tablier.rooms.live.live_room import LiveRooms
from tablier.rooms.live.presence import Presence
from tablier.rooms.live.replication import Replication
from tablier.rooms.live.snapshots import Snapshots
from tablier.rooms.live.sweeping import sweep
from tablier.rooms.rules.room import open_room
from tablier.rooms.store.transactions import Store

CHECK_SECONDS = 3
SWEEP_SECONDS = 60 * 60


class Hub:
    def __init__(self, store: Store, threads: Executor) -> None:
        """`threads` take the work that is too slow for the event loop."""
        snapshots = Snapshots(store, threads)
        self.store = store
        self.rooms = LiveRooms()
        self._replication = Replication(store, threads, self.rooms, snapshots)
        self.presence = Presence(store, self.rooms, snapshots, self._replication)
        self.acts = Acts(store, threads, snapshots, self._replication)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        with self._replication.listening():
            checking = _every(CHECK_SECONDS, self._replication.check)
            sweeping = _every(SWEEP_SECONDS, lambda: sweep(self.store.expiry, self.rooms))
            try:
                yield
            finally:
                checking.cancel()
                sweeping.cancel()

    async def create(self, token: str, game: str, options: object, name: str) -> str:
        return await self.store.create(token, open_room(find_game(game), options, name, new_nonce()))


def _every(seconds: float, work: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
    async def repeat() -> None:
        while True:
            # The store has logged the failure, and the next time will make up for it.
            with suppress(StoreError):
                await work()
            await asyncio.sleep(seconds)

    return asyncio.create_task(repeat())
