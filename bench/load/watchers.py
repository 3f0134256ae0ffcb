"""A room's moves with a crowd watching, beside the same moves on a server where nobody does."""

import asyncio
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from multiprocessing.connection import Connection
from random import Random
from time import perf_counter

import uvloop

from bench.figures import percentile
from bench.load.plan import Plan
from bench.load.report import spread, table, verdict
from bench.load.rooms import SIDE, TablierRoom, random_game
from bench.load.servers import tablier
from bench.load.sockets import Socket, post
from bench.load.traffic import PATIENCE, warm_up

MOST_SLOWDOWN = 1.5
# Far brisker than people play, and at random moments, so that many moves meet the last one's news going out.
MEAN_PAUSE_SECONDS = 0.15
_VERSION = re.compile(rb'"version":(\d+)')


class LastingRoom(TablierRoom):
    """It plays round after round, and notes when each version was made."""

    def __init__(self, port: int) -> None:
        super().__init__(port, 0)
        self.made: dict[int, float] = {}

    async def watch_key(self) -> str:
        answer = await post(self.port, f"{self.path}/watch", {"token": self.host_token, "open": True})
        return answer.json()["key"]

    async def play_game(self, seed: int, mean_pause: float = MEAN_PAUSE_SECONDS) -> list[float]:
        self._moves, self.played, pauses, times = random_game(seed), 0, Random(seed), []
        while self.moves_left:
            await asyncio.sleep(pauses.expovariate(1 / mean_pause))
            self.made[self._first_version + self.played + 1] = perf_counter()
            times.append(await self.move())
        await self._next_round()
        return times

    async def _next_round(self) -> None:
        version = self._first_version + self.played
        offer = {"type": "offer", "options": {"rows": SIDE, "columns": SIDE}}
        heard = [asyncio.Queue[bytes]() for _ in self.sockets]
        for socket, queue in zip(self.sockets, heard, strict=True):
            socket.hear = queue.put_nowait
        for seat, act, answer in ((0, offer, b'"update"'), (1, {"type": "accept"}, b'"snapshot"')):
            self.sockets[seat].send(
                json.dumps({"type": "act", "id": str(version), "version": version, "act": act})
            )
            version += 1
            for queue in heard:
                while answer not in await queue.get():
                    pass
        # Who starts alternates from round to round.
        self.sockets.reverse()
        for seat, socket in enumerate(self.sockets):
            socket.hear = partial(self._hear, seat)
        self._first_version = version


def _watch(port: int, key: str, count: int, parent: Connection) -> None:
    """Real watchers have machines of their own, so these take only the time that nobody else wants."""
    os.nice(19)
    told: list[list[tuple[int, float]]] = [[] for _ in range(count)]

    def hear(own: list[tuple[int, float]], message: bytes) -> None:
        if found := _VERSION.search(message):
            own.append((int(found[1]), perf_counter()))

    async def watch() -> None:
        sockets = [await Socket.open(port, f"/api/v1/watch/{key}/socket", lambda _: None) for _ in told]
        for socket, own in zip(sockets, told, strict=True):
            await socket.expect(b'"sight"')
            socket.hear = partial(hear, own)
        parent.send(None)
        await asyncio.to_thread(parent.recv)

    uvloop.run(watch())
    parent.send(told)


@contextmanager
def _watching(port: int, key: str, count: int) -> Iterator[Connection]:
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_watch, args=(port, key, count, theirs), daemon=True)
    process.start()
    try:
        yield ours
    finally:
        process.kill()


def _delays(made: dict[int, float], told: list[tuple[int, float]]) -> Iterator[float]:
    """How long after each move this watcher had it."""
    news = iter(told)
    version, when = next(news)
    for move, sent in made.items():
        while version < move:
            version, when = next(news, (None, 0.0))
            if version is None:
                raise RuntimeError("a watcher was never shown the last moves")
        yield when - sent


async def watchers(plan: Plan) -> None:
    with tablier(plan.postgres) as quiet, tablier(plan.postgres) as watched:
        times: dict[LastingRoom, list[float]] = {}
        for site in (quiet, watched):
            await warm_up(site, plan.warm_up)
            times[room := LastingRoom(site.port)] = []
            await room.open()
        with _watching(watched.port, await room.watch_key(), plan.watchers) as crowd:
            await asyncio.wait_for(asyncio.to_thread(crowd.recv), PATIENCE)
            await asyncio.sleep(1)
            for seed in range(plan.watched_games):
                for each, found in times.items():
                    async with asyncio.timeout(PATIENCE):
                        found += await each.play_game(seed)
                    await asyncio.sleep(0.6)
            crowd.send(None)
            delays = [delay for told in crowd.recv() for delay in _delays(room.made, told)]
        for each in times:
            each.close()
    alone, crowded = times.values()
    table(
        ["From a move being sent", "Count", "p50, ms", "p99, ms"],
        spread("To the opponent, with no watchers", alone),
        spread(f"To the opponent, with {plan.watchers}", crowded),
        spread("To a watcher", delays),
    )
    ratio = percentile(crowded, 0.99) / percentile(alone, 0.99)
    verdict(f"{ratio:.2f} times the p99 with no watchers", f"at most {MOST_SLOWDOWN}", ratio <= MOST_SLOWDOWN)
