"""eXtreme Gammon's position id.

Its board is Black's bar, White's points 1 to 24 and White's bar. A is one white checker and b two black ones.
Then come the cube, its owner, the turn, the dice, both scores, the rules, the length and the cube's limit.
"""

import re

from tablier.formats.backgammon.faults import IdFault
from tablier.formats.backgammon.match import HIGHEST_SCORE
from tablier.formats.backgammon.snapshot import Snapshot, board_with
from tablier.games.backgammon.position import BAR, Position, facing
from tablier.games.protocol import Seat

# The cube's limit, as a power of 2, where the position's source has none.
MATCH_LIMIT = 10
MONEY_LIMIT = 8

_SEATS: dict[str, Seat] = {"1": 0, "-1": 1}
# In place of the dice: none yet, a double, a beaver and a raccoon.
_CALLS = ("00", "D", "B", "R")
_SIGNS = {0: "1", 1: "-1", None: "0"}
_XGID = re.compile(
    r"(?i:XGID=)?([^:]*):(1[0-5]|\d):(-1|0|1):(-?1):(00|[1-6]{2}|[DBR]):(\d{1,5}):(\d{1,5}):([0-3]):(\d{1,5})"
    r"(?::(\d\d?))?",
    re.ASCII,
)


def read_board(text: str) -> Position:
    if not re.fullmatch(r"[-a-o][-a-oA-O]{24}[-A-O]", text):
        raise IdFault.XGID_BOARD.error()
    white = {point: ord(mark) - ord("A") + 1 for point, mark in enumerate(text) if mark.isupper()}
    black = {facing(point): ord(mark) - ord("a") + 1 for point, mark in enumerate(text) if mark.islower()}
    return board_with(white, black)


def board_text(sides: Position) -> str:
    marks = ["-"] * (BAR + 1)
    for point in range(1, BAR + 1):
        if sides.mover[point]:
            marks[point] = chr(ord("A") + sides.mover[point] - 1)
        if sides.opponent[point]:
            marks[facing(point)] = chr(ord("a") + sides.opponent[point] - 1)
    return "".join(marks)


def read_xgid(text: str) -> Snapshot:
    parts = _XGID.fullmatch(text)
    if not parts or max(map(int, parts.group(6, 7, 9))) > HIGHEST_SCORE:
        raise IdFault.XGID_NUMBERS.error()
    board, doublings, owner, turn, dice, white, black, rules, length, limit = parts.groups()
    is_match = int(length) > 0
    return Snapshot(
        read_board(board),
        _SEATS[turn],
        (int(dice[0]), int(dice[1])) if dice[0] in "123456" else None,
        int(doublings),
        _SEATS.get(owner),
        doubled=dice.isalpha(),
        score=(int(white), int(black)),
        length=int(length),
        crawford=is_match and rules == "1",
        jacoby=not is_match and rules in "13",
        beavers=not is_match and rules in "23",
        most_doublings=int(limit) if limit else None,
        redoubles=_CALLS.index(dice) - 1 if dice.isalpha() else 0,
    )


def xgid(at: Snapshot) -> str:
    dice = f"{at.dice[0]}{at.dice[1]}" if at.dice else _CALLS[at.doubles]
    rules = int(at.crawford) if at.length else at.jacoby + 2 * at.beavers
    usual_limit = max(at.doublings, MATCH_LIMIT if at.length else MONEY_LIMIT)
    limit = usual_limit if at.most_doublings is None else at.most_doublings
    parts = at.doublings, _SIGNS[at.cube_owner], _SIGNS[at.seat], dice, *at.score, rules, at.length, limit
    return ":".join([f"XGID={board_text(at.sides)}", *map(str, parts)])
