"""Plays a script through the rules, to give a game's record."""

from collections.abc import Sequence
from dataclasses import replace

from tablier.formats.backgammon.faults import MatchFault
from tablier.formats.backgammon.match import CubeAction, MatchGame
from tablier.formats.backgammon.script import CubeEvent, Roll, Script
from tablier.formats.backgammon.written_play import resolve
from tablier.formats.errors import FileError
from tablier.games.actions import MOST_POINTS, Action, Chance, End, Move
from tablier.games.backgammon.cube import HIGHEST_CUBE, Cube, worth
from tablier.games.backgammon.game import Backgammon
from tablier.games.backgammon.plays import legal_plays
from tablier.games.backgammon.position import START
from tablier.games.backgammon.score import Terms
from tablier.games.errors import IllegalError, InputError, MalformedError
from tablier.games.protocol import Options, Outcome, Seat, Turn, other
from tablier.games.record import MOST_ACTIONS, Record
from tablier.games.table import Table

GAME = Backgammon()


def transcribe(scripts: Sequence[Script], jacoby: bool) -> list[MatchGame]:
    games = []
    for number, script in enumerate(scripts, 1):
        if script.is_empty:
            continue
        line = script.line
        try:
            transcriber = _Transcriber(script)
            for event in script.events:
                line = event.line
                if isinstance(event, Roll):
                    transcriber.roll(event, is_last=event is script.events[-1])
                else:
                    transcriber.turn_cube(event)
            line = script.line
            games.append(transcriber.finish(jacoby))
        except InputError as error:
            raise FileError(error, number, line) from error
    if not games:
        raise MatchFault.NO_MOVES.at()
    return games


def _options(script: Script) -> Options:
    first = script.events[0] if script.events else None
    # A game that opens with a double, of the dice or the cube, cannot have come from the opening throw.
    usual = first is None or (isinstance(first, Roll) and first.dice[0] != first.dice[1])
    if usual and script.setup is None:
        return {}
    seat = script.first if first is None else first.seat
    return {"setup": {"checkers": [list(side) for side in script.setup or START], "seat": seat or 0}}


class _Transcriber:
    def __init__(self, script: Script) -> None:
        self.script = script
        self.options = _options(script)
        try:
            self.table = Table.start(GAME, self.options)
        except MalformedError as error:
            raise error.recoded("bad_position") from error
        self.actions: list[Action] = []
        self.notes: list[CubeAction] = []
        self.cube = Cube(script.cube_value)

    @property
    def offer(self) -> CubeAction | None:
        """The double that waits for an answer."""
        return self.notes[-1] if self.notes and self.notes[-1].kind == "double" else None

    @property
    def dropped(self) -> bool:
        return bool(self.notes) and self.notes[-1].kind == "drop"

    def roll(self, roll: Roll, is_last: bool) -> None:
        if self.offer and len(self.notes) > 1 and self.notes[-2].kind == "double":
            self.turn_cube(CubeEvent(None, "take"))  # Files leave out that a beaver was taken.
        if self.offer:
            raise MatchFault.DOUBLE_UNANSWERED.error()
        if is_last and not roll.legs and isinstance(self.table.status, Outcome):
            return  # Some sites roll once more for the loser.
        if self.table.state.opening and not self.actions:
            low, high = sorted(roll.dice)
            self._act(Chance((low, high) if roll.seat else (high, low)))
        else:
            self._check_due(roll.seat, self.table.state.seat)
            self._act(Chance(roll.dice))
        position = self.table.state.position
        if is_last and (roll.legs is None or (not roll.legs and legal_plays(position, roll.dice))):
            return
        try:
            self._act(Move(resolve(position, roll.dice, roll.legs or ())))
        except IllegalError as error:
            if roll.legs is None:
                raise MatchFault.PLAY_MISSING.error() from error
            illegal = IllegalError(error.code, f"{roll.written!a} is illegal: {error}")
            illegal.values = {"play": roll.written}
            raise illegal from error

    def turn_cube(self, event: CubeEvent) -> None:
        """Notes keep the values that the file states. `scored.py` holds them to the rules."""
        offer = self.offer
        seat = other(offer.seat) if offer else self.table.state.seat
        self._check_due(event.seat, seat)
        if offer and event.kind != "drop":
            self.cube = Cube(offer.value, seat)  # A beaver takes the double too.
        if event.kind == "double":
            value = event.value or replace(self.cube, doubles=1).if_taken
        elif offer:
            value = offer.value
        else:
            raise MatchFault.NO_DOUBLE.error(answer=event.kind)
        if value > HIGHEST_CUBE:
            raise MatchFault.CUBE_TOO_HIGH.error(most=HIGHEST_CUBE)
        self.notes.append(CubeAction(len(self.actions), seat, event.kind, value))

    def finish(self, jacoby: bool) -> MatchGame:
        script, status = self.script, self.table.status
        winner, points = script.winner, script.points
        if points is not None and not 1 <= points <= MOST_POINTS:
            raise MatchFault.IMPOSSIBLE_POINTS.error(most=MOST_POINTS)
        if isinstance(status, Outcome):
            terms = Terms(0, jacoby=jacoby and script.cube_value == 1)
            winner, points = status.winner, points or worth(self.cube, terms, status.points)
        elif self.dropped:
            winner, points = other(self.notes[-1].seat), points or self.cube.value
            self._act(End(winner, points, "drop"))
        elif winner is not None and points:
            self._act(End(winner, points, "resign"))
        record = Record(GAME.name, self.options, tuple(self.actions))
        game = MatchGame(record, winner, points, script.score, self.notes)
        return replace(game, cube_value=script.cube_value, cube_owner=script.cube_owner)

    def _check_due(self, seat: Seat | None, due: Seat) -> None:
        if self.dropped or isinstance(self.table.status, Outcome):
            raise MatchFault.AFTER_THE_END.error()
        if seat not in (None, due) or isinstance(self.table.status, Turn):
            raise MatchFault.OUT_OF_TURN.error()

    def _act(self, action: Action) -> None:
        if len(self.actions) >= MOST_ACTIONS:
            raise MatchFault.TOO_MANY_TURNS.error(most=MOST_ACTIONS // 2)
        self.table = self.table.step(action)
        self.actions.append(action)
