"""Pages that only follow a socket, from any server, and note all that they are shown."""

import asyncio
import json
import re
from collections.abc import Callable
from contextlib import suppress
from random import Random

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from bench.faults.client import MISHAPS, RETRY_SECONDS, Json, World, summary
from tablier.server.routes.sockets import CLOSE_CODES

_HASH = re.compile("[0-9a-f]{64}")


async def follow(world: World, name: str, path: str, random: Random, see: Callable[[str], int]) -> None:
    """`see` takes each message, and gives its version."""
    newest = -1
    while True:
        address = await world.any_address(random)
        with suppress(OSError, InvalidHandshake):
            socket = await connect(f"ws://{address}{path}", proxy=None, max_size=None, ping_interval=None)
            try:
                while not (world.stormy and random.random() < MISHAPS["cut"]):
                    if (version := see(str(await socket.recv()))) < newest:
                        world.violations.append(f"{name}: rewound: shown version {version} after {newest}")
                    newest = version
            except ConnectionClosed as closed:
                if closed.rcvd and closed.rcvd.code in CLOSE_CODES.values():
                    world.violations.append(f"{name}: shut out: {closed.rcvd}")
            finally:
                socket.transport.abort()
        await asyncio.sleep(RETRY_SECONDS)


class Watcher:
    def __init__(self, world: World, name: str, key: str, random: Random) -> None:
        self.name, self.newest = name, -1
        self.told: set[tuple[int, int]] = set()
        # The version at which each link, commitment or nonce was first shown.
        self.first_shown: dict[str, int] = {}
        self._world, self._key, self._random = world, key, random
        self._actions: list[Json] = []

    async def play(self) -> None:
        await follow(self._world, self.name, f"/api/v1/watch/{self._key}/socket", self._random, self._see)

    def _see(self, text: str) -> int:
        sight = json.loads(text)
        self._world.counts["sights shown to watchers"] += 1
        self.newest = sight["room"]["version"]
        self._actions = sight["actions"] if sight["whole"] else self._actions + sight["actions"]
        self.told.add((self.newest, summary(sight["room"], self._actions)))
        for shown in _HASH.findall(text):
            self.first_shown.setdefault(shown, self.newest)
        return self.newest
