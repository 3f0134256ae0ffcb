"""A game as .mat and .sgf files tell it, before the rules have checked it."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from tablier.formats.backgammon.faults import MatchFault
from tablier.formats.backgammon.match import MOST_GAMES, MOST_TURNS, MatchGame
from tablier.games.actions import Chance, Move
from tablier.games.backgammon.checking import Hop
from tablier.games.backgammon.game import State, read_hops
from tablier.games.backgammon.position import Dice, Position
from tablier.games.protocol import Seat, Turn


@dataclass(frozen=True, slots=True)
class Roll:
    """`legs` is None for a roll that was never played. With no `seat`, it is that of whoever is due."""

    seat: Seat | None
    dice: Dice
    legs: tuple[Hop, ...] | None
    line: int = 0
    written: str = ""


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
    resigned: bool = False
    score_line: int | None = None
    result_line: int | None = None

    @property
    def is_empty(self) -> bool:
        """Some programs open a game after the match has ended."""
        return not (self.events or self.setup or self.points)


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
            played = (
                read_hops(move.move) for move in record.actions[at + 1 : at + 2] if isinstance(move, Move)
            )
            placed.append((at, Roll(state.seat, dice, next(played, None))))
    script.events = [event for _, event in sorted(placed, key=lambda pair: pair[0])]
    return script
