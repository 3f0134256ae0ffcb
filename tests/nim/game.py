"""One pile of Nim: take one to three stones, and whoever takes the last one wins."""

from dataclasses import dataclass
from typing import NamedTuple

from tablier.games import reading
from tablier.games.errors import IllegalError
from tablier.games.protocol import Outcome, Turn, other
from tablier.games.shapes import Shapes

USUAL_STONES = 10
MOST_STONES = 99
MOST_TAKEN = 3


class State(NamedTuple):
    stones: int
    seat: int


@dataclass(frozen=True)
class NimOptions:
    stones: int = USUAL_STONES


@dataclass(frozen=True)
class NimView:
    stones: int


@dataclass(frozen=True)
class NimPlayed:
    text: str


@dataclass(frozen=True)
class NimMoves:
    takes: list[int]


class Nim:
    name = "nim"
    shapes = Shapes(NimOptions, int, NimView, NimPlayed, NimMoves, {"MOST_TAKEN": MOST_TAKEN})
    setup_options = ()

    def start(self, options):
        stones = reading.fields(options, "options", "stones").get("stones", USUAL_STONES)
        return State(reading.whole(stones, "stones", 1, MOST_STONES), 0)

    def next_round(self, previous, proposed):
        return proposed

    def status(self, state):
        return Turn(state.seat) if state.stones else Outcome(other(state.seat), 1, "win")

    def play(self, state, move):
        if move > state.stones:
            raise IllegalError("too_few_stones", f"the pile has only {state.stones}")
        return State(state.stones - move, other(state.seat))

    def read_move(self, data):
        return reading.whole(data, "a move", 1, MOST_TAKEN)

    def write_state(self, state):
        return state

    def read_state(self, data):
        stones, seat = reading.items(data, "a Nim state", 2, 2)
        return State(reading.whole(stones, "stones", 0, MOST_STONES), reading.seat(seat, "seat"))

    def is_slow(self, state):
        return False

    def view(self, state):
        return NimView(state.stones)

    def legal_moves(self, state):
        return NimMoves(list(range(1, min(state.stones, MOST_TAKEN) + 1)))

    def describe(self, state, move):
        return NimPlayed(f"takes {move}")
