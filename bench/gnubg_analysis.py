"""Has GNU Backgammon analyse a match, and reads the decisions from its text export."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tablier.engines.backgammon.cube_coach import counts_as_decision
from tablier.engines.backgammon.footing import DOUBLE_PASS
from tablier.engines.backgammon.grading import NEGLIGIBLE
from tablier.games.backgammon.calls import CallName

# The move filter is that of gnubg's "world class", which is quicker than its default for analysis.
COMMANDS = """\
set threads {cores}
set jacoby off
set analysis cube {cubeful}
set analysis cubedecision type evaluation
set analysis cubedecision evaluation plies 2
set analysis cubedecision evaluation prune on
set analysis luck on
set analysis luckanalysis cubeful {cubeful}
set analysis moves on
set analysis chequerplay type evaluation
set analysis chequerplay evaluation plies 2
set analysis chequerplay evaluation cubeful {cubeful}
set analysis chequerplay evaluation prune on
set analysis movefilter 2 0 0 8 0.16
set export moves number 1000
set export moves probabilities off
set export cube display unmarked on
set output digits 4
import mat match.mat
analyse match
export match text game.txt
"""
_POSITION = re.compile(r"Position ID: (\S+)")
_ANSWER = re.compile(r"^\* (.+) (accepts|rejects|passes|drops)$", re.MULTILINE)
_ROLL = re.compile(r"^Rolled (\d)(\d) \(([-+][\d.]+)\)", re.MULTILINE)
_PLAY = re.compile(r"^(\*?) +\d+\. Cube.*Eq\.: +\S+(?: \( *([-+][\d.]+)\))?", re.MULTILINE)
_CUBE = re.compile(r"^\d\. (No double|Double, take) +([-+][\d.]+)", re.MULTILINE)


class Decision(NamedTuple):
    """`choice` is the dice of a play, or a call. An answer to a double has the doubler's `position`."""

    game: int
    position: str
    choice: str
    loss: float
    counts: bool
    luck: float | None = None


def decisions_in(folder: Path) -> Iterator[Decision]:
    for number, path in enumerate(sorted(folder.glob("game*.txt"))):
        doubler = ""
        for turn in path.read_text(errors="replace").split("Move number")[1:]:
            found, answer = _POSITION.search(turn), _ANSWER.search(turn)
            position = found[1] if found else ""
            figures = {name: float(equity) for name, equity in _CUBE.findall(turn)}
            if answer and figures:
                call: CallName = "take" if answer[2] == "accepts" else "pass"
                yield _call(number, doubler, call, -figures["No double"], -figures["Double, take"])
            elif figures:
                doubler, call = position, "double" if re.search(r"(?m)^\* .* doubles$", turn) else "roll"
                yield _call(number, position, call, figures["No double"], figures["Double, take"])
            yield from _play(number, position, turn)


def _call(game: int, position: str, call: CallName, no_double: float, double_take: float) -> Decision:
    doubled = min(double_take, DOUBLE_PASS)
    losses = {
        "roll": doubled - no_double,
        "double": no_double - doubled,
        "take": double_take - doubled,
        "pass": DOUBLE_PASS - doubled,
    }
    return Decision(
        game, position, call, max(0, losses[call]), counts_as_decision(call, no_double, double_take)
    )


def _play(game: int, position: str, turn: str) -> Iterator[Decision]:
    roll, plays = _ROLL.search(turn), [(mark, -float(gap or 0)) for mark, gap in _PLAY.findall(turn)]
    made = [loss for mark, loss in plays if mark]
    if roll and made and len(plays) > 1:
        dice = "".join(sorted(roll.group(1, 2), reverse=True))
        counts = max(loss for _, loss in plays) >= NEGLIGIBLE
        yield Decision(game, position, dice, made[0], counts, float(roll[3]))
