"""Hints and verdicts in a match."""

from dataclasses import replace

import pytest

from tablier.engines.backgammon.cube_coach import counts_as_decision
from tablier.engines.backgammon.evaluator import over_rolls
from tablier.engines.protocol import Grade
from tablier.games.actions import Offer
from tablier.games.backgammon.cube import Cube
from tablier.games.backgammon.position import ROLLS, START
from tablier.games.backgammon.state import State
from tablier.games.errors import IllegalError
from tests.engines.backgammon.matches import hint_for, in_match
from tests.engines.backgammon.test_one_ranking import check_one_ranking
from tests.games.boards import BACKGAMMON, placed

TAKE = placed({5: 1, 2: 1}, {24: 1})
PASS = placed({3: 1, 1: 1}, {24: 1})
BEHIND = placed({6: 2}, {24: 1})
TOO_GOOD = placed({2: 2, 1: 2}, {9: 15})


def after(state, *calls):
    for call in calls:
        state = BACKGAMMON.play(state, call)
    return state


@pytest.mark.parametrize(
    ("position", "earlier", "right", "wrong", "fault"),
    [
        (TAKE, [], "double", "roll", "missed_double"),
        (BEHIND, [], "roll", "double", "wrong_double"),
        (TOO_GOOD, [], "roll", "double", "too_good"),
        (PASS, ["double"], "pass", "take", "wrong_take"),
        (TAKE, ["double"], "take", "pass", "wrong_pass"),
    ],
)
def test_each_fault_is_named_and_costs_chances_of_the_match(engine, position, earlier, right, wrong, fault):
    state = after(in_match(position, 7), *earlier)
    hint, good, bad = hint_for(engine, state), engine.review(state, right, 1), engine.review(state, wrong, 1)
    assert (hint.plays, hint.call) == ([], right)
    assert hint == good.advice == bad.advice
    assert (good.grade, good.loss, good.fault, good.luck) == (Grade.BEST, 0, None, None)
    assert (bad.fault, bad.counts) == (fault, True)
    assert good.match_before == good.match_after == pytest.approx(bad.match_before, abs=0.0001)
    assert bad.match_after < bad.match_before
    assert bad.before == bad.after == pytest.approx(1 - hint.cube.win if earlier else hint.cube.win)


def test_a_pass_leaves_the_tables_chance_and_a_session_has_none(engine):
    passed = engine.review(after(in_match(TAKE, 5, (3, 3)), "double"), "pass", 1)
    assert (passed.match_before, passed.match_after) == pytest.approx((17 / 36, 0.3226), abs=0.002)
    assert engine.review(after(in_match(TAKE, 0), "double"), "pass", 1).match_after is None
    far = engine.review(after(in_match(TAKE, 99), "double"), "pass", 1)
    assert 0.45 < far.match_after < far.match_before < 0.5


def test_a_beaver_is_judged_as_a_take(engine):
    state = after(in_match(PASS, 0), "double")
    assert engine.review(state, "double", 1) == engine.review(state, "take", 1)


@pytest.mark.parametrize(
    ("state", "call", "best"),
    [
        pytest.param(after(in_match(TAKE, 0), "double", "double"), "take", "take", id="a beaver"),
        pytest.param(after(in_match(BEHIND, 0), "double", "double"), "take", "pass", id="a right beaver"),
        pytest.param(after(in_match(PASS, 0), *["double"] * 3), "take", "pass", id="a raccoon"),
        pytest.param(BACKGAMMON.matches.offer(in_match(TOO_GOOD, 7), Offer(1, 1)), "accept", "decline"),
        pytest.param(in_match(TAKE, 1), "double", "roll", id="a 1-point match"),
        pytest.param(in_match(TAKE, 5, (2, 4), crawford=True), "double", "roll", id="the Crawford game"),
        pytest.param(after(in_match(TAKE, 5, (2, 4), crawford=True), "double"), "pass", "take"),
        pytest.param(in_match(TAKE, 5, cube=Cube(2, 1)), "double", "roll", id="the other's cube"),
        pytest.param(in_match(TAKE, 5, (3, 0), Cube(2, 0)), "double", "roll", id="a dead cube"),
    ],
)
def test_a_call_that_play_does_not_offer_or_count_has_no_grade(engine, state, call, best):
    verdict = engine.review(state, call, 1)
    assert (verdict.grade, verdict.loss, verdict.counts) == (Grade.UNPROVED, None, False)
    assert (verdict.advice.call, verdict.advice.cube) == (best, None)
    assert 0 <= verdict.before == verdict.after <= 1


@pytest.mark.parametrize(
    ("state", "move"),
    [(State(START, 0), "double"), (in_match(TAKE, 7), "take"), (in_match(TAKE, 7), ((5, 0), (2, 0)))],
)
def test_a_move_out_of_place_has_no_verdict(engine, state, move):
    with pytest.raises(IllegalError):
        engine.review(state, move, 1)


@pytest.mark.parametrize(
    ("call", "no_double", "double_take", "counts"),
    [
        ("roll", 0.5, 0.35, True),
        ("roll", 0.5, 0.25, False),
        ("roll", 1.15, 2, True),
        ("roll", 1.25, 2, False),
        ("roll", 0.5, 0.5, False),
        ("roll", -0.95, -1, False),
        ("roll", -0.99, -0.95, True),
        ("double", 0.5, 0.25, True),
        ("pass", 1.5, 3, True),
    ],
)
def test_only_an_obvious_roll_is_no_decision(call, no_double, double_take, counts):
    assert counts_as_decision(call, no_double, double_take) is counts


def test_a_play_counts_in_a_match_unless_it_is_forced_or_changes_nothing(engine):
    forced = engine.review(in_match(PASS, 7, dice=(6, 5)), ((3, 0), (1, 0)), 1)
    idle = engine.review(in_match(placed({6: 5, 5: 5}, {24: 1}), 7, dice=(2, 1)), ((6, 4), (6, 5)), 1)
    real = engine.review(in_match(TAKE, 7, dice=(5, 2)), ((5, 3), (3, 0)), 1)
    single = engine.review(State(TAKE, 0, (5, 2)), ((5, 3), (3, 0)), 1)
    assert [verdict.counts for verdict in (forced, idle, real, single)] == [False, False, True, None]
    assert real.match_before + real.match_after == pytest.approx(1, abs=0.001)
    assert real.match_before > 0.5
    assert single.match_before is None


def test_the_same_hint_with_only_the_crawford_flag_changed_is_a_fresh_answer(engine):
    crawford, later, again = (
        hint_for(engine, in_match(START, 5, (2, 4), dice=(3, 1), crawford=flag))
        for flag in (True, False, True)
    )
    assert crawford == again
    assert later.plays[0].equity > crawford.plays[0].equity + 0.3


def test_hints_and_reviews_of_a_match_agree(engine):
    check_one_ranking(engine, in_match(START, 5, (1, 3), dice=(6, 5)), ((8, 2), (8, 3)))


def test_luck_in_a_match_averages_nothing(engine):
    rolled = [in_match(placed({5: 2, 2: 1}, {22: 3}), 5, (1, 3), dice=dice) for dice, _ in ROLLS]
    luck = [engine.review(state, hint_for(engine, state).plays[0].move, 1).luck for state in rolled]
    assert over_rolls(luck) == pytest.approx(0, abs=0.0001)
    assert luck[-1] > 0.3


def test_an_opening_throw_is_measured_against_the_score(engine):
    state = replace(in_match(START, 5, (2, 4), dice=(3, 1)), opening=True)
    assert 0.1 < engine.review(state, ((8, 5), (6, 5)), 1).luck < 0.5
