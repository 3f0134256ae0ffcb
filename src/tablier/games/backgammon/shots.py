"""How many of the opponent's rolls can hit."""

from collections.abc import Collection
from itertools import combinations_with_replacement

from tablier.games.backgammon.plays import Partial, legal_results, possible_steps, step_refusal
from tablier.games.backgammon.position import BAR, Dice, Position, facing


def blots(position: Position) -> list[int]:
    """The points of the mover's lone checkers that an opposing checker has yet to pass."""
    return [point for point in range(position.last_opponent + 1, BAR) if position.mover[point] == 1]


def shots(position: Position, at: Collection[int]) -> int:
    """The rolls, of 36, with which the opponent has a legal play that hits a blot on one of these points.

    Listing every play of every roll would take longer than a hint does.

    >>> from tablier.games.backgammon.position import START
    >>> shots(START.moved(13, 7), [7])
    17
    """
    shooter, targets = position.swapped(), [facing(point) for point in at]
    rolls = combinations_with_replacement(range(1, 7), 2)
    return sum(len(set(dice)) for dice in rolls if _can_hit(shooter, dice, targets))


def _can_hit(position: Position, dice: Dice, targets: list[int]) -> bool:
    orders = [dice * 2] if dice[0] == dice[1] else [dice, dice[::-1]]
    routes = [route for order in orders if (route := _hitting_route(position, order, targets))]
    if not routes:
        return False
    # A step of a double never keeps another from being played.
    if dice[0] == dice[1] or any(len(route) == len(dice) for route in routes):
        return True
    for ((source, die),) in routes:
        if any(possible_steps(Partial.of_roll(position, dice).take(source, die)[1])):
            return True
    # The hit would leave a die unplayed, which the rules may forbid.
    return any(not end.opponents_on(target) for end in legal_results(position, dice) for target in targets)


def _hitting_route(position: Position, dice: tuple[int, ...], targets: list[int]) -> list[tuple[int, int]]:
    """Steps, as (source, die), that enter from the bar and then take one checker to a target, if any do."""
    entries: list[tuple[int, int]] = []
    for die in dice[: position.mover[BAR]]:
        if step_refusal(position, BAR, die):
            return []
        entries.append((BAR, die))
        if BAR - die in targets:
            return entries
        position = position.moved(BAR, BAR - die)
    left = dice[len(entries) :]
    for used in range(1, len(left) + 1):
        for target in targets:
            source = target + sum(left[:used])
            if source < BAR and position.mover[source]:
                steps = [(source - sum(left[:at]), left[at]) for at in range(used)]
                if all(position.opponents_on(start - die) <= 1 for start, die in steps):
                    return entries + steps
    return []
