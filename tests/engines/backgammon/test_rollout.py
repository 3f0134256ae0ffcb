"""Rollouts, against positions whose answers can be worked out."""

from dataclasses import replace
from functools import cache
from itertools import product
from random import Random
from statistics import fmean, stdev

import pytest

from tablier.engines.backgammon.engine import BackgammonEngine
from tablier.engines.backgammon.evaluator import Chances, Reached
from tablier.engines.backgammon.footing import CUBELESS, footing_on_roll
from tablier.engines.backgammon.rollout.tally import FEWEST_FOR_INTERVAL, Tally
from tablier.engines.backgammon.rollout.trial import Sample, Start, Trials
from tablier.engines.protocol import Plan, unwatched
from tablier.games.backgammon.cube import Cube
from tablier.games.backgammon.plays import legal_results
from tablier.games.backgammon.position import ROLLS, START, Position, side_with
from tablier.games.backgammon.state import State
from tablier.games.errors import MalformedError
from tests.engines.backgammon.matches import in_match


def race(mover, opponent):
    return Position(side_with(mover), side_with(opponent))


# The mover wins with 27 of the 36 rolls, and otherwise loses.
LAST_ROLL = race({6: 1}, {1: 1})
SHORT_RACE = race({5: 1, 3: 1, 2: 1}, {4: 1, 2: 2})


def report_of(engine, state, **plan):
    *_, rolled = engine.roll_out(state, Plan(**plan))
    return rolled.report


@cache
def exact_win(position):
    def after(result):
        return 1 if result.points_won else 1 - exact_win(result.swapped())

    return sum(share * max(map(after, legal_results(position, dice))) for dice, share in ROLLS)


class Ignorant:
    """Takes the first legal play, and has a senseless opinion of every position."""

    def best_results(self, position, footing):
        results = [min(legal_results(position, dice)) for dice, _ in ROLLS]
        return [
            Reached(result, Chances(1 if result.points_won else Random(repr(result)).random(), 0, 0, 0, 0))
            for result in results
        ]


def test_taking_out_the_luck_adds_no_bias_however_wrong_the_evaluator_is():
    position, trials = race({6: 1}, {6: 1}), Trials(Ignorant(), CUBELESS, 99, unwatched)
    mean = 0
    for rolls in product(range(len(ROLLS)), repeat=3):
        sample = trials.play(Start(position, CUBELESS, played=False), iter([*rolls, 20]))
        mean += sample.win * ROLLS[rolls[0]][1] * ROLLS[rolls[1]][1] * ROLLS[rolls[2]][1]
    assert mean == pytest.approx(exact_win(position), abs=1e-9)


@pytest.mark.parametrize(
    ("length", "score", "cube", "no_double", "double_take", "take"),
    [
        (0, (0, 0), Cube(), 0.5, 1.0, None),
        (0, (0, 0), Cube(4, 0), 0.5, 1.0, None),
        # At 2-away each, a take plays for the match at 75%, and a pass gives 67.7% where a loss leaves 32.3%.
        (5, (3, 3), Cube(), 0.5, 0.25 / 0.177, False),
    ],
)
def test_a_last_roll_cube_decision_is_exact(engine, length, score, cube, no_double, double_take, take):
    rolled = report_of(engine, in_match(LAST_ROLL, length, score, cube), trials=FEWEST_FOR_INTERVAL).cube
    assert rolled.no_double.equity == pytest.approx(no_double, abs=0.002)
    assert rolled.double_take.equity == pytest.approx(double_take, abs=0.01)
    assert (rolled.double, rolled.no_double.win) == (True, pytest.approx(0.75, abs=0.002))
    assert take in (None, rolled.take)


def test_the_cube_is_turned_during_a_trial_by_its_owner_only(sage):
    """After a miss the opponent wins with 34 rolls of 36, and can cash if the cube is theirs."""
    engine, position = BackgammonEngine(lambda: sage), race({6: 1}, {4: 1})
    theirs = report_of(engine, in_match(position, 0, cube=Cube(2, 1)), trials=4).position
    assert theirs.equity == pytest.approx(0.5, abs=0.001)
    own = report_of(engine, in_match(position, 0, cube=Cube(2, 0)), trials=72).cube.no_double
    assert own.equity == pytest.approx(0.5 + 0.25 * 2 * 2 / 36, abs=0.002)


def test_a_single_game_is_rolled_out_without_a_cube_to_its_exact_chances(engine):
    line = report_of(engine, State(SHORT_RACE, 0), trials=72).position
    assert line.equity == pytest.approx(2 * exact_win(SHORT_RACE) - 1, abs=line.margin + 0.003)
    assert line.margin < 0.03  # It would be about 0.22 with the luck left in.


def test_a_play_that_wins_a_gammon_counts_by_the_jacoby_rule(engine):
    position = race({2: 1, 1: 1}, {12: 15})
    for jacoby, equity in (False, 2), (True, 1):
        [play] = report_of(engine, in_match(position, 0, dice=(6, 5), jacoby=jacoby), trials=1).plays
        assert (play.equity, play.win, play.win_gammon, play.margin) == (equity, 1, 1, None)


def test_a_rollout_taken_up_after_every_game_gives_the_same_figures_and_another_seed_others(network):
    engine, plan = BackgammonEngine(lambda: network), Plan(2, seed=5)
    state = in_match(race({6: 1, 5: 1, 3: 1}, {6: 1, 4: 1, 2: 1}), 7, (2, 4), dice=(2, 1))
    *_, whole = engine.roll_out(state, plan)
    part = next(engine.roll_out(state, plan))
    assert (part.trials, part.report) == (0, None)
    while part.trials < plan.trials:
        part = next(engine.roll_out(state, plan, part.progress))
    assert part == whole
    equities = [play.equity for play in whole.report.plays]
    assert equities == sorted(equities, reverse=True)
    assert whole.report.plays[1].loss == pytest.approx(equities[0] - equities[1], abs=2e-4)
    assert report_of(engine, state, trials=2, seed=6) != whole.report
    for other, progress in (replace(plan, seed=6), whole.progress), (plan, "[1, [], 2]"), (plan, "[" * 9999):
        with pytest.raises(MalformedError, match="not from a rollout of this state"):
            next(engine.roll_out(state, other, progress))


def test_a_game_that_is_cut_off_ends_at_the_evaluators_figure_and_is_watched_every_turn(sage):
    turns, footing = [], footing_on_roll(in_match(START, 0))
    trials = Trials(sage, footing, 3, lambda: turns.append(1))
    sample = trials.play(Start(START, footing, played=False), iter([3, 7]))
    assert len(turns) == 3
    assert sample.win == pytest.approx(0.527, abs=0.02)


def test_the_intervals_are_students_and_a_lead_is_taken_trial_by_trial():
    random, tally = Random(3), Tally.empty(2)
    firsts = [random.gauss(0, 1) for _ in range(30)]
    leads = [random.gauss(0.1, 0.05) for _ in firsts]
    for first, lead in zip(firsts, leads, strict=True):
        tally = tally.with_game(Sample(first, 0, 0, 0)).with_game(Sample(first - lead, 0, 0, 0))
    for estimate, values in (tally.equity(0), firsts), (tally.lead(0, 1), leads):
        assert estimate == pytest.approx((fmean(values), 2.0452 * stdev(values) / 30**0.5), rel=1e-3)


def test_analysis_gives_chances_with_dice_with_a_cube_decision_and_with_neither(engine):
    plain = engine.analyse(State(LAST_ROLL, 0))
    assert (plain.advice, plain.match_win, plain.win) == (None, None, pytest.approx(0.75, abs=0.01))
    cube = engine.analyse(in_match(LAST_ROLL, 5, (3, 3)))
    assert (cube.advice.call, cube.equity, cube.match_win) == ("double", 1, pytest.approx(0.677, abs=0.001))
    rolled = engine.analyse(State(LAST_ROLL, 0, (6, 5)))
    assert (rolled.advice.plays[0].text, rolled.win) == ("6/off", 1)
