"""From a move being sent to the opponent having it, at a steady rate, beside boardgame.io."""

import asyncio

from bench.figures import percentile
from bench.load.commits import commit_times
from bench.load.plan import Plan
from bench.load.report import spread, table, verdict
from bench.load.servers import Site, peer, tablier
from bench.load.traffic import at_rate, rooms_for, seated, warm_up


async def latency(plan: Plan) -> None:
    commits: list[float] = []
    with tablier(plan.postgres) as ours, peer() as theirs:
        times: dict[Site, list[float]] = {ours: [], theirs: []}
        for site in times:
            await warm_up(site, plan.warm_up)
        for _ in range(plan.rounds):
            for site, found in times.items():
                async with seated(site, rooms_for(plan.paced_moves)) as rooms:
                    await asyncio.sleep(0.3)
                    found += await at_rate(rooms, plan.rate, plan.paced_moves)
            await asyncio.sleep(0.3)
            commits += commit_times(ours.database, plan.rate, plan.paced_moves)
    table(
        [f"At {plan.rate} a second", "Count", "p50, ms", "p99, ms"],
        *(spread(site.name, found) for site, found in times.items()),
        spread("A bare commit", commits),
    )
    our_p99, their_p99 = (percentile(found, 0.99) * 1000 for found in times.values())
    for name, share in (("median", 0.5), ("p99", 0.99)):
        allowed = their_p99 + percentile(commits, share) * 1000
        target = f"the peer's plus a {name} commit, {allowed:.2f} ms"
        verdict(f"A p99 of {our_p99:.2f} ms", target, our_p99 <= allowed)
