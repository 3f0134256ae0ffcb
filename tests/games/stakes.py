"""Ways to set up a game of a match in a test, and to say what happens in it."""

from random import Random

import pytest

from tablier.games.actions import Chance, Move
from tablier.games.backgammon.position import START
from tablier.games.errors import IllegalError
from tablier.games.protocol import Turn
from tablier.games.table import Table
from tests.games.boards import BACKGAMMON
from tests.games.random_matches import random_move

WHITE, BLACK = 0, 1
SESSION = 0


def opening(length, score=(0, 0), **rules):
    return Table.start(BACKGAMMON, {"match": {"length": length, "score": score, **rules}})


def on_roll(length, score=(0, 0), *, seat=WHITE, board=START, transcript=None, **rules):
    """A game under way, before `seat` rolls. `board` is as White sees it."""
    match = {"length": length, "score": score, **rules}
    setup = {"checkers": board, "seat": seat}
    return Table.start(BACKGAMMON, {"setup": setup, "match": match, "transcript": transcript})


def after(table, *actions):
    """A word is a call, such as "double"."""
    for action in actions:
        table = table.step(Move(action) if isinstance(action, str) else action)
    return table


def after_a_turn(table):
    """The player on roll does not double, throws 2-1 and plays it."""
    table = after(table, *["roll"] * bool(calls(table)), Chance((2, 1)))
    return table.step(random_move(table.state, Random(0)))


def calls(table):
    """What the player who is due is asked to choose from."""
    return BACKGAMMON.legal_moves(table.state).calls if isinstance(table.status, Turn) else ()


def stakes_of(table):
    return BACKGAMMON.view(table.state).stakes


def refusal(table, action):
    with pytest.raises(IllegalError) as caught:
        after(table, action)
    return caught.value.code


def reloaded(table):
    return Table.from_token(BACKGAMMON, table.to_token())
