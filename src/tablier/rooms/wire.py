"""What a room and a page say to each other. The page's TypeScript types are generated from these."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, WrapSerializer

from tablier.games.actions import Action
from tablier.games.frame import Frame
from tablier.games.protocol import Options, Seat
from tablier.games.record import Record, write_record
from tablier.rooms.rules.acts import Hex, RoomAct
from tablier.rooms.rules.chains import Commitments, DiceRestart, RestartConsent
from tablier.rooms.rules.clock import Clock
from tablier.rooms.rules.pace import Pace
from tablier.rooms.rules.series import SeriesStart
from tablier.rooms.rules.state import ClubTable, EndedBy, RoundOffer

Label: TypeAlias = Annotated[str, Field(min_length=1, max_length=64, pattern=r"^\P{Cc}*$")]
# With a function's annotations in place of the lambda, the schema would be that of a plain object.
WrittenRecord: TypeAlias = Annotated[Record, WrapSerializer(lambda record, _: write_record(record))]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class Hello(Message):
    """`tab` names one page load. `resume` marks a reconnection that the player did not ask for.

    `epoch` is the one in the browser's latest snapshot.
    """

    type: Literal["hello"] = "hello"
    token: Hex
    tab: Label
    resume: bool
    epoch: int = 0


class Act(Message):
    """`id` is unique for the seat, and `version` is the room's as the sender knows it."""

    type: Literal["act"] = "act"
    id: Label
    version: int
    act: Annotated[RoomAct, Field(discriminator="type")]


class Ping(Message):
    type: Literal["ping"] = "ping"


@dataclass(frozen=True, slots=True, kw_only=True)
class DiceInfo:
    """`commitments` and `salts` are each seat's, up to any restart. `revealed` is for the draw awaited.

    `ahead` says who has committed for the next round. A moved seat has `lost` its chains before that restart.
    """

    nonce: str
    commitments: Commitments
    revealed: tuple[bool, bool]
    salts: tuple[str, str]
    restarts: tuple[DiceRestart, ...]
    agreed: tuple[RestartConsent | None, RestartConsent | None]
    ahead: tuple[bool, bool]
    lost: tuple[int, int]


@dataclass(frozen=True, slots=True, kw_only=True)
class RoomInfo:
    version: int
    round: int
    names: tuple[str, str]
    joined: bool
    offer: RoundOffer | None
    dice: DiceInfo
    match: SeriesStart | None
    pace: Pace
    clock: Clock | None
    club: ClubTable | None
    ended_by: EndedBy | None


class PreviousRound(Message):
    """A game that ended while this seat's offer of the present round was open."""

    nonce: str
    record: WrittenRecord
    frames: list[Frame]
    match: SeriesStart | None
    ended_by: EndedBy | None


class EarlierRound(Message):
    """A finished game of the present match."""

    round: int
    nonce: str
    record: WrittenRecord


class Snapshot(Message):
    """`now` is the time that the clock goes by, if the room has one."""

    type: Literal["snapshot"] = "snapshot"
    seat: Seat
    room: RoomInfo
    record: WrittenRecord
    frames: list[Frame]
    links: list[tuple[str, str]]
    present: tuple[bool, bool]
    epoch: int
    previous: PreviousRound | None
    earlier: list[EarlierRound]
    now: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Update:
    """One stored change. `ack` is the act's id, for its sender only."""

    type: Literal["update"] = "update"
    room: RoomInfo
    action: Action | None
    frame: Frame | None
    links: tuple[str, str] | None
    ack: str | None


class Ack(Message):
    type: Literal["ack"] = "ack"
    id: str
    version: int


class Refused(Message):
    type: Literal["refused"] = "refused"
    id: str | None
    code: str
    message: str


class Presence(Message):
    type: Literal["presence"] = "presence"
    present: tuple[bool, bool]


class Time(Message):
    """Sent while a clock runs, since a page cannot tell when the site's time has stood still."""

    type: Literal["time"] = "time"
    now: int


class Audience(Message):
    """Sent only once a room has had a watch link. `key` is that link's, for the host."""

    type: Literal["audience"] = "audience"
    open: bool
    watchers: int
    key: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Sight:
    """All that a watcher is told. If it is `whole`, the lists start the round; otherwise they continue it."""

    type: Literal["sight"] = "sight"
    whole: bool
    game: str
    options: Options
    room: RoomInfo
    actions: list[Action]
    frames: list[Frame]
    links: list[tuple[str, str]]
    present: tuple[bool, bool]
    watchers: int
    now: int | None


class Pong(Message):
    type: Literal["pong"] = "pong"
