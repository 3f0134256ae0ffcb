"""Every statement that advice can make, against a second way of working it out: checker by checker."""

from collections import Counter
from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from tablier.games.backgammon.cube import Cube
from tablier.games.backgammon.cube_reasons import cube_reasons
from tablier.games.backgammon.notation import play_text
from tablier.games.backgammon.plays import Play, legal_plays
from tablier.games.backgammon.position import START
from tablier.games.backgammon.reasons import ReasonCode, reasons
from tablier.games.backgammon.score import Terms
from tablier.games.backgammon.state import Stakes
from tests.games.boards import placed
from tests.games.test_shots import played_out


class After:
    """A play's result as two lists of checkers, both in the mover's numbering."""

    def __init__(self, play):
        self.position, self.steps = play.result, play.steps
        self.own = [point for point in range(1, 26) for _ in range(play.result.mover[point])]
        self.theirs = [25 - point for point in range(1, 26) for _ in range(play.result.opponent[point])]
        self.points = {point for point in self.own if self.own.count(point) > 1}
        self.their_points = {point for point in self.theirs if self.theirs.count(point) > 1}
        self.hits = [step.target for step in play.steps if step.hit]
        self.contact = any(theirs < own for theirs in self.theirs for own in self.own)
        self.lead = sum(25 - point for point in self.theirs) - sum(self.own)

    def crossing(self, *edges):
        return sum(step.source > edge >= step.target for step in self.steps for edge in edges)

    @property
    def blots(self):
        return sum(point not in self.points and min(self.theirs) < point < 25 for point in self.own)

    @property
    def prime(self):
        rows = [range(low, low + length) for length in range(1, 7) for low in range(min(self.theirs) + 1, 25)]
        return max((len(row) for row in rows if set(row) <= self.points), default=0)

    def faces_prime_from(self, point):
        return point in self.own and set(range(point - 4, point)) <= self.their_points


# The figure that a statement gives for each play, and whether more of it is better.
COMPARED = {
    "hits_more": (lambda after: len(after.hits), True),
    "hits_farther": (lambda after: sum(after.hits), True),
    "escapes": (lambda after: after.crossing(17), True),
    "bears_off": (lambda after: after.crossing(0), True),
    "comes_home": (lambda after: after.crossing(6), True),
    "crosses": (lambda after: after.crossing(6, 12, 18, 24), True),
    "shots": (lambda after: played_out(after.position), False),
    "front_shots": (lambda after: played_out(after.position, range(1, 19)), False),
    "blots": (lambda after: after.blots, False),
    "flees": (lambda after: sum(point > 18 for point in after.own), False),
}


def is_true(code, was, better, other, point=None, count=None, instead=None):
    if code in COMPARED:
        figure, more = COMPARED[code]
        return (figure(better), figure(other)) == (count, instead) and (
            count > instead if more else count < instead
        )
    only = better.points - other.points
    deep = [sum(point <= 2 for point in after.own) for after in (was, other)]
    return {
        "hits": lambda: (better.hits, other.hits) == ([point], []),
        "makes_point": lambda: point in only - was.points and point <= 13,
        "keeps_point": lambda: point in only & was.points and point <= 13,
        "makes_anchor": lambda: point in only - was.points and point >= 18 and better.contact,
        "keeps_anchor": lambda: point in only & was.points and point >= 18 and better.contact,
        "makes_prime": lambda: better.prime == count > max(other.prime, was.prime, 3),
        "keeps_prime": lambda: was.prime >= better.prime == count > max(other.prime, 3),
        "steps_up": lambda: better.faces_prime_from(point) and point not in was.own + other.own,
        "splits": lambda: (
            [after.own.count(24) for after in (was, better, other)] == [2, 1, 2] and not better.crossing(17)
        ),
        "clears": lambda: max(was.own) == max(other.own) == point > max(better.own) and point in was.points,
        "in_play": lambda: deep[0] < deep[1] and not any(step.target <= 2 for step in better.steps),
        "breaks_contact": lambda: other.contact and not better.contact and better.lead == count > 0,
        "keeps_contact": lambda: better.contact and not other.contact and -other.lead == count > 0,
    }[code]()


def _turns(random):
    """Of games played at random, and of some that begin where such games seldom get to."""
    starts = [
        START,
        placed({8: 2, 7: 2, 6: 3, 5: 3, 4: 3, 3: 2}, {1: 2, 19: 5, 20: 4, 21: 4}),
        placed({24: 2, 13: 2, 8: 3, 6: 4, 5: 4}, {17: 2, 18: 2, 19: 3, 20: 3, 21: 2, 12: 3}),
        placed({13: 1, 8: 3, 7: 2, 6: 3, 5: 3, 4: 3}, {10: 1, 19: 5, 20: 5, 21: 4}),
        placed({23: 2, 14: 1, 8: 4, 6: 8}, {24: 5, 22: 5}),
    ]
    for start in starts * 5:
        position = start
        for _ in range(24):
            plays = legal_plays(position, (random.randint(1, 6), random.randint(1, 6)))
            if any(play.result.mover[0] == 15 for play in plays):
                break
            if len(plays) > 1:
                yield position, random.sample(plays, min(3, len(plays)))
            position = (random.choice(plays).result if plays else position).swapped()


def test_every_statement_is_true_and_favours_the_better_play():
    checked = Counter()
    for position, plays in _turns(Random(5)):
        for better, other in zip(plays, plays[1:] + plays[:1], strict=True):
            found = reasons(position, better.result, other.result, 0.05)
            assert len(found) <= 3
            for reason in found:
                # Playing out every roll is slow, and has a test of its own.
                if "shots" in reason.code and checked[reason.code] >= 12:
                    continue
                after = map(After, (Play((), position), better, other))
                assert is_true(reason.code, *after, **reason.values), (reason, position, better, other)
                checked[reason.code] += 1
    assert set(checked) == {code for code in get_args(ReasonCode) if not code.startswith(("race", "nothing"))}


def said(position, dice, better, other, gap):
    results = {play_text(play.steps): play.result for play in legal_plays(position, dice)}
    found = reasons(position, results[better], results[other], gap)
    return [(reason.code, *reason.values.values()) for reason in found]


@pytest.mark.parametrize(
    ("dice", "better", "other", "gap", "words"),
    [
        ((3, 1), "8/5 6/5", "24/20", 0.17, [("makes_point", 5)]),
        ((6, 5), "24/13", "24/18 13/8", 0.05, [("front_shots", 0, 24), ("escapes", 1, 0)]),
        pytest.param((3, 1), "8/5 6/5", "24/20", 0.019, [], id="no real gap"),
        pytest.param((2, 1), "24/23 13/11", "13/10", 0.5, [], id="too small a fact for the gap"),
        pytest.param(
            (1, 1), "24/23(2) 8/7(2)", "24/23(2) 6/5(2)", 0.05, [], id="the other makes a better point"
        ),
    ],
)
def test_only_what_explains_the_gap_is_said(dice, better, other, gap, words):
    assert said(START, dice, better, other, gap) == words


SESSION = Stakes(Terms(0), Cube())


@pytest.mark.parametrize(
    ("pips", "codes"),
    [
        (107, ["race_wait", "race_take"]),
        (108, ["race_double", "race_take"]),
        (112, ["race_double", "race_take"]),
        (113, ["race_double", "race_pass"]),
    ],
)
def test_a_long_race_explains_only_the_calls_that_its_count_suggests(pips, codes):
    race = placed({10: 10}, {15: 10, 24: 1, 126 - pips: 1})
    calls = ("roll", "double", "take", "pass")
    found = [reason for call in calls for reason in cube_reasons(race, SESSION, 0, call, 0.1)]
    assert [reason.code for reason in found] == codes
    assert all(reason.values == {"count": 100, "instead": pips} for reason in found)
    near_the_end = replace(SESSION, terms=Terms(5, (3, 0)))
    for position, stakes, gap in (race, SESSION, 0.01), (race, near_the_end, 0.1), (START, SESSION, 0.1):
        assert not any(cube_reasons(position, stakes, 0, call, gap) for call in calls)


@pytest.mark.parametrize("value", [1, 2, 4])
@pytest.mark.parametrize("theirs", range(5))
def test_a_double_risks_nothing_where_any_loss_ends_the_match(value, theirs):
    found = cube_reasons(START, Stakes(Terms(5, (theirs, 0)), Cube(value)), 1, "double", 0.1)
    assert [reason.code for reason in found] == ["nothing_to_lose"] * (theirs + value >= 5)
