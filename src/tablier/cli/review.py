"""`tablier backgammon review`."""

import click


@click.command()
def review() -> None:
    pass
