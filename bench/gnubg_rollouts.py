"""GNU Backgammon's rollouts: full, cubeful and with variance reduction, playing and doubling at 0-ply."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bench.gnubg_shell import Shell
from tablier.formats.backgammon.written_play import resolve
from tablier.games.backgammon.checking import checked_play
from tablier.games.backgammon.position import BAR, OFF, Position
from tablier.games.backgammon.state import State

# An equity, and how far its 95% confidence interval reaches to either side.
Figure = tuple[float, float]

_LISTED = re.compile(r"^ +(\d+)\. (?:Cubeful \d-ply|Rollout) +(.+?) +Eq\.: +(\S+)(.*\n.*\n.*)", re.MULTILINE)
_ERROR = re.compile(r"CF +([\d.]+)\]")
_PLACES = {"bar": BAR, "off": OFF}


class Roller(Shell):
    def __init__(self, trials: int, seed: int) -> None:
        super().__init__(
            f"set rollout trials {trials}\nset rollout seed {seed}\nset rollout cubedecision plies 0"
        )

    def cube(self, xgid: str) -> list[Figure]:
        """No double, then double and take."""
        self.tell(f"set xgid {xgid}\nhint\nanalyse rollout cube")
        said = self.tell("hint")
        equities = [
            re.findall(rf"\d\. {name} +(\S+)", said)[0] for name in (r"No (?:re)?double", r"\w+, take")
        ]
        return list(map(_figure, equities, _ERROR.findall(said)))

    def plays(self, xgid: str, state: State, results: Sequence[Position]) -> list[Figure]:
        listed = _LISTED.findall(self.tell(f"set xgid {xgid}\nhint 100"))
        ranks = {_result_of(text, state): rank for rank, text, *_ in listed}
        self.tell(f"analyse rollout move {' '.join(ranks[result] for result in results)}")
        rolled = {
            _result_of(text, state): _figure(equity, error[1])
            for _, text, equity, details in _LISTED.findall(self.tell("hint 100"))
            if (error := _ERROR.search(details))
        }
        return [rolled[result] for result in results]


def _figure(equity: str, standard_error: str) -> Figure:
    return float(equity), 1.96 * float(standard_error)


def _result_of(text: str, state: State) -> Position:
    legs: list[tuple[int, int]] = []
    for path, times in re.findall(r"([\w/]+)(?:\((\d)\))?", text.replace("*", "")):
        legs += [*pairwise(int(_PLACES.get(stop, stop)) for stop in path.split("/"))] * int(times or 1)
    return checked_play(state.position, state.roll, resolve(state.position, state.roll, tuple(legs))).result
