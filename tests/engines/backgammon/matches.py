"""States of a match, for the engine's tests."""

from random import Random

from tablier.engines.protocol import Level
from tablier.formats.backgammon.positions import read_snapshot, scored_record
from tablier.games.backgammon.cube import Cube
from tablier.games.backgammon.score import Terms
from tablier.games.backgammon.state import Stakes, State

CENTRED = Cube()


def from_xgid(xgid):
    return scored_record(read_snapshot(f"XGID={xgid.removeprefix('XGID=')}")).final().state


def in_match(position, length, score=(0, 0), cube=CENTRED, dice=None, **rules):
    """White is on roll, in a file's game, so that any cube action can follow."""
    return State(position, 0, dice, stakes=Stakes(Terms(length, score, **rules), cube, transcribed=True))


def choice_of(engine, state, level=Level.HARD, seed=0):
    *_, choice = engine.choose(state, level, 60, Random(seed))
    return choice


def hint_for(engine, state):
    *_, advice = engine.hint(state, 60)
    return advice
