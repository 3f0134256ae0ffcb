"""One fault run on one store."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from itertools import cycle
from pathlib import Path
from random import Random

import httpx

from bench.faults.checker import Pair, read_stored, violations
from bench.faults.client import ACKNOWLEDGED, CLOCK, Client, Json, World
from bench.faults.club import Club, hold_nights
from bench.faults.club_checker import night_violations, read_stored_night
from bench.faults.servers import ForkedServer
from bench.faults.stores import Database
from bench.faults.watcher import Watcher
from tablier.rooms.rules.pace import PLAIN, Pace

# Each room's game, options and pace, and whether it is watched.
ROOMS: list[tuple[str, Json, Pace, bool]] = [
    ("backgammon", {}, PLAIN, False),
    ("cram", {}, PLAIN, False),
    ("cram", {"scattered": True}, PLAIN, False),
    ("backgammon", {}, CLOCK, True),
    ("cram", {}, CLOCK, False),
    ("backgammon", {}, Pace(any_time=True), True),
]
# Acts acknowledged between two faults, at least and at most.
ACTS_BETWEEN = (20, 60)
KILLS_PER_DEAF_CLIENT = 10
KILLS_PER_CLUB_REQUEST = 4
BLACKOUT_SECONDS = 18
ACTS_AFTERWARDS = 10
PATIENCE_SECONDS = 60


@dataclass(frozen=True)
class Plan:
    seed: int
    kills: int
    outages: int
    blackouts: int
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
        self._clubs: list[Club] = []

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
        self._check()

    def _check(self) -> None:
        url, counts = self._database.url, self.world.counts
        for pair in [*self._pairs, *(pair for club in self._clubs for pair in club.pairs)]:
            stored = read_stored(url, pair.players[0].invite)
            counts["acts stored"] += len(stored.acts)
            counts["acts stored with a clock's time"] += sum(row.at is not None for row in stored.acts)
            counts["acts stored ahead"] += sum("_ahead" in row.act for row in stored.acts)
            counts[f"rounds of {pair.game} finished"] += stored.room.round - 1
            self.world.violations += violations(pair, stored)
        for club in self._clubs:
            counts["club nights finished"] += 1
            counts["club tables finished"] += len(club.pairs)
            self.world.violations += night_violations(club, read_stored_night(url, club.code))

    def _seat_two(self, http: httpx.Client, number: int) -> Pair:
        game, options, pace, is_watched = ROOMS[number % len(ROOMS)]
        host, guest = (
            Client(self.world, f"room {number}, seat {seat}", options, Random(self._random.random()))
            for seat in (0, 1)
        )
        rooms = f"http://{self._random.choice(self.world.servers).address}/api/v1/rooms"
        terms = {"name": "", "pace": asdict(pace)}
        created = http.post(rooms, json={"token": host.token, "game": game, "options": options, **terms})
        host.invite = guest.invite = created.raise_for_status().json()["invite"]
        http.post(f"{rooms}/{host.invite}/join", json={"token": guest.token, **terms}).raise_for_status()
        if not is_watched:
            return Pair(game, options, (host, guest), pace)
        link = http.post(f"{rooms}/{host.invite}/watch", json={"token": host.token, "open": True})
        key, random = link.raise_for_status().json()["key"], Random(self._random.random())
        return Pair(
            game, options, (host, guest), pace, Watcher(self.world, f"room {number}, watcher", key, random)
        )

    async def _play(self) -> None:
        async with asyncio.TaskGroup() as group:
            pages = [*self._players, *(pair.watcher for pair in self._pairs if pair.watcher)]
            playing = [group.create_task(page.play()) for page in pages]
            nights = group.create_task(self._hold_nights())
            with suppress(_ViolationError):
                await self._storm(group)
                await self._calm()
                for task in playing:
                    task.cancel()
                await self._until(nights.done, lambda: "a club night does not end")
            for task in (*playing, nights):
                task.cancel()

    async def _hold_nights(self) -> None:
        # The dishonest server never stores a game's last move, so no night would get past its first round.
        if not self._plan.early_ack:
            await hold_nights(self.world, Random(self._random.random()), self._clubs)

    async def _storm(self, group: asyncio.TaskGroup) -> None:
        plan, random = self._plan, self._random
        faults = ["kill"] * plan.kills + ["outage"] * plan.outages + ["blackout"] * plan.blackouts
        faults += ["deaf"] * (1 + plan.kills // KILLS_PER_DEAF_CLIENT)
        random.shuffle(faults)
        outages = cycle(self._database.outages.items())
        for fault in faults:
            await self._let_them_play(random.randint(*ACTS_BETWEEN))
            if fault == "kill":
                await self._kill(random.choice(self.world.servers))
            elif fault == "blackout":
                await self._black_out()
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

        def asked() -> int:
            return self.world.requests[server.address or ""]

        if self._plan.early_ack or (self.world.counts["kills"] + 1) % KILLS_PER_CLUB_REQUEST:
            # The other servers may have all the players, until mishaps bring some back.
            await self._until(in_flight, lambda: "a server gets no acts")
        else:
            await self._until(asked, lambda: "a server gets no club requests")
        self.world.counts["club requests in flight at a kill"] += asked()
        self.world.counts["acts in flight at a kill"] += in_flight()
        server.kill()
        self.world.counts["kills"] += 1
        await asyncio.to_thread(server.start)

    async def _black_out(self) -> None:
        def running() -> int:
            clocks = [pair.players[0].room["clock"] for pair in self._pairs if pair.players[0].newest >= 0]
            return sum(any(clock["running"]) for clock in clocks if clock)

        await self._until(running, lambda: "no clock runs")
        self.world.counts["clocks running at a blackout"] += running()
        for server in self.world.servers:
            server.kill()
        await asyncio.sleep(BLACKOUT_SECONDS)
        for server in self.world.servers:
            await asyncio.to_thread(server.start)
        self.world.counts["blackouts"] += 1

    async def _calm(self) -> None:
        """With no more faults to shake them loose, all games must go on."""
        self.world.stormy = False
        goals = {player: len(player.acknowledged) + ACTS_AFTERWARDS for player in self._players}
        to_see = {pair.watcher: pair.players[0].newest + 1 for pair in self._pairs if pair.watcher}

        def stuck() -> list[str]:
            behind = [watcher.name for watcher, version in to_see.items() if watcher.newest < version]
            return behind + [player.name for player, goal in goals.items() if len(player.acknowledged) < goal]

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
