"""The cost of an action early and late in a backgammon game."""

from collections import defaultdict
from statistics import fmean
from typing import Any

import click

from bench.load.plan import Plan
from bench.load.processes import cpu_of, family
from bench.load.report import table
from bench.load.servers import Site, tablier
from bench.load.sockets import HOST
from tests.rooms.client import Player, seat_two

EARLY = 10
# A turn is two actions, the roll and the move. This many are measured on each side of the mark.
_TURNS_AROUND = 4
_MOST_TRIES = 30

Pair = tuple[Player, Player]


async def long(plan: Plan) -> None:
    # A turn costs more when it has more legal plays, so turns are grouped by that.
    costs: list[dict[int, list[float]]] = [defaultdict(list), defaultdict(list)]
    marks = (EARLY, plan.action)
    with tablier(plan.postgres) as site:
        pids = family(site.pid)
        for _ in range(plan.games):
            try:
                late = _game_at(site, plan.action - 2 * _TURNS_AROUND)
                pairs = (_game_at(site, EARLY - 2 * _TURNS_AROUND), late)
                for _ in range(2 * _TURNS_AROUND):
                    for pair, found in zip(pairs, costs, strict=True):
                        if not _is_over(pair):
                            cpu = cpu_of(pids)
                            size = _play_turn(pair).bit_length()
                            found[size].append((cpu_of(pids) - cpu) / 2)
            finally:
                Player.close_all()
    weights = {size: min(len(found[size]) for found in costs) for size in costs[0].keys() & costs[1].keys()}
    alike = [fmean([fmean(found[size]) for size in weights], list(weights.values())) for found in costs]
    turns = [[cost for group in found.values() for cost in group] for found in costs]
    table(
        ["Around action", "Turns", "µs an action", "µs, for turns with as many legal steps"],
        *(
            [mark, len(every), f"{fmean(every) * 1e6:.0f}", f"{cost * 1e6:.0f}"]
            for mark, every, cost in zip(marks, turns, alike, strict=True)
        ),
    )
    click.echo(f"Like for like, a late action costs {alike[1] / alike[0]:.2f} times an early one")


def _game_at(site: Site, action: int) -> Pair:
    for _ in range(_MOST_TRIES):
        pair: Pair = seat_two(f"http://{HOST}:{site.port}", "backgammon")
        while not _is_over(pair):
            if len(pair[0].actions) >= action:
                return pair
            _play_turn(pair)
    raise click.ClickException(f"none of {_MOST_TRIES} games lasted to action {action}")


def _is_over(pair: Pair) -> bool:
    return bool(pair[0].status["kind"] == "over")


def _play_turn(pair: Pair) -> int:
    """Rolls and moves. Returns the number of steps in the graph of legal plays."""
    while True:
        actor = next(player for player in pair if player.due())
        moves = actor.frame["moves"]
        act = {"type": "move", "move": _dawdle(actor)} if moves else actor.due()
        if (answer := actor.act(act))["type"] != "update":
            raise RuntimeError(f"the server answered {answer}")
        for player in pair:
            while player.version < actor.version:
                player.receive()
        if moves:
            return sum(map(len, moves["nodes"]))


def _dawdle(actor: Player) -> list[list[int]]:
    """A play that keeps the game going: it hits, leaves blots, and keeps a checker back to hit with."""
    nodes, own = actor.frame["moves"]["nodes"], list(actor.frame["view"]["checkers"][actor.seat])

    def worth(edge: list[Any]) -> float:
        source, target, _, hit, _ = edge
        leaves_the_back = source > 18 and sum(own[source:]) <= 2
        return float(
            hit * (10 + target) - 15 * leaves_the_back - 6 * (own[target] > 0) - 4 * max(0, 5 - target)
        )

    steps, node = [], 0
    while nodes[node]:
        source, target, *_, node = max(nodes[node], key=worth)
        own[source] -= 1
        own[target] += 1
        steps.append([source, target])
    return steps
