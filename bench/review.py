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
from typing import TypeAlias

import click

from bench.gnubg_analysis import COMMANDS, Decision, decisions_in
from bench.machine import find_gnubg, shared_file
from tablier.cli.backgammon.review_report import PR_SCALE, Report, rating
from tablier.engines.backgammon.grading import LEAST_LOSSES
from tablier.engines.pool.child import NICENESS
from tablier.engines.pool.machine import usable_cores
from tablier.engines.protocol import Grade
from tablier.formats.text import decode

LEAST_DECISIONS = 50
CLOSE_RATINGS = 1.0

# The file, the game, the Position ID, and the dice or the call.
Key: TypeAlias = tuple[str, int, str, str]
# The file and the seat.
Side: TypeAlias = tuple[str, int]


@dataclass
class Reviewer:
    wall: float = 0
    cpu: float = 0
    decisions: dict[Key, list[Decision]] = field(default_factory=dict)

    def add(self, file: Path, decision: Decision) -> Key:
        key = file.name, decision.game, decision.position, decision.choice
        self.decisions.setdefault(key, []).append(decision)
        return key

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


def by_tablier(file: Path, reviewer: Reviewer, *, cubeless: bool) -> dict[Key, Side]:
    """Gives whose each decision was."""
    command = [sys.executable, "-m", "tablier", "backgammon", "review", str(file), "--json"]
    report, sides = json.loads(reviewer.run(command + ["--cubeless"] * cubeless)), {}
    for number, game in enumerate(report["games"]):
        for one in game["moves"] + game["cube_decisions"]:
            if one["grade"] != Grade.FORCED:
                choice = one.get("dice", one["played"])
                decision = Decision(
                    number, one["position"], choice, one["loss"], one["counts"], one.get("luck")
                )
                sides[reviewer.add(file, decision)] = file.name, one["seat"]
    return sides


def by_gnubg(file: Path, reviewer: Reviewer, *, cubeless: bool) -> None:
    """It runs at our workers' priority. With no cube it still judges by the score, unless given a session."""
    text = decode(file.read_bytes())
    if cubeless:
        text = re.sub(r'(?m)^; \[Jacoby "On"\]', "", re.sub(r"\d+ point match", "0 point match", text))
    with TemporaryDirectory() as folder:
        Path(folder, "match.mat").write_text(text)
        commands = COMMANDS.format(cores=usable_cores(), cubeful="off" if cubeless else "on")
        Path(folder, "commands").write_text(commands)
        reviewer.run(["nice", f"-n{NICENESS}", find_gnubg(), "-t", "-q", "-r", "-c", "commands"], folder)
        for decision in decisions_in(Path(folder)):
            reviewer.add(file, decision)


def report_blunders(finder: str, checker: str, losses: Sequence[tuple[float, float]]) -> None:
    checked = [second for first, second in losses if first >= LEAST_LOSSES[Grade.BLUNDER]]
    flagged = sum(loss >= LEAST_LOSSES[Grade.ERROR] for loss in checked)
    share = f" ({flagged / len(checked):.0%})" if checked else ""
    click.echo(f"Of {finder}'s {len(checked)} blunders, {checker} grades {flagged} as errors or worse{share}")


def paired(ours: Reviewer, theirs: Reviewer) -> Iterator[tuple[Key, Decision, Decision]]:
    """A position can come twice in a game, as when neither player can move."""
    for key, decisions in ours.decisions.items():
        for our, their in zip(decisions, theirs.decisions.get(key, ()), strict=False):
            yield key, our, their


def report_agreement(ours: Reviewer, theirs: Reviewer) -> None:
    pairs = [(our, their) for _, our, their in paired(ours, theirs)]
    for name, reviewer in ("Tablier", ours), ("gnubg", theirs):
        click.echo(
            f"Both judged {len(pairs)} of {name}'s {sum(map(len, reviewer.decisions.values()))} choices"
        )
    losses = [(our.loss, their.loss) for our, their in pairs]
    report_blunders("gnubg", "Tablier", [(their, our) for our, their in losses])
    report_blunders("Tablier", "gnubg", losses)
    plays = [(our, their) for our, their in pairs if our.luck is not None]
    our_pr, their_pr = (PR_SCALE * fmean(play.loss for play in side) for side in zip(*plays, strict=True))
    click.echo(f"PR of all {len(plays)} unforced moves: {our_pr:.2f} by Tablier, {their_pr:.2f} by gnubg")
    luck = correlation(*([play.luck or 0 for play in side] for side in zip(*plays, strict=True)))
    click.echo(f"Correlation of the rolls' luck: {luck:.3f}")


def report_ratings(ours: Reviewer, theirs: Reviewer, sides: dict[Key, Side]) -> None:
    """Each reviewer's own figures say which decisions count."""
    by_side: dict[Side, list[tuple[Report, Report]]] = {}
    for key, our, their in paired(ours, theirs):
        by_side.setdefault(sides[key], []).append((our._asdict(), their._asdict()))
    gaps = []
    for (name, seat), pairs in sorted(by_side.items()):
        counted = sum(our["counts"] for our, _ in pairs)
        our_pr, their_pr = (rating(side) or 0 for side in zip(*pairs, strict=True))
        click.echo(
            f"{name}, seat {seat}: {counted} decisions, PR {our_pr:.2f} against gnubg's {their_pr:.2f}"
        )
        if counted >= LEAST_DECISIONS:
            gaps.append(abs(our_pr - their_pr))
    if gaps:
        close = sum(gap <= CLOSE_RATINGS for gap in gaps)
        click.echo(
            f"Of {len(gaps)} sides with {LEAST_DECISIONS} decisions or more, {close} are within"
            f" {CLOSE_RATINGS} ({close / len(gaps):.0%}); the largest gap is {max(gaps):.2f}"
        )


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--cubeless", is_flag=True, help="Judge checker play alone, with no cube or score.")
def review(files: Sequence[Path], cubeless: bool) -> None:
    """Speed and grades of reviews, beside gnubg. FILES are .mat or .txt; the default is every sample."""
    files = files or sorted(path for path in shared_file("data/records").iterdir() if path.suffix != ".sgf")
    ours, theirs = Reviewer(), Reviewer()
    sides: dict[Key, Side] = {}
    for file in files:
        our_wall, their_wall = ours.wall, theirs.wall
        sides |= by_tablier(file, ours, cubeless=cubeless)
        by_gnubg(file, theirs, cubeless=cubeless)
        click.echo(
            f"{file.name}: Tablier {ours.wall - our_wall:.1f} s, gnubg {theirs.wall - their_wall:.1f} s"
        )
    for clock, our, their in ("Wall", ours.wall, theirs.wall), ("CPU", ours.cpu, theirs.cpu):
        click.echo(f"{clock}: Tablier {our:.1f} s, gnubg {their:.1f} s, ratio {our / their:.2f}")
    report_agreement(ours, theirs)
    if not cubeless:
        report_ratings(ours, theirs, sides)
