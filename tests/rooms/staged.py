"""Real hubs and stores in the test's own process, on a stopwatch that only the test moves."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count

from tablier.rooms.live.hub import Hub
from tablier.rooms.live.outbox import Outbox
from tablier.rooms.store.database import open_database
from tablier.rooms.store.transactions import Store
from tablier.rooms.store.uptime import RECONNECTING_SECONDS
from tablier.rooms.wire import Act, Hello
from tests.rooms.client import PATIENCE, View


class Stage(ExitStack):
    """Each server's stopwatch has its own zero, as on machines that know nothing of each other."""

    def __init__(self, database_url):
        super().__init__()
        self.url, self.now, self.hubs = database_url, 0.0, {}
        self._threads = self.enter_context(ThreadPoolExecutor(1))
        self._zeros = count(0, 12_345.6)

    async def start(self):
        zero, running = next(self._zeros), self.enter_context(ExitStack())
        store = Store(open_database(self.url), lambda: 1_800_000_000 + self.now, lambda: self.now - zero)
        running.enter_context(store)
        self.hubs[hub := Hub(store, self._threads)] = running
        await hub.timekeeping.tick()
        await hub.replication.check()
        return hub

    async def settled(self):
        """A server whose time has begun to pass."""
        hub = await self.start()
        await self.pass_(RECONNECTING_SECONDS)
        return hub

    def kill(self, hub):
        self.hubs.pop(hub).close()

    async def pass_(self, seconds, frozen=()):
        """Every server ticks each second, as it would."""
        for _ in range(seconds):
            self.now += 1
            for hub in self.hubs:
                if hub not in frozen:
                    await hub.timekeeping.tick()

    async def seat_two(self, hubs, game, options, pace):
        host, guest = Seated(), Seated()
        host.invite = guest.invite = await hubs[0].create(host.token, game, options, "", pace)
        await hubs[0].presence.join(host.invite, guest.token, "", pace)
        await host.connect(hubs[0])
        await guest.connect(hubs[-1])
        for player in (host, guest):
            await player.until(lambda: all(player.present))  # noqa: B023
        return host, guest


class _Straight(Outbox):
    def __init__(self, view):
        super().__init__()
        self.send = view.hear


class Seated(View):
    _ids = count()

    async def connect(self, hub):
        hello = Hello(token=self.token, tab="tab", resume=False)
        self.hub, self.connection = hub, await hub.presence.enter(self.invite, hello, _Straight(self))

    async def leave(self):
        await self.hub.presence.leave(self.connection)

    async def until(self, condition):
        """No wake-ups pass between these hubs, so each looks for itself."""
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await self.hub.replication.check()
                await asyncio.sleep(0.002)

    async def catch_up(self):
        stored = await self.hub.store.load(self.invite)
        await self.until(lambda: self.version == stored.version)
        return self

    async def act(self, act, *, catch_up=True):
        """Gives the refusal's code, if there is one."""
        if catch_up:
            await self.catch_up()
        act_id = str(next(self._ids))
        text = json.dumps({"type": "act", "id": act_id, "version": self.version, "act": act})
        await self.hub.acts.handle(self.connection, Act.model_validate_json(text))
        return next(each for each in self.heard if act_id in (each.get("ack"), each.get("id"))).get("code")

    async def do_due(self):
        assert await self.act((await self.catch_up()).due()) is None
