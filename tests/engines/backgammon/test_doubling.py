"""The levels' cube actions, and their plays by the score."""

import json
from random import Random
from statistics import mean

import pytest

from tablier.engines.backgammon.doubling import cube_action
from tablier.engines.backgammon.engine import BackgammonEngine
from tablier.engines.backgammon.evaluator import Chances
from tablier.engines.backgammon.footing import Footing, footing_on_roll
from tablier.engines.backgammon.janowski import outlook_after
from tablier.engines.backgammon.levels import CUBE_SENSES, call_of
from tablier.engines.backgammon.match_equities import FARTHEST, match_equity
from tablier.engines.protocol import Level, Weakness
from tablier.games.actions import Move, Offer
from tablier.games.backgammon.cube import Cube
from tablier.games.backgammon.position import START
from tablier.games.protocol import Outcome, Turn
from tablier.games.table import Table
from tests.engines.backgammon.matches import choice_of, from_xgid, hint_for, in_match
from tests.games.boards import BACKGAMMON, placed, random_action

ENDING = placed({6: 3, 5: 3, 8: 1}, {19: 3, 20: 3, 17: 1})


@pytest.fixture(scope="module")
def decisions(shared):
    return [json.loads(line) for line in (shared / "data/cube_decisions.jsonl").read_text().splitlines()]


@pytest.mark.parametrize(
    ("xgid", "call", "answer"),
    [
        ("--BaBCCBAA------acccc-a--A:0:0:1:00:0:2:0:7:10", "double", "pass"),
        ("-A-Bb-DBB---bBa---bcbbaA-A:0:0:-1:00:4:0:0:0:8", "roll", "pass"),
        ("---BBaB-BbA-bC-b--BdAca---:0:0:1:00:0:5:0:9:10", "roll", "take"),
        ("-aAaBaDaB---bD-b-A-cA-b-b-:0:0:1:00:2:4:0:9:10", "double", "take"),
        ("---BADB------------bf---a-:1:1:1:00:4:0:0:7:10", "roll", "take"),
        ("---c--CCB---dB-B---c-BcAb-:1:1:1:00:0:1:0:7:10", "double", "take"),
    ],
)
def test_hard_gets_the_cube_actions_that_other_programs_missed(sage, xgid, call, answer):
    engine, state = BackgammonEngine(lambda: sage), from_xgid(xgid)
    assert choice_of(engine, state).move == call
    assert choice_of(engine, BACKGAMMON.play(state, "double")).move == answer


def test_hard_loses_little_on_a_sample_of_real_decisions(evaluator, decisions):
    losses = []
    for case in decisions[::20]:
        state, doubled = from_xgid(case["xgid"]), min(case["double_take"], 1)
        action = cube_action(evaluator, state.position, footing_on_roll(state))
        losses.append(max(case["no_double"], doubled) - (doubled if action.double else case["no_double"]))
        losses.append((case["double_take"] if action.take else 1) - doubled)
    assert mean(losses) < (0.01 if evaluator.weakened else 0.001)


def test_easy_errs_more_than_medium_mostly_by_doubling_late_and_never_wildly(sage, decisions):
    states = [from_xgid(case["xgid"]) for case in decisions[::20]]
    actions, random = [cube_action(sage, one.position, footing_on_roll(one)) for one in states], Random(1)
    totals = {}
    for level, sense in CUBE_SENSES.items():
        lost = {"roll": [], "double": [], "take": [], "pass": []}
        for action in actions * 20:
            for answering in False, True:
                call, equities = (
                    call_of(level, action, random, answering=answering),
                    action.equities(answering=answering),
                )
                lost[call].append(max(equities.values()) - equities[call])
        assert all(max(losses) <= sense.worst_loss for losses in lost.values())
        assert sum(lost["take"] + lost["pass"]) > 0
        assert sum(lost["roll"]) > sum(lost["double"])
        totals[level] = sum(map(sum, lost.values()))
    assert totals[Level.EASY] > 1.5 * totals[Level.MEDIUM]


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    "state",
    [
        pytest.param(in_match(ENDING, 5, (0, 3), Cube(2, 0)), id="a redouble"),
        pytest.param(in_match(placed({6: 5}, {24: 1}), 5, (0, 3), Cube(2, 0)), id="with no hope"),
        pytest.param(in_match(ENDING, 5, (2, 4)), id="after the Crawford game"),
        pytest.param(in_match(ENDING, 99, (2, 98)), id="beyond the table"),
    ],
)
def test_every_level_makes_a_double_that_risks_nothing(engine, level, state):
    assert {choice_of(engine, state, level, seed).move for seed in range(2)} == {"double"}


def test_the_last_roll_is_doubled_with_any_lead_and_taken_with_a_quarter(engine):
    """19 rolls of 36 bear off from the 5 and the 2, and 29 from the 4 and the 1."""
    for checkers, wins in ({5: 1, 2: 1}, 19), ({4: 1, 1: 1}, 29):
        cube = hint_for(engine, in_match(placed(checkers, {24: 1}), 0)).cube
        assert (cube.no_double, cube.double_take) == pytest.approx((wins / 18 - 1, wins / 9 - 2), abs=0.01)
        assert (cube.double, cube.take) == (True, wins < 27)


def test_with_the_jacoby_rule_nobody_is_too_good(engine):
    plain, jacoby = (in_match(placed({2: 2, 1: 2}, {9: 15}), 0, jacoby=rule) for rule in (False, True))
    assert [choice_of(engine, state).move for state in (plain, jacoby)] == ["roll", "double"]


def test_a_race_needs_about_22_percent_to_take():
    def on_roll(win):
        return -outlook_after(START, Chances(1 - win, 0, 0, 0, 0), Footing((0, 0), 1, (True, True))).equity

    assert on_roll(0.5) == pytest.approx(0)
    assert on_roll(0.78) < on_roll(0.79) == 1


def test_in_the_table_each_point_helps():
    for away in range(1, FARTHEST + 1):
        row = [match_equity(away, other, after_crawford=False) for other in range(FARTHEST + 1)]
        assert row == sorted(set(row))


@pytest.mark.parametrize(
    ("terms", "gammon"),
    [
        ({"length": 1}, 1),
        ({"length": 5, "score": (4, 3), "crawford": True}, 1),
        ({"length": 5, "score": (3, 4), "crawford": True}, 3),
        ({"length": 0, "cube": None}, 2),
        ({"length": 0, "jacoby": True}, 1),
        ({"length": 99}, 2),
    ],
)
def test_a_gammon_is_worth_what_the_score_makes_it(engine, terms, gammon):
    advice = hint_for(engine, in_match(placed({2: 1, 1: 1}, {12: 15}), dice=(2, 1), **terms))
    assert advice.plays[0].equity == pytest.approx(gammon)


def test_hards_cube_action_says_when_it_was_cut_short(sage):
    engine, state = BackgammonEngine(lambda: sage), in_match(ENDING, 5)
    *_, short = engine.choose(state, Level.HARD, 0, Random(0))
    assert (short.weakness, choice_of(engine, state).weakness) == (Weakness.CUT_SHORT, None)


@pytest.mark.parametrize(
    "options",
    [
        {"match": {"length": 5}},
        {"match": {"length": 5, "score": [4, 2], "crawford": True}},
        {"match": {"length": 0, "jacoby": True}},
        {"match": {"length": 7}, "transcript": {"cube": None}},
    ],
)
def test_the_levels_play_a_game_of_a_match_to_its_end(engine, options):
    random, table = Random(4), Table.start(BACKGAMMON, {**options, "setup": {"checkers": ENDING, "seat": 0}})
    while not isinstance(table.status, Outcome):
        if isinstance(table.status, Turn):
            choice = choice_of(engine, table.state, random.choice(list(Level)))
            table = table.step(
                Offer(table.status.seat, choice.resigns) if choice.resigns else Move(choice.move)
            )
        else:
            table = table.step(random_action(table, random))
    assert table.status.reason in ("resign", "drop", "win")
    assert table.standing.score != table.state.stakes.terms.score
