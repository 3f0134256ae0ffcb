"""A round's pairing, and what the earlier ones mean for the next."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

Pair: TypeAlias = tuple[int, int]
# In an odd field, whoever is paired with this has the bye. Players are numbered from 1.
NOBODY = 0


@dataclass(frozen=True, slots=True)
class Pairing:
    """Each pair is in the order of its seats."""

    pairs: tuple[Pair, ...]
    bye: int | None = None
    resting: tuple[int, ...] = ()


class Past:
    def __init__(self, rounds: Sequence[Pairing], field: Sequence[int]) -> None:
        """`field` are those who are to be paired now."""
        self.rounds, self.field = rounds, field
        self.byes = Counter(each.bye for each in rounds)
        # How many more times each player has had seat 0 than seat 1.
        self.lead: Counter[int] = Counter()
        self._last_seat: dict[int, int] = {}
        self._meetings: Counter[frozenset[int]] = Counter()
        for first, second in (pair for each in rounds for pair in each.pairs):
            self._meetings[frozenset((first, second))] += 1
            self.lead.update({first: 1, second: -1})
            self._last_seat |= {first: 0, second: 1}
        self._fewest_byes = min((self.byes[player] for player in field), default=0)

    @property
    def evened(self) -> list[int]:
        return [*self.field, NOBODY] if len(self.field) % 2 else list(self.field)

    def meetings(self, pair: Pair) -> int:
        return self._meetings[frozenset(pair)]

    def has_played(self, player: int) -> bool:
        return player in self._last_seat

    def is_allowed(self, pair: Pair) -> bool:
        """Any two may play, but a bye is only for those who have had the fewest."""
        return NOBODY not in pair or self.byes[max(pair)] == self._fewest_byes

    def is_fresh(self, pair: Pair) -> bool:
        return self.is_allowed(pair) and not self.meetings(pair)

    def seated(self, pair: Pair) -> Pair:
        """Seat 0 goes to whoever has had it less, or else did not have it last time."""
        first, second = sorted(
            pair, key=lambda player: (self.lead[player], -self._last_seat.get(player, 0.5))
        )
        return first, second


def pairing_of(pairs: Iterable[Pair]) -> Pairing:
    """
    >>> pairing_of([(1, 3), (2, NOBODY)])
    Pairing(pairs=((1, 3),), bye=2, resting=())
    """
    pairs = list(pairs)
    bye = next((max(pair) for pair in pairs if NOBODY in pair), None)
    return Pairing(tuple(pair for pair in pairs if NOBODY not in pair), bye)
