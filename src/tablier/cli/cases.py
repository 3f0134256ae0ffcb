"""What the commands that answer one case, or many from stdin, share."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping

import click

from tablier.engines.protocol import Level
from tablier.games.errors import InputError, MalformedError

BAD_INPUT = 2
LONGEST_LINE = 4096

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
level_option = click.option(
    "--level",
    type=click.Choice(Level, case_sensitive=False),
    default=Level.HARD,
    help="Whose choice to give. The default is hard.",
)


def print_json(answer: Mapping[str, object]) -> None:
    click.echo(json.dumps(answer))


def answer_stdin(answer: Callable[[str], Mapping[str, object]]) -> None:
    """Print one JSON object for each case on stdin. A bad line gets an error, and the rest still run."""
    bad = 0
    for line in _stdin_lines():
        try:
            if len(line) > LONGEST_LINE:
                raise MalformedError(f"a line may have at most {LONGEST_LINE} characters")
            print_json(answer(line))
        except InputError as error:
            bad += 1
            print_json({"error": str(error)})
    if bad:
        raise MalformedError(f"{bad} of the lines could not be read")


def _stdin_lines() -> Iterator[str]:
    for raw in sys.stdin.buffer:
        if line := raw.decode("utf-8-sig", errors="replace").strip():
            yield line
