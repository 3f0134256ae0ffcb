"""Everybody meets everybody once."""

from collections import Counter
from itertools import combinations

from tablier.events.pairing.circle import circle
from tablier.events.pairing.matching import cheapest_matching
from tablier.events.pairing.past import NOBODY, Pair, Pairing, Past, pairing_of


def pair_round_robin(past: Past) -> Pairing:
    """It has no pairs once all have met."""
    schedule = circle(past.evened)
    played = len(past.rounds)
    if played < len(schedule) and list(past.rounds) == [pairing_of(pairs) for pairs in schedule[:played]]:
        return pairing_of(schedule[played])
    for pairs in (*_as_first_planned(past), *schedule):
        if all(map(past.is_fresh, pairs)):
            return pairing_of(map(past.seated, pairs))
    return _catching_up(past)


def _as_first_planned(past: Past) -> list[tuple[Pair, ...]]:
    """Where one player has left an even field, whoever was to meet them has the bye."""
    first = sorted(player for pair in past.rounds[0].pairs for player in pair)
    if not (set(past.field) < set(first) and len(past.field) == len(first) - 1):
        return []
    stand_ins = [player if player in past.field else NOBODY for player in first]
    return circle(stand_ins)


def _catching_up(past: Past) -> Pairing:
    """As many new pairs as can play at once. Those who have sat out come first, then those most behind."""
    unmet = [pair for pair in combinations(past.field, 2) if not past.meetings(pair)]
    owed = Counter(player for pair in unmet for player in pair)
    sat_out = past.byes + Counter(player for each in past.rounds for player in each.resting)
    claim = {player: sat_out[player] * len(past.field) + owed[player] for player in past.field}
    pairs = cheapest_matching({pair: -claim[pair[0]] - claim[pair[1]] for pair in unmet})
    idle = [player for player in past.field if not any(player in pair for pair in pairs)]
    bye = next((p for p in idle if past.is_allowed((p, NOBODY))), None) if len(idle) % 2 else None
    return Pairing(tuple(map(past.seated, pairs)), bye, tuple(player for player in idle if player != bye))
