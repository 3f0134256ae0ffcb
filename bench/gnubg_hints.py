"""GNU Backgammon as a separate process, timed as it gives cubeful 2-ply hints."""

import subprocess
from typing import Self

import click

from bench.machine import cpu_seconds, find_gnubg

# Its "world class": 2-ply with pruning, on the 8 best plays within 0.16.
_SETTINGS = """\
set confirm default no
set threads 1
set evaluation cubedecision evaluation plies 2
set evaluation cubedecision evaluation prune on
set evaluation chequerplay evaluation plies 2
set evaluation chequerplay evaluation prune on
set evaluation movefilter 2 0 0 8 0.16"""


class Hinter:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            ["stdbuf", "-oL", find_gnubg(), "-t", "-q", "-r"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._tell(_SETTINGS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.communicate()

    def seconds_for(self, xgid: str) -> float:
        """The CPU time of a hint, on the cube if the id has no dice."""
        self._tell(f"set xgid {xgid}")
        before = cpu_seconds(self._process.pid)
        said = self._tell("hint 1")
        if "Cubeful" not in said:
            raise click.ClickException(f"gnubg gave no hint for {xgid}: {said}")
        return cpu_seconds(self._process.pid) - before

    def _tell(self, commands: str) -> str:
        """It shows no prompt on a pipe, so the answer to one more command marks the end."""
        assert self._process.stdin
        assert self._process.stdout
        print(commands, "show seed", sep="\n", file=self._process.stdin, flush=True)
        said = ""
        for line in self._process.stdout:
            if "current seed" in line:
                return said
            said += line
        raise click.ClickException(f"gnubg has stopped: {said}")
