"""A game of Cram: the board chosen, the Scattered start, turns and the result."""

from dataclasses import dataclass

from tablier.games import reading
from tablier.games.cram.board import (
    LONGEST_SIDE,
    SHORTEST_SIDE,
    SMALLEST_SCATTERED,
    USUAL_SIDE,
    Board,
    Domino,
    Square,
    squares_of,
)
from tablier.games.cram.notation import domino_text, read_domino
from tablier.games.cram.views import SHAPES, CramMoves, CramPlayed, CramView
from tablier.games.errors import IllegalError, MalformedError
from tablier.games.protocol import Draw, Options, Outcome, Seat, Status, Turn, other

SCATTERED_SQUARES = 4


@dataclass(frozen=True, slots=True)
class State:
    board: Board
    first: Seat
    blocked: tuple[Square, ...] = ()
    dominoes: tuple[Domino, ...] = ()
    awaits_scatter: bool = False

    @property
    def seat(self) -> Seat:
        return self.seat_after(len(self.dominoes))

    def seat_after(self, turns: int) -> Seat:
        return other(self.first) if turns % 2 else self.first


class Cram:
    name = "cram"
    shapes = SHAPES
    setup_options: tuple[str, ...] = ("blocked",)

    def start(self, options: object) -> State:
        given = reading.fields(options, "options", "rows", "columns", "first", "scattered", "blocked")
        rows = reading.whole(given.get("rows", USUAL_SIDE), "rows", SHORTEST_SIDE, LONGEST_SIDE)
        columns = reading.whole(given.get("columns", USUAL_SIDE), "columns", SHORTEST_SIDE, LONGEST_SIDE)
        first = reading.seat(given.get("first", 0), "first")
        scattered = reading.flag(given.get("scattered", False), "scattered")
        blocked = tuple(
            map(_read_square, reading.items(given.get("blocked", ()), "blocked", 0, rows * columns))
        )
        board = Board.empty(rows, columns)
        if not all(map(board.holds, blocked)) or len(set(blocked)) < len(blocked):
            raise MalformedError("blocked squares must be on the board, each named once")
        if scattered and (blocked or rows * columns < SMALLEST_SCATTERED):
            raise MalformedError(
                f"a Scattered start needs an empty board of {SMALLEST_SCATTERED} squares or more"
            )
        return State(board.without(blocked), first, blocked, awaits_scatter=scattered)

    def next_round(self, previous: Options, proposed: Options) -> Options:
        return {**proposed, "first": other(self.start(previous).first)}

    def status(self, state: State) -> Status:
        if state.awaits_scatter:
            return Draw(None, SCATTERED_SQUARES, sides=state.board.rows * state.board.columns, distinct=True)
        return Turn(state.seat) if state.board.live else Outcome(other(state.seat), 1, "win")

    def draw(self, state: State, values: tuple[int, ...]) -> State:
        blocked = tuple(sorted(divmod(value - 1, state.board.columns) for value in values))
        board = state.board.without(blocked)
        # A symmetric draw is made again, as a tied opening throw is.
        return state if board.is_symmetric else State(board, state.first, blocked)

    def play(self, state: State, move: Domino) -> State:
        return State(state.board.lay(move), state.first, state.blocked, (*state.dominoes, move))

    def read_move(self, data: object) -> Domino:
        first, second = map(_read_square, reading.items(data, "a domino", 2, 2))
        return (first, second) if first < second else (second, first)

    def write_state(self, state: State) -> object:
        board, laid = state.board, ",".join(map(domino_text, state.dominoes))
        return [board.rows, board.columns, state.first, state.awaits_scatter, state.blocked, laid]

    def read_state(self, data: object) -> State:
        *options, laid = reading.items(data, "a Cram state", 6, 6)
        state = self.start(
            dict(zip(("rows", "columns", "first", "scattered", "blocked"), options, strict=True))
        )
        if not isinstance(laid, str) or (laid and state.awaits_scatter):
            raise MalformedError("a state's dominoes are text, and come after the Scattered draw")
        for text in laid.split(",") if laid else ():
            try:
                state = self.play(state, read_domino(text))
            except IllegalError as error:
                raise MalformedError(f"a domino in this state cannot lie there: {error}") from error
        return state

    def is_slow(self, state: State) -> bool:
        return False

    def view(self, state: State) -> CramView:
        board = state.board
        dead = tuple(squares_of(board.open & ~board.live))
        laid_by = tuple(map(state.seat_after, range(len(state.dominoes))))
        return CramView(board.rows, board.columns, state.first, state.blocked, state.dominoes, dead, laid_by)

    def legal_moves(self, state: State) -> CramMoves:
        return CramMoves(state.board.dominoes())

    def describe(self, state: State, move: Domino) -> CramPlayed:
        return CramPlayed(domino_text(move))


def _read_square(data: object) -> Square:
    return reading.pair(data, "a square", 0, LONGEST_SIDE - 1)
