"""Other programs' own formats. A refusal names each, and says how to get a file that can be read."""

import re

from tablier.formats.backgammon.faults import MatchFault

_BINARY = {rb"RGMH": MatchFault.XG_FILE, rb'\s*\{\s*"format"\s*:\s*"BGF"': MatchFault.BGBLITZ_FILE}
_TEXT = {
    r"^ *JavaFIBS ": MatchFault.JAVAFIBS_FILE,
    r'"format"\s*:\s*"BGF"': MatchFault.BGBLITZ_FILE,
    # In any language, a diagram has this name and then an id.
    r"GNU Backgammon .{0,40}[ :][A-Za-z0-9+/]{14} *$": MatchFault.GNUBG_TEXT,
    r'^The score \(after \d+ games?\) is|content="GNU Backgammon': MatchFault.GNUBG_TEXT,
}
_LONGEST_HEAD = 16_384


def refuse_foreign_bytes(data: bytes) -> None:
    for start, fault in _BINARY.items():
        if re.match(start, data[:_LONGEST_HEAD]):
            raise fault.at()


def refuse_foreign_text(text: str) -> None:
    """For text in which no game was found, as a sound file may mention these programs too."""
    for sign, fault in _TEXT.items():
        if re.search(sign, text[:_LONGEST_HEAD], re.MULTILINE):
            raise fault.at()
