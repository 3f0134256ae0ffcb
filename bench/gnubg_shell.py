"""GNU Backgammon as a separate process, given commands as at its prompt."""

import subprocess
from typing import Self

import click

from bench.machine import cpu_seconds, find_gnubg


class Shell:
    def __init__(self, settings: str) -> None:
        self._process = subprocess.Popen(
            ["stdbuf", "-oL", find_gnubg(), "-t", "-q", "-r"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.tell(f"set confirm default no\nset threads 1\n{settings}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.communicate()

    @property
    def cpu_seconds(self) -> float:
        return cpu_seconds(self._process.pid)

    def tell(self, commands: str) -> str:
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
