"""The bodies of the routes. The page's TypeScript types are generated from these."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, WrapSerializer

from tablier.engines.protocol import Level, Try, Verdict, Weakness
from tablier.formats.backgammon.match import Match
from tablier.formats.backgammon.match_json import match_data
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
    # With a function's annotations, the schema would be that of a plain object.
    match: Annotated[Match, WrapSerializer(lambda match, _: match_data(match))]


class ExportRequest(Body):
    """One of the two: a record with its players' names, or a match as `import` gave it.

    Where the match's first games are left out, `earlier_scores` has the score before each of them.
    """

    format: str
    record: Any = None
    names: tuple[str, str] = ("", "")
    match: dict[str, Any] | None = None
    earlier_scores: list[tuple[int, int]] = []


class ExportAnswer(Body):
    """`lost` has a code for each thing that the format cannot hold."""

    text: str
    lost: list[str]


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

    `game` and `line` say where a match file is at fault, if that is known. For a file or a position's id,
    `reason` tells a code's causes apart if it has several, and `values` are what its sentence needs.
    """

    code: str
    message: str
    game: int | None = None
    line: int | None = None
    reason: str | None = None
    values: dict[str, str | int] | None = None
