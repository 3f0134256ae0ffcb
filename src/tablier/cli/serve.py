"""`tablier serve`."""

import click


@click.command()
def serve() -> None:
    """Host the site."""
