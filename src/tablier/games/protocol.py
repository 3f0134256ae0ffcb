"""What a game must provide. Saves, rooms and the server know games only through this."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, Protocol, TypeAlias, TypeVar

from tablier.games.shapes import Shapes, Slot

Seat: TypeAlias = Literal[0, 1]
Options: TypeAlias = Annotated[Mapping[str, object], Slot("options")]


def other(seat: Seat) -> Seat:
    return 0 if seat else 1


@dataclass(frozen=True, slots=True)
class Turn:
    """A player must move."""

    seat: Seat
    kind: Literal["turn"] = "turn"


@dataclass(frozen=True, slots=True)
class Draw:
    """Chance must give `count` numbers from 1 to `sides`. `seat` asks for them, if anybody has to."""

    seat: Seat | None
    count: int
    sides: int
    distinct: bool
    kind: Literal["draw"] = "draw"


@dataclass(frozen=True, slots=True)
class Outcome:
    """The game is over."""

    winner: Seat
    points: int
    reason: str
    kind: Literal["over"] = "over"


Status: TypeAlias = Turn | Draw | Outcome


class Played(Protocol):
    """A move as it is shown. Each game adds what its board needs to animate it."""

    @property
    def text(self) -> str: ...


StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")


class Game(Protocol[StateT, MoveT]):
    """States are immutable. Moves are words or nested tuples of numbers, so they are their own JSON form."""

    name: str
    shapes: Shapes
    # The options that start a game from a given position.
    setup_options: tuple[str, ...]

    def start(self, options: object) -> StateT:
        """The first state, or MalformedError."""

    def next_round(self, previous: Options, proposed: Options) -> Options:
        """The options for the same two players' next game. `start` has accepted both arguments."""

    def status(self, state: StateT) -> Status: ...

    def draw(self, state: StateT, values: tuple[int, ...]) -> StateT:
        """The state after chance gave `values`, which fit the Draw that the state asked for."""

    def play(self, state: StateT, move: MoveT) -> StateT:
        """The state after a move on a Turn, or IllegalError."""

    def read_move(self, data: object) -> MoveT:
        """A move from its JSON form, or MalformedError."""

    def write_state(self, state: StateT) -> object: ...

    def read_state(self, data: object) -> StateT:
        """The inverse of write_state. Refuses, with MalformedError, a state that could not exist."""

    def is_slow(self, state: StateT) -> bool:
        """Listing or checking this state's moves may take milliseconds."""

    def view(self, state: StateT) -> object:
        """What a board draws."""

    def legal_moves(self, state: StateT) -> object:
        """Everything that a board needs to take the mover's input without knowing a rule."""

    def describe(self, state: StateT, move: MoveT) -> Played:
        """A legal move from `state`, for the move list and the animation."""
