"""A refused move says which rule it broke."""

import pytest

from tablier.games.actions import Move
from tablier.games.backgammon.plays import Refusal
from tablier.games.backgammon.position import START
from tablier.games.errors import IllegalError
from tests.games.boards import drawn, placed, rolled

CASES = [
    ("no_checker", START, 31, [(7, 4)]),
    ("no_checker", START, 31, [(12, 9)]),
    ("no_checker", START, 31, [(25, 22)]),
    ("enter_first", placed({25: 1, 13: 2}, {1: 2}), 31, [(13, 10)]),
    ("enter_first", placed({25: 2}, {1: 2}), 31, [(25, 22), (22, 21)]),
    ("enter_first", placed({25: 2}, {1: 2}), 31, [(25, 21)]),
    ("point_closed", START, 51, [(24, 19)]),
    ("point_closed", START, 41, [(24, 19)]),
    ("point_closed", placed({25: 1}, {19: 2}), 61, [(25, 19)]),
    ("not_all_home", START, 61, [(6, 0)]),
    ("farthest_first", placed({5: 1, 2: 1}, {24: 2}), 64, [(2, 0)]),
    ("wrong_way", START, 31, [(8, 11)]),
    ("wrong_way", START, 31, [(8, 8)]),
    ("wrong_way", placed({5: 1}, {24: 2}), 31, [(0, 3)]),
    ("no_such_die", START, 31, [(13, 11)]),
    ("no_such_die", START, 31, [(13, 10), (13, 10)]),
    ("no_such_die", placed({6: 2}, {24: 2}), 21, [(6, 0)]),
    ("route_closed", placed({13: 1, 6: 2}, {10: 2, 9: 2}), 43, [(13, 6)]),
    ("route_closed", START, 55, [(24, 14)]),
    ("one_die_a_step", START, 65, [(24, 13)]),
    ("no_dice_left", START, 31, [(8, 5), (6, 5), (6, 5)]),
    ("no_dice_left", START, 22, [(13, 11)] * 5),
    ("use_both_dice", drawn("----b-M-A-------b-cdd---A-"), 62, [(8, 6)]),
    ("use_both_dice", drawn("-----aA------------n------"), 61, [(6, 0)]),
    ("use_larger_die", placed({24: 1}, {13: 2}), 65, [(24, 19)]),
    ("dice_left", START, 31, []),
    ("dice_left", START, 31, [(8, 5)]),
    ("dice_left", START, 22, [(13, 11)] * 3),
]


@pytest.mark.parametrize(("code", "position", "dice", "hops"), CASES)
def test_an_illegal_move_is_refused_with_the_rule_that_it_breaks(code, position, dice, hops):
    with pytest.raises(IllegalError) as refusal:
        rolled(position, dice).step(Move(tuple(hops)))
    assert refusal.value.code == code


def test_every_refusal_has_an_example():
    assert {code for code, *_ in CASES} == {refusal.name.lower() for refusal in Refusal}
