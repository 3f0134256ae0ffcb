"""Finds a position's id in pasted text. Ids are known by their shape, as labels come in any language."""

import re
from contextlib import suppress

from tablier.formats.backgammon.faults import IdFault
from tablier.formats.backgammon.gnubg_id import read_gnubg_id
from tablier.formats.backgammon.ogid import OGID, read_ogid
from tablier.formats.backgammon.position_id import read_position_id
from tablier.formats.backgammon.snapshot import Snapshot
from tablier.formats.backgammon.snowie import read_snowie
from tablier.formats.backgammon.xgid import read_xgid
from tablier.formats.protocol import LONGEST_PASTE
from tablier.games.errors import MalformedError

_LETTER = "[A-Za-z0-9+/]"
# Both ids end in spare bits, which tells them from the words and names around them.
POSITION_ID = re.compile(rf"(?<!{_LETTER}){_LETTER}{{13}}[AQgw](?!{_LETTER})")
_MATCH_ID = re.compile(rf"(?<!{_LETTER}){_LETTER}{{10}}[A-DQ-Tg-jw-z][A-H](?!{_LETTER})")
# Nearly every Match ID has a run of zero bits, and hardly any word does.
_DAMAGED_MATCH_ID = re.compile(rf"(?<!{_LETTER})(?={_LETTER}*AA){_LETTER}{{6,13}}(?!{_LETTER})")
_XGID = re.compile(r"(?<![-\w])[-a-zA-Z]{26}:[-\w:]*", re.ASCII)


def read_snapshot(text: str) -> Snapshot:
    """From any id, alone or in the diagram that a program copies."""
    at = _found_in(text[:LONGEST_PASTE].strip().strip("\"'`\ufeff\u200b"))
    if 0 < at.length <= max(at.score):
        raise IdFault.MATCH_OVER.error(length=at.length)
    return at


def _found_in(text: str) -> Snapshot:
    if labelled := re.search(r"XGID ?[=:] ?(?:XGID=)?([-\w:]*)", text, re.IGNORECASE):
        return read_xgid(labelled[1])
    if ogid := OGID.search(text):
        return read_ogid(ogid[0])
    if labelled := re.search(r"OGID ?[=:] ?(\S*)", text, re.IGNORECASE):
        return read_ogid(labelled[1])
    if xgid := _XGID.search(text):
        return read_xgid(xgid[0])
    if len(re.findall(r"\d *;", text)) > 10:
        return read_snowie(text)
    if text.count(":") > 7 and len(text.split()) == 1:
        return read_xgid(text)
    board, match_id = _gnubg_ids(text)
    return read_gnubg_id(board, match_id) if match_id else Snapshot(read_position_id(board))


def _gnubg_ids(text: str) -> tuple[str, str | None]:
    """What stands where an id should is taken for one, so that a damaged id is refused, not passed over."""
    text = re.sub(r"^GNU ?(?:BG|Backgammon) ?ID *[=:]? *", "", text, flags=re.IGNORECASE)
    board, match_id = _after_label("Position", text), _after_label("Match", text)
    for found in POSITION_ID.finditer(text):
        with suppress(MalformedError):
            read_position_id(found[0])
            return found[0], _match_id_in(text[found.end() :], text[: found.start()]) or match_id
    if board:
        return board, match_id
    first, *rest = re.split(r"[\s:]+", text, maxsplit=1)
    damaged = re.search(rf"(?={_LETTER}*[A-Z0-9]{{2}}){_LETTER}{{13,}}", text)
    if damaged and damaged.start() > len(first):
        return damaged[0], None
    return first, rest[0] if rest else None


def _after_label(name: str, text: str) -> str | None:
    found = re.search(rf"{name}[-_ ]?ID\b *[:=]? *({_LETTER}+)", text, re.IGNORECASE)
    return found[1] if found else None


def _match_id_in(after: str, before: str) -> str | None:
    joined = re.match(rf":({_LETTER}+)", after)
    if joined or (not before and (joined := re.fullmatch(rf"[\s:]+({_LETTER}+)", after))):
        return joined[1]
    whole = [*_MATCH_ID.findall(after), *_MATCH_ID.findall(before)]
    return max(whole or _DAMAGED_MATCH_ID.findall(after), key=lambda word: "AA" in word, default=None)
