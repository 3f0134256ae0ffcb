"""`tablier backgammon convert`."""

from typing import BinaryIO

import click

from tablier.cli.files import file_argument, read_text
from tablier.formats.matches import WRITERS, read_match, write_match


@click.command()
@file_argument
@click.option(
    "--to",
    "format_name",
    required=True,
    type=click.Choice(list(WRITERS), case_sensitive=False),
    help="The format to print.",
)
def convert(file: BinaryIO, format_name: str) -> None:
    """Print a match file in another format.

    FILE is .mat or .txt text, GNU Backgammon SGF, or Tablier's JSON, whatever its name. - reads stdin.
    """
    match = read_match(read_text(file))
    # As bytes, so that the file is UTF-8 whatever the terminal's encoding is.
    click.echo(write_match(match, format_name).encode(), nl=False)
    for number, game in enumerate(match.games, 1):
        if game.points is None:
            click.echo(f"tablier: game {number} has no result: it is unfinished or cut off", err=True)
