"""Plays a script through the rules, to give a game's record."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from tablier.formats.backgammon.faults import MatchFault
from tablier.formats.backgammon.match import CubeAction, MatchGame
from tablier.formats.backgammon.mending import board_left, likeliest_board, only_fitting, variant_played
from tablier.formats.backgammon.script import CubeEvent, Event, Flaw, Roll, Script
from tablier.formats.backgammon.variants import VARIANT_STARTS
from tablier.formats.backgammon.written_play import resolve
from tablier.formats.errors import FileError
from tablier.games.actions import MOST_POINTS, Action, Chance, End, Illegal, Move
from tablier.games.backgammon.checking import hops_of
from tablier.games.backgammon.cube import HIGHEST_CUBE, Cube, worth
from tablier.games.backgammon.game import Backgammon
from tablier.games.backgammon.plays import legal_plays
from tablier.games.backgammon.position import ROLLS, START, Position
from tablier.games.backgammon.score import Terms
from tablier.games.errors import IllegalError, InputError, MalformedError
from tablier.games.protocol import Options, Outcome, Seat, Turn, other
from tablier.games.record import MOST_ACTIONS, Record
from tablier.games.table import Table

GAME = Backgammon()
# Past this many in a game, its board is evidently lost. A file's limit bounds the work.
MOST_GUESSES_A_GAME = 3
MOST_GUESSES = 30
# For a player who is closed out, where the file gives no dice.
_ANY_ROLL = (2, 1)
# The faults that a wrong guess can cause.
_OF_THE_BOARD = {fault.name.lower() for fault in (MatchFault.AFTER_THE_END, MatchFault.EITHER_HIT)}


class _BoardLostError(Exception):
    """No guess at an impossible or missing play let the game go on."""


class _Guess(NamedTuple):
    """`at` is its place among the events. An empty turn has no `roll`."""

    at: int
    line: int
    roll: Roll | None


def transcribe(scripts: Sequence[Script], jacoby: bool) -> list[MatchGame]:
    games, guesses = [], MOST_GUESSES
    for number, script in enumerate(scripts, 1):
        if script.is_empty:
            continue
        try:
            transcriber = _Transcriber(script, min(guesses, MOST_GUESSES_A_GAME))
        except InputError as error:
            raise FileError(error, number, script.line) from error
        try:
            games.append(_whole_or_cut_short(transcriber, jacoby))
        except InputError as error:
            raise FileError(error, number, transcriber.line) from error
        guesses = max(0, guesses - len(transcriber.guessed))
    if not games:
        raise MatchFault.NO_MOVES.at()
    return games


def _whole_or_cut_short(transcriber: "_Transcriber", jacoby: bool) -> MatchGame:
    """If the board is lost, the game stops at the roll of the first guess, and keeps its result."""
    with suppress(_BoardLostError):
        try:
            return transcriber.game(jacoby)
        except InputError as error:
            if not (transcriber.guessed and error.reason in _OF_THE_BOARD):
                raise
    script, (index, line, roll) = transcriber.script, transcriber.guessed[0]
    takes = sum(isinstance(event, CubeEvent) and event.kind == "take" for event in script.events)
    script.conceded = max(script.conceded, min(script.cube_value << takes, HIGHEST_CUBE))
    script.events[index:] = [Roll(roll.seat, roll.dice, None, line)] if roll else []
    script.flaws.clear()
    game = _Transcriber(script, 0).game(jacoby)
    script.flaws.append((Flaw.REST_LEFT_OUT, line))
    return game


def _rolls(events: Sequence[Event]) -> list[Roll]:
    return [event for event in events if isinstance(event, Roll)]


def _options(script: Script) -> Options:
    first = script.events[0] if script.events else None
    # A game that opens with a double, of the dice or the cube, cannot have come from the opening throw.
    usual = first is None or (isinstance(first, Roll) and first.dice[0] != first.dice[1])
    if usual and script.setup is None:
        return {}
    seat = script.first if first is None else first.seat
    return {"setup": {"checkers": [list(side) for side in script.setup or START], "seat": seat or 0}}


class _Transcriber:
    def __init__(self, script: Script, most_guesses: int) -> None:
        self.script = script
        self.line = script.line
        self.most_guesses = most_guesses
        self.guessed: list[_Guess] = []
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

    def game(self, jacoby: bool) -> MatchGame:
        for index, event in enumerate(self.script.events):
            self.line = event.line
            if index in self.script.empty_turns:
                self._cross_empty_turn(index, event.seat)
            if isinstance(event, Roll):
                self.roll(event, index)
            else:
                self.turn_cube(event)
        self.line = self.script.line
        return self.finish(jacoby)

    def roll(self, roll: Roll, index: int) -> None:
        is_last = index == len(self.script.events) - 1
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
        if not roll.is_illegal:
            if is_last and (roll.legs is None or (not roll.legs and legal_plays(position, roll.dice))):
                return
            with suppress(IllegalError):
                self._act(Move(resolve(position, roll.dice, roll.legs or ())))
                return
            if roll.legs is None:
                self._fill_in(roll, index)
                return
        self._let_stand(roll, index)

    def _cross_empty_turn(self, index: int, next_seat: Seat | None) -> None:
        """It is only padding, unless the next to act would then be out of turn."""
        state = self.table.state
        if self.offer or self.dropped or isinstance(self.table.status, Outcome) or next_seat == state.seat:
            return
        if not self.actions or any(legal_plays(state.position, dice) for dice, _ in ROLLS):
            self.guessed.append(_Guess(index, self.script.empty_turns[index], None))
            raise _BoardLostError
        self._act(Chance(_ANY_ROLL))
        self._act(Move(()))

    def _fill_in(self, roll: Roll, index: int) -> None:
        plays = legal_plays(self.table.state.position, roll.dice)
        if len(plays) > 1:
            self.guessed.append(_Guess(index, roll.line, roll))
            if len(self.guessed) > self.most_guesses:
                raise _BoardLostError
            self.script.flaws.append((Flaw.MISSING_PLAY, roll.line))
        play = only_fitting(plays, _rolls(self.script.events[index + 1 :]))
        if play is None:
            raise _BoardLostError
        self._act(Move(hops_of(play)))

    def _let_stand(self, roll: Roll, index: int) -> None:
        state = self.table.state
        if len(self.actions) == 1 and roll.board in VARIANT_STARTS:
            raise MatchFault.VARIANT.error(text=VARIANT_STARTS[roll.board])
        stated = board_left(state.position, roll, state.seat)
        result = stated or self._guess(roll, index)
        self.script.flaws.append((Flaw.ILLEGAL_PLAY if stated else Flaw.IMPOSSIBLE_PLAY, roll.line))
        self._act(Illegal(tuple(result.swapped() if state.seat else result)))

    def _guess(self, roll: Roll, index: int) -> Position:
        events = self.script.events
        self.guessed.append(_Guess(index, roll.line, roll))
        # One such play may be a slip of the pen, even if another start would allow it.
        if len(self.guessed) == 2 and not self.script.setup and (name := variant_played(_rolls(events))):
            raise MatchFault.VARIANT.error(text=name)
        if len(self.guessed) > self.most_guesses:
            raise _BoardLostError
        return likeliest_board(self.table.state.position, roll, _rolls(events[index + 1 :]))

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
        elif winner is not None:
            points = points or max(self.cube.value, script.conceded)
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
        self.table = self.table.retrace(action)
        self.actions.append(action)
