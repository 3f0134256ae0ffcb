"""What a club night and a page say to each other. The page's TypeScript types are generated from these."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from tablier.events.rules.acts import NightAct, Number
from tablier.events.rules.entry import Role
from tablier.events.rules.night import System, TableResult
from tablier.events.rules.progress import Stage
from tablier.events.rules.standings import Place, TieBreak
from tablier.games.protocol import Options, Seat
from tablier.games.shapes import GameOptions
from tablier.rooms.rules.acts import Hex
from tablier.rooms.rules.pace import PLAIN, Pace
from tablier.rooms.wire import Label, Message


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerView:
    """A player is not `claimed` while a ticket waits for a phone. `moves` counts the seat's moves."""

    id: int
    name: str
    withdrawn: bool
    claimed: bool
    moves: int


@dataclass(frozen=True, slots=True, kw_only=True)
class TableView:
    """`players` are ids, by seat. `watch` is the room's watch key. `seated` says who has sat down.

    `result` is the one that counts, or null while the table plays. `played` is the room's own, if it has one.
    """

    number: int
    players: tuple[int, int]
    watch: str
    seated: tuple[bool, bool]
    result: TableResult | None
    played: TableResult | None


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundView:
    """The `resting` had nobody free whom they had yet to meet, in a round robin whose field changed."""

    number: int
    tables: list[TableView]
    bye: int | None
    resting: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class NightView:
    """All that anyone with the code may see. Of two views, the one with the higher `version` is the later.

    `origin` is what links start with, or null for the page's own. Unused, it `expires` at that Unix time.
    `planned_rounds` can change with the field. `waiting` are those whom `pair_waiting` would seat now.
    `standings` are in order: by points, and then by each of `tie_breaks`.
    """

    type: Literal["night"] = "night"
    code: str
    version: int
    origin: str | None
    expires: int
    title: str
    game: str
    options: Options
    pace: Pace
    system: System
    planned_rounds: int
    stage: Stage
    entry_open: bool
    players: list[PlayerView]
    rounds: list[RoundView]
    waiting: list[int]
    bye_points: int
    tie_breaks: tuple[TieBreak, ...]
    standings: list[Place]


class CreateNightRequest(Message):
    """`token` becomes the organiser's. `rounds` is for Swiss only, where null suits it to the field."""

    token: Hex
    title: str
    game: str
    options: GameOptions
    pace: Pace = PLAIN
    system: System
    rounds: int | None = None


class CreateNightAnswer(Message):
    code: str


class EnterRequest(Message):
    """An organiser who plays joins with another token than the organiser's."""

    token: Hex
    name: str


class ClaimRequest(Message):
    """`ticket` is from the organiser's one-time link, and `token` from this phone's own new secret."""

    token: Hex
    ticket: Hex


class TokenRequest(Message):
    token: Hex


class Identity(Message):
    """Whose a token is. `moved` and `removed` were that `player`'s once."""

    role: Role
    player: int | None


class SitRequest(Message):
    """`token` is the player's. `table_token` is that of the secret which this page will use in the room."""

    token: Hex
    round: Number
    table_token: Hex


class SitAnswer(Message):
    invite: str
    seat: Seat


class NightActRequest(Message):
    """An `id` that is already stored changes nothing, and is answered as a success."""

    token: Hex
    id: Label
    act: Annotated[NightAct, Field(discriminator="type")]


class NightActAnswer(Message):
    """`player` is the one whom the act's ticket is for, if it had one."""

    night: NightView
    player: int | None
