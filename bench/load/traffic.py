"""The ways in which rooms are filled and played. Each gives up on a server that stops answering."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from math import ceil
from time import perf_counter

from bench.load.rooms import FEWEST_MOVES, Room
from bench.load.servers import Site

PATIENCE = 60
_ARRIVING_AT_ONCE = 32


@asynccontextmanager
async def seated(site: Site, count: int) -> AsyncIterator[list[Room]]:
    rooms = [site.room(site.port, next(site.seeds)) for _ in range(count)]
    waiting = iter(rooms)

    async def usher() -> None:
        for room in waiting:
            async with asyncio.timeout(PATIENCE):
                await room.open()

    try:
        await asyncio.gather(*(usher() for _ in range(_ARRIVING_AT_ONCE)))
        yield rooms
    finally:
        for room in rooms:
            room.close()


async def play_out(rooms: Sequence[Room]) -> None:
    """Every room moves as soon as it can, to the end of its game."""
    async with asyncio.timeout(PATIENCE):
        await asyncio.gather(*(room.play(room.moves_left) for room in rooms))


async def warm_up(site: Site, games: int) -> None:
    async with seated(site, games) as rooms:
        await play_out(rooms)


async def at_rate(rooms: Sequence[Room], rate: float, moves: int) -> list[float]:
    """Each move's latency. The rooms move in turn, by the clock, however slowly the server answers."""
    began, sent = perf_counter(), []
    async with asyncio.timeout(moves / rate + PATIENCE):
        for number in range(moves):
            await asyncio.sleep(began + number / rate - perf_counter())
            sent.append(asyncio.create_task(rooms[number % len(rooms)].move()))
        return await asyncio.gather(*sent)


def rooms_for(moves: int) -> int:
    return ceil(moves / FEWEST_MOVES)
