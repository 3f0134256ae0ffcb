"""`tablier cram`."""

import click


@click.group()
def cram() -> None:
    """Commands for cram."""
