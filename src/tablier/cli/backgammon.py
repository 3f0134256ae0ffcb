"""`tablier backgammon`."""

import click


@click.group()
def backgammon() -> None:
    """Commands for backgammon."""
