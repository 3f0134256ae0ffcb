"""Players meet others with their own score, as far as that repeats no pair, now or in a later round."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import combinations
from random import Random

from tablier.events.pairing.circle import circle
from tablier.events.pairing.lookahead import Plan, find_plan
from tablier.events.pairing.matching import cheapest_matching
from tablier.events.pairing.past import NOBODY, Pair, Pairing, Past, pairing_of

# Each kind of cost is counted in a digit of this size, so no sum of lesser ones outweighs it.
_DIGIT = 1_000_000
_LOTS = 1000


def pair_swiss(
    past: Past, points: Mapping[int, int], rounds_after: int, reserve: Plan, lots: Random
) -> tuple[Pairing, Plan]:
    """The round, best scores first, and the `reserve` to give back for the next one."""
    players = sorted(past.evened)
    costs = {
        pair: _cost(past, points, pair) * _DIGIT + lots.randrange(_LOTS)
        for pair in combinations(players, 2)
        if past.is_allowed(pair)
    }
    pairs, kept = cheapest_matching(costs), Plan()
    if all(map(past.is_fresh, pairs)):
        fresh = {pair: cost for pair, cost in costs.items() if past.is_fresh(pair)}
        pairs, kept = _with_a_future(players, fresh, pairs, rounds_after, reserve)
    ranked = sorted(pairs, key=lambda pair: sorted(-points.get(player, 0) for player in pair))
    # Seats that nothing decides go by lot.
    return pairing_of(past.seated(pair if lots.randrange(2) else (pair[1], pair[0])) for pair in ranked), kept


def _cost(past: Past, points: Mapping[int, int], pair: Pair) -> int:
    """Worst is a repeat, then a bye for a latecomer or a high score, a gap in score, and a seat clash."""
    one, another = pair
    if one == NOBODY:
        return (points[another] + len(past.rounds) * (not past.has_played(another))) * _DIGIT**2
    gap, clash = points[one] - points[another], max(past.lead[one] * past.lead[another], 0)
    return past.meetings(pair) * _DIGIT**3 + gap**2 * _DIGIT + clash


def _with_a_future(
    players: list[int], fresh: Mapping[Pair, int], best: tuple[Pair, ...], rounds_after: int, reserve: Plan
) -> tuple[tuple[Pair, ...], Plan]:
    """`best`, or else a round near it that leaves a way to pair the later ones, and that way."""
    fewest_partners = min(Counter(player for pair in fresh for player in pair).values())
    # By Dirac's theorem, players who can each still meet half the field can all be paired.
    if fewest_partners - rounds_after >= len(players) // 2:
        return best, ()
    plan = _longest_plan(players, fresh, min(rounds_after + 1, fewest_partners), reserve)
    if not plan:
        return best, ()

    def cost(pairs: Iterable[Pair]) -> int:
        return sum(fresh[pair] for pair in pairs)

    def after(pairs: tuple[Pair, ...]) -> Plan | None:
        if pairs in plan:
            return tuple(each for each in plan if each != pairs)
        return find_plan(players, fresh.keys() - pairs, len(plan) - 1)

    if (later := after(best)) is not None:
        return best, later
    near = (cheapest_matching({p: c for p, c in fresh.items() if p != without}) for without in best)
    others = sorted({pairs for pairs in (*near, *plan) if len(pairs) == len(best)}, key=cost)
    return next((pairs, later) for pairs in others if (later := after(pairs)) is not None)


def _longest_plan(players: list[int], fresh: Mapping[Pair, int], most: int, reserve: Plan) -> Plan:
    """Up to `most` rounds from this one on, or none if there is no more than this one to be had."""
    whole = tuple(tuple((min(pair), max(pair)) for pair in pairs) for pairs in circle(players))
    known = [
        tuple(pairs for pairs in plan if len(pairs) * 2 == len(players) and fresh.keys() >= set(pairs))
        for plan in (reserve, whole)
    ]
    for rounds in range(most, 1, -1):
        plan = next((each[:rounds] for each in known if len(each) >= rounds), None)
        if plan := plan or find_plan(players, fresh, rounds):
            return plan
    return ()
