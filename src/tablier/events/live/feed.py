"""The pages that follow one night on this server. They follow the database, and hold nobody up."""

import asyncio
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass, replace

import msgspec

from tablier.events.live.desk import Desk, Stored
from tablier.events.live.views import view_of
from tablier.rooms.errors import RoomError, StoreError
from tablier.rooms.live.outbox import Outbox

# However many tables are moving, the night is looked at no more often than this.
GATHERING_SECONDS = 0.2
# A wake-up can be lost.
LOOK_SECONDS = 3
# A long round robin's view is large, so its pages are told less often.
CHARACTERS_A_SECOND = 8_000_000


@dataclass(slots=True)
class Follower:
    origin: str | None
    shown: str | None = None


class Feed:
    def __init__(self, desk: Desk, threads: Executor) -> None:
        self._desk, self._threads = desk, threads
        self.followers: dict[Outbox, Follower] = {}
        # The night's code and its open rooms' invites: a change to any of them may be news.
        self._names = {desk.code}
        self._news = asyncio.Event()

    def hear(self, name: str) -> None:
        if name in self._names:
            self._news.set()

    async def run(self) -> None:
        """Returns once nobody is left, with no pause in which another could come."""
        while self.followers:
            self._news.clear()
            try:
                stored = await self._desk.use()
            except StoreError:
                await asyncio.sleep(LOOK_SECONDS)
                continue
            except RoomError as reason:
                for outbox in self.followers:
                    outbox.end(reason)
                self.followers.clear()
                return
            self._names = {self._desk.code, *stored.open_invites}
            await self._show(stored)
            await asyncio.sleep(GATHERING_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), LOOK_SECONDS)

    async def _show(self, stored: Stored) -> None:
        stamp = stored.revision.stamp
        behind = [(outbox, each) for outbox, each in self.followers.items() if each.shown != stamp]
        if not behind:
            return
        origins = {follower.origin for _, follower in behind}
        texts = await asyncio.get_running_loop().run_in_executor(self._threads, _texts, stored, origins)
        for outbox, follower in behind:
            follower.shown = stamp
            outbox.send(text := texts[follower.origin])
            await asyncio.sleep(len(text) / CHARACTERS_A_SECOND)


def _texts(stored: Stored, origins: set[str | None]) -> dict[str | None, str]:
    view = view_of(stored, None)
    return {origin: msgspec.json.encode(replace(view, origin=origin)).decode() for origin in origins}
