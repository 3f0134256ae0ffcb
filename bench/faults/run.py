"""One fault run on one store."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random

import httpx

from bench.faults.checker import Pair, read_stored, violations
from bench.faults.client import ACKNOWLEDGED, Client, Json, World
from bench.faults.servers import ForkedServer
from bench.faults.stores import Database

GAMES: list[tuple[str, Json]] = [("backgammon", {}), ("cram", {}), ("cram", {"scattered": True})]
# Acts acknowledged between two faults, at least and at most.
ACTS_BETWEEN = (20, 60)
KILLS_PER_DEAF_CLIENT = 10
ACTS_AFTERWARDS = 10
PATIENCE_SECONDS = 60


@dataclass(frozen=True)
class Plan:
    seed: int
    kills: int
    outages: int
    rooms: int
    early_ack: bool


class _ViolationError(Exception):
    """Ends the faults early. The checker still has its say."""


class Run:
    def __init__(self, plan: Plan, database: Database, folder: Path) -> None:
        logs = [folder / f"server-{number}.log" for number in range(database.servers)]
        self.world = World([ForkedServer(database.url, log, plan.early_ack) for log in logs])
        self._plan, self._database, self._random = plan, database, Random(plan.seed)
        self._pairs: list[Pair] = []
        self._players: list[Client] = []

    def carry_out(self) -> None:
        try:
            for server in self.world.servers:
                server.start()
            with httpx.Client(trust_env=False, timeout=PATIENCE_SECONDS) as http:
                self._pairs = [self._seat_two(http, number) for number in range(self._plan.rooms)]
            self._players = [player for pair in self._pairs for player in pair.players]
            asyncio.run(self._play())
        finally:
            # No server gets the chance to write out what it still owes.
            for server in self.world.servers:
                server.kill()
        for pair in self._pairs:
            stored = read_stored(self._database.url, pair.players[0].invite)
            self.world.counts["acts stored"] += len(stored.acts)
            self.world.counts[f"rounds of {pair.game} finished"] += stored.room.round - 1
            self.world.violations += violations(pair, stored)

    def _seat_two(self, http: httpx.Client, number: int) -> Pair:
        game, options = GAMES[number % len(GAMES)]
        host, guest = (
            Client(self.world, f"room {number}, seat {seat}", options, Random(self._random.random()))
            for seat in (0, 1)
        )
        rooms = f"http://{self._random.choice(self.world.servers).address}/api/v1/rooms"
        created = http.post(rooms, json={"token": host.token, "game": game, "options": options, "name": ""})
        host.invite = guest.invite = created.raise_for_status().json()["invite"]
        http.post(f"{rooms}/{host.invite}/join", json={"token": guest.token, "name": ""}).raise_for_status()
        return Pair(game, options, (host, guest))

    async def _play(self) -> None:
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(player.play()) for player in self._players]
            with suppress(_ViolationError):
                await self._storm(group)
                await self._calm()
            for task in playing:
                task.cancel()

    async def _storm(self, group: asyncio.TaskGroup) -> None:
        plan, random = self._plan, self._random
        faults = ["kill"] * plan.kills + ["outage"] * plan.outages
        faults += ["deaf"] * (1 + plan.kills // KILLS_PER_DEAF_CLIENT)
        random.shuffle(faults)
        outages = cycle(self._database.outages.items())
        for fault in faults:
            await self._let_them_play(random.randint(*ACTS_BETWEEN))
            if fault == "kill":
                await self._kill(random.choice(self.world.servers))
            elif fault == "deaf":
                group.create_task(random.choice(self._players).stop_reading())
            else:
                name, outage = next(outages)
                await asyncio.to_thread(outage)
                self.world.counts[name] += 1

    async def _let_them_play(self, acts: int) -> None:
        goal = self.world.counts[ACKNOWLEDGED] + acts
        await self._until(lambda: self.world.counts[ACKNOWLEDGED] >= goal, lambda: "play has stopped")

    async def _kill(self, server: ForkedServer) -> None:
        def in_flight() -> int:
            return sum(player.waiting_on is server for player in self._players)

        # The other servers may have all the players, until mishaps bring some back.
        await self._until(in_flight, lambda: "a server gets no acts")
        self.world.counts["acts in flight at a kill"] += in_flight()
        server.kill()
        self.world.counts["kills"] += 1
        await asyncio.to_thread(server.start)

    async def _calm(self) -> None:
        """With no more faults to shake them loose, all games must go on."""
        self.world.stormy = False
        goals = {player: len(player.acknowledged) + ACTS_AFTERWARDS for player in self._players}

        def stuck() -> list[str]:
            return [player.name for player, goal in goals.items() if len(player.acknowledged) < goal]

        await self._until(lambda: not stuck(), lambda: f"no progress for {'; '.join(stuck())}")

    async def _until(self, condition: Callable[[], object], otherwise: Callable[[], str]) -> None:
        clock = asyncio.get_running_loop().time
        deadline = clock() + PATIENCE_SECONDS
        while not self.world.violations:
            if condition():
                return
            if clock() > deadline:
                self.world.violations.append(f"stuck for {PATIENCE_SECONDS} s: {otherwise()}")
            await asyncio.sleep(0.003)
        raise _ViolationError
