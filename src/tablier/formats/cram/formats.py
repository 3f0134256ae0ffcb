"""Boards to copy and paste: their text, and records that start from them."""

from tablier.formats.protocol import LONGEST_PASTE, Formats, SharedPosition
from tablier.games.cram.board import LONGEST_SIDE, SHORTEST_SIDE, Board, squares_of
from tablier.games.cram.game import Cram, State
from tablier.games.cram.notation import BoardFault, board_text, read_board
from tablier.games.protocol import Seat, other
from tablier.games.record import Record


def position_from_text(text: str) -> SharedPosition:
    return _share_board(read_board("/".join(text[:LONGEST_PASTE].replace("/", " ").split())), 0)


def position_from_state(state: State) -> SharedPosition:
    return _share_board(state.board, state.seat)


def _share_board(board: Board, seat: Seat) -> SharedPosition:
    # The solver reads boards that are too narrow to play on.
    if min(board.rows, board.columns) < SHORTEST_SIDE:
        raise BoardFault.BOARD_SIZE.error(
            least=SHORTEST_SIDE, most=LONGEST_SIDE, rows=board.rows, columns=board.columns
        )
    blocked = list(squares_of(Board.empty(board.rows, board.columns).open & ~board.open))
    options = {"rows": board.rows, "columns": board.columns, "scattered": False, "blocked": blocked}
    record, swapped = (Record(Cram.name, {**options, "first": first}) for first in (seat, other(seat)))
    return SharedPosition({"Cram": board_text(board)}, record, swapped)


CRAM_FORMATS = Formats(position_from_text, position_from_state)
