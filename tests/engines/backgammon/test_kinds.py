import pytest

from tablier.engines.backgammon.kinds import Kind, kind_of
from tablier.games.backgammon.position import START, Position, checked, side_with

CLOSED = {1: 2, 2: 2, 3: 2, 4: 3, 5: 3, 6: 3}
# Each side in its own numbering; the kind when the first is on roll, and when the second is.
CASES = {
    "a point made each": (
        {24: 2, 13: 5, 8: 2, 6: 4, 5: 2},
        {24: 2, 13: 4, 8: 2, 7: 2, 6: 5},
        "opening opening",
    ),
    "double fives on two blots": (
        {24: 2, 13: 5, 8: 1, 6: 3, 3: 2, 1: 2},
        {25: 2, 13: 5, 8: 3, 6: 5},
        "blitz blitz",
    ),
    "prime against prime": (
        {23: 2, 13: 2, 8: 2, 7: 2, 6: 3, 5: 2, 4: 2},
        {24: 2, 9: 2, 8: 2, 7: 2, 6: 4, 5: 3},
        "priming priming",
    ),
    "the five-point anchor": (
        {20: 2, 13: 3, 8: 3, 6: 3, 5: 2, 4: 2},
        {13: 4, 8: 3, 6: 4, 4: 2, 3: 2},
        "holding holding",
    ),
    "two deep anchors, far behind": (
        {24: 2, 22: 2, 13: 3, 8: 3, 6: 3, 5: 2},
        {9: 2, 8: 3, 7: 2, 6: 3, 5: 3, 4: 2},
        "back_game back_game",
    ),
    "two anchors, level in the race": (
        {21: 2, 20: 2, 8: 3, 6: 4, 3: 2, 2: 2},
        {24: 2, 13: 5, 8: 3, 6: 5},
        "holding holding",
    ),
    "no contact": ({11: 3, 8: 4, 6: 5, 5: 3}, {6: 5, 5: 5, 4: 5}, "race bear_off"),
    "waiting for a last shot": ({24: 1, 6: 4, 5: 4, 4: 3, 3: 3}, {4: 3, 3: 3, 2: 3}, "holding bear_off"),
    "closed out": (CLOSED, {25: 1, 13: 5, 8: 4, 6: 5}, "bear_off blitz"),
    "hit after bearing off": ({13: 3, 8: 2, 7: 2, 6: 3, 5: 3, 4: 2}, {25: 1, 2: 3, 1: 3}, "priming priming"),
}


@pytest.mark.parametrize(("first", "second", "kinds"), CASES.values(), ids=CASES)
def test_a_textbook_position_is_of_its_kind(first, second, kinds):
    position = checked(Position(side_with(first), side_with(second)))
    assert [kind_of(position), kind_of(position.swapped())] == kinds.split()


def test_the_start_is_the_opening():
    assert kind_of(START) is Kind.OPENING
