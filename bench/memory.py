"""The memory of the whole process tree, from a first start through Hard games, hints and reviews."""

import asyncio
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import click

from bench.load.processes import family
from bench.load.report import table, verdict
from bench.visitor import LARGEST_CRAM, Visitor
from tablier.server.settings import usual_engine_workers
from tests.serving import Server

LONGEST_RUN = 300
_GLANCE_SECONDS = 0.2
# The cube is live, and is unlikely to end the game early.
_CRAWFORD_PAST = {"match": {"length": 7, "score": [6, 0]}}
_GAMES = [
    ("cram", LARGEST_CRAM),
    *[("backgammon", {})] * 2,
    ("backgammon", _CRAWFORD_PAST),
    ("cram", LARGEST_CRAM),
]


@click.command()
@click.option(
    "--megabytes", type=click.IntRange(1), default=512, show_default=True, help="The host's memory."
)
def memory(megabytes: int) -> None:
    """Peak memory with the defaults for a host of that size, compilation included."""
    workers = usual_engine_workers(megabytes=megabytes)
    with tempfile.TemporaryDirectory() as cache:
        server = Server("--memory-megabytes", megabytes, env={"NUMBA_CACHE_DIR": cache}).start()
        try:
            visitors = [Visitor(server.port, Random(seed)) for seed in range(workers)]
            peaks = asyncio.run(_watch(server.process.pid, visitors))
        finally:
            server.stop()
    own = sorted(peaks.own.values(), reverse=True)
    table(
        ["Host, MB", "Each process's resident peak", "Their sum", "Peak with shared pages counted once"],
        [megabytes, " + ".join(map(str, own)), sum(own), peaks.together],
    )
    click.echo(f"Hard's weaknesses: {dict(sum((visitor.weaknesses for visitor in visitors), Counter()))}")
    verdict(f"{sum(own)} MB", f"{megabytes} at most", sum(own) <= megabytes)
    if sum(own) > megabytes:
        raise SystemExit(1)


class _Peaks:
    """The kernel keeps each process's own peak, so no moment escapes those."""

    def __init__(self, root: int) -> None:
        self._root = root
        self.own: dict[int, int] = {}
        self.together = 0

    def glance(self) -> None:
        shares = 0
        for pid in family(self._root):
            with suppress(OSError, IndexError):  # It has just ended.
                self.own[pid] = round(_kilobytes(pid, "status", "VmHWM") / 1024)
                shares += _kilobytes(pid, "smaps_rollup", "Pss")
        self.together = max(self.together, round(shares / 1024))


def _kilobytes(pid: int, file: str, name: str) -> int:
    return int(Path(f"/proc/{pid}/{file}").read_text().partition(f"\n{name}:")[2].split()[0])


async def _watch(root: int, visitors: list[Visitor]) -> _Peaks:
    peaks = _Peaks(root)
    async with asyncio.timeout(LONGEST_RUN):
        visits = asyncio.gather(*map(_visit, visitors))
        while not visits.done():
            await asyncio.wait([visits], timeout=_GLANCE_SECONDS)
            peaks.glance()
        await visits
    return peaks


async def _visit(visitor: Visitor) -> None:
    for game, options in _GAMES:
        moves = await visitor.play(game, options, "hard")
        await visitor.ask(moves[len(moves) // 4][0], "hint")
        await visitor.review(moves)
