"""The `tablier` command with Nim in its registries: `python -m tests.nim.command serve [--bundle FOLDER]`.

A worker process imports its parent's main module again, so these lines register Nim there too.
"""

from pathlib import Path

import click

from tablier.cli import main
from tablier.cli.serve import serve
from tablier.engines.registry import ENGINES
from tablier.games.registry import GAMES
from tablier.server.settings import Settings
from tests.nim.game import Nim

GAMES["nim"] = Nim()
ENGINES["nim"] = "tests.nim.engine"

if __name__ == "__main__":
    serve.params.append(click.Option(["--bundle"], type=Path, default=Settings().bundle))
    main()
