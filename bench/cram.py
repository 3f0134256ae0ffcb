"""Cram's figures: the solver's speed and answers, Hard's exactness and timing, and the gaps in level."""

from collections.abc import Callable, Iterator

import click

from bench.machine import shared_file

PARTS = "speed", "answers", "start", "hard", "reach", "levels"


@click.command()
@click.option("--part", "parts", type=click.Choice(PARTS), multiple=True, help="Run only this. Repeatable.")
@click.option(
    "--positions", type=click.IntRange(1), default=200, show_default=True, help="For each hard row."
)
@click.option(
    "--samples", type=click.IntRange(1), default=20, show_default=True, help="For each reach figure."
)
@click.option(
    "--games", type=click.IntRange(1), default=400, show_default=True, help="For each pair of levels."
)
@click.option("--seed", default=1, show_default=True)
def cram(parts: tuple[str, ...], positions: int, samples: int, games: int, seed: int) -> None:
    """Measure the Cram solver and levels, on one core. All parts take about six minutes."""
    from bench import cram_play, cram_solver  # These compile the solver, which --help should not wait for.

    reports: dict[str, Callable[[], Iterator[str]]] = {
        "speed": lambda: cram_solver.speed(shared_file("cram_baseline.py")),
        "answers": lambda: cram_solver.answers(shared_file("data/cram_positions.jsonl")),
        "start": cram_solver.start,
        "hard": lambda: cram_play.exactness(positions, seed),
        "reach": lambda: cram_play.reach(samples, seed),
        "levels": lambda: cram_play.ladder(games, seed),
    }
    for part in parts or PARTS:
        for line in reports[part]():
            click.echo(line)
        click.echo()
