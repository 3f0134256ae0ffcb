"""Snowie's position text: 40 fields, each followed by a semicolon.

They are the length, Jacoby, two spare flags, the number of the player on roll, both names, Crawford, both
scores, the cube and its owner, the opponent's bar, 24 points, the roller's bar, and the dice. In each pair
the player on roll comes first, and that player's checkers are the positive ones.
"""

import re

from tablier.formats.backgammon.faults import IdFault
from tablier.formats.backgammon.match import HIGHEST_SCORE
from tablier.formats.backgammon.snapshot import Snapshot, board_with
from tablier.games.backgammon.cube import HIGHEST_CUBE
from tablier.games.backgammon.position import BAR, facing
from tablier.games.protocol import Seat, other

SNOWIE = re.compile(
    r"(?<!\d)((?:\d{1,5} *; *){4}[01]) *;[^;\n]*;[^;\n]*;((?:\s*-?\d{1,5} *;){32}\s*\d{1,5})(?!\d)", re.ASCII
)
# GNU Backgammon keeps no more of a name.
_LONGEST_NAME = 31


def read_snowie(text: str) -> Snapshot:
    """Snowie's player 0 is White."""
    parts = SNOWIE.search(text)
    if not parts:
        raise IdFault.SNOWIE.error()
    length, jacoby, _, _, turn = map(int, parts[1].split(";"))
    crawford, own, theirs, cube, owner, their_bar, *points, own_bar, high, low = map(int, parts[2].split(";"))
    are_dice = high == low == 0 or (1 <= high <= 6 and 1 <= low <= 6)
    is_cube = 0 < cube <= HIGHEST_CUBE and cube.bit_count() == 1
    if not (are_dice and is_cube and all(0 <= number <= HIGHEST_SCORE for number in (length, own, theirs))):
        raise IdFault.SNOWIE.error()
    position = board_with(
        {point: count for point, count in enumerate(points, 1) if count > 0} | {BAR: abs(own_bar)},
        {facing(point): -count for point, count in enumerate(points, 1) if count < 0} | {BAR: abs(their_bar)},
    )
    seat: Seat = 1 if turn else 0
    return Snapshot(
        position.swapped() if seat else position,
        seat,
        (high, low) if high else None,
        cube.bit_length() - 1,
        {1: seat, -1: other(seat)}.get(owner),
        score=(theirs, own) if seat else (own, theirs),
        length=length,
        crawford=bool(length and crawford),
        jacoby=bool(jacoby and not length),
    )


def illegal_play_text(at: Snapshot, names: tuple[str, str]) -> str:
    """The position after an illegal play. Here alone, the player's number is that of the one who made it."""
    position, seats = at.position, (at.seat, other(at.seat))
    fields = [
        *(at.length, int(at.jacoby), 0, 0, seats[1]),
        *("_".join(re.findall(r"\w+", names[seat]))[:_LONGEST_NAME] or seat for seat in seats),
        int(at.crawford),
        *(at.score[seat] for seat in seats),
        1 << at.doublings,
        0 if at.cube_owner is None else 1 if at.cube_owner == at.seat else -1,
        -position.opponent[BAR],
        *(position.mover[point] - position.opponents_on(point) for point in range(1, BAR)),
        position.mover[BAR],
        *(at.dice or (0, 0)),
    ]
    return "".join(f"{field};" for field in fields)
