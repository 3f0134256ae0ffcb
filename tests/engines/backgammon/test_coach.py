"""Hints and verdicts, on both evaluators."""

from dataclasses import replace
from random import Random

import pytest

from tablier.engines.backgammon import coach
from tablier.engines.backgammon.search import ranked
from tablier.engines.protocol import Grade
from tablier.formats.backgammon.position_id import read_position_id
from tablier.games.backgammon.checking import checked_play, hops_of
from tablier.games.backgammon.game import State
from tablier.games.backgammon.plays import legal_plays
from tablier.games.backgammon.position import BAR, ROLLS, START, Position, side_with
from tablier.games.errors import IllegalError

OPENING = State(START, 0, (3, 1), opening=True)


def test_a_hint_has_legal_plays_best_first(engine, turns):
    for state in turns[5::150]:
        *_, advice = engine.hint(state, 60)
        results = {checked_play(state.position, state.roll, play.move).result for play in advice.plays}
        assert len(results) == min(4, len(legal_plays(state.position, state.roll)) or 1)
        losses = [play.loss for play in advice.plays]
        assert losses == sorted(losses)
        assert losses[0] == 0


def test_the_best_opening_play_is_best_and_a_wild_one_is_a_blunder(engine):
    best = engine.review(OPENING, ((6, 5), (8, 5)), 1)
    assert (best.grade, best.loss, best.advice.played) == (Grade.BEST, 0, 0)
    assert best.before == best.after
    wild = engine.review(OPENING, ((6, 3), (3, 2)), 1)
    assert (wild.grade, wild.advice.plays[0].text) == (Grade.BLUNDER, "8/5 6/5")
    assert wild.after < wild.before
    assert wild.luck == best.luck == pytest.approx(0.16, abs=0.05)


def test_lingering_for_a_backgammon_is_a_blunder(sage):
    state = State(read_position_id("DwAAAHwOHigBAA"), 0, (3, 2))
    assert coach.verdict(sage, state, ((22, 19), (13, 11))).grade is Grade.BLUNDER


def test_a_verdict_shows_the_play_made_and_its_loss(engine, turns):
    random = Random(1)
    for state in turns[7::100]:
        if plays := legal_plays(state.position, state.roll):
            move = hops_of(random.choice(plays))
            verdict = engine.review(state, move, 1)
            best, played = verdict.advice.plays[0], verdict.advice.plays[verdict.advice.played]
            assert played.move == move
            assert verdict.loss == pytest.approx(best.equity - played.equity, abs=0.001)
            assert (verdict.grade is Grade.FORCED) == (len(plays) == 1)


def test_a_pass_is_forced_and_unlucky(engine):
    wall = side_with({6: 3, 5: 3, 4: 3, 13: 6})
    verdict = engine.review(State(Position(side_with({BAR: 1, 6: 7, 8: 7}), wall), 0, (6, 5)), (), 1)
    assert (verdict.grade, verdict.loss, verdict.advice.plays[0].steps) == (Grade.FORCED, 0, ())
    assert verdict.luck < 0


def test_luck_is_the_roll_against_the_mean_of_all_rolls(engine, evaluator, turns):
    def best(state):
        plays = legal_plays(state.position, state.roll)
        results = [play.result for play in plays] or [state.position]
        return max(chances.equity for chances in evaluator.chances(state.position, results, 0))

    for state in turns[9::60]:
        if not state.opening and (plays := legal_plays(state.position, state.roll)):
            mean = sum(share * best(replace(state, dice=dice)) for dice, share in ROLLS)
            move = hops_of(ranked(evaluator, state.position, plays)[0].play)
            assert engine.review(state, move, 1).luck == pytest.approx(best(state) - mean, abs=0.002)


def test_an_illegal_play_has_no_verdict(engine):
    with pytest.raises(IllegalError, match="close that point"):
        engine.review(OPENING, ((13, 12), (8, 5)), 1)
