"""Memory, and the cost of a move, as one process goes from a tenth of a crowd to all of it."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import count
from time import perf_counter

import click

from bench.load.plan import Plan
from bench.load.processes import resident_megabytes
from bench.load.report import table, verdict
from bench.load.rooms import Room
from bench.load.servers import Site, tablier
from bench.load.traffic import PATIENCE, at_rate, seated, warm_up

TARGET_MEGABYTES = 1000
PAGE_PING_SECONDS = 8
# A small crowd's rooms make this many moves each, and a crowd this many times larger makes one each.
_GROWTH = 10


async def crowd(plan: Plan) -> None:
    few = max(1, plan.crowd // _GROWTH)
    with tablier(plan.postgres) as site:
        await warm_up(site, min(few, plan.warm_up))
        memory = {"Before": resident_megabytes(site.pid)}
        async with seated(site, few) as rooms:
            small = await _costs(site, rooms, plan)
        async with seated(site, plan.crowd) as rooms:
            await _stagger(rooms)
            large = await _costs(site, rooms, plan)
            memory[f"{plan.crowd:,} rooms"] = resident_megabytes(site.pid)
        await asyncio.sleep(plan.seconds)
        memory["After they leave"] = resident_megabytes(site.pid)
        async with seated(site, plan.crowd) as rooms:
            await _stagger(rooms)
            memory["A second wave"] = resident_megabytes(site.pid)
        await asyncio.sleep(plan.seconds)
        memory["After it leaves"] = resident_megabytes(site.pid)
    table(
        ["Rooms", "Keep-alives, % of a core", "µs a move, with them", "µs a move, less them"],
        *(
            [f"{size:,}", f"{idle * 100:.1f}", f"{gross * 1e6:.0f}", f"{net * 1e6:.0f}"]
            for size, (idle, gross, net) in ((few, small), (plan.crowd, large))
        ),
    )
    click.echo(f"A move costs {large[2] / small[2]:.2f} times as much in the larger crowd")
    table(["Moment", "Resident MB"], *([moment, f"{size:.0f}"] for moment, size in memory.items()))
    peak = max(memory.values())
    verdict(f"{peak:.0f} MB at most", f"{TARGET_MEGABYTES} MB", peak <= TARGET_MEGABYTES)


async def _stagger(rooms: Sequence[Room]) -> None:
    """So that one move in each room meets the same stages of a game as the small crowd's moves do."""
    for start in range(0, len(rooms), 200):
        async with asyncio.timeout(PATIENCE):
            batch = enumerate(rooms[start : start + 200])
            await asyncio.gather(*(room.play(number % _GROWTH) for number, room in batch))


async def _costs(site: Site, rooms: Sequence[Room], plan: Plan) -> tuple[float, float, float]:
    """The share of a core that idling takes, and a move's CPU seconds with and without that share."""
    moves = min(plan.crowd, len(rooms) * _GROWTH)
    async with _pinging(rooms):
        cpu, began = site.cpu(), perf_counter()
        await asyncio.sleep(plan.seconds)
        idle = (site.cpu() - cpu) / (perf_counter() - began)
        cpu, began = site.cpu(), perf_counter()
        await at_rate(rooms, moves / plan.seconds, moves)
        used = site.cpu() - cpu
        return idle, used / moves, (used - idle * (perf_counter() - began)) / moves


@asynccontextmanager
async def _pinging(rooms: Sequence[Room]) -> AsyncIterator[None]:
    sockets = [socket for room in rooms for socket in room.sockets]

    async def ping() -> None:
        began = perf_counter()
        for number in count():
            await asyncio.sleep(began + number * PAGE_PING_SECONDS / len(sockets) - perf_counter())
            sockets[number % len(sockets)].send('{"type":"ping"}')

    pinging = asyncio.create_task(ping())
    try:
        yield
    finally:
        pinging.cancel()
