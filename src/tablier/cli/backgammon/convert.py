"""`tablier backgammon convert`."""

from typing import BinaryIO

import click

from tablier.cli.backgammon.files import file_argument, print_warnings, read_text
from tablier.formats.backgammon.matches import WRITERS, losses, read_match, write_match


@click.command()
@file_argument
@click.option(
    "--to",
    "format_name",
    required=True,
    type=click.Choice(list(WRITERS), case_sensitive=False),
    help="The format to print.",
)
@click.option("--game", "chosen", type=click.IntRange(min=1), metavar="N", help="Print only this game.")
def convert(file: BinaryIO, format_name: str, chosen: int | None) -> None:
    """Print a match file in another format.

    FILE is .mat, .txt or .gam text, SGF, a bgammon.org replay or Tablier's JSON, whatever its name.
    - reads stdin.
    """
    match = read_match(read_text(file))
    if chosen:
        if chosen > len(match.games):
            raise click.BadParameter(f"the file's last game is {len(match.games)}", param_hint="--game")
        match = match.only(chosen - 1)
    # As bytes, so that the file is UTF-8 whatever the terminal's encoding is.
    click.echo(write_match(match, format_name).encode(), nl=False)
    print_warnings(match)
    for number, game in enumerate(match.games, chosen or 1):
        if game.points is None:
            click.echo(f"tablier: game {number} has no result: it is unfinished or cut off", err=True)
    for loss in losses(match, format_name):
        better = "JSON" if loss in losses(match, "sgf") else "SGF"
        click.echo(f"tablier: .{format_name} cannot hold {loss.value}; {better} can", err=True)
