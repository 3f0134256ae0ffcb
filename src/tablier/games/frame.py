"""A table as a page sees it."""

from dataclasses import dataclass

from tablier.games.actions import Action, Move
from tablier.games.protocol import Status, Turn
from tablier.games.record import Record
from tablier.games.shapes import GameMoves, GamePlayed, GameView
from tablier.games.table import Table


@dataclass(frozen=True, slots=True)
class Frame:
    """`played` is the move that led here, and `moves` are the legal ones."""

    state: str
    status: Status
    view: GameView
    played: GamePlayed | None
    moves: GameMoves | None


def frame_of(table: Table, played: object = None, *, with_moves: bool) -> Frame:
    status = table.status
    moves = table.game.legal_moves(table.state) if with_moves and isinstance(status, Turn) else None
    return Frame(table.to_token(), status, table.game.view(table.state), played, moves)


def describe(before: Table, action: Action) -> object:
    """How a legal action is shown, if it is a move."""
    return before.game.describe(before.state, action.move) if isinstance(action, Move) else None


def frames_of(record: Record, *, with_moves: bool = True) -> list[Frame]:
    """One frame for the start and one for each action. Only the last carries legal moves."""
    tables = list(record.replay())
    played = [None, *map(describe, tables, record.actions)]
    return [
        frame_of(table, move, with_moves=with_moves and table is tables[-1])
        for table, move in zip(tables, played, strict=True)
    ]
