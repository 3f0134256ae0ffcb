"""How quick `tablier backgammon review` is, and whether it finds the same blunders, beside GNU Backgammon."""

import json
import re
import resource
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import correlation, fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeAlias

import click

from bench.machine import find_gnubg, shared_file
from tablier.cli.backgammon.review import PR_SCALE
from tablier.engines.backgammon.grading import LEAST_LOSSES
from tablier.engines.pool.child import NICENESS
from tablier.engines.pool.machine import usable_cores
from tablier.engines.protocol import Grade
from tablier.formats.text import decode

# The move filter is that of gnubg's "world class", which is quicker than its default for analysis.
ANALYSIS = """\
set threads {cores}
set jacoby off
set analysis cube off
set analysis luck on
set analysis luckanalysis cubeful off
set analysis moves on
set analysis chequerplay type evaluation
set analysis chequerplay evaluation plies 2
set analysis chequerplay evaluation cubeful off
set analysis chequerplay evaluation prune on
set analysis movefilter 2 0 0 8 0.16
import mat match.mat
analyse match
export match text game.txt
"""
_POSITION = re.compile(r"Position ID: (\S+)")
_ROLL = re.compile(r"^Rolled (\d)(\d) \(([-+][\d.]+)\)", re.MULTILINE)
_PLAYED = re.compile(r"^\* +\d+\. Cubeless .*Eq\.: +\S+(?: \( *([-+][\d.]+)\))?", re.MULTILINE)

# The file, the game, the Position ID and the dice.
Key: TypeAlias = tuple[str, int, str, str]


class Judged(NamedTuple):
    loss: float
    luck: float


@dataclass
class Reviewer:
    wall: float = 0
    cpu: float = 0
    moves: dict[Key, Judged] = field(default_factory=dict)

    def run(self, command: Sequence[str], folder: str | None = None) -> str:
        began, used = time.monotonic(), _children_cpu()
        done = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", check=False
        )
        self.wall += time.monotonic() - began
        self.cpu += _children_cpu() - used
        if done.returncode:
            raise click.ClickException(f"{' '.join(command)} failed: {done.stderr}")
        return done.stdout


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def by_tablier(file: Path, reviewer: Reviewer) -> Iterator[tuple[Key, Judged]]:
    report = json.loads(
        reviewer.run([sys.executable, "-m", "tablier", "backgammon", "review", str(file), "--json"])
    )
    for number, game in enumerate(report["games"]):
        for move in game["moves"]:
            if move["grade"] != Grade.FORCED:
                yield (file.name, number, move["position"], move["dice"]), Judged(move["loss"], move["luck"])


def by_gnubg(file: Path, reviewer: Reviewer) -> Iterator[tuple[Key, Judged]]:
    """It gets the match as a money session, or it would judge by the score, and our workers' priority."""
    with TemporaryDirectory() as folder:
        money = re.sub(r"\d+ point match", "0 point match", decode(file.read_bytes()))
        Path(folder, "match.mat").write_text(re.sub(r'(?m)^; \[Jacoby "On"\]', "", money))
        Path(folder, "commands").write_text(ANALYSIS.format(cores=usable_cores()))
        reviewer.run(["nice", f"-n{NICENESS}", find_gnubg(), "-t", "-q", "-r", "-c", "commands"], folder)
        games = [path.read_text(errors="replace") for path in sorted(Path(folder).glob("game*.txt"))]
    for number, game in enumerate(games):
        for move in game.split("Move number")[1:]:
            position, roll, played = _POSITION.search(move), _ROLL.search(move), _PLAYED.search(move)
            if position and roll and played:
                dice = "".join(sorted(roll.group(1, 2), reverse=True))
                yield (file.name, number, position[1], dice), Judged(-float(played[1] or 0), float(roll[3]))


def report_blunders(finder: str, checker: str, losses: Sequence[tuple[float, float]]) -> None:
    checked = [second for first, second in losses if first >= LEAST_LOSSES[Grade.BLUNDER]]
    flagged = sum(loss >= LEAST_LOSSES[Grade.ERROR] for loss in checked)
    share = f" ({flagged / len(checked):.0%})" if checked else ""
    click.echo(f"Of {finder}'s {len(checked)} blunders, {checker} grades {flagged} as errors or worse{share}")


def report_agreement(ours: Reviewer, theirs: Reviewer) -> None:
    pairs = [(judged, theirs.moves[key]) for key, judged in ours.moves.items() if key in theirs.moves]
    click.echo(f"Both judged {len(pairs)} of Tablier's {len(ours.moves)} unforced moves")
    losses = [(our.loss, their.loss) for our, their in pairs]
    report_blunders("gnubg", "Tablier", [(their, our) for our, their in losses])
    report_blunders("Tablier", "gnubg", losses)
    our_pr, their_pr = (PR_SCALE * fmean(side) for side in zip(*losses, strict=True))
    click.echo(f"PR of all players: {our_pr:.2f} by Tablier, {their_pr:.2f} by gnubg")
    luck = correlation([our.luck for our, _ in pairs], [their.luck for _, their in pairs])
    click.echo(f"Correlation of the rolls' luck: {luck:.3f}")


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def review(files: Sequence[Path]) -> None:
    """Speed and grades of reviews, beside gnubg. FILES are .mat or .txt; the default is every sample."""
    files = files or sorted(path for path in shared_file("data/records").iterdir() if path.suffix != ".sgf")
    ours, theirs = Reviewer(), Reviewer()
    for file in files:
        our_wall, their_wall = ours.wall, theirs.wall
        ours.moves.update(by_tablier(file, ours))
        theirs.moves.update(by_gnubg(file, theirs))
        click.echo(
            f"{file.name}: Tablier {ours.wall - our_wall:.1f} s, gnubg {theirs.wall - their_wall:.1f} s"
        )
    for clock, our, their in ("Wall", ours.wall, theirs.wall), ("CPU", ours.cpu, theirs.cpu):
        click.echo(f"{clock}: Tablier {our:.1f} s, gnubg {their:.1f} s, ratio {our / their:.2f}")
    report_agreement(ours, theirs)
