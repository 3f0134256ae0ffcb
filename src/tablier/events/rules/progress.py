"""How far a night has come."""

from collections import Counter
from itertools import combinations
from math import ceil
from typing import Literal, TypeAlias

from tablier.events.pairing.past import Pair
from tablier.events.rules.limits import MOST_ROUNDS
from tablier.events.rules.night import Night

Stage: TypeAlias = Literal["entry", "playing", "between", "finished"]


def stage_of(night: Night) -> Stage:
    if night.ended:
        return "finished"
    if not night.rounds:
        return "entry"
    if any(table.result is None for table in night.rounds[-1].tables):
        return "playing"
    return "finished" if len(night.rounds) >= planned_rounds(night) else "between"


def planned_rounds(night: Night) -> int:
    """For a round robin whose field has changed, the fewest that it can still take."""
    field = night.field
    if night.system == "swiss":
        # Enough to leave at most one player who has won every game.
        return night.swiss_rounds or (max(len(field), 2) - 1).bit_length()
    met = _met(night)
    unmet = [pair for pair in combinations(field, 2) if frozenset(pair) not in met]
    if not unmet:
        return len(night.rounds)
    owed = Counter(player for pair in unmet for player in pair)
    left = max(*owed.values(), ceil(len(unmet) / (len(owed) // 2)))
    return min(len(night.rounds) + left, MOST_ROUNDS)


def waiting_pairs(night: Night) -> list[Pair]:
    """Those with no table in the present round who have yet to meet. The bye has waited longest."""
    if stage_of(night) not in ("playing", "between"):
        return []
    present, met = night.rounds[-1], _met(night)
    busy = {player for table in present.tables for player in table.players}
    free = sorted(set(night.field) - busy, key=lambda player: (player != present.bye, player))
    pairs = []
    for pair in combinations(free, 2):
        if busy.isdisjoint(pair) and frozenset(pair) not in met:
            pairs.append(pair)
            busy.update(pair)
    return pairs


def _met(night: Night) -> set[frozenset[int]]:
    return {frozenset(table.players) for _, _, table in night.tables()}
