"""Reads bgammon.org's replays. Its player 1 is seat 0, and both players' moves are in that one's numbers."""

import re
from dataclasses import dataclass, field
from datetime import UTC, datetime

from tablier.formats.backgammon.breaches import with_warnings
from tablier.formats.backgammon.faults import MatchFault
from tablier.formats.backgammon.match import Match, plain_name
from tablier.formats.backgammon.script import CubeEvent, Roll, Script, check_size, numbered_lines
from tablier.formats.backgammon.transcriber import transcribe
from tablier.formats.backgammon.written_play import read_legs
from tablier.formats.errors import FileError
from tablier.games.backgammon.position import BAR, OFF, facing
from tablier.games.errors import MalformedError
from tablier.games.protocol import Seat, other

_NUMBER = r" (\d{1,4})"
_HEADING = rf"i (?:(\d{{1,11}}) )?(\S+) (\S+){_NUMBER * 3} ([012]){_NUMBER * 2}"
BGAMMON_START = re.compile(rf"^ *(?:bgammon-replay \d|{_HEADING}\s*$)", re.MULTILINE | re.ASCII)

_SEATS: dict[str, Seat] = {"1": 0, "2": 1}
_VARIANTS = {"1": "Acey-deucey", "2": "Tabula"}
_LONGEST_LINE = 500


def read_bgammon(text: str, start: int) -> Match:
    reader = _Reader()
    for number, line in numbered_lines(text)[text.count("\n", 0, start) :]:
        try:
            reader.read_line(" ".join(line[:_LONGEST_LINE].split()), number)
        except MalformedError as error:
            is_cut = error.code == "malformed" and number > text.count("\n")
            cause = MatchFault.CUT_OFF.error() if is_cut else error
            raise FileError(cause, len(reader.scripts), number) from error
        check_size(len(reader.scripts), reader.turns)
    match = Match(reader.players, reader.length, transcribe(reader.scripts, jacoby=False), date=reader.date)
    return with_warnings(match, reader.scripts)


@dataclass(slots=True)
class _Reader:
    scripts: list[Script] = field(default_factory=list)
    players: tuple[str, str] = ("", "")
    length: int = 0
    date: str | None = None
    turns: int = 0
    cube: int = 1
    is_over: bool = False

    def read_line(self, line: str, number: int) -> None:
        if not line.strip("\x1a") or line.startswith(("bgammon-replay", "#")):
            return
        if heading := re.fullmatch(_HEADING, line, re.ASCII):
            self._start_game(heading, number)
        elif self.scripts and (event := re.fullmatch(r"([12]) (.*)", line)):
            if self.is_over:
                raise MatchFault.AFTER_THE_END.error()
            self._read_event(_SEATS[event[1]], event[2], number)
            self.turns += 1
        else:
            raise MatchFault.NOT_A_TURN.error(text=line[:40])

    def _start_game(self, heading: re.Match[str], number: int) -> None:
        time, first, second, length, white, black, winner, points, variant = heading.groups()
        if variant != "0":
            raise MatchFault.VARIANT.error(text=_VARIANTS.get(variant, variant))
        players = plain_name(first), plain_name(second)
        if not self.scripts:
            self.players, self.length = players, int(length)
            if int(time or 0):
                self.date = datetime.fromtimestamp(int(time), UTC).date().isoformat()
        elif (players, int(length)) != (self.players, self.length):
            raise MatchFault.SECOND_MATCH.error()
        # The heading has the points with or without the cube, so they count only where the board cannot tell.
        script = Script(number, (int(white), int(black)), winner=_SEATS.get(winner), score_line=number)
        script.conceded = int(points)
        self.scripts.append(script)
        self.cube, self.is_over = 1, False

    def _read_event(self, seat: Seat, event: str, line: int) -> None:
        script = self.scripts[-1]
        script.line = line
        if roll := re.fullmatch(r"r ([1-6])-([1-6])(?: (.*))?", event):
            legs = read_legs(roll[3] or "")
            if seat and legs:
                legs = tuple((_turned(source), _turned(target)) for source, target in legs)
            script.events.append(Roll(seat, (int(roll[1]), int(roll[2])), legs, line))
        elif double := re.fullmatch(r"d ([1-9][0-9]{0,4}) ([01])", event):
            script.events.append(CubeEvent(seat, "double", int(double[1]), line))
            script.events.append(CubeEvent(other(seat), "take" if double[2] == "1" else "drop", None, line))
            if double[2] == "1":
                self.cube = int(double[1])
            else:
                self._give_up(other(seat), self.cube)
        elif event == "t":
            self._give_up(seat, max(self.cube, script.conceded))
        else:
            raise MatchFault.NOT_A_TURN.error(text=event[:40])

    def _give_up(self, seat: Seat, points: int) -> None:
        script = self.scripts[-1]
        script.winner, script.points, self.is_over = other(seat), points, True
        # The site may have counted such a game in its own heading, which would then be past the match.
        white, black = script.score
        before = (white - points, black) if seat else (white, black - points)
        if min(before) >= 0 and 0 < self.length <= script.score[other(seat)]:
            script.score = before


def _turned(point: int) -> int:
    return point if point in (BAR, OFF) else facing(point)
