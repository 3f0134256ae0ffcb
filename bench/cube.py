"""How well and how quickly the levels use the cube and play by the score, beside GNU Backgammon."""

import json
from collections.abc import Sequence
from random import Random
from statistics import fmean
from time import process_time
from typing import Any, TypeAlias

import click

from bench.backgammon import PR
from bench.figures import percentile, with_interval
from bench.gnubg_hints import Hinter
from bench.machine import shared_file
from tablier.engines.backgammon.engine import ENGINE, BackgammonEngine
from tablier.engines.backgammon.network import Network
from tablier.engines.protocol import Level
from tablier.formats.backgammon.position_id import position_id
from tablier.formats.backgammon.positions import read_snapshot, scored_record
from tablier.games.backgammon.game import Backgammon, BackgammonMove, State
from tablier.server.settings import Settings

Case: TypeAlias = dict[str, Any]
Player: TypeAlias = tuple[BackgammonEngine, Level]

HARD = ENGINE, Level.HARD
PLAYERS = {
    "Hard": HARD,
    "Medium": (ENGINE, Level.MEDIUM),
    "Easy": (ENGINE, Level.EASY),
    "Hard without bgsage": (BackgammonEngine(Network.shipped), Level.HARD),
}
_GAME = Backgammon()
_SITE_SECONDS = Settings().engine_seconds


def read_cases(name: str) -> list[Case]:
    return [json.loads(line) for line in shared_file(f"data/{name}").read_text().splitlines()]


def state_of(case: Case) -> State:
    state: State = scored_record(read_snapshot(case["xgid"])).final().state
    return state


def chosen(player: Player, state: State, random: Random) -> BackgammonMove:
    engine, level = player
    *_, choice = engine.choose(state, level, _SITE_SECONDS, random)
    return choice.move


def cube_losses(player: Player, case: Case, random: Random) -> tuple[float, float]:
    """Of the doubler's choice, and of the answer to a double."""
    state, doubled = state_of(case), min(case["double_take"], case["double_pass"])
    doubles = chosen(player, state, random) == "double"
    takes = chosen(player, _GAME.play(state, "double"), random) == "take"
    return (
        max(case["no_double"], doubled) - (doubled if doubles else case["no_double"]),
        case["double_take" if takes else "double_pass"] - doubled,
    )


def play_loss(player: Player, case: Case, random: Random) -> float:
    """A play outside the reference's best eight has a shallow equity, which may not beat the best."""
    state, equities = state_of(case), case["equities"]
    result = _GAME.play(state, chosen(player, state, random)).position.swapped()
    return max(0.0, float(equities[case["best"]] - equities[position_id(result)]))


def report_times(kind: str, cases: Sequence[Case]) -> None:
    ours, theirs = [], []
    with Hinter() as gnubg:
        for case in cases:
            state, began = state_of(case), process_time()
            chosen(HARD, state, Random())
            ours.append(process_time() - began)
            theirs.append(gnubg.seconds_for(case["xgid"]))
    for name, times in ("Hard", ours), ("gnubg 2-ply", theirs):
        click.echo(f"{name}: CPU a {kind}, mean {fmean(times):.3f} s, p95 {percentile(times, 0.95):.3f} s")
    click.echo(f"p95, Hard over gnubg: {percentile(ours, 0.95) / percentile(theirs, 0.95):.2f}")


@click.command()
@click.option("--seed", default=1, show_default=True)
def cube(seed: int) -> None:
    """Cube decisions, and plays by the cube and the score, beside gnubg."""
    if ENGINE.evaluator().weakened:
        raise click.ClickException("this benchmark needs bgsage")
    decisions, plays = read_cases("cube_decisions.jsonl"), read_cases("cubeful_plays.jsonl")
    # First, since bgsage remembers what it has searched.
    report_times("cube decision", decisions)
    report_times("play", plays)
    random = Random(seed)
    for name, player in PLAYERS.items():
        doubles, takes = zip(*(cube_losses(player, case, random) for case in decisions), strict=True)
        rates = [PR * play_loss(player, case, random) for case in plays]
        by_score = [rate for rate, case in zip(rates, plays, strict=True) if case["score_matters"]]
        click.echo(
            f"{name}: loses {with_interval(doubles, 4)} on doubles and {with_interval(takes, 4)} on takes,"
            f" {max(doubles + takes):.2f} at worst; PR {with_interval(rates)},"
            f" and {with_interval(by_score)} where the score matters"
        )
