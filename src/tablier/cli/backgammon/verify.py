"""`tablier backgammon verify`."""

from typing import BinaryIO

import click

from tablier.cli.backgammon.files import file_argument, read_text
from tablier.games.errors import IllegalError
from tablier.rooms.rules.proof import check, read_proof


@click.command()
@file_argument
def verify(file: BinaryIO) -> None:
    """Check every roll in a record downloaded from a room.

    The exit code is 1 if a roll or a move fails the check.
    """
    proof = read_proof(read_text(file))
    try:
        check(proof)
    except IllegalError as error:
        raise click.ClickException(f"the record fails its check: {error}") from error
    click.echo(f"Rolls checked: {len(proof.links)}. All are fair, and every move is legal.")
    for number, restart in enumerate(proof.stretches[1:], 1):
        click.echo(
            f"Restart {number}: after action {restart.at}, the players agreed to go on with fresh commitments"
            f" from roll {restart.draw + 1}."
        )
    if fingerprint := proof.fingerprint:
        click.echo(f"Fingerprint: {fingerprint}")
        click.echo("It must be the one that the players' pages show for this round.")
    else:
        click.echo("There is no fingerprint yet: the players had not both committed to their dice.")
