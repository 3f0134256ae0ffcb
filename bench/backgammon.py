"""How strong and how quick the backgammon levels are, beside GNU Backgammon."""

import os
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from statistics import fmean
from typing import TypeAlias

import click
from rich.console import Console
from rich.progress import track

from bench.figures import percentile, with_clustered_interval, with_interval
from bench.referee import Referee
from bench.selfplay import Player, Turn, player, points_of_first, turns
from tablier.engines.backgammon.engine import ENGINE, BackgammonEngine
from tablier.engines.backgammon.network import Network
from tablier.engines.protocol import Level
from tablier.games.backgammon.position import Position

PR = 500
# gnubg's "world class": at 2-ply, its 8 best plays within 0.16 of the best at 0-ply.
MOST_CONTENDERS, MARGIN = 8, 0.16
BGSAGE_4PLY = 3
# gnubg idles for most of the time that it takes to answer, so several run on each core.
GAMES_A_CORE = 3

Picks: TypeAlias = Mapping[str, Position]


@dataclass(frozen=True, slots=True)
class Verdict:
    """What gnubg makes of a turn: its own choice at 2-ply, each level's loss, and Hard's lead at 4-ply."""

    turn: Turn
    choice: Position
    cpu_seconds: float
    losses: dict[str, float]
    lead: float


Games: TypeAlias = list[list[Verdict]]


def unforced_turns(hard: Player, moves: int, seed: int) -> list[list[Turn]]:
    games: list[list[Turn]] = []
    while sum(map(len, games)) < moves or len(games) < 2:
        games.append([turn for turn in turns(hard, hard, f"{seed}/{len(games)}") if len(turn.results) > 1])
    return games


def world_class(turn: Turn, glance: Referee, judge: Referee) -> Position:
    quick = glance.equities(turn.results)
    leaders = sorted(quick, key=quick.__getitem__, reverse=True)[:MOST_CONTENDERS]
    contenders = [result for result in leaders if quick[leaders[0]] - quick[result] <= MARGIN]
    if len(contenders) == 1:
        return contenders[0]
    deeper = judge.equities(contenders)
    return max(deeper, key=deeper.__getitem__)


def judged(game: list[Turn], picks: list[Picks]) -> list[Verdict]:
    def verdict(turn: Turn, picked: Picks) -> Verdict:
        before = glance.cpu_seconds + judge.cpu_seconds
        choice = world_class(turn, glance, judge)
        seconds = glance.cpu_seconds + judge.cpu_seconds - before
        equities = judge.equities([choice, *picked.values()])
        losses = {name: max(equities.values()) - equities[result] for name, result in picked.items()}
        deepest = deep.equities([turn.played, choice]) if choice != turn.played else {choice: 0.0}
        return Verdict(turn, choice, seconds, losses, deepest[turn.played] - deepest[choice])

    with Referee(0) as glance, Referee(2) as judge, Referee(4) as deep:
        return list(map(verdict, game, picks))


def all_judged(games: list[list[Turn]], others: Mapping[str, Player]) -> Games:
    def picks_of(turn: Turn) -> Picks:
        return {"Hard": turn.played} | {name: pick(turn.position, turn.dice) for name, pick in others.items()}

    with ThreadPoolExecutor(GAMES_A_CORE * len(os.sched_getaffinity(0))) as threads:
        verdicts = threads.map(judged, games, (list(map(picks_of, game)) for game in games))
        return list(track(verdicts, "Judging", len(games), console=Console(stderr=True), transient=True))


def report_times(games: Games) -> None:
    theirs = [verdict.cpu_seconds for game in games for verdict in game]
    ours = [verdict.turn.cpu_seconds for game in games for verdict in game]
    for name, times in (("Hard", ours), ("gnubg 2-ply", theirs)):
        p95, p99 = percentile(times, 0.95), percentile(times, 0.99)
        click.echo(f"{name}: CPU a move, mean {fmean(times):.3f} s, p95 {p95:.3f} s, p99 {p99:.3f} s")
    click.echo(f"p95, Hard over gnubg: {percentile(ours, 0.95) / percentile(theirs, 0.95):.2f}")


def report_errors(games: Games) -> None:
    for name in games[0][0].losses:
        losses = [[PR * verdict.losses[name] for verdict in game] for game in games]
        worst = max(map(max, losses)) / PR
        click.echo(
            f"{name}: PR {with_clustered_interval(losses)} by gnubg 2-ply; worst play loses {worst:.2f}"
        )


def lead_by_bgsage(verdict: Verdict) -> float:
    turn = verdict.turn
    if turn.played == verdict.choice:
        return 0
    ours, theirs = ENGINE.evaluator().chances(turn.position, [turn.played, verdict.choice], BGSAGE_4PLY)
    return ours.equity - theirs.equity


def report_lead(games: Games) -> None:
    differing = sum(verdict.turn.played != verdict.choice for game in games for verdict in game)
    click.echo(f"Hard and gnubg 2-ply differ on {differing} moves. Hard's lead in PR, over all moves:")
    leads = [[(PR * verdict.lead, PR * lead_by_bgsage(verdict)) for verdict in game] for game in games]
    judges: dict[str, Callable[[tuple[float, float]], float]] = {
        "gnubg 4-ply": lambda both: both[0],
        "bgsage 4ply": lambda both: both[1],
        "their average": fmean,
    }
    for name, pick in judges.items():
        click.echo(f"  by {name}: {with_clustered_interval([list(map(pick, game)) for game in leads])}")


def report_match(name: str, stronger: Player, weaker: Player, pairs: int, seed: int) -> None:
    seeds = [f"{seed}/pair/{number}" for number in range(pairs)]
    points = [
        (points_of_first(stronger, weaker, s) - points_of_first(weaker, stronger, s)) / 2 for s in seeds
    ]
    click.echo(f"{name}: {with_interval(points)} points a game, in {pairs} pairs of games")


@click.command()
@click.option("--moves", default=3000, show_default=True, help="The least number of unforced moves.")
@click.option(
    "--pairs", default=100, type=click.IntRange(2), show_default=True, help="Pairs of games a match."
)
@click.option("--seed", default=1, show_default=True)
def backgammon(moves: int, pairs: int, seed: int) -> None:
    """Strength and speed of the backgammon levels, beside gnubg."""
    if ENGINE.evaluator().weakened:
        raise click.ClickException("this benchmark needs bgsage")
    easy, medium, hard = (player(ENGINE, level, seed) for level in Level)
    fallback = player(BackgammonEngine(Network.shipped), Level.HARD, seed)
    played = unforced_turns(hard, moves, seed)
    click.echo(f"{sum(map(len, played))} unforced moves in {len(played)} games of Hard against itself")
    games = all_judged(played, {"Medium": medium, "Easy": easy, "Without bgsage": fallback})
    report_times(games)
    report_errors(games)
    report_lead(games)
    report_match("Hard against Medium", hard, medium, pairs, seed)
    report_match("Medium against Easy", medium, easy, pairs, seed)
