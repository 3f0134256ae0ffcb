"""OpenGammon's position id.

It lists White's checkers and then Black's, each as a digit of base 26: 0 is White's bar, 1 to 24 are Black's
points and 25 is Black's bar. Then come the cube, the dice, who acted last, the game's stage, both scores,
the length, the move's number and the number of checkers. All after the cube may be left out.
"""

import re
from collections import Counter

from tablier.formats.backgammon.faults import IdFault, MatchFault
from tablier.formats.backgammon.match import HIGHEST_SCORE
from tablier.formats.backgammon.snapshot import Snapshot, board_with
from tablier.games.backgammon.position import BAR, CHECKERS, OFF
from tablier.games.protocol import Seat, other

OGID = re.compile(r"(?<!\w)[0-9a-z]*+:[0-9a-z]*+:[A-Z?]\d{1,2}[A-Z][\w:]*", re.ASCII)

_FIELDS = re.compile(
    r"([0-9a-p]*):([0-9a-p]*):([WBND?])(1[0-4]|\d)([NOTP]):((?:[1-6]{2}|00)?):([WB]?):([A-Z]*)"
    r":(\d{0,5}):(\d{0,5}):(\d{0,5})([CL]?|G\d+):\d*:(\d{0,2}):*",
    re.ASCII,
)
_SEATS: dict[str, Seat] = {"W": 0, "B": 1}


def read_ogid(text: str) -> Snapshot:
    parts = _FIELDS.fullmatch(text + ":" * 8)
    if not parts:
        raise IdFault.OGID.error()
    white, black, owner, doublings, call, dice, acted, stage, *numbers, rule, checkers = parts.groups()
    white_score, black_score, length = (int(number or 0) for number in numbers)
    if max(white_score, black_score, length) > HIGHEST_SCORE:
        raise IdFault.OGID.error()
    if checkers and int(checkers) != CHECKERS:
        raise MatchFault.VARIANT.error(text="Hypergammon" if int(checkers) <= 3 else f"{checkers} checkers")
    sides = Counter(BAR - int(mark, 26) for mark in white), Counter(int(mark, 26) for mark in black)
    if any(OFF in side for side in sides):
        raise IdFault.OGID.error()

    doubled = call == "O" or stage == "D"
    rolled = (int(max(dice)), int(min(dice))) if dice.strip("0") and not doubled else None
    last = _SEATS.get(acted, 1)
    # Before the opening throw nobody has acted, and the stage alone says that White is first.
    seat = last if doubled else 0 if stage == "IW" and not rolled else other(last)
    return Snapshot(
        board_with(*sides),
        seat,
        rolled,
        int(doublings),
        _SEATS.get(owner),
        doubled=doubled,
        score=(white_score, black_score),
        length=length,
        crawford=bool(length) and rule == "C",
    )
