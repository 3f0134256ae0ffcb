"""A game of backgammon: the opening throw, turns and the result. Seat 0 is White."""

from dataclasses import dataclass

from tablier.games import reading
from tablier.games.backgammon.checking import Hop, checked_play
from tablier.games.backgammon.notation import play_text
from tablier.games.backgammon.plays import Partial, Play, no_roll_moves, turn_graph
from tablier.games.backgammon.position import BAR, CHECKERS, OFF, START, Dice, Position, Side, checked, pips
from tablier.games.backgammon.views import (
    MOST_HOPS,
    SHAPES,
    BackgammonMoves,
    BackgammonPlayed,
    BackgammonView,
    moves_of,
)
from tablier.games.errors import MalformedError
from tablier.games.protocol import Draw, Options, Outcome, Seat, Status, Turn, other

_WINS = {1: "win", 2: "gammon", 3: "backgammon"}


@dataclass(frozen=True, slots=True)
class State:
    """`position` is seen by `seat`. `opening` holds from the start until the first play."""

    position: Position
    seat: Seat
    dice: Dice | None = None
    opening: bool = False

    @property
    def sides(self) -> Position:
        """White, then Black."""
        return self.position.swapped() if self.seat else self.position

    @property
    def roll(self) -> Dice:
        if self.dice is None:
            raise ValueError("the dice have not been thrown")
        return self.dice


class Backgammon:
    name = "backgammon"
    shapes = SHAPES
    setup_options: tuple[str, ...] = ("setup",)

    def start(self, options: object) -> State:
        setup = reading.fields(options, "options", "setup").get("setup")
        if setup is None:
            return State(START, 0, opening=True)
        given = reading.fields(setup, "setup", "checkers", "seat")
        state = _set_up(given.get("checkers"), given.get("seat"))
        if state.position.swapped().points_won:
            raise MalformedError("the game in this set-up is already over")
        return state

    def next_round(self, previous: Options, proposed: Options) -> Options:
        return proposed

    def status(self, state: State) -> Status:
        if points := state.position.swapped().points_won:
            return Outcome(other(state.seat), points, _WINS[points])
        if state.dice is None or (state.opening and state.dice[0] == state.dice[1]):
            return Draw(state.seat, count=2, sides=6, distinct=False)
        return Turn(state.seat)

    def draw(self, state: State, values: tuple[int, ...]) -> State:
        first, second = values
        if state.opening:
            return State(START, 1 if second > first else 0, (first, second), opening=True)
        return State(state.position, state.seat, (first, second))

    def play(self, state: State, move: tuple[Hop, ...]) -> State:
        return State(_play_of(state, move).result.swapped(), other(state.seat))

    def read_move(self, data: object) -> tuple[Hop, ...]:
        hops = reading.items(data, "a move", 0, MOST_HOPS)
        return tuple(reading.pair(hop, "a step", OFF, BAR) for hop in hops)

    def write_state(self, state: State) -> object:
        return [state.sides, state.seat, state.dice, state.opening]

    def read_state(self, data: object) -> State:
        sides, seat, dice, opening = reading.items(data, "a backgammon state", 4, 4)
        state = claimed = _set_up(sides, seat)
        if reading.flag(opening, "opening"):
            state = self.start({})
        if dice is not None:
            if state.position.swapped().points_won:
                raise MalformedError("a finished game has no dice")
            state = self.draw(state, reading.pair(dice, "the dice", 1, 6))
        if (state.position, state.seat) != (claimed.position, claimed.seat):
            raise MalformedError("the opening throw does not fit this position")
        return state

    def is_slow(self, state: State) -> bool:
        """A double can have thousands of partial plays."""
        return state.dice is not None and state.dice[0] == state.dice[1]

    def view(self, state: State) -> BackgammonView:
        white, black = state.sides
        moving = isinstance(self.status(state), Turn)
        return BackgammonView(
            checkers=(white, black),
            pips=(pips(white), pips(black)),
            dice=state.dice,
            opening=state.opening,
            race=state.position.is_race,
            dice_to_play=Partial.of_roll(state.position, state.roll).dice if moving else (),
            stuck=no_roll_moves(state.position),
        )

    def legal_moves(self, state: State) -> BackgammonMoves:
        return moves_of(turn_graph(state.position, state.roll))

    def describe(self, state: State, move: tuple[Hop, ...]) -> BackgammonPlayed:
        steps = _play_of(state, move).steps
        return BackgammonPlayed(play_text(steps), state.roll, steps)


def _play_of(state: State, move: tuple[Hop, ...]) -> Play:
    return checked_play(state.position, state.roll, move)


def _set_up(checkers: object, seat: object) -> State:
    sides = Position(*map(_read_side, reading.items(checkers, "checkers", 2, 2)))
    mover = reading.seat(seat, "seat")
    position = checked(sides.swapped() if mover else sides)
    if position.points_won:
        raise MalformedError("the player on roll has no checkers left")
    return State(position, mover)


def _read_side(data: object) -> Side:
    counts = reading.items(data, "a side", BAR + 1, BAR + 1)
    return tuple(reading.whole(count, "a count of checkers", 0, CHECKERS) for count in counts)
