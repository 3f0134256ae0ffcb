"""Moves a second at saturation, beside boardgame.io. Seating and leaving count for neither server."""

import asyncio
from dataclasses import dataclass
from statistics import median
from time import perf_counter, process_time

import click

from bench.load.plan import Plan
from bench.load.report import table, verdict
from bench.load.servers import Site, peer, tablier
from bench.load.traffic import play_out, seated, warm_up

TARGET_ON_SQLITE = 1.0


@dataclass
class Tally:
    moves: int = 0
    seconds: float = 0
    cpu: float = 0
    database_cpu: float = 0
    client_cpu: float = 0


async def saturate(site: Site, room_count: int, batches: int) -> Tally:
    tally = Tally()
    for _ in range(batches):
        async with seated(site, room_count) as rooms:
            cpu, database_cpu = site.cpu(), site.database_cpu()
            client_cpu, began = process_time(), perf_counter()
            await play_out(rooms)
            tally.seconds += perf_counter() - began
            tally.client_cpu += process_time() - client_cpu
            tally.cpu += site.cpu() - cpu
            tally.database_cpu += site.database_cpu() - database_cpu
            tally.moves += sum(room.played for room in rooms)
    return tally


async def moves(plan: Plan) -> None:
    with tablier(plan.postgres) as ours, peer() as theirs:
        tallies: dict[Site, list[Tally]] = {ours: [], theirs: []}
        for site in tallies:
            await warm_up(site, plan.warm_up)
        for _ in range(plan.rounds):
            for site, found in tallies.items():
                # The other server is still seeing its players off.
                await asyncio.sleep(0.3)
                found.append(await saturate(site, plan.rooms, plan.batches))
    table(
        [
            "Server",
            "Moves a CPU second",
            "Range",
            "Moves a second",
            "The database's share, µs a move",
            "Clients' µs a move",
        ],
        *(_row(site, found) for site, found in tallies.items()),
    )
    our_rate, their_rate = (median(one.moves / one.cpu for one in found) for found in tallies.values())
    ratio = our_rate / their_rate
    figure = f"{ratio:.2f} times the peer's moves a CPU second"
    if plan.postgres:
        click.echo(f"{figure}, counting PostgreSQL's CPU")
    else:
        verdict(figure, f"{TARGET_ON_SQLITE}", ratio >= TARGET_ON_SQLITE)


def _row(site: Site, tallies: list[Tally]) -> list[object]:
    rates = [one.moves / one.cpu for one in tallies]
    return [
        site.name,
        f"{median(rates):,.0f}",
        f"{min(rates):,.0f} to {max(rates):,.0f}",
        f"{median(one.moves / one.seconds for one in tallies):,.0f}",
        f"{median(one.database_cpu / one.moves for one in tallies) * 1e6:.0f}" if site.database_pid else "",
        f"{median(one.client_cpu / one.moves for one in tallies) * 1e6:.0f}",
    ]
