"""A class on one address plays Hard on one engine worker, with an Easy player and a review beside it."""

import asyncio
import tempfile
from collections import Counter
from collections.abc import Sequence
from random import Random
from time import monotonic

import click

from bench.figures import percentile
from bench.load.report import table, verdict
from bench.visitor import LARGEST_CRAM, Visitor
from tablier.server.settings import Settings
from tests.serving import Server

HARD_TARGET = 5
EASY_TARGET = 1
LONGEST_LESSON = 150
_OPTIONS = {"cram": LARGEST_CRAM, "backgammon": {}}
_EASY_PAUSE = 0.5
_USUAL_LIMITS = {
    "TABLIER_CONNECTIONS_PER_ADDRESS": str(Settings().connections_per_address),
    "TABLIER_ENGINE_REQUESTS_PER_ADDRESS": str(Settings().engine_requests_per_address),
}


@click.command("class")
@click.option("--pupils", type=click.IntRange(1), default=30, show_default=True)
@click.option("--game", type=click.Choice(list(_OPTIONS)), default="cram", show_default=True)
@click.option("--megabytes", type=int, default=1024, show_default=True, help="512 has no review worker.")
@click.option("--cold", is_flag=True, help="Begin while the solver is being compiled.")
def classroom(pupils: int, game: str, megabytes: int, cold: bool) -> None:
    """Seconds that a class waits for Hard's moves on one engine worker."""
    with tempfile.TemporaryDirectory() as cache:
        env = _USUAL_LIMITS | ({"NUMBA_CACHE_DIR": cache} if cold else {})
        server = Server("--engine-workers", 1, "--memory-megabytes", megabytes, env=env).start()
        try:
            met = asyncio.run(_lesson(server.port, pupils, game, cold))
        finally:
            server.stop()
    if not met:
        raise SystemExit(1)


async def _lesson(port: int, size: int, game: str, cold: bool) -> bool:
    early, easy, reviewer, *pupils = [Visitor(port, Random(seed)) for seed in range(size + 3)]
    async with asyncio.timeout(LONGEST_LESSON):
        finished_game = await early.play(game, _OPTIONS[game], "easy")
        while (
            not cold
            and (await early.ask(finished_game[0][0], "choose", level="hard"))["weakness"] == "warming_up"
        ):
            pass

    async def keep_playing() -> None:
        while True:
            await easy.play(game, _OPTIONS[game], "easy", _EASY_PAUSE)

    async def keep_reviewing() -> None:
        while True:
            await reviewer.review(finished_game)

    began = monotonic()
    async with asyncio.TaskGroup() as group:
        games = [group.create_task(pupil.play(game, _OPTIONS[game], "hard")) for pupil in pupils]
        others = [group.create_task(keep_playing()), group.create_task(keep_reviewing())]
        done, late = await asyncio.wait(games, timeout=LONGEST_LESSON)
        for task in *late, *others:
            task.cancel()
    click.echo(f"The lesson took {monotonic() - began:.0f} s.")
    return _report(pupils, len(done), easy, reviewer)


def _report(pupils: Sequence[Visitor], finished: int, easy: Visitor, reviewer: Visitor) -> bool:
    rows = _row("Hard", pupils), _row("Easy", [easy]), _row("Review", [reviewer])
    table(["Requests", "Answered", "Asked again", "Median, s", "p95, s", "Longest, s"], *rows)
    click.echo(f"Hard's weaknesses: {dict(sum((pupil.weaknesses for pupil in pupils), Counter()))}")
    hard, slowest_easy = percentile(_seconds(pupils), 0.95), max(_seconds([easy]))
    verdicts = [
        (f"{finished} games finished", f"all {len(pupils)}", finished == len(pupils)),
        (f"Hard's p95 is {hard:.2f} s", f"{HARD_TARGET} at most", hard <= HARD_TARGET),
        (f"Easy's longest is {slowest_easy:.2f} s", f"{EASY_TARGET} at most", slowest_easy <= EASY_TARGET),
    ]
    for line in verdicts:
        verdict(*line)
    return all(met for *_, met in verdicts)


def _seconds(visitors: Sequence[Visitor]) -> list[float]:
    return [seconds for visitor in visitors for seconds in visitor.seconds] or [float("inf")]


def _row(name: str, visitors: Sequence[Visitor]) -> list[object]:
    answered, retries = sum(len(one.seconds) for one in visitors), sum(one.retries for one in visitors)
    spread = [f"{percentile(_seconds(visitors), share):.2f}" if answered else "" for share in (0.5, 0.95, 1)]
    return [name, answered, retries, *spread]
