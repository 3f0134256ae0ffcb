"""What the pairings promise, for every size of field. Results, latecomers and withdrawals are seeded."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablier.events.pairing.past import Pairing, Past
from tablier.events.pairing.round_robin import pair_round_robin
from tablier.events.pairing.swiss import pair_swiss

SIZES = range(2, 65)


class Evening:
    """It checks, for each round, what must hold whatever the system and whoever comes or goes."""

    def __init__(self, size, random):
        self.field, self.random = list(range(1, size + 1)), random
        self.entered, self.gone = size, []
        self.rounds, self.reserve = [], ()
        self.points, self.byes, self.met, self.lead = Counter(), Counter(), Counter(), Counter()

    def swiss(self, rounds_after):
        past = Past(self.rounds, self.field)
        pairing, self.reserve = pair_swiss(past, self.points, rounds_after, self.reserve, self.random)
        assert not pairing.resting
        return pairing

    def round_robin(self):
        return pair_round_robin(Past(self.rounds, self.field))

    def play(self, pairing):
        placed = [*(player for pair in pairing.pairs for player in pair), *pairing.resting]
        assert sorted(filter(None, [*placed, pairing.bye])) == self.field
        if pairing.bye:
            assert len(self.field) % 2
            assert pairing.bye in self.due_a_bye()
            self.byes[pairing.bye] += 1
            self.points[pairing.bye] += 1
        for pair in pairing.pairs:
            self.met[frozenset(pair)] += 1
            self.lead.update({pair[0]: 1, pair[1]: -1})
            self.points[self.random.choice(pair)] += 1
        self.rounds.append(pairing)

    def come_and_go(self):
        match self.random.choice(["latecomer", "withdrawal", "return", "nothing"]):
            case "latecomer" if self.entered < max(SIZES):
                self.entered += 1
                self.field = [*self.field, self.entered]
            case "withdrawal" if len(self.field) > 2:
                self.gone.append(self.random.choice(self.field))
                self.field = [player for player in self.field if player != self.gone[-1]]
            case "return" if self.gone:
                self.field = sorted([*self.field, self.gone.pop()])

    def due_a_bye(self):
        fewest = min(self.byes[player] for player in self.field)
        return [player for player in self.field if self.byes[player] == fewest]

    def repeats(self, pairs):
        return sum(self.met[frozenset(pair)] for pair in pairs)

    def every_pairing(self):
        """By brute force, each with its bye."""
        for bye in self.due_a_bye() if len(self.field) % 2 else [None]:
            for pairs in all_pairings([player for player in self.field if player != bye]):
                yield Pairing(pairs, bye)


def all_pairings(players):
    if not players:
        yield ()
    for partner in players[1:]:
        for others in all_pairings([player for player in players[1:] if player != partner]):
            yield ((players[0], partner), *others)


def longest(size):
    return size - 1 + size % 2


@pytest.mark.parametrize("size", SIZES)
def test_a_round_robin_has_everybody_meet_once_in_the_fewest_rounds_with_even_seats(size):
    evening = Evening(size, Random(size))
    for _ in range(longest(size)):
        evening.play(evening.round_robin())
        assert max(map(abs, evening.lead.values())) <= 2
    assert evening.met == Counter(map(frozenset, combinations(evening.field, 2)))
    assert evening.byes == Counter(evening.field if size % 2 else [])
    assert max(map(abs, evening.lead.values())) == 1 - size % 2


@pytest.mark.parametrize("size", [4, 6, 12, 64])
def test_one_withdrawal_from_an_even_round_robin_adds_no_round(size):
    evening = Evening(size, Random(size))
    evening.play(evening.round_robin())
    evening.field = [player for player in evening.field if player != 2]
    while (pairing := evening.round_robin()).pairs:
        evening.play(pairing)
    assert len(evening.rounds) == size - 1


@pytest.mark.parametrize("size", [*range(2, 21), 33, 64])
def test_a_round_robin_whose_field_changes_still_has_everybody_meet_once(size):
    evening = Evening(size, Random(size))
    while (pairing := evening.round_robin()).pairs:
        assert not evening.repeats(pairing.pairs)
        idle = filter(None, [*pairing.resting, pairing.bye])
        assert all(evening.repeats([pair]) for pair in combinations(idle, 2))
        evening.play(pairing)
        if len(evening.rounds) <= min(size // 2, 6):
            evening.come_and_go()
    assert all(evening.repeats([pair]) for pair in combinations(evening.field, 2))
    assert len(evening.rounds) <= longest(evening.entered) + 8


@pytest.mark.parametrize("size", SIZES)
def test_a_swiss_night_with_latecomers_and_withdrawals_repeats_no_pair_that_it_can_avoid(size):
    evening = Evening(size, Random(size))
    for rounds_after in reversed(range(6 if size <= 32 or size == 64 else 2)):
        pairing = evening.swiss(rounds_after)
        if evening.repeats(pairing.pairs):
            assert all(evening.repeats(each.pairs) for each in evening.every_pairing())
        evening.play(pairing)
        evening.come_and_go()
    assert max(map(abs, evening.lead.values())) <= 3


@pytest.mark.parametrize("size", [*range(2, 17), 22, 29, 30])
def test_a_swiss_night_with_a_fixed_field_repeats_no_pair_while_there_are_enough_opponents(size):
    """Matching one round at a time would fail here: after three rounds, six players can be two triangles."""
    for seed in range(20 if size <= 8 else 1):
        evening = Evening(size, Random(seed))
        rounds = min(longest(size) - seed % 2, 15) or 1
        for rounds_after in reversed(range(rounds)):
            evening.play(evening.swiss(rounds_after))
        assert set(evening.met.values()) == {1}
        assert max(evening.byes.values(), default=0) == size % 2


@settings(max_examples=60)
@given(st.integers(2, 7), st.integers(1, 9), st.integers(0, 2**32))
def test_with_no_round_to_save_for_a_swiss_pairing_is_the_best_that_brute_force_finds(size, rounds, seed):
    evening = Evening(size, Random(seed))

    def faults(pairing):
        gaps = sum((evening.points[one] - evening.points[other]) ** 2 for one, other in pairing.pairs)
        is_new = pairing.bye and not any(pairing.bye in pair for pair in +evening.met)
        return (
            evening.repeats(pairing.pairs),
            evening.points[pairing.bye] + len(evening.rounds) * bool(is_new),
            gaps,
        )

    for _ in range(rounds):
        pairing = evening.swiss(0)
        assert faults(pairing) == min(map(faults, evening.every_pairing()))
        evening.play(pairing)
        if evening.entered < 8:
            evening.come_and_go()


@pytest.mark.parametrize("size", [6, 8, 12])
def test_a_latecomer_to_a_swiss_night_gets_a_table_and_not_the_bye(size):
    for seed in range(10):
        evening = Evening(size, Random(seed))
        for rounds_after in (2, 1):
            evening.play(evening.swiss(rounds_after))
        evening.field = [*evening.field, size + 1]
        assert evening.swiss(0).bye <= size


@settings(max_examples=40)
@given(st.integers(4, 6), st.integers(0, 2**32))
def test_after_a_change_of_field_a_swiss_night_avoids_repeats_whenever_brute_force_can(size, seed):
    evening = Evening(size, Random(seed))
    for rounds_after in (4, 3):
        evening.play(evening.swiss(rounds_after))
        evening.come_and_go()
    fresh = [each for each in evening.every_pairing() if not evening.repeats(each.pairs)]

    def are_apart(rounds):
        parts = [frozenset(part) for each in rounds for part in (*each.pairs, [each.bye]) if part != [None]]
        return len(parts) == len(set(parts))

    possible = max(count for count in range(4) if any(map(are_apart, combinations(fresh, count))))
    for rounds_after in (2, 1, 0)[:possible]:
        pairing = evening.swiss(rounds_after)
        assert not evening.repeats(pairing.pairs)
        evening.play(pairing)
