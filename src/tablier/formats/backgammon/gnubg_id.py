"""The GNU Backgammon ID: a Position ID, a colon and a Match ID, which is 72 bits in base64, lowest first."""

import base64
import re

from tablier.formats.backgammon.faults import IdFault
from tablier.formats.backgammon.position_id import position_id, read_position_id
from tablier.formats.backgammon.snapshot import Snapshot
from tablier.games.protocol import Seat

_BYTES = 9
_WIDTHS = {
    "doublings": 4,
    "owner": 2,
    "on_roll": 1,
    "crawford": 1,
    "stage": 3,
    "to_decide": 1,
    "doubled": 1,
    "resigned": 2,
    "first_die": 3,
    "second_die": 3,
    "length": 15,
    "black": 15,
    "white": 15,
    "no_jacoby": 1,
}
_PLAYING = 1
_CENTRED = 3
_MOST_DOUBLINGS = 15
_SEATS: dict[int, Seat] = {1: 0, 0: 1}


def read_gnubg_id(board: str, match_id: str) -> Snapshot:
    position = read_position_id(board)
    if not re.fullmatch(r"[A-Za-z0-9+/]{12}", match_id):
        raise IdFault.MATCH_ID.error(text=match_id[:40])
    number, facts = int.from_bytes(base64.b64decode(match_id), "little"), {}
    for name, width in _WIDTHS.items():
        number, facts[name] = divmod(number, 1 << width)
    dice = facts["first_die"], facts["second_die"]
    if any(dice) and not all(1 <= die <= 6 for die in dice):
        raise IdFault.IMPOSSIBLE_DICE.error(text=match_id)
    seat = _SEATS[facts["on_roll"]]
    return Snapshot(
        position.swapped() if seat else position,
        seat,
        dice if any(dice) else None,
        facts["doublings"],
        _SEATS.get(facts["owner"]),
        doubled=bool(facts["doubled"]),
        score=(facts["white"], facts["black"]),
        length=facts["length"],
        crawford=bool(facts["crawford"]),
        jacoby=not (facts["length"] or facts["no_jacoby"]),
    )


def gnubg_id(at: Snapshot) -> str:
    facts = {
        # The id has no beaver, so it keeps the value that is at stake.
        "doublings": min(at.doublings + max(at.doubles - 1, 0), _MOST_DOUBLINGS),
        "owner": _CENTRED if at.cube_owner is None else 1 - at.cube_owner,
        "on_roll": 1 - at.seat,
        "crawford": at.crawford,
        "stage": _PLAYING,
        "to_decide": at.seat if at.doubles % 2 else 1 - at.seat,
        "doubled": at.doubled,
        "resigned": 0,
        "first_die": max(at.dice or [0]),
        "second_die": min(at.dice or [0]),
        "length": at.length,
        "black": at.score[1],
        "white": at.score[0],
        "no_jacoby": not at.jacoby,
    }
    number = 0
    for name, width in reversed(_WIDTHS.items()):
        number = number << width | facts[name]
    return f"{position_id(at.position)}:{base64.b64encode(number.to_bytes(_BYTES, 'little')).decode()}"
