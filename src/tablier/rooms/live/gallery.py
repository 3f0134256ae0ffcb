"""One room's watchers on this server. They follow the database, a moment behind, and hold nobody up."""

import asyncio
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import replace

import msgspec

from tablier.games.frame import frame_of
from tablier.games.table import Table
from tablier.rooms.errors import RoomError, StoreError, reporting_damage
from tablier.rooms.live.live_room import LiveRooms
from tablier.rooms.live.outbox import Outbox
from tablier.rooms.live.replication import Replication
from tablier.rooms.live.updates import info_of
from tablier.rooms.rules.state import Room
from tablier.rooms.store.history import read_history
from tablier.rooms.store.transactions import Store
from tablier.rooms.store.watching import Watched, read_watched, store_audience
from tablier.rooms.wire import Sight

# A move and the acts of the roll after it make one message, and are over before it goes out.
GATHERING_SECONDS = 0.1
# A wake-up can be lost, and a page's idea of the time can drift.
LOOK_SECONDS = 3
# Between these few messages the event loop is free for a player's act.
SENT_AT_ONCE, PAUSE_SECONDS = 2, 0.001
# An act that takes longer is waiting for its database, not for this process.
MOST_PAUSES = 20
# More actions than this are replayed on a thread.
FEW_ACTIONS = 3


class Gallery:
    def __init__(
        self, invite: str, key: str, store: Store, threads: Executor, rooms: LiveRooms, others: Replication
    ) -> None:
        self.invite, self._key = invite, key
        self._store, self._threads, self._rooms, self._others = store, threads, rooms, others
        # Each watcher, and whether it has been shown the round.
        self.watchers: dict[Outbox, bool] = {}
        self.watchers_elsewhere = 0
        self._counted = 0
        self._room: Room | None = None
        self._whole: Sight | None = None
        self._news = asyncio.Event()

    def wake(self) -> None:
        self._news.set()

    async def run(self) -> None:
        """Returns once nobody is left, with no pause in which another could come."""
        while self.watchers or self._counted:
            self._news.clear()
            try:
                await self._count()
                if self.watchers:
                    await self._show(await self._look())
            except StoreError:
                await asyncio.sleep(LOOK_SECONDS)
                continue
            except RoomError as reason:
                for outbox in self.watchers:
                    outbox.end(reason)
                self.watchers.clear()
                continue
            if self.watchers:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._news.wait(), LOOK_SECONDS)
                await asyncio.sleep(GATHERING_SECONDS)

    async def _count(self) -> None:
        if (watchers := len(self.watchers)) == self._counted:
            return
        self._rooms.count_watchers(self.invite, self._key, watchers)
        if self._store.is_shared:
            await store_audience(self._store, self.invite, self._key, watchers)
            self._others.announce(self.invite)
        self._counted = watchers

    async def _look(self) -> str | None:
        """Reads the room, and gives what is new for those who have seen the rest."""
        watched = await read_watched(self._store, self.invite, self._key, self._room)
        last = None if watched.whole or self._room is None else self._room.table
        if last and len(watched.actions) <= FEW_ACTIONS and not (watched.actions and last.is_slow):
            news = self._sight_of(watched, last)
        else:
            loop = asyncio.get_running_loop()
            news = await loop.run_in_executor(self._threads, self._sight_of, watched, last)
        live, elsewhere = self._rooms.find(self.invite), watched.summary.elsewhere
        here = live.seats if live else {}
        self.watchers_elsewhere = watched.summary.watchers_elsewhere
        news = replace(
            news,
            present=(0 in here or elsewhere[0], 1 in here or elsewhere[1]),
            watchers=self._counted + self.watchers_elsewhere,
            now=self._store.uptime.now_for(watched.room),
        )
        before, self._room = self._whole, watched.room
        self._whole = news if before is None or news.whole else _joined(before, news)
        return _text(news) if before is None or _is_news(before, news) else None

    @staticmethod
    @reporting_damage()
    def _sight_of(watched: Watched, table: Table | None) -> Sight:
        """With no legal moves, and only the links of draws that have been made."""
        room = watched.room
        record, links = read_history(room.table.game.name, room.options, watched.actions)
        frames = []
        if table is None:
            table = Table.start(room.table.game, room.options)
            frames.append(frame_of(table, None, None, with_moves=False))
        for number, action in enumerate(record.actions, start=1):
            before, table = table, room.table if number == len(record.actions) else table.step(action)
            frames.append(frame_of(table, before, action, with_moves=False))
        return Sight(
            whole=watched.whole,
            game=record.game,
            options=room.options,
            room=info_of(room),
            actions=list(record.actions),
            frames=frames,
            links=links,
            present=(False, False),
            watchers=0,
            now=None,
        )

    async def _show(self, news: str | None) -> None:
        whole = _text(self._whole) if self._whole and not all(self.watchers.values()) else None
        texts = [(outbox, news if has_seen else whole) for outbox, has_seen in self.watchers.items()]
        self.watchers = dict.fromkeys(self.watchers, True)
        for number, (outbox, text) in enumerate(((o, text) for o, text in texts if text), start=1):
            outbox.send(text)
            if number % SENT_AT_ONCE == 0:
                await self._give_way()

    async def _give_way(self) -> None:
        for _ in range(MOST_PAUSES):
            await asyncio.sleep(PAUSE_SECONDS)
            live = self._rooms.find(self.invite)
            if not (live and live.lock.locked()):
                return


def _joined(before: Sight, news: Sight) -> Sight:
    return replace(
        news,
        whole=True,
        actions=before.actions + news.actions,
        frames=before.frames + news.frames,
        links=before.links + news.links,
    )


def _is_news(before: Sight, sight: Sight) -> bool:
    # The time always counts as news while a clock runs, since it may have stood still.
    if sight.whole or (sight.room.clock and any(sight.room.clock.running)):
        return True
    told = before.room.version, before.present, before.watchers
    return told != (sight.room.version, sight.present, sight.watchers)


def _text(sight: Sight) -> str:
    return msgspec.json.encode(sight).decode()
