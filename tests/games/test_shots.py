"""Shots, against every legal play of every roll."""

from functools import cache
from random import Random

import pytest

from tablier.games.backgammon.plays import legal_plays
from tablier.games.backgammon.position import BAR, ROLLS, facing
from tablier.games.backgammon.shots import blots, shots
from tests.games.boards import placed


@cache
def _hit_by_each_roll(position):
    return [
        {
            facing(step.target)
            for play in legal_plays(position.swapped(), dice)
            for step in play.steps
            if step.hit
        }
        for dice, _ in ROLLS
    ]


def played_out(position, at=range(1, BAR)):
    hits = zip(ROLLS, _hit_by_each_roll(position), strict=True)
    return sum(round(36 * share) for (_, share), points in hits if points & set(at))


@pytest.mark.parametrize(
    ("distance", "count"), [(1, 11), (2, 12), (3, 14), (4, 15), (6, 17), (7, 6), (11, 2), (13, 0), (20, 1)]
)
def test_a_lone_blot_has_the_shots_that_the_books_give(distance, count):
    assert shots(placed({1 + distance: 1}, {1: 1}), [1 + distance]) == count


@pytest.mark.parametrize(
    ("mover", "opponent", "count"),
    [
        pytest.param({9: 1, 3: 2, 5: 2}, {1: 1}, 4, id="points block combinations and doubles"),
        pytest.param({14: 1, 6: 2}, {0: 1, 10: 1}, 10, id="one die must enter"),
        pytest.param({14: 1}, {0: 2, 10: 1}, 2, id="with two on the bar only a double is left over"),
        pytest.param({2: 1, 8: 2}, {1: 1}, 9, id="the larger die is compulsory"),
        pytest.param({2: 1, 8: 2}, {1: 1, 17: 1}, 11, id="another checker plays the other die"),
        pytest.param({2: 1, 8: 2, 24: 2}, {1: 1, 18: 1}, 9, id="both dice are compulsory"),
    ],
)
def test_a_shot_is_a_legal_play(mover, opponent, count):
    position = placed(mover, opponent)
    assert (shots(position, blots(position)), played_out(position)) == (count, count)


def test_the_count_is_that_of_playing_out_every_roll():
    """Few checkers against many points, so that a die is often unplayable."""
    random = Random(3)
    for _ in range(400):
        points = random.sample(range(1, random.choice((13, BAR))), 11)
        mover = dict.fromkeys(points[: random.randint(3, 6)], 2) | dict.fromkeys(points[6:9], 1)
        opponent = {point: random.randint(1, 2) for point in points[9 : random.randint(10, 11)]}
        position = placed(mover, opponent | {0: random.choice((0, 0, 0, 1, 1, 2, 4))})
        assert shots(position, blots(position)) == played_out(position), position
        assert shots(position, points[6:7]) == played_out(position, points[6:7]), position
