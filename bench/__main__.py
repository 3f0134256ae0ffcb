import click

from bench.backgammon import backgammon


@click.group(commands=[backgammon])
def bench() -> None:
    """Tablier's benchmarks. Each measures a peer in the same run."""


bench(prog_name="python -m bench")
