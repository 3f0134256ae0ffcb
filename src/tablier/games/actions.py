"""The things that can happen in any game, and their JSON form."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from tablier.games import reading
from tablier.games.errors import MalformedError
from tablier.games.protocol import Game, Seat
from tablier.games.shapes import GameMove

MOST_VALUES = 16
HIGHEST_VALUE = 1024
MOST_POINTS = 1 << 16
MOST_OFFERED = 3
# What resigning a single game costs. A match file may state more.
RESIGNATION_POINTS = 1
LONGEST_ROW = 64

Board: TypeAlias = tuple[tuple[int, ...], ...]


@dataclass(frozen=True, slots=True)
class Chance:
    """Dice were thrown, or squares drawn."""

    values: tuple[int, ...]
    type: Literal["chance"] = "chance"


@dataclass(frozen=True, slots=True)
class Move:
    """A player's whole turn, in the game's own form."""

    move: GameMove
    type: Literal["move"] = "move"


@dataclass(frozen=True, slots=True)
class End:
    """The game ends early, for stated points: a resignation, or a cube dropped in an imported match.

    With `leave`, the loser gives up the whole match or ends the session, and the points are not counted.
    """

    winner: Seat
    points: int
    reason: Literal["resign", "drop", "leave"]
    type: Literal["end"] = "end"


@dataclass(frozen=True, slots=True)
class Offer:
    """In a match, either seat offers at any moment to lose the game by `points`, before any cube."""

    seat: Seat
    points: int
    type: Literal["offer"] = "offer"


@dataclass(frozen=True, slots=True)
class Illegal:
    """In a file's record, an illegal play that was let stand. It takes the place of the turn's move.

    `board` is what it left, in the game's own form. A replay follows it, and `step` refuses it.
    """

    board: Board
    type: Literal["illegal"] = "illegal"


Action: TypeAlias = Chance | Move | End | Offer | Illegal


def read_action(game: Game[Any, Any], data: object) -> Action:
    match data:
        case {"type": "move", "move": move}:
            return Move(game.read_move(move))
        case {"type": "chance", "values": values}:
            drawn = reading.items(values, "values", 1, MOST_VALUES)
            return Chance(tuple(reading.whole(value, "a drawn value", 1, HIGHEST_VALUE) for value in drawn))
        case {
            "type": "end",
            "winner": winner,
            "points": points,
            "reason": "resign" | "drop" | "leave" as why,
        }:
            return End(reading.seat(winner, "winner"), reading.whole(points, "points", 1, MOST_POINTS), why)
        case {"type": "offer", "seat": seat, "points": points}:
            return Offer(reading.seat(seat, "seat"), reading.whole(points, "points", 1, MOST_OFFERED))
        case {"type": "illegal", "board": board}:
            return Illegal(tuple(map(_read_row, reading.items(board, "a board", 1, LONGEST_ROW))))
    raise MalformedError(
        "an action is a move, a chance with its values, an end with its winner, points and reason,"
        " an offer with its seat and points, or an illegal play with its board"
    )


def _read_row(data: object) -> tuple[int, ...]:
    row = reading.items(data, "a board's row", 1, LONGEST_ROW)
    return tuple(reading.whole(value, "a number of a board", 0, HIGHEST_VALUE) for value in row)


def write_action(action: Action) -> dict[str, object]:
    match action:
        case Move(move):
            return {"type": "move", "move": move}
        case Chance(values):
            return {"type": "chance", "values": values}
        case End(winner, points, reason):
            return {"type": "end", "winner": winner, "points": points, "reason": reason}
        case Offer(seat, points):
            return {"type": "offer", "seat": seat, "points": points}
        case Illegal(board):
            return {"type": "illegal", "board": board}
