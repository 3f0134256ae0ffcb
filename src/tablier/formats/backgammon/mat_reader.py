"""Reads the two-column text of Jellyfish .mat files, in the dialects of the programs that followed it.

A .gam file is one game of it, with only the names for a heading.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise

from tablier.formats.backgammon.breaches import with_warnings
from tablier.formats.backgammon.faults import MatchFault
from tablier.formats.backgammon.match import Match, plain_name
from tablier.formats.backgammon.script import CubeEvent, Roll, Script, check_size, gains, numbered_lines
from tablier.formats.backgammon.snowie import read_snowie
from tablier.formats.backgammon.transcriber import transcribe
from tablier.formats.backgammon.written_play import read_legs
from tablier.formats.backgammon.xgid import read_board
from tablier.formats.errors import FileError
from tablier.games.backgammon.position import START, Dice
from tablier.games.errors import MalformedError
from tablier.games.protocol import Seat

LONGEST_LINE = 500
# A cell that starts beyond this is in the right-hand column.
LEFT_COLUMN = 18
# Where GNU Backgammon puts the second name in a .gam file.
GAM_COLUMN = 32

_FLAGS = re.IGNORECASE | re.ASCII
_LENGTH = re.compile(r"(\d{1,4})[ -]*points? +match\b", _FLAGS)
_TAG = re.compile(r'[;#] *\[([\w ]+) "(.*)"\]', _FLAGS)
_SET_UP = re.compile(r"; *Set Pos=([^/]*)(?:/(-?)(\d))?", _FLAGS)
_GAME = re.compile(r"Game +\d+(?: of \d+)?:?(?: *\(.*\))?", _FLAGS)
_SCORES = re.compile(r"(.*?): *+(\d{1,4}) ++(.*): *+(\d{1,4})(?: +\(.*\))?", _FLAGS)
_ROW = re.compile(r" *\d+[).]", _FLAGS)
_CELL = re.compile(
    r"(?<!\S)(?:\d\d ?:|double|redouble|beaver|raccoon|take|accept|drop|pass|reject|win|los|resign|forfeit)",
    _FLAGS,
)
# A board in brackets has names, which may hold anything.
_ILLEGAL = re.compile(r"\(?illegal(?: +(?:play|move))?\)?(?: *\((?:(?:[^;]*+;){39}[^)]*+|[^)]*+)\))?", _FLAGS)


def read_mat(text: str) -> Match:
    lines, reader = numbered_lines(text), _Reader()
    last_line = text.rstrip().count("\n") + 1
    ends_mid_line = "\n" not in text[len(text.rstrip()) :]
    for number, line in lines:
        try:
            reader.read_line(line, number)
        except FileError:
            raise
        except MalformedError as error:
            if number == last_line and ends_mid_line and error.code == "malformed":
                raise MatchFault.CUT_OFF.at(len(reader.scripts), number) from error
            raise FileError(error, len(reader.scripts), number) from error
    if reader.awaits_scores:
        raise MatchFault.CUT_OFF.at(len(reader.scripts), last_line)
    if not reader.scripts:
        raise MatchFault.NOT_A_MATCH.at()

    # A file that stops inside a line of an open game was cut, whatever else is wrong with that line.
    is_open = ends_mid_line and reader.scripts[-1].points is None
    try:
        match = reader.match()
    except FileError as error:
        if is_open and (error.line == last_line or error.code == "no_games"):
            raise MatchFault.CUT_OFF.at(len(reader.scripts), last_line) from error
        raise
    if is_open and not (reader.scripts[-1].events and match.games[-1].points):
        raise MatchFault.CUT_OFF.at(len(reader.scripts), last_line)
    return match


@dataclass(slots=True)
class _Reader:
    scripts: list[Script] = field(default_factory=list)
    tags: dict[str, str] = field(default_factory=dict)
    players: tuple[str, str] | None = None
    length: int | None = None
    awaits_scores: bool = False
    turns: int = 0
    # The last line before any game, and its number.
    head: tuple[str, int] = ("", 0)

    def read_line(self, raw: str, number: int) -> None:
        line = re.sub(r"\s", " ", raw.rstrip()[: LONGEST_LINE + 1].expandtabs()).replace("\ufeff", "")
        words = line.strip(" \x1a")
        if not words:
            return
        if self.awaits_scores and not _TAG.match(words) and (scores := _SCORES.fullmatch(words)):
            self._read_scores(scores, number)
        elif self.scripts and (setup := _SET_UP.match(words)):
            self._read_setup(setup)
        elif words.startswith((";", "#")):
            if tag := _TAG.match(words):
                self.tags.setdefault(tag[1].lower(), tag[2])
        elif _GAME.fullmatch(words):
            self.scripts.append(Script(number))
            self.awaits_scores = True
        elif length := _LENGTH.match(words):
            if self.scripts:
                raise MatchFault.SECOND_MATCH.error()
            self.length = int(length[1])
        elif self.awaits_scores:
            raise MatchFault.NO_SCORES.error(text=words[:40])
        elif self.scripts:
            self._read_row(line, number)
        elif _ROW.match(line) and re.search(r"\d\d: *(?:\d+/\d|illegal)", line, _FLAGS):
            self._start_lone_game(line)
            self._read_row(line, number)
        else:
            self.head = line, number
        check_size(len(self.scripts), self.turns)

    def _start_lone_game(self, row: str) -> None:
        head, number = self.head
        scores, names = _SCORES.fullmatch(head.strip()), _names_alone(head)
        if not re.match(r" *1[).]", row) or not (scores or names):
            raise MatchFault.NO_HEADING.error()
        self.scripts.append(Script(number))
        if scores:
            self._read_scores(scores, number)
        elif names:
            self._read_names(names)

    def _read_names(self, names: Iterable[str]) -> None:
        left, right = (plain_name(re.sub(r", *\d[\d./]* *$", "", name)) for name in names)
        if left != right and self.players == (right, left):
            raise MatchFault.COLUMNS_CHANGED.error()
        self.players = self.players or (left, right)

    def _read_scores(self, scores: re.Match[str], number: int) -> None:
        self._read_names(scores.group(1, 3))
        self.scripts[-1].score = int(scores[2]), int(scores[4])
        self.scripts[-1].score_line = number
        self.awaits_scores = False

    def _read_setup(self, setup: re.Match[str]) -> None:
        script = self.scripts[-1]
        if script.events:
            raise MatchFault.SET_IN_MID_GAME.error()
        sides = read_board(setup[1])
        script.setup = None if sides == START else sides
        if doublings := int(setup[3] or 0):
            script.cube_value, script.cube_owner = 1 << doublings, 0 if setup[2] else 1

    def _read_row(self, line: str, number: int) -> None:
        script = self.scripts[-1]
        row = _ROW.match(line)
        if row:
            line = " " * row.end() + line[row.end() :]
        elif script.points is not None and not re.match(r" *(\d\d:|wins? +\d)", line, _FLAGS):
            return  # Remarks and totals follow the result.
        if len(line) > LONGEST_LINE:
            raise MatchFault.LONG_LINE.error(most=LONGEST_LINE)
        masked = re.split(r" [;#]", _ILLEGAL.sub(lambda mark: "_" * len(mark[0]), line))[0]
        line = line[: len(masked)]
        starts = [cell.start() for cell in _CELL.finditer(masked)]
        if stray := line[: starts[0] if starts else None].strip():
            if _ILLEGAL.match(stray):
                raise MatchFault.MARKED_ILLEGAL.error()
            raise MatchFault.NOT_A_TURN.error(text=stray[:40])
        script.line = number
        if (
            len(script.events) == 1
            and script.events[0].seat is None
            and re.search(r"\d\d:|double", line, _FLAGS)
        ):
            # A first row with one cell is the right-hand player's, however it is indented.
            script.events[0] = replace(script.events[0], seat=1)
        for index, (start, end) in enumerate(pairwise([*starts, len(line)])):
            seat: Seat | None = 1 if index or start > LEFT_COLUMN else 0 if len(starts) > 1 else None
            self._read_cell(" ".join(line[start:end].split()), seat if index < 2 else None, number)
            self.turns += 1

    def _read_cell(self, cell: str, seat: Seat | None, line: int) -> None:
        script, word = self.scripts[-1], cell.lower()
        if word.startswith(("los", "resign", "forfeit", "00")):
            return  # The line with "Wins" gives the result.
        if result := re.match(r"wins? (\d{1,5}) (?:point|pt)", word, _FLAGS):
            if script.points is not None:
                raise MatchFault.SECOND_RESULT.error()
            script.winner, script.points = seat or 0, int(result[1])
        elif script.points is not None:
            raise MatchFault.AFTER_THE_END.error()
        elif roll := re.match(r"([1-6])([1-6]) ?: ?(.*)", word):
            script.events.append(_roll(seat, (int(roll[1]), int(roll[2])), roll[3], line))
        elif double := re.fullmatch(
            r"(?:(?:re)?double|beaver|raccoon)s? ?(?:(?:=*>|to) ?(\d{1,5}))?", word, _FLAGS
        ):
            script.events.append(CubeEvent(seat, "double", int(double[1] or 0) or None, line))
        elif answer := re.fullmatch(r"(take|accept)s?|drops?|pass(?:es)?|rejects?", word):
            script.events.append(CubeEvent(seat, "take" if answer[1] else "drop", None, line))
        else:
            raise MatchFault.NOT_A_TURN.error(text=cell[:40])

    def match(self) -> Match:
        variation = self.tags.get("variation", "backgammon")
        if variation.lower() not in ("backgammon", "standard", ""):
            raise MatchFault.VARIANT.at(text=variation[:30])
        # The next game's score shows who won more surely than the column of "Wins" does.
        for script, winner, points in gains(self.scripts):
            script.winner, script.points = winner, script.points or points
        length = 0 if self.tags.get("session") == "Money" else self.length or 0
        jacoby = not length and self.tags.get("jacoby", "").lower() == "on"
        date = re.fullmatch(r"(\d{4})\D(\d\d)\D(\d\d)", self.tags.get("eventdate", ""), _FLAGS)
        games = transcribe(self.scripts, jacoby)
        says_no_cube = self.tags.get("cubelimit") == "1"
        match = Match(
            self.players or ("", ""),
            length,
            games,
            crawford=self.tags.get("crawford", "").lower() != "off",
            jacoby=jacoby,
            date="-".join(date.groups()) if date else None,
            cubeless=says_no_cube and not any(game.cube for game in games),
            after_crawford=self.tags.get("crawfordgame") == "Played",
        )
        return with_warnings(match, self.scripts, says_no_cube=says_no_cube)


def _roll(seat: Seat | None, dice: Dice, play: str, line: int) -> Roll:
    if not _ILLEGAL.search(play):
        return Roll(seat, dice, read_legs(play), line)
    with suppress(MalformedError):
        after = read_snowie(play)
        # Here the text numbers the player who moved, and shows the board as the other sees it.
        return Roll(seat, dice, None, line, is_illegal=True, board=after.sides.swapped())
    return Roll(seat, dice, read_legs(_ILLEGAL.sub("", play).strip()) or None, line, is_illegal=True)


def _names_alone(line: str) -> tuple[str, str] | None:
    """The head of a single game's file. A long name leaves no gap before the second."""
    words = line.strip()
    for names in re.split(r"  +", words), words.split(), [line[:GAM_COLUMN], line[GAM_COLUMN:]]:
        if len(names) == 2 and all(name.strip() for name in names):
            return names[0], names[1]
    return None
