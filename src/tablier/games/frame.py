"""A table as a page sees it."""

from dataclasses import dataclass

from tablier.games.actions import Action, Illegal, Move
from tablier.games.illegal import illegal_plays
from tablier.games.matches import Call, Standing, match_rules
from tablier.games.protocol import Status, Turn
from tablier.games.record import Record
from tablier.games.shapes import GameMoves, GamePlayed, GameView
from tablier.games.table import Table


@dataclass(frozen=True, slots=True)
class Frame:
    """`played` is the move that led here, and `moves` are the legal ones.

    In a match, `call` takes the place of `played` for what was only said, and `match` is how that stands.
    """

    state: str
    status: Status
    view: GameView
    played: GamePlayed | None
    moves: GameMoves | None
    call: Call | None
    match: Standing | None


def frame_of(table: Table, before: Table | None, action: Action | None, *, with_moves: bool) -> Frame:
    """`action` led from `before` to `table`, unless that is the start."""
    game, status, rules = table.game, table.status, match_rules(table.game)
    call = rules.call_of(before.state, action) if rules and before and action else None
    played = None
    if before and isinstance(action, Move) and not call:
        played = game.describe(before.state, action.move)
    elif before and isinstance(action, Illegal):
        played = illegal_plays(game).describe(before.state, action.board)
    moves = game.legal_moves(table.state) if with_moves and isinstance(status, Turn) else None
    return Frame(table.to_token(), status, game.view(table.state), played, moves, call, table.standing)


def frames_of(record: Record, *, with_moves: bool = True) -> list[Frame]:
    """One frame for the start and one for each action. Only the last carries legal moves."""
    tables = list(record.replay())
    return [
        frame_of(table, before, action, with_moves=with_moves and table is tables[-1])
        for table, before, action in zip(tables, [None, *tables], [None, *record.actions], strict=False)
    ]
