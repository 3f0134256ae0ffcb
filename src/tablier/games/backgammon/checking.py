"""Checks the move that a player made, and says why if it is illegal."""

from collections.abc import Sequence
from itertools import accumulate
from typing import TypeAlias

from tablier.games.backgammon.plays import (
    Partial,
    Play,
    Refusal,
    Step,
    TurnGraph,
    possible_steps,
    step_refusal,
    turn_graph,
)
from tablier.games.backgammon.position import BAR, OFF, Dice, Position

# A step as records hold it: (source, target). Its die and its hit follow from the position.
Hop: TypeAlias = tuple[int, int]
Routes: TypeAlias = dict[Partial, tuple[Step, ...]]


def hops_of(play: Play) -> tuple[Hop, ...]:
    return tuple((step.source, step.target) for step in play.steps)


def checked_play(position: Position, dice: Dice, hops: Sequence[Hop]) -> Play:
    """The play that the hops make, or IllegalError for the first of them that breaks a rule."""
    # A play that uses every die is legal whatever else was possible, so most turns need no graph.
    routes: Routes = {Partial.of_roll(position, dice): ()}
    for hop in hops:
        routes = _follow(routes, hop)
    for partial, steps in routes.items():
        if not partial.dice:
            return Play(steps, partial.position)
    return _checked_in_graph(turn_graph(position, dice), hops)


def _follow(routes: Routes, hop: Hop) -> Routes:
    """Each way to make the hop next. There can be two, because either die may bear a checker off."""
    source, target = hop
    onward: Routes = {}
    for partial, steps in routes.items():
        for die in dict.fromkeys(partial.dice):
            if max(source - die, OFF) == target and step_refusal(partial.position, source, die) is None:
                step, after = partial.take(source, die)
                onward[after] = (*steps, step)
    return onward


def _checked_in_graph(graph: TurnGraph, hops: Sequence[Hop]) -> Play:
    routes: Routes = {graph.root: ()}
    for hop in hops:
        possible = _follow(routes, hop)
        if not possible:
            raise _why_impossible(next(iter(routes)), hop).error()
        routes = {partial: steps for partial, steps in possible.items() if partial in graph.exits}
        if not routes:
            uses_both = any(not partial.dice for partial in graph.exits)
            raise (Refusal.USE_BOTH_DICE if uses_both else Refusal.USE_LARGER_DIE).error()
    for partial, steps in routes.items():
        if not graph.exits[partial]:
            return Play(steps, partial.position)
    raise Refusal.DICE_LEFT.error()


def _why_impossible(partial: Partial, hop: Hop) -> Refusal:
    source, target = hop
    distance = source - target
    if not partial.dice:
        return Refusal.NO_DICE_LEFT
    if distance <= 0:
        return Refusal.WRONG_WAY
    if refusal := step_refusal(partial.position, source, distance):
        return refusal
    if target == OFF and partial.dice[0] > distance:
        return Refusal.FARTHEST_FIRST
    if distance not in accumulate(partial.dice):
        return Refusal.NO_SUCH_DIE
    if partial.position.mover[BAR] > 1:
        return Refusal.ENTER_FIRST
    return Refusal.ONE_DIE_A_STEP if _can_travel(partial, source, target) else Refusal.ROUTE_CLOSED


def _can_travel(partial: Partial, source: int, target: int) -> bool:
    return source == target or any(
        _can_travel(after, step.target, target)
        for step, after in possible_steps(partial)
        if step.source == source
    )
