"""Reads the two-column text of Jellyfish .mat files, in the dialects of the programs that followed it."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from tablier.formats.backgammon.breaches import with_warnings
from tablier.formats.backgammon.faults import MatchFault
from tablier.formats.backgammon.match import Match, plain_name
from tablier.formats.backgammon.script import CubeEvent, Roll, Script, check_size
from tablier.formats.backgammon.transcriber import transcribe
from tablier.formats.backgammon.xgid import read_board
from tablier.formats.errors import FileError
from tablier.games.backgammon.checking import Hop
from tablier.games.backgammon.position import BAR, OFF, START
from tablier.games.errors import MalformedError
from tablier.games.protocol import Seat

MOST_LINES = 100_000
LONGEST_LINE = 500
# A cell that starts beyond this is in the right-hand column.
LEFT_COLUMN = 18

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
_POINT = r"(?:bar|off|b|o|2[0-5]|[01]?\d)\*?"
_JOURNEY = re.compile(rf"({_POINT}(?:[/-]{_POINT})+)(?:\(([1-4])\))?\*?[!?]*", _FLAGS)
_NO_MOVE = re.compile(r"\(?(?:(?:can ?not|can.t|no) (?:move|play)s?)?\)?\.?|-+", _FLAGS)


def read_mat(text: str) -> Match:
    if text.count("\n") > MOST_LINES:
        raise MatchFault.TOO_MANY_LINES.at(most=MOST_LINES)
    reader = _Reader()
    last_line = text.rstrip().count("\n") + 1
    ends_mid_line = "\n" not in text[len(text.rstrip()) :]
    for number, line in enumerate(text.split("\n"), 1):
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
        elif _ROW.match(line) and re.search(r"\d\d: *\d+/\d", line):
            raise MatchFault.NO_HEADING.error()
        check_size(len(self.scripts), self.turns)

    def _read_scores(self, scores: re.Match[str], number: int) -> None:
        left, right = (plain_name(re.sub(r", *\d[\d./]* *$", "", name)) for name in scores.group(1, 3))
        if left != right and self.players == (right, left):
            raise MatchFault.COLUMNS_CHANGED.error()
        self.players = self.players or (left, right)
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
        if "illegal" in line.lower():
            raise MatchFault.MARKED_ILLEGAL.error()
        line = re.split(r" [;#]", line)[0]
        starts = [cell.start() for cell in _CELL.finditer(line)]
        if stray := line[: starts[0] if starts else None].strip():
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
            script.events.append(Roll(seat, (int(roll[1]), int(roll[2])), _legs(roll[3]), line, cell[:60]))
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
        for script, following in pairwise(self.scripts):
            _settle(script, following.score)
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


def _settle(script: Script, score_after: tuple[int, int]) -> None:
    """The next game's score shows who won more surely than the column of "Wins" does."""
    left, right = (after - before for before, after in zip(script.score, score_after, strict=True))
    if min(left, right) == 0 < max(left, right):
        script.winner = 0 if left else 1
        script.points = script.points or max(left, right)


def _legs(play: str) -> tuple[Hop, ...] | None:
    if re.fullmatch(r"\?+", play):
        return None
    if _NO_MOVE.fullmatch(play):
        return ()
    legs: list[Hop] = []
    for word in play.replace(" (", "(").replace(",", " ").split():
        journey = _JOURNEY.fullmatch(word)
        if not journey:
            raise MatchFault.NOT_A_MOVE.error(text=word[:40])
        stops = [_point(stop) for stop in re.split("[/-]", journey[1].replace("*", ""))]
        # 0/0 stands for a die that had no checker left to move.
        legs += [leg for leg in pairwise(stops) if leg != (OFF, OFF)] * int(journey[2] or 1)
    return tuple(legs[:5])  # A fifth is enough for the rules to refuse.


def _point(name: str) -> int:
    return int(name) if name.isdigit() else BAR if name.startswith("b") else OFF
