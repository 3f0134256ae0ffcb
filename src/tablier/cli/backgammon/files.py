"""The FILE argument of the commands that read one."""

from typing import BinaryIO

import click

from tablier.formats.backgammon.match import Match
from tablier.formats.backgammon.matches import file_text
from tablier.formats.text import LARGEST_FILE

file_argument = click.argument("file", type=click.File("rb"))


def read_text(file: BinaryIO) -> str:
    # One byte past the limit is enough to refuse a file of any size.
    return file_text(file.read(LARGEST_FILE + 1))


def print_warnings(match: Match) -> None:
    for warning in match.warnings:
        click.echo(f"tablier: {warning}", err=True)
