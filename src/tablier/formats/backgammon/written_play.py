"""From a play as a file writes it, in any order and with steps merged, to the steps of a record."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import TypeAlias

from tablier.formats.backgammon.faults import MatchFault
from tablier.games.backgammon.checking import Hop, checked_play, hops_of
from tablier.games.backgammon.plays import Partial, Play, step_refusal
from tablier.games.backgammon.position import BAR, OFF, Dice, Position
from tablier.games.backgammon.views import MOST_HOPS
from tablier.games.errors import IllegalError

Hops: TypeAlias = tuple[Hop, ...]

# Far more than any roll allows, and few enough to be tried in any order.
MOST_LEGS = 16

_FLAGS = re.IGNORECASE | re.ASCII
_POINT = r"(?:bar|off|b|o|2[0-5]|[01]?\d)\*?"
_JOURNEY = re.compile(rf"({_POINT}(?:[/-]{_POINT})+)(?:\(([1-9])\))?\*?[!?]*", _FLAGS)
_NO_MOVE = re.compile(r"\(?(?:(?:can ?not|can.t|no) (?:move|play)s?)?\)?\.?|-+", _FLAGS)


def read_legs(play: str) -> Hops | None:
    """From the usual notation. None is a roll that was never played.

    >>> read_legs("bar/22*/20 6/4(2)")
    ((25, 22), (22, 20), (6, 4), (6, 4))
    """
    if re.fullmatch(r"\?+", play):
        return None
    if _NO_MOVE.fullmatch(play):
        return ()
    legs: list[Hop] = []
    for word in play.lower().replace(" (", "(").replace(",", " ").split():
        journey = _JOURNEY.fullmatch(word)
        if not journey:
            raise MatchFault.NOT_A_MOVE.error(text=word[:40])
        stops = [_point(stop) for stop in re.split("[/-]", journey[1].replace("*", ""))]
        # 0/0 stands for a die that had no checker left to move.
        legs += [leg for leg in pairwise(stops) if leg != (OFF, OFF)] * int(journey[2] or 1)
    return tuple(legs[:MOST_LEGS])


def _point(name: str) -> int:
    return int(name) if name.isdigit() else BAR if name.startswith("b") else OFF


def resolve(position: Position, dice: Dice, legs: Hops) -> Hops:
    """A merged leg hits on its way only if it must, as in the usual notation.

    >>> from tablier.games.backgammon.position import START
    >>> resolve(START, (6, 5), ((24, 13),))
    ((24, 18), (18, 13))
    """
    legs = legs[:MOST_HOPS]  # A fifth is enough for the rules to refuse.
    with suppress(IllegalError):
        return hops_of(checked_play(position, dice, legs))

    plays: list[Play] = []
    tries = list(_tries(Partial.of_roll(position, dice), (), legs, set()))
    for hops in (hops for hops, left in tries if not left):
        with suppress(IllegalError):
            plays.append(checked_play(position, dice, hops))
    if not plays:
        # The rules say what is wrong with the try that came closest.
        hops, left = min(tries, key=lambda made: (len(made[1]), len(made[0])))
        return hops_of(checked_play(position, dice, (*hops, *sorted(left, reverse=True))))
    fewest_hits = min(play.result.opponent[BAR] for play in plays)
    quiet = [play for play in plays if play.result.opponent[BAR] == fewest_hits]
    if len({play.result for play in quiet}) > 1:
        raise MatchFault.EITHER_HIT.error()
    return hops_of(quiet[0])


def _tries(
    partial: Partial, hops: Hops, legs: Sequence[Hop], seen: set[tuple[Partial, Hops]]
) -> Iterator[tuple[Hops, Hops]]:
    """Each way to begin the legs, with what is left of them."""
    if (key := (partial, tuple(sorted(legs)))) in seen:
        return
    seen.add(key)
    yield hops, tuple(legs)
    for index, (source, target) in enumerate(legs):
        for die in dict.fromkeys(partial.dice):
            reached = max(source - die, OFF)
            if reached >= target and step_refusal(partial.position, source, die) is None:
                rest = [(reached, target)] if reached > target else []
                left = [*legs[:index], *rest, *legs[index + 1 :]]
                yield from _tries(partial.take(source, die)[1], (*hops, (source, reached)), left, seen)
