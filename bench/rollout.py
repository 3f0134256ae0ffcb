"""Rollouts of ten positions, beside GNU Backgammon's."""

import json
from math import hypot, sqrt
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time
from typing import Any, TypeAlias

import click

from bench.cube import Case, read_cases, state_of
from bench.gnubg_rollouts import Roller
from tablier.engines.backgammon.engine import ENGINE
from tablier.engines.backgammon.rollout.report import RolledLine
from tablier.engines.backgammon.rollout.tally import FEWEST_FOR_INTERVAL
from tablier.engines.protocol import Plan
from tablier.formats.backgammon.positions import read_snapshot
from tablier.games.backgammon.checking import checked_play

Comparison: TypeAlias = dict[str, Any]

SHORT_TURNS = 8
# Short, so that many rollouts are quick, and with a live cube, which makes the results' tails heavy.
BEAR_OFF = "XGID=--AABA--------------abaa--:0:0:1:00:0:0:0:0:10"


def sampled_cases(seed: int) -> list[Case]:
    """Of cube decisions, and of plays with a choice of four, two for money and three at a match score."""
    random, cases = Random(seed), []
    plays = [case for case in read_cases("cubeful_plays.jsonl") if len(case["equities"]) >= 4]
    for kind in read_cases("cube_decisions.jsonl"), plays:
        for in_match, count in (False, 2), (True, 3):
            fitting = [case for case in kind if bool(read_snapshot(case["xgid"]).length) == in_match]
            cases += random.sample(fitting, count)
    return cases


def rolled_out(case: Case, plan: Plan) -> tuple[dict[str, RolledLine], float]:
    began = process_time()
    *_, rolled = ENGINE.roll_out(state_of(case), plan)
    report = rolled.report
    assert report
    lines: dict[str, RolledLine] = {play.text: play for play in report.plays}
    if report.cube:
        lines = {"No double": report.cube.no_double, "Double, take": report.cube.double_take}
    return lines, process_time() - began


def compared(case: Case, plan: Plan, their_trials: int) -> Comparison:
    state, (full, seconds) = state_of(case), rolled_out(case, plan)
    short, short_seconds = rolled_out(case, Plan(plan.trials // 2, plan.seed + 1, SHORT_TURNS))
    with Roller(their_trials, plan.seed) as gnubg:
        if state.dice:
            moves = {play.text: play.move for play in next(ENGINE.hint(state, 0)).plays}
            results = [checked_play(state.position, state.roll, moves[text]).result for text in full]
            theirs = gnubg.plays(case["xgid"], state, results)
        else:
            theirs = gnubg.cube(case["xgid"])
        return {
            "names": list(full),
            "full": [(line.equity, line.margin) for line in full.values()],
            "short": [(short[name].equity, short[name].margin) for name in full],
            "gnubg": theirs,
            "seconds": {"full": seconds, "short": short_seconds, "gnubg": gnubg.cpu_seconds},
        }


def choice_loss(found: Comparison, kind: str) -> float:
    """What our choice loses by gnubg's figures: the doubler's and the taker's together, for the cube."""
    ours, theirs = ([equity for equity, _ in found[name]] for name in (kind, "gnubg"))
    if found["names"][0] != "No double":
        return float(max(theirs) - theirs[ours.index(max(ours))])
    doubled = min(theirs[1], 1)
    doubling = max(theirs[0], doubled) - (doubled if min(ours[1], 1) > ours[0] else theirs[0])
    return float(doubling + (theirs[1] if ours[1] < 1 else 1) - doubled)


def summarise(comparisons: list[Comparison], kind: str) -> None:
    pairs = [pair for found in comparisons for pair in zip(found[kind], found["gnubg"], strict=True)]
    gaps = [(ours - theirs, hypot(margin, other)) for (ours, margin), (theirs, other) in pairs]
    losses = [choice_loss(found, kind) for found in comparisons]
    click.echo(
        f"{kind}: {sum(abs(gap) <= margin for gap, margin in gaps)} of {len(gaps)} equities agree within the"
        f" joint interval; gap {fmean(gap for gap, _ in gaps):+.3f} on average,"
        f" {sqrt(fmean(gap**2 for gap, _ in gaps)):.3f} root mean square,"
        f" {max(abs(gap) for gap, _ in gaps):.3f} at most; the same choice in {losses.count(0)} of"
        f" {len(losses)}, losing at most {max(losses):.3f}"
    )


@click.command()
@click.option("--seeds", default=100, show_default=True)
def rollout_intervals(seeds: int) -> None:
    """How often a rollout's interval holds the mean of all the seeds' rollouts."""
    state, sizes = state_of({"xgid": BEAR_OFF}), (FEWEST_FOR_INTERVAL, 36, Plan().trials)
    found: dict[int, list[tuple[RolledLine, RolledLine]]] = {size: [] for size in sizes}
    for seed in range(seeds):
        reports = {rolled.trials: rolled.report for rolled in ENGINE.roll_out(state, Plan(sizes[-1], seed))}
        for size in sizes:
            if (report := reports[size]) and report.cube:
                found[size].append((report.cube.no_double, report.cube.double_take))
    truths = [fmean(line.equity for line in lines) for lines in zip(*found[sizes[-1]], strict=True)]
    for size, pairs in found.items():
        held = [
            abs(line.equity - truth) <= (line.margin or 0)
            for pair in pairs
            for line, truth in zip(pair, truths, strict=True)
        ]
        click.echo(f"{size} trials: {sum(held)} of {len(held)} intervals hold it ({fmean(held):.0%})")


@click.command()
@click.option("--trials", default=Plan().trials, type=click.IntRange(36), show_default=True)
@click.option("--gnubg-trials", default=324, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option(
    "--store", type=click.Path(dir_okay=False, path_type=Path), help="Keeps results, to resume from."
)
def rollout(trials: int, gnubg_trials: int, seed: int, store: Path | None) -> None:
    """Full and short rollouts of ten positions, beside gnubg's full ones."""
    kept = json.loads(store.read_text()) if store and store.exists() else {}
    comparisons = []
    for case in sampled_cases(seed):
        key = f"{case['xgid']} {trials} {gnubg_trials} {seed}"
        kept[key] = found = kept.get(key) or compared(case, Plan(trials, seed), gnubg_trials)
        if store:
            store.write_text(json.dumps(kept))
        comparisons.append(found)
        click.echo(case["xgid"])
        for name, *figures in zip(
            *(found[part] for part in ("names", "full", "short", "gnubg")), strict=True
        ):
            click.echo(f"  {name:24}" + "".join(f"  {mean:+.3f} ± {margin:.3f}" for mean, margin in figures))
    for kind in "full", "short":
        summarise(comparisons, kind)
    for kind in "full", "short", "gnubg":
        margin = fmean(margin for found in comparisons for _, margin in found[kind])
        seconds = fmean(found["seconds"][kind] for found in comparisons)
        click.echo(f"{kind}: mean interval ± {margin:.3f}, CPU {seconds:.1f} s a position")
