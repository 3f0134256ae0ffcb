"""The root command, which lists each game's commands, and the one place where errors become exit codes."""

import sys

import click

from tablier.cli.backgammon.commands import backgammon
from tablier.cli.backup import backup
from tablier.cli.cases import BAD_INPUT
from tablier.cli.cram import cram
from tablier.cli.serve import serve
from tablier.cli.streams import ReaderLeftError, guard_streams
from tablier.games.errors import InputError

INTERRUPTED = 130


@click.group(invoke_without_command=True, commands=[serve, backup, backgammon, cram])
@click.version_option(package_name="tablier")
@click.pass_context
def tablier(context: click.Context) -> None:
    """Backgammon and Cram in the browser. With no command, serves the site."""
    if context.invoked_subcommand is None:
        # A context of its own, so that the options are read as if the command had been named.
        with serve.make_context("serve", [], parent=context) as serving:
            serve.invoke(serving)


def main() -> None:
    guard_streams()
    try:
        _run()
    except ReaderLeftError as error:
        sys.exit(error.exit_code)
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except InputError as error:
        _fail(str(error), BAD_INPUT)
    except click.Abort:
        _fail("stopped", INTERRUPTED)
    except OSError as error:
        _fail(str(error), BAD_INPUT)


def _run() -> None:
    try:
        tablier(standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())


def _fail(message: str, code: int) -> None:
    click.echo(f"tablier: {' '.join(message.split())}", err=True)
    sys.exit(code)
