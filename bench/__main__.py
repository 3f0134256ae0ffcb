import click

from bench.backgammon import backgammon
from bench.backgammon_local import local_backgammon
from bench.classroom import classroom
from bench.cram import cram
from bench.cube import cube
from bench.faults import faults
from bench.library import library
from bench.load import load
from bench.memory import memory
from bench.offline import offline
from bench.review import review
from bench.rollout import rollout, rollout_intervals
from bench.start import start
from bench.table import frames, pace


@click.command()
@click.pass_context
def opponents(context: click.Context) -> None:
    """All the figures about the opponents: `backgammon`, `cram` and `start`."""
    for command in (backgammon, cram, start):
        context.invoke(command)


@click.group(
    commands=[
        opponents,
        backgammon,
        local_backgammon,
        cube,
        cram,
        start,
        review,
        library,
        rollout,
        rollout_intervals,
        classroom,
        memory,
        offline,
        pace,
        frames,
        load,
        faults,
    ]
)
def bench() -> None:
    """Tablier's benchmarks."""


bench(prog_name="python -m bench")
