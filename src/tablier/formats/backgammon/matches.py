"""Match files in and out. A file's format is told by its content."""

import re
from collections.abc import Callable, Mapping

from tablier.formats.backgammon.bgammon_reader import BGAMMON_START, read_bgammon
from tablier.formats.backgammon.faults import MatchFault
from tablier.formats.backgammon.foreign import refuse_foreign_bytes, refuse_foreign_text
from tablier.formats.backgammon.mat_reader import read_mat
from tablier.formats.backgammon.mat_writer import Loss, mat_losses, write_mat
from tablier.formats.backgammon.match import Match
from tablier.formats.backgammon.match_json import read_json, write_json
from tablier.formats.backgammon.sgf_nodes import declared_charset
from tablier.formats.backgammon.sgf_reader import read_sgf
from tablier.formats.backgammon.sgf_writer import write_sgf
from tablier.formats.errors import FileError
from tablier.formats.text import LARGEST_FILE, TextFault, decode

WRITERS: Mapping[str, Callable[[Match], str]] = {"mat": write_mat, "sgf": write_sgf, "json": write_json}

# SGF may follow a few lines of something else, such as the head of a letter.
_SGF_START = re.compile(r"^[ \t]*+(\()\s*+;\s*+[A-Z]{1,2}\s*+\[", re.MULTILINE)
_LONGEST_HEAD = 4096
# What pasted text picks up: a forum's code fence, and a terminal's colours.
_WRAPPING = re.compile(r"^```\w*+$|\x1b\[[0-9;]*+m", re.MULTILINE)


def file_text(data: bytes) -> str:
    refuse_foreign_bytes(data)
    return decode(data, declared_charset(data))


def read_match(text: str) -> Match:
    """A match with at least one game, or FileError."""
    if len(text) > LARGEST_FILE:
        raise TextFault.TOO_MANY_BYTES.at(most=LARGEST_FILE >> 20)
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = _WRAPPING.sub("", text)
    try:
        return _read_by_content(text)
    except FileError as error:
        if not error.game:
            refuse_foreign_text(text)
        raise


def _read_by_content(text: str) -> Match:
    if re.match(r'\s*\{\s*["}]', text):
        return read_json(text)
    if sgf := _SGF_START.search(text, 0, _LONGEST_HEAD):
        return read_sgf(text, sgf.start(1))
    if replay := BGAMMON_START.search(text, 0, _LONGEST_HEAD):
        return read_bgammon(text, replay.start())
    return read_mat(text)


def write_match(match: Match, format_name: str) -> str:
    if format_name not in WRITERS:
        raise MatchFault.UNKNOWN_FORMAT.at(formats=", ".join(WRITERS))
    return WRITERS[format_name](match)


def losses(match: Match, format_name: str) -> list[Loss]:
    """What the format cannot hold of this match."""
    lost = mat_losses(match) if format_name == "mat" else []
    return lost if match.left is None or format_name == "json" else [*lost, Loss.LEFT_MATCH]
