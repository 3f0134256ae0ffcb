"""Finds several rounds with no repeat among them, which no matching of a single round can promise."""

from collections.abc import Collection, Iterator
from typing import TypeAlias

from tablier.events.pairing.past import Pair

Plan: TypeAlias = tuple[tuple[Pair, ...], ...]

# The search is exponential. This many steps take a few hundredths of a second, and exhaust a small field.
MOST_STEPS = 10_000


def find_plan(players: Collection[int], allowed: Collection[Pair], rounds: int) -> Plan | None:
    """Rounds that each pair all the players, and use no pair twice. None if the search finds none.

    >>> ring = [(1, 2), (2, 3), (3, 4), (1, 4)]
    >>> find_plan([1, 2, 3, 4], ring, 2), find_plan([1, 2, 3, 4], ring, 3)
    ((((1, 2), (3, 4)), ((1, 4), (2, 3))), None)
    """
    partners: dict[int, set[int]] = {player: set() for player in players}
    for one, another in allowed:
        partners[one].add(another)
        partners[another].add(one)
    steps = 0

    def rounds_of(free: set[int]) -> Iterator[tuple[Pair, ...]]:
        """While a round is being looked at, its pairs are out of `partners`."""
        nonlocal steps
        if not free:
            yield ()
            return
        steps += 1
        one = min(free, key=lambda player: (len(partners[player] & free), player))
        for another in sorted(partners[one] & free):
            if steps > MOST_STEPS:
                return
            partners[one].remove(another)
            partners[another].remove(one)
            for others in rounds_of(free - {one, another}):
                yield ((min(one, another), max(one, another)), *others)
            partners[one].add(another)
            partners[another].add(one)

    def plan_of(left: int) -> Plan | None:
        if not left:
            return ()
        for pairs in rounds_of(set(players)):
            if (later := plan_of(left - 1)) is not None:
                return (pairs, *later)
        return None

    return plan_of(rounds) if all(len(own) >= rounds for own in partners.values()) else None
