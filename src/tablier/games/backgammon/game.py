"""A game of backgammon: the opening throw, turns and the result. Seat 0 is White."""

from dataclasses import replace
from typing import TypeAlias

from tablier.games import reading
from tablier.games.backgammon.calls import (
    CALL_NAMES,
    BackgammonMatches,
    CallName,
    after_call,
    out_of_place,
    question,
)
from tablier.games.backgammon.checking import Hop, checked_play
from tablier.games.backgammon.cube import worth
from tablier.games.backgammon.illegal import BackgammonIllegalPlays
from tablier.games.backgammon.notation import play_text
from tablier.games.backgammon.plays import Partial, Play, no_roll_moves, turn_graph
from tablier.games.backgammon.position import (
    BAR,
    CHECKERS,
    OFF,
    START,
    Position,
    PositionFault,
    Side,
    checked,
    pips,
)
from tablier.games.backgammon.stakes import read_stakes, stakes_at_start, write_stakes
from tablier.games.backgammon.state import State as State
from tablier.games.backgammon.views import (
    MOST_HOPS,
    SHAPES,
    BackgammonMoves,
    BackgammonPlayed,
    BackgammonView,
    moves_of,
    stakes_view,
)
from tablier.games.errors import MalformedError
from tablier.games.protocol import Draw, Options, Outcome, Status, Turn, other

_WINS = {1: "win", 2: "gammon", 3: "backgammon"}

BackgammonMove: TypeAlias = tuple[Hop, ...] | CallName


class Backgammon:
    name = "backgammon"
    shapes = SHAPES
    setup_options: tuple[str, ...] = ("setup", "transcript")
    matches = BackgammonMatches()
    illegal_plays = BackgammonIllegalPlays()

    def start(self, options: object) -> State:
        given = reading.fields(options, "options", "setup", "match", "transcript")
        stakes = stakes_at_start(given.get("match"), given.get("transcript"))
        if given.get("setup") is None:
            return State(START, 0, opening=True, stakes=stakes)
        setup = reading.fields(given["setup"], "setup", "checkers", "seat")
        state = replace(_set_up(setup.get("checkers"), setup.get("seat")), stakes=stakes)
        if state.position.swapped().points_won:
            raise PositionFault.NO_CHECKERS_LEFT.error()
        return state

    def next_round(self, previous: Options, proposed: Options) -> Options:
        return proposed

    def status(self, state: State) -> Status:
        stakes = state.stakes
        if points := state.position.swapped().points_won:
            counted = worth(stakes.cube, stakes.terms, points) if stakes else points
            return Outcome(other(state.seat), counted, _WINS[points])
        if stakes and stakes.result:
            return stakes.result
        if asked := question(state):
            return Turn(asked.seat)
        if state.awaits_dice:
            return Draw(state.seat, count=2, sides=6, distinct=False)
        return Turn(state.seat)

    def draw(self, state: State, values: tuple[int, ...]) -> State:
        first, second = values
        if state.opening:
            return State(START, 1 if second > first else 0, (first, second), True, state.stakes)
        return State(state.position, state.seat, (first, second), False, state.stakes)

    def play(self, state: State, move: BackgammonMove) -> State:
        if isinstance(move, str):
            return after_call(state, move)
        if question(state):
            raise out_of_place(state)
        stakes = state.stakes and state.stakes.next_turn()
        return State(_play_of(state, move).result.swapped(), other(state.seat), stakes=stakes)

    def read_move(self, data: object) -> BackgammonMove:
        return data if data in CALL_NAMES else read_hops(data)

    def write_state(self, state: State) -> object:
        board = [state.sides, state.seat, state.dice, state.opening]
        return [*board, write_stakes(state.stakes)] if state.stakes else board

    def read_state(self, data: object) -> State:
        sides, seat, dice, opening, *rest = reading.items(data, "a backgammon state", 4, 5)
        state = claimed = _set_up(sides, seat)
        if reading.flag(opening, "opening"):
            state = self.start({})
        if dice is not None:
            if state.position.swapped().points_won:
                raise MalformedError("a finished game has no dice")
            state = self.draw(state, reading.pair(dice, "the dice", 1, 6))
        if (state.position, state.seat) != (claimed.position, claimed.seat):
            raise MalformedError("the opening throw does not fit this position")
        if not rest:
            return state
        stakes = read_stakes(rest[0])
        if stakes.is_doubled and (state.dice or state.opening):
            raise MalformedError("a double comes before the roll")
        return replace(state, stakes=stakes)

    def is_slow(self, state: State) -> bool:
        """A double can have thousands of partial plays."""
        return state.dice is not None and state.dice[0] == state.dice[1]

    def view(self, state: State) -> BackgammonView:
        white, black = state.sides
        # An offer to resign leaves the dice on the board.
        moving = not state.awaits_dice and not (state.stakes and state.stakes.result)
        return BackgammonView(
            checkers=(white, black),
            pips=(pips(white), pips(black)),
            dice=state.dice,
            opening=state.opening,
            race=state.position.is_race,
            dice_to_play=Partial.of_roll(state.position, state.roll).dice if moving else (),
            stuck=no_roll_moves(state.position),
            stakes=stakes_view(state),
        )

    def legal_moves(self, state: State) -> BackgammonMoves:
        if asked := question(state):
            return BackgammonMoves([[]], None, asked.calls)
        return moves_of(turn_graph(state.position, state.roll))

    def describe(self, state: State, move: BackgammonMove) -> BackgammonPlayed:
        steps = _play_of(state, read_hops(move)).steps
        return BackgammonPlayed(play_text(steps), state.roll, steps)


def read_hops(data: object) -> tuple[Hop, ...]:
    return tuple(reading.pair(hop, "a step", OFF, BAR) for hop in reading.items(data, "a move", 0, MOST_HOPS))


def _play_of(state: State, move: tuple[Hop, ...]) -> Play:
    return checked_play(state.position, state.roll, move)


def _set_up(checkers: object, seat: object) -> State:
    sides = Position(*map(_read_side, reading.items(checkers, "checkers", 2, 2)))
    mover = reading.seat(seat, "seat")
    position = checked(sides.swapped() if mover else sides)
    if position.points_won:
        raise PositionFault.NO_CHECKERS_LEFT.error()
    return State(position, mover)


def _read_side(data: object) -> Side:
    counts = reading.items(data, "a side", BAR + 1, BAR + 1)
    return tuple(reading.whole(count, "a count of checkers", 0, CHECKERS) for count in counts)
