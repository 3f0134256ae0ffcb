"""The routes' bodies, but for refusals and the referee's answers. The page's types are generated from these.

Records, actions, moves and options pass unchecked here, because the rules' own readers judge them.
"""

from collections.abc import Mapping
from typing import Annotated, TypeAlias

from pydantic import BaseModel, ConfigDict, SkipValidation

from tablier.engines.protocol import Level, Plan
from tablier.games.actions import Action
from tablier.games.protocol import Seat
from tablier.games.record import Record
from tablier.games.shapes import GameMove, GameOptions, Slot
from tablier.rooms.rules.acts import Hex, Name
from tablier.rooms.rules.pace import PLAIN, Pace
from tablier.rooms.wire import WrittenRecord

GameMatch: TypeAlias = Annotated[Mapping[str, object], Slot("match")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, cache_strings="keys")


class ReplayRequest(Body):
    record: SkipValidation[Record]


class StepRequest(Body):
    state: str
    action: SkipValidation[Action]


class ChooseRequest(Body):
    state: str
    level: Level
    brief: bool = False


class HintRequest(Body):
    state: str


class ReviewRequest(Body):
    """One move of a game, and the state from which it was played."""

    state: str
    move: GameMove


class RolloutRequest(Body):
    """`progress` is from the last answer, or null for the first batch."""

    state: str
    trials: int = Plan().trials
    seed: int = Plan().seed
    turns: int | None = None
    progress: str | None = None


class SurveyRequest(Body):
    """`options` set the position up. `progress` is from an earlier answer, about any position."""

    options: GameOptions
    progress: str | None = None


class PositionRequest(Body):
    """One of the two: a state, or a position's id as a player pasted it."""

    state: str | None = None
    text: str | None = None


class ImportAnswer(Body):
    """`records` has each of the match's games with the score and stakes that it was played for."""

    match: GameMatch
    records: list[SkipValidation[WrittenRecord]]


class ExportRequest(Body):
    """One of the three: a record or a match's `records`, with the `names`; or a match as `import` gave it.

    Where the match's first games are left out, `earlier_scores` has the score before each of them.
    """

    format: str
    record: SkipValidation[Record | None] = None
    records: list[SkipValidation[Record]] | None = None
    names: tuple[str, str] = ("", "")
    match: GameMatch | None = None
    earlier_scores: list[tuple[int, int]] = []


class ExportAnswer(Body):
    """`lost` has a code for each thing that the format cannot hold."""

    text: str
    lost: list[str]


class OutlookRequest(Body):
    options: GameOptions


class CreateRoomRequest(Body):
    token: Hex
    game: str
    options: GameOptions
    name: Name
    pace: Pace = PLAIN


class CreateRoomAnswer(Body):
    invite: str


class RoomPreview(Body):
    """`origin` is what invites start with, or null for the page's own.

    `turn` is the seat that must roll or move, or null while the game awaits neither.
    `awaited` are the seats that could take the room further. Unused, it `expires` at that Unix time.
    """

    game: str
    options: GameOptions
    names: tuple[str, str]
    full: bool
    turn: Seat | None
    origin: str | None
    pace: Pace
    awaited: tuple[bool, bool]
    expires: int


class JoinRequest(Body):
    """`pace` is the one that the guest was shown."""

    token: Hex
    name: Name
    pace: Pace = PLAIN


class JoinAnswer(Body):
    seat: Seat


class WatchLinkRequest(Body):
    token: Hex
    open: bool


class WatchLinkAnswer(Body):
    key: str | None
