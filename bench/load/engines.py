"""Room moves while more players ask for the computer's move than the engines can serve."""

import asyncio
from collections import Counter
from random import uniform
from time import perf_counter

from bench.figures import percentile
from bench.load.plan import Plan
from bench.load.processes import cpu_of, family
from bench.load.report import spread, table, verdict
from bench.load.servers import Site, tablier
from bench.load.sockets import post
from bench.load.traffic import PATIENCE, at_rate, rooms_for, seated, warm_up
from bench.start import RECORD

TARGET = 2
# More than the engines and their queue hold.
_ASKERS = 80
_ROUTES = "/api/v1/games/cram"
_TOLD_TO_RETRY = "503 with Retry-After"


async def engines(plan: Plan) -> None:
    answers: Counter[str] = Counter()
    with tablier(plan.postgres, engines=True) as site:
        async with asyncio.timeout(PATIENCE):
            start = (await post(site.port, f"{_ROUTES}/replay", {"record": RECORD})).json()["frames"][0]
            question = {"state": start["state"], "level": "hard"}
            (await post(site.port, f"{_ROUTES}/choose", question)).json()
        await warm_up(site, plan.warm_up)
        idle, idle_cores = await _measure(site, plan)
        askers = [asyncio.create_task(_keep_asking(site, question, answers)) for _ in range(_ASKERS)]
        try:
            busy, busy_cores = await _measure(site, plan)
        finally:
            for asker in askers:
                asker.cancel()
            failures = await asyncio.gather(*askers, return_exceptions=True)
        answers.update(repr(failure) for failure in failures if isinstance(failure, Exception))
    table(
        ["Engines", "Moves", "p50, ms", "p99, ms", "Cores that the engines use"],
        [*spread("Idle", idle), f"{idle_cores:.2f}"],
        [*spread("Saturated", busy), f"{busy_cores:.2f}"],
    )
    ratio = percentile(busy, 0.99) / percentile(idle, 0.99)
    verdict(f"{ratio:.2f} times the idle p99", f"{TARGET} at most", ratio <= TARGET)
    verdict(
        f"Engine requests got {dict(answers)}",
        f"a {_TOLD_TO_RETRY} for the extra ones",
        set(answers) - {"200"} == {_TOLD_TO_RETRY},
    )


async def _measure(site: Site, plan: Plan) -> tuple[list[float], float]:
    moves = plan.paced_moves * plan.rounds
    async with seated(site, rooms_for(moves)) as rooms:
        await asyncio.sleep(0.3)
        children = family(site.pid)[1:]
        cpu, began = cpu_of(children), perf_counter()
        times = await at_rate(rooms, plan.rate, moves)
        return times, (cpu_of(children) - cpu) / (perf_counter() - began)


async def _keep_asking(site: Site, question: object, answers: Counter[str]) -> None:
    while True:
        answer = await post(site.port, f"{_ROUTES}/choose", question)
        wait = answer.head.partition(b"\r\nretry-after:")[2].split()
        answers[_TOLD_TO_RETRY if wait and answer.status == 503 else str(answer.status)] += 1
        if answer.status != 200:
            # As the page does, so that those who were refused together do not return together.
            await asyncio.sleep((int(wait[0]) if wait else 1) * uniform(1, 1.5))
