"""How strong and how quick the backgammon levels are, beside GNU Backgammon."""

import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from statistics import fmean
from typing import TypeAlias, TypeVar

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

T = TypeVar("T")
Games: TypeAlias = list[list[Turn]]
Equities: TypeAlias = Mapping[Position, float]


def each_turn(games: Games, label: str, work: Callable[[Turn], T]) -> list[list[T]]:
    shown = track(games, label, console=Console(stderr=True), transient=True)
    return [[work(turn) for turn in game] for game in shown]


def unforced_turns(hard: Player, moves: int, seed: int) -> Games:
    games: Games = []
    while sum(map(len, games)) < moves or len(games) < 2:
        games.append([turn for turn in turns(hard, hard, f"{seed}/{len(games)}") if len(turn.results) > 1])
    return games


def best_of(equities: Equities) -> Position:
    return max(equities, key=equities.__getitem__)


class WorldClass:
    def __init__(self, glance: Referee, judge: Referee) -> None:
        self._glance, self._judge = glance, judge

    def contenders(self, turn: Turn) -> list[Position]:
        quick = self._glance.equities(turn.results)
        leaders = sorted(quick, key=quick.__getitem__, reverse=True)[:MOST_CONTENDERS]
        return [result for result in leaders if quick[leaders[0]] - quick[result] <= MARGIN]

    def choice(self, turn: Turn) -> Position:
        contenders = self.contenders(turn)
        return best_of(self._judge.equities(contenders)) if len(contenders) > 1 else contenders[0]

    def cpu_seconds(self, turn: Turn) -> float:
        """Call it first: later questions about a turn are answered from memory."""
        before = self._glance.cpu_seconds + self._judge.cpu_seconds
        self.choice(turn)
        return self._glance.cpu_seconds + self._judge.cpu_seconds - before

    def loss(self, turn: Turn, played: Position) -> float:
        if played == (choice := self.choice(turn)):
            return 0
        equities = self._judge.equities([choice, played])
        return max(equities.values()) - equities[played]


def report_times(games: Games, rival: WorldClass) -> None:
    theirs = [seconds for game in each_turn(games, "gnubg 2-ply", rival.cpu_seconds) for seconds in game]
    ours = [turn.cpu_seconds for game in games for turn in game]
    for name, times in (("Hard", ours), ("gnubg 2-ply", theirs)):
        click.echo(f"{name}: CPU a move, mean {fmean(times):.3f} s, p95 {percentile(times, 0.95):.3f} s")
    click.echo(f"p95, Hard over gnubg: {percentile(ours, 0.95) / percentile(theirs, 0.95):.2f}")


def report_errors(games: Games, rival: WorldClass, name: str, choose: Player | None) -> None:
    def loss(turn: Turn) -> float:
        return PR * rival.loss(turn, choose(turn.position, turn.dice) if choose else turn.played)

    losses = each_turn(games, name, loss)
    worst = max(map(max, losses)) / PR
    click.echo(f"{name}: PR {with_clustered_interval(losses)} by gnubg 2-ply; worst play loses {worst:.2f}")


def at_four_plies(disputes: list[list[Position]]) -> Equities:
    """The slowest part by far, so each core takes a share."""
    waiting = list(disputes)
    found: dict[Position, float] = {}

    def judge(_: int) -> None:
        with Referee(4) as deep, suppress(IndexError):
            while True:
                found.update(deep.equities(waiting.pop()))

    cores = len(os.sched_getaffinity(0))
    with ThreadPoolExecutor(cores) as threads:
        list(threads.map(judge, range(cores)))
    return found


def report_lead(games: Games, rival: WorldClass) -> None:
    choices = [[turn.played, rival.choice(turn)] for game in games for turn in game]
    disputes = [pair for pair in choices if pair[0] != pair[1]]
    click.echo(f"Hard and gnubg 2-ply differ on {len(disputes)} moves. Hard's lead in PR, over all moves:")
    by_gnubg = at_four_plies(disputes)

    def leads(turn: Turn) -> tuple[float, float]:
        pair = ours, theirs = [turn.played, rival.choice(turn)]
        if ours == theirs:
            return 0, 0
        mine, other = ENGINE.evaluator().chances(turn.position, pair, BGSAGE_4PLY)
        return PR * (by_gnubg[ours] - by_gnubg[theirs]), PR * (mine.equity - other.equity)

    found = each_turn(games, "Judging where they differ", leads)
    judges: dict[str, Callable[[Sequence[float]], float]] = {
        "gnubg 4-ply": lambda both: both[0],
        "bgsage 4ply": lambda both: both[1],
        "their average": fmean,
    }
    for name, verdict in judges.items():
        click.echo(f"  by {name}: {with_clustered_interval([list(map(verdict, game)) for game in found])}")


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
    games = unforced_turns(hard, moves, seed)
    click.echo(f"{sum(map(len, games))} unforced moves in {len(games)} games of Hard against itself")
    with Referee(0) as glance, Referee(2) as judge:
        rival = WorldClass(glance, judge)
        report_times(games, rival)
        for name, choose in (
            ("Hard", None),
            ("Medium", medium),
            ("Easy", easy),
            ("Without bgsage", fallback),
        ):
            report_errors(games, rival, name, choose)
        report_lead(games, rival)
    report_match("Hard against Medium", hard, medium, pairs, seed)
    report_match("Medium against Easy", medium, easy, pairs, seed)
