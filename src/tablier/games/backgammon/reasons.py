"""What a better play does that another does not. `docs/advice.md` defines each statement.

A statement is a fact of the two resulting positions. Its weight is a rough guess at what it is worth in
equity, and decides only whether it is worth saying.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from tablier.games.backgammon.position import (
    BAR,
    HOME,
    OFF,
    Position,
    Side,
    facing,
    farthest,
    home_points,
    pips,
)
from tablier.games.backgammon.shots import blots, shots

# Plays that are closer than this are both right.
REAL_GAP = 0.02
MOST_REASONS = 3
# A fact must weigh this share of the weightiest, and together they must weigh this share of the gap.
_TELLING_SHARE = 0.25

_BAR_POINT = 7
_MIDPOINT = 13
_BACK = facing(_BAR_POINT)
_SHORTEST_PRIME = 4
_DEEP = 2
_STRONG_BOARD = 4
_STILL_TO_PASS = 3
_POINT_WEIGHTS = {
    1: 0.02,
    2: 0.05,
    3: 0.08,
    4: 0.12,
    5: 0.15,
    6: 0.16,
    7: 0.09,
    8: 0.07,
    9: 0.05,
    10: 0.04,
    11: 0.03,
    12: 0.02,
    13: 0.04,
}
_ANCHOR_WEIGHTS = {18: 0.12, 19: 0.13, 20: 0.15, 21: 0.14, 22: 0.1, 23: 0.07, 24: 0.06}

ReasonCode: TypeAlias = Literal[
    "hits",
    "hits_more",
    "hits_farther",
    "makes_point",
    "keeps_point",
    "makes_anchor",
    "keeps_anchor",
    "makes_prime",
    "keeps_prime",
    "escapes",
    "steps_up",
    "splits",
    "shots",
    "front_shots",
    "blots",
    "clears",
    "in_play",
    "breaks_contact",
    "keeps_contact",
    "bears_off",
    "comes_home",
    "crosses",
    "flees",
    "nothing_to_lose",
    "race_double",
    "race_wait",
    "race_take",
    "race_pass",
]


@dataclass(frozen=True, slots=True)
class Reason:
    """A `point` is in the mover's numbering. A `count` is the better play's, and `instead` the other's."""

    code: ReasonCode
    values: dict[str, int]


class _Fact(NamedTuple):
    weight: float
    reason: Reason


_Facts: TypeAlias = Iterator[_Fact]
_Finder: TypeAlias = Callable[[Position, Position, Position], _Facts]


def reasons(before: Position, better: Position, other: Position, gap: float) -> tuple[Reason, ...]:
    """Why one result of a roll is better than another by `gap`, weightiest first. Empty where no fact tells.

    >>> from tablier.games.backgammon.position import START
    >>> reasons(START, START.moved(8, 5).moved(6, 5), START.moved(24, 20), 0.16)
    (Reason(code='makes_point', values={'point': 5}),)
    """
    if gap < REAL_GAP:
        return ()
    finders = _IN_A_RACE if better.is_race and other.is_race else _IN_CONTACT
    found = [fact for find in finders for fact in find(before, better, other)]
    found.sort(key=lambda fact: -fact.weight)
    telling = [fact for fact in found[:MOST_REASONS] if fact.weight >= _TELLING_SHARE * found[0].weight]
    if sum(fact.weight for fact in telling) < _TELLING_SHARE * gap:
        return ()
    return tuple(fact.reason for fact in telling)


def _fact(weight: float, code: ReasonCode, **values: int) -> _Fact:
    return _Fact(weight, Reason(code, values))


def _holds(position: Position, point: int) -> bool:
    return position.mover[point] > 1


def _back_checkers(position: Position) -> int:
    return sum(position.mover[_BACK:])


def _is_bearing_in(position: Position) -> bool:
    return farthest(position.mover) <= _MIDPOINT


def _lead(position: Position) -> int:
    return pips(position.opponent) - pips(position.mover)


def _prime(position: Position) -> range:
    """The longest row of the mover's points with an opposing checker behind it, cut to six."""
    longest, start = range(0), position.last_opponent + 1
    for point in range(start, BAR):
        if not _holds(position, point):
            start = point + 1
        elif point + 1 - start > len(longest):
            longest = range(start, point + 1)
    return longest[:HOME]


def _hitting(before: Position, better: Position, other: Position) -> _Facts:
    hit, others = (
        [point for point in range(1, BAR) if before.opponents_on(point) > after.opponents_on(point)]
        for after in (better, other)
    )
    # A checker that is hit on a point loses that many pips.
    weight = 0.008 * (sum(hit) - sum(others))
    if len(hit) == 1 and not others:
        yield _fact(0.1 + weight, "hits", point=hit[0])
    elif len(hit) > len(others):
        yield _fact(0.12 + max(weight, 0), "hits_more", count=len(hit), instead=len(others))
    elif len(hit) == len(others) and sum(hit) - sum(others) >= HOME:
        yield _fact(weight, "hits_farther", count=sum(hit), instead=sum(others))


def _points(before: Position, better: Position, other: Position) -> _Facts:
    def own(position: Position, rival: Position) -> dict[int, float]:
        return {
            point: weight
            for point, weight in _POINT_WEIGHTS.items()
            if _holds(position, point) and not _holds(rival, point)
            # Outside the home board a point is of use only while it blocks.
            if point <= HOME or point > position.last_opponent
        }

    gained, lost = own(better, other), own(other, better)
    if better.is_race or sum(gained.values()) <= sum(lost.values()):
        return
    for point, weight in gained.items():
        if weight > max(lost.values(), default=0) or len(gained) > len(lost):
            yield _fact(weight, "keeps_point" if _holds(before, point) else "makes_point", point=point)


def _best_anchor(position: Position) -> tuple[float, int]:
    """Its weight and its point. The 24-point, where the game begins, is a refuge only from a strong board."""
    held = [
        (weight, point)
        for point, weight in _ANCHOR_WEIGHTS.items()
        if _holds(position, point) and sum(position.opponent[facing(point) + 1 :]) >= _STILL_TO_PASS
        if point < BAR - 1 or home_points(position.opponent) >= _STRONG_BOARD
    ]
    return max(held, default=(0, 0))


def _anchors(before: Position, better: Position, other: Position) -> _Facts:
    (weight, point), (rival, _) = _best_anchor(better), _best_anchor(other)
    if weight - rival >= REAL_GAP and not _holds(other, point):
        yield _fact(
            weight - rival / 2, "keeps_anchor" if _holds(before, point) else "makes_anchor", point=point
        )


def _primes(before: Position, better: Position, other: Position) -> _Facts:
    length = len(_prime(better))
    if length >= _SHORTEST_PRIME and length > len(_prime(other)):
        yield _fact(
            0.05 * (length - 2),
            "makes_prime" if length > len(_prime(before)) else "keeps_prime",
            count=length,
        )


def _back_checker_play(before: Position, better: Position, other: Position) -> _Facts:
    left = _back_checkers(better)
    count, instead = (_back_checkers(before) - _back_checkers(after) for after in (better, other))
    walled = any(before.opponents_on(point) > 1 for point in range(_BACK - 1, farthest(before.mover)))
    # A step from the opponent's bar point is no escape while others stay behind.
    ran = not left or better.mover[_BACK] >= before.mover[_BACK]
    if count > instead and walled and ran:
        yield _fact(0.07 if left else 0.12, "escapes", count=count, instead=instead)
        return
    if count != instead:
        return
    wall = _prime(better.swapped())
    edge = facing(wall.start - 1) if len(wall) >= _SHORTEST_PRIME else BAR
    if edge < BAR and better.mover[edge] and not before.mover[edge] and not other.mover[edge]:
        yield _fact(0.08, "steps_up", point=edge)
    elif left == before.mover[BAR - 1] == other.mover[BAR - 1] == 2 and better.mover[BAR - 1] == 1:
        yield _fact(0.04, "splits")


def _safety(before: Position, better: Position, other: Position) -> _Facts:
    exposed = blots(better), blots(other)
    # A back checker has little to lose by a hit, and the opponent often does better not to hit it.
    front = [[point for point in points if point < facing(HOME)] for points in exposed]
    count, instead = map(shots, (better, other), exposed)
    front_count, front_instead = (
        (count, instead) if front == list(exposed) else map(shots, (better, other), front)
    )
    saved = front_instead - front_count
    board = home_points(other.opponent)
    weight = saved * (0.004 + 0.003 * board)
    if saved > 0 and 4 * saved >= front_instead:
        if (count, instead) == (front_count, front_instead):
            yield _fact(weight, "shots", count=count, instead=instead)
        elif saved >= 4:
            yield _fact(weight, "front_shots", count=front_count, instead=front_instead)
    elif saved >= 0 and count <= instead > 0:
        few, many = map(len, exposed)
        if 2 * few <= many:
            yield _fact(0.012 * (many - few) * board, "blots", count=few, instead=many)


def _clearing(before: Position, better: Position, other: Position) -> _Facts:
    last = farthest(before.mover)
    cleared = _holds(before, last) and other.mover[last] and not better.mover[last]
    if cleared and _is_bearing_in(before) and not better.is_race and not blots(better):
        yield _fact(0.06, "clears", point=last)


def _burying(before: Position, better: Position, other: Position) -> _Facts:
    had, kept, buried = (position.mover[1 : _DEEP + 1] for position in (before, better, other))
    if kept == had and sum(buried) > sum(had) and not _is_bearing_in(before) and not better.is_race:
        yield _fact(0.04, "in_play")


def _contact(before: Position, better: Position, other: Position) -> _Facts:
    # The opponent rolls next, which is worth about four pips.
    lead = _lead(better)
    if better.is_race and lead > 4:
        yield _fact(0.2, "breaks_contact", count=lead)
    elif other.is_race and _lead(other) < 0:
        yield _fact(0.2, "keeps_contact", count=-_lead(other))


def _bearing_off(before: Position, better: Position, other: Position) -> _Facts:
    count, instead = (after.mover[OFF] - before.mover[OFF] for after in (better, other))
    if count > instead:
        yield _fact(0.1, "bears_off", count=count, instead=instead)


def _crossings(side: Side) -> int:
    """How often checkers must still pass into the next quarter of the board, until all are home."""
    return sum(side[point] * ((point - 1) // HOME) for point in range(1, BAR + 1))


def _running(before: Position, better: Position, other: Position) -> _Facts:
    stragglers = [sum(after.mover[facing(HOME) :]) for after in (better, other)]
    home = [sum(before.mover[HOME + 1 :]) - sum(after.mover[HOME + 1 :]) for after in (better, other)]
    crossed = [_crossings(before.mover) - _crossings(after.mover) for after in (better, other)]
    if stragglers[0] < stragglers[1] and before.opponent[OFF] and not before.mover[OFF]:
        yield _fact(0.3, "flees", count=stragglers[0], instead=stragglers[1])
    elif home[0] > home[1] and crossed[0] >= crossed[1]:
        yield _fact(0.05, "comes_home", count=home[0], instead=home[1])
    elif crossed[0] > crossed[1]:
        yield _fact(0.04, "crosses", count=crossed[0], instead=crossed[1])


_IN_A_RACE: tuple[_Finder, ...] = (_bearing_off, _running)
_IN_CONTACT: tuple[_Finder, ...] = (
    _hitting,
    _points,
    _anchors,
    _primes,
    _back_checker_play,
    _safety,
    _clearing,
    _burying,
    _contact,
    _bearing_off,
)
