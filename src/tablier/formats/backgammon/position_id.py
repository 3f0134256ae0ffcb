"""GNU Backgammon's Position ID.

It is 80 bits in base64, lowest first: for each of 25 places (the points, then the bar) a 1 for every checker
and then a 0. The player who is not on roll comes first.
"""

import base64
import re

from tablier.formats.backgammon.faults import IdFault
from tablier.games.backgammon.position import BAR, CHECKERS, OFF, Position, checked, side_with

_BYTES = 10


def position_id(position: Position) -> str:
    """
    >>> from tablier.games.backgammon.position import START
    >>> position_id(START)
    '4HPwATDgc/ABMA'
    """
    bits = "".join("1" * count + "0" for side in position.swapped() for count in side[1:])
    return base64.b64encode(int(bits[::-1], 2).to_bytes(_BYTES, "little")).decode().rstrip("=")


def read_position_id(text: str) -> Position:
    if not re.fullmatch(r"[A-Za-z0-9+/]{14}", text):
        raise IdFault.POSITION_ID.error(text=text[:40])
    number = int.from_bytes(base64.b64decode(text + "=="), "little")
    counts = [len(ones) for ones in f"{number:0{8 * _BYTES}b}"[::-1].split("0")]
    if len(counts) <= 2 * BAR or any(counts[2 * BAR :]):
        raise IdFault.TOO_MANY_CHECKERS.error(text=text, most=CHECKERS)
    opponent, mover = (side_with(dict(enumerate(counts[at : at + BAR], 1))) for at in (0, BAR))
    if min(mover[OFF], opponent[OFF]) < 0:
        raise IdFault.TOO_MANY_CHECKERS.error(text=text, most=CHECKERS)
    return checked(Position(mover, opponent))
