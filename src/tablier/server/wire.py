"""The bodies of the routes. The page's TypeScript types are generated from these."""

from typing import Any

from pydantic import BaseModel, ConfigDict

from tablier.engines.protocol import Level, Try, Verdict, Weakness
from tablier.formats.match import Match
from tablier.games.frame import Frame
from tablier.games.protocol import Seat
from tablier.rooms.wire import Hex, Name


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, cache_strings="keys")


class ReplayRequest(Body):
    record: Any


class ReplayAnswer(Body):
    frames: list[Frame]


class StepRequest(Body):
    state: str
    action: Any


class StepAnswer(Body):
    frame: Frame


class ChooseRequest(Body):
    state: str
    level: Level


class ChooseAnswer(Body):
    move: Any
    weakened: bool
    weakness: Weakness | None


class HintRequest(Body):
    state: str


class HintAnswer(Body):
    advice: Any


class ReviewRequest(Body):
    """One move of a game, and the state from which it was played."""

    state: str
    move: Any


class ReviewAnswer(Body):
    verdict: Verdict


class PositionRequest(Body):
    """One of the two: a state, or a position's id as a player pasted it."""

    state: str | None = None
    text: str | None = None


class PositionAnswer(Body):
    """`ids` are by their names, the one for links first. `swapped` is `record` with the seats exchanged."""

    ids: dict[str, str]
    record: Any
    swapped: Any


class ImportAnswer(Body):
    match: Match


class ExportRequest(Body):
    record: Any
    names: tuple[str, str]
    format: str


class ExportAnswer(Body):
    text: str


class OutlookRequest(Body):
    options: Any


class OutlookAnswer(Body):
    """The seat from which Hard is sure to win, where the game is solved."""

    winner: Seat | None


class PuzzleAnswer(Body):
    """Seat 0 is to move at the end of `record`, and can win. `tries` has every legal move."""

    record: Any
    tries: list[Try]


class CreateRoomRequest(Body):
    token: Hex
    game: str
    options: Any
    name: Name


class CreateRoomAnswer(Body):
    invite: str


class RoomPreview(Body):
    """`origin` is what invites start with, or null for the page's own."""

    game: str
    options: Any
    names: tuple[str, str]
    full: bool
    origin: str | None


class JoinRequest(Body):
    token: Hex
    name: Name


class JoinAnswer(Body):
    seat: Seat


class Problem(Body):
    """The body of every refusal. Pages word the `code`; `message` is English, for programmers.

    `game` and `line` say where a match file is at fault, if that is known.
    """

    code: str
    message: str
    game: int | None = None
    line: int | None = None
