"""A game as .mat and .sgf files tell it, before the rules have checked it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import pairwise
from typing import Literal, TypeAlias

from tablier.formats.backgammon.faults import MatchFault
from tablier.formats.backgammon.match import MOST_GAMES, MOST_TURNS, MatchGame
from tablier.games.actions import Chance, Illegal, Move
from tablier.games.backgammon.checking import Hop
from tablier.games.backgammon.game import State, read_hops
from tablier.games.backgammon.position import Dice, Position
from tablier.games.protocol import Seat, Turn

MOST_LINES = 100_000


class Flaw(Enum):
    """How a game was read past a refused or missing play. The name, in lower case, is a warning's code."""

    ILLEGAL_PLAY = "this play is illegal, so it is not graded; the game goes on from the board that it leaves"
    IMPOSSIBLE_PLAY = (
        "this illegal play cannot be made as it is written, so it is not graded;"
        " the game goes on from the board that best fits the later plays"
    )
    MISSING_PLAY = "the file does not give this play; the only one that fits the later plays is put in"
    REST_LEFT_OUT = (
        "this play is missing or cannot be made, and the later plays do not show the board that it left;"
        " they are left out, and the result is kept"
    )


@dataclass(frozen=True, slots=True)
class Roll:
    """`legs` is None for a roll that was never played. With no `seat`, it is that of whoever is due.

    Where the file says that the play `is_illegal`, it may give the `board` after it: White, then Black.
    """

    seat: Seat | None
    dice: Dice
    legs: tuple[Hop, ...] | None
    line: int = 0
    is_illegal: bool = False
    board: Position | None = None

    @property
    def is_unplayed(self) -> bool:
        return self.legs is None and not self.is_illegal


@dataclass(frozen=True, slots=True)
class CubeEvent:
    seat: Seat | None
    kind: Literal["double", "take", "drop"]
    value: int | None = None
    line: int = 0


Event: TypeAlias = Roll | CubeEvent


@dataclass(slots=True)
class Script:
    """`setup` is White, then Black, and `first` is on roll there.

    `line` is the last that the game has, and holds the result unless there is a `result_line`.
    A `winner` with no `points` won what the board gives or, if it gives nothing, the cube's value or
    the points `conceded`, whichever is more. `empty_turns` has the line of each turn with no dice, by
    the index of the event after it. Transcribing adds `flaws`, with their lines.
    """

    line: int = 0
    score: tuple[int, int] = (0, 0)
    events: list[Event] = field(default_factory=list)
    setup: Position | None = None
    first: Seat | None = None
    cube_value: int = 1
    cube_owner: Seat | None = None
    winner: Seat | None = None
    points: int | None = None
    conceded: int = 1
    resigned: bool = False
    score_line: int | None = None
    result_line: int | None = None
    empty_turns: dict[int, int] = field(default_factory=dict)
    flaws: list[tuple[Flaw, int | None]] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        """Some programs open a game after the match has ended."""
        return not (self.events or self.setup or self.points or self.winner is not None)


def numbered_lines(text: str) -> list[tuple[int, str]]:
    if text.count("\n") > MOST_LINES:
        raise MatchFault.TOO_MANY_LINES.at(most=MOST_LINES)
    return list(enumerate(text.split("\n"), 1))


def gains(scripts: Sequence[Script]) -> list[tuple[Script, Seat, int]]:
    """The games whose winner and points the next game's score shows."""
    shown: list[tuple[Script, Seat, int]] = []
    for script, following in pairwise(scripts):
        white, black = (after - before for before, after in zip(script.score, following.score, strict=True))
        if min(white, black) == 0 < max(white, black):
            shown.append((script, 0 if white else 1, max(white, black)))
    return shown


def check_size(games: int, turns: int) -> None:
    if games > MOST_GAMES or turns > MOST_TURNS:
        raise MatchFault.TOO_MANY_GAMES.at(games=MOST_GAMES, turns=MOST_TURNS)


def script_of(game: MatchGame) -> Script:
    """What a writer has to say. Tied opening throws are left out, as no format holds them."""
    record = game.record
    tables = list(record.replay())
    start: State = tables[0].state
    script = Script(score=game.score, winner=game.winner, points=game.points)
    script.cube_value, script.cube_owner = game.cube_value, game.cube_owner
    script.resigned = tables[-1].ended is not None and tables[-1].ended.reason == "resign"
    if not start.opening:
        script.setup, script.first = start.sides, start.seat

    placed: list[tuple[int, Event]] = [
        (cube.at, CubeEvent(cube.seat, cube.kind, cube.value)) for cube in game.cube
    ]
    for at, action in enumerate(record.actions):
        after = tables[at + 1]
        if isinstance(action, Chance) and isinstance(after.status, Turn):
            state: State = after.state
            dice = (max(state.roll), min(state.roll)) if state.opening else state.roll
            match record.actions[at + 1 : at + 2]:
                case [Move(move)]:
                    roll = Roll(state.seat, dice, read_hops(move))
                case [Illegal(board)]:
                    roll = Roll(state.seat, dice, None, is_illegal=True, board=Position(*board))
                case _:
                    roll = Roll(state.seat, dice, None)
            placed.append((at, roll))
    script.events = [event for _, event in sorted(placed, key=lambda pair: pair[0])]
    return script
