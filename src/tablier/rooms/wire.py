"""What a room and a page say to each other. The page's TypeScript types are generated from these."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, WrapSerializer

from tablier.games.actions import Action
from tablier.games.frame import Frame
from tablier.games.protocol import Seat
from tablier.games.record import Record, write_record
from tablier.rooms.rules.acts import Hex, RoomAct
from tablier.rooms.rules.chains import Commitments, DiceRestart, RestartConsent
from tablier.rooms.rules.room import RoundOffer
from tablier.rooms.rules.series import SeriesStart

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
    """`commitments` and `salts` are each seat's, up to any restart. `revealed` is for the draw awaited."""

    nonce: str
    commitments: Commitments
    revealed: tuple[bool, bool]
    salts: tuple[str, str]
    restarts: tuple[DiceRestart, ...]
    agreed: tuple[RestartConsent | None, RestartConsent | None]


@dataclass(frozen=True, slots=True, kw_only=True)
class RoomInfo:
    version: int
    round: int
    names: tuple[str, str]
    joined: bool
    offer: RoundOffer | None
    dice: DiceInfo
    match: SeriesStart | None


class PreviousRound(Message):
    """A game that ended while this seat's offer of the present round was open."""

    nonce: str
    record: WrittenRecord
    frames: list[Frame]
    match: SeriesStart | None


class EarlierRound(Message):
    """A finished game of the present match."""

    round: int
    nonce: str
    record: WrittenRecord


class Snapshot(Message):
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


class Pong(Message):
    type: Literal["pong"] = "pong"
