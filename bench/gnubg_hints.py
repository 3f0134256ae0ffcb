"""GNU Backgammon, timed as it gives cubeful 2-ply hints."""

import click

from bench.gnubg_shell import Shell

# Its "world class": 2-ply with pruning, on the 8 best plays within 0.16.
_SETTINGS = """\
set evaluation cubedecision evaluation plies 2
set evaluation cubedecision evaluation prune on
set evaluation chequerplay evaluation plies 2
set evaluation chequerplay evaluation prune on
set evaluation movefilter 2 0 0 8 0.16"""


class Hinter(Shell):
    def __init__(self) -> None:
        super().__init__(_SETTINGS)

    def seconds_for(self, xgid: str) -> float:
        """The CPU time of a hint, on the cube if the id has no dice."""
        self.tell(f"set xgid {xgid}")
        before = self.cpu_seconds
        said = self.tell("hint 1")
        if "Cubeful" not in said:
            raise click.ClickException(f"gnubg gave no hint for {xgid}: {said}")
        return self.cpu_seconds - before
