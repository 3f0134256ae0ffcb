"""Rooms in the database. Each method is one transaction, and returns only after its commit."""

import re
import secrets
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json
from sqlalchemy import ColumnElement, Connection, Delete, Engine, Row, Update, delete, insert, select, update

from tablier.games.actions import read_action
from tablier.games.protocol import Seat
from tablier.games.record import Record
from tablier.rooms.errors import NoSeatError, OvertakenError, ReplacedError, RoomError, UnknownRoomError
from tablier.rooms.live.wakeups import Wakeups
from tablier.rooms.rules.dice import digest
from tablier.rooms.rules.room import Change, Room, admit
from tablier.rooms.store import queries
from tablier.rooms.store.queries import DATABASE_TIME, EPOCHS, SERVERS, TABS
from tablier.rooms.store.saving import save_in_postgres, save_in_sqlite
from tablier.rooms.store.schema import rooms, servers
from tablier.rooms.store.state import read_room, write_room
from tablier.rooms.store.writer import Writer
from tablier.rooms.wire import Act, RoomAct

# Leaves a 32-bit column room to count on.
HIGHEST_CLAIMED_EPOCH = 2**30
LIFETIME_SECONDS = 7 * 24 * 60 * 60
INVITE_BYTES = 16
SWEPT_AT_ONCE = 200
MOST_RETOLD = 16

_INVITE = re.compile(r"[\w-]{1,32}", re.ASCII)
_ROOM_ACT = TypeAdapter[RoomAct](RoomAct)
# These sort after every invite. Chores lock many rows, so they come last and skip those that are locked.
_BY_TOKEN, _LAST = "~", "~~"


@dataclass(frozen=True, slots=True)
class Claim:
    """One connection's hold on a seat. The seat's next connection raises the epoch, and so ends it."""

    invite: str
    seat: Seat
    epoch: int
    tab: str

    def ending(self, head: "Head") -> RoomError | None:
        if head.epochs[self.seat] == self.epoch:
            return None
        return OvertakenError() if head.tabs[self.seat] == self.tab else ReplacedError()


class Head(NamedTuple):
    """`elsewhere` says which seats are connected to another server that is alive."""

    version: int
    epochs: tuple[int, int]
    tabs: tuple[str | None, str | None]
    elsewhere: tuple[bool, bool]


class Entry(NamedTuple):
    seat: Seat
    id: str
    act: RoomAct


class News(NamedTuple):
    head: Head
    room: Room
    missed: list[Entry]
    freed: bool


@dataclass(frozen=True, slots=True)
class History:
    record: Record
    links: list[tuple[str, str]]


class Store:
    def __init__(self, engine: Engine, clock: Callable[[], float] = time.time) -> None:
        self.is_shared = engine.dialect.name == "postgresql"
        self._engine = engine
        self._writer = Writer(engine, bulk_is_atomic=self.is_shared)
        self._save_all = save_in_postgres if self.is_shared else save_in_sqlite
        self._clock = clock
        self._server = secrets.token_hex(8)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._writer.close()

    def wakeups(self, woken: Callable[[list[str]], object]) -> Wakeups | None:
        return Wakeups(self._engine, self._server, woken) if self.is_shared else None

    async def create(self, token: str, room: Room) -> str:
        """The invite of the room that this token hosts, which is `room` unless it has one already."""
        hosted = rooms.c.host_token_hash == digest(token)

        def job(db: Connection) -> str:
            db.execute(delete(rooms).where(hosted, rooms.c.active_at <= self._cutoff()))
            invite: str | None = db.scalar(select(rooms.c.invite).where(hosted))
            if invite is None:
                invite = secrets.token_urlsafe(INVITE_BYTES)
                seats = {"host_token_hash": digest(token), "host_epoch": 0, "guest_epoch": 0}
                db.execute(insert(rooms), {"invite": invite, **seats, **self._columns(room)})
            return invite

        return await self._writer.run(job, _BY_TOKEN + digest(token))

    async def ping(self) -> None:
        """Raises StoreError unless the database can be read and written."""
        await self._writer.run(lambda db: db.scalar(select(rooms.c.version).limit(1)))
        await self.beat()

    async def load(self, invite: str) -> Room:
        return await self._writer.run(lambda db: _room_in(self._row(db, invite)))

    async def join(self, invite: str, token: str, name: str) -> tuple[Seat, Room | None]:
        """The token's seat, and the changed room if it has only now sat down."""

        def job(db: Connection) -> tuple[Seat, Room | None]:
            row = self._row(db, invite, locked=True)
            if (seat := _seat_of(row, token)) is not None:
                return seat, None
            room = admit(_room_in(row), name)
            db.execute(_update(invite), {"guest_token_hash": digest(token), **self._columns(room)})
            return 1, room

        return await self._writer.run(job, invite)

    async def claim(
        self, invite: str, token: str, tab: str, *, resume: bool, last_epoch: int = 0
    ) -> tuple[Claim, Room, Head]:
        """A row from before the tab's `last_epoch` is a restored one, and the tab that it names is older."""

        def job(db: Connection) -> tuple[Claim, Room, Head]:
            row = self._row(db, invite, locked=True)
            if (seat := _seat_of(row, token)) is None:
                raise NoSeatError
            restored = row._mapping[EPOCHS[seat]] < last_epoch
            if resume and not restored and row._mapping[TABS[seat]] not in (None, tab):
                raise ReplacedError
            # Counting on from the tab's epoch keeps it ahead of every backup, in whatever order they come.
            epoch = max(row._mapping[EPOCHS[seat]], min(last_epoch, HIGHEST_CLAIMED_EPOCH)) + 1
            room = _room_in(row)
            taken = {EPOCHS[seat].name: epoch, TABS[seat].name: tab, "active_at": self._now()}
            db.execute(
                _update(invite), taken | {SERVERS[seat].name: self._server if self.is_shared else None}
            )
            return Claim(invite, seat, epoch, tab), room, _head_in(self._row(db, invite))

        return await self._writer.run(job, invite)

    def save(self, claim: Claim, act: Act, change: Change) -> Awaitable[bool]:
        """False if the room has moved on or expired, the claim has ended, or the id is not new."""
        now = self._now()
        saved = {
            "room": claim.invite,
            "actor": claim.seat,
            "epoch": claim.epoch,
            "act_id": act.id,
            "made": change.room.version,
            "after": write_room(change.room),
            "now": now,
            "cutoff": now - LIFETIME_SECONDS,
            "act_json": act.act.model_dump_json(),
            "action_json": change.action and to_json(change.action).decode(),
            "links_json": change.links and to_json(change.links).decode(),
        }
        return self._writer.run_with_others(self._save_all, saved, claim.invite)

    async def recall(self, claim: Claim, act_id: str) -> tuple[Room, int | None]:
        """The room now, and the version that this act made if it has been stored."""

        def job(db: Connection) -> tuple[Room, int | None]:
            row = self._row(db, claim.invite, locked=True)
            if ending := claim.ending(_head_in(row)):
                raise ending
            act = {"room": claim.invite, "actor": claim.seat, "act_id": act_id}
            return _room_in(row), db.scalar(queries.VERSION_OF_ACT, act)

        return await self._writer.run(job, claim.invite)

    async def sync(self, invite: str, since: int | None, connected: Collection[Seat]) -> News:
        """Frees the seats that have left this server, and reads the acts after `since`."""

        def job(db: Connection) -> News:
            row = self._row(db, invite)
            left = [held for seat, held in enumerate(SERVERS) if seat not in connected]
            freed = [held for held in left if row._mapping[held] == self._server]
            for held in freed:
                db.execute(_update(invite).where(held == self._server), {held.name: None})
            missed: list[Entry] = []
            if since is not None and 0 < row.version - since <= MOST_RETOLD:
                found = db.execute(queries.ACTS, {"room": invite, "low": since + 1, "high": row.version})
                missed = [Entry(seat, act_id, _ROOM_ACT.validate_json(act)) for seat, act_id, act in found]
            return News(_head_in(row), _room_in(row), missed, bool(freed))

        return await self._writer.run(job, invite)

    async def heads(self, invites: Sequence[str]) -> dict[str, Head]:
        asked = {"invites": invites, "server": self._server}
        return await self._writer.run(
            lambda db: {row.invite: _head_in(row) for row in db.execute(queries.HEADS, asked)}
        )

    async def beat(self) -> None:
        """Tells the other servers that this one is alive."""

        def job(db: Connection) -> None:
            seen = {"seen_at": DATABASE_TIME}
            if not db.execute(update(servers).where(servers.c.id == self._server).values(seen)).rowcount:
                db.execute(insert(servers).values(id=self._server, **seen))

        await self._writer.run(job, _LAST)

    async def history(self, invite: str, room: Room) -> Callable[[], History]:
        """The round up to this state of the room. Parsing is slow, so the caller picks the thread."""
        this_round = {"room": invite, "low": room.began, "high": room.version}
        # A round that has only just begun has nothing to read.
        rows: Sequence[Row[Any, Any]] = ()
        if room.version > room.began:
            rows = await self._writer.run(lambda db: db.execute(queries.ACTIONS, this_round).all())
        return lambda: _history_in(rows, room)

    async def keep_alive(self, invites: Sequence[str]) -> None:
        for start in range(0, len(invites), SWEPT_AT_ONCE):
            some = rooms.c.invite.in_(invites[start : start + SWEPT_AT_ONCE])
            renewal = update(rooms).where(_unlocked(some, rooms.c.active_at > self._cutoff()))
            await self._change_rows(renewal.values(active_at=self._now()))

    async def sweep(self) -> None:
        """Deletes expired rooms, a few to a transaction so that moves get their turn."""
        expired = delete(rooms).where(_unlocked(rooms.c.active_at <= self._cutoff()))
        while await self._change_rows(expired) == SWEPT_AT_ONCE:
            pass
        dead = select(servers.c.id).where(servers.c.seen_at < DATABASE_TIME - LIFETIME_SECONDS)
        await self._change_rows(
            delete(servers).where(servers.c.id.in_(dead.with_for_update(skip_locked=True)))
        )

    async def _change_rows(self, statement: Update | Delete) -> int:
        return await self._writer.run(lambda db: db.execute(statement).rowcount, _LAST)

    def _now(self) -> int:
        return int(self._clock())

    def _cutoff(self) -> int:
        return self._now() - LIFETIME_SECONDS

    def _columns(self, room: Room) -> dict[str, object]:
        return {"version": room.version, "state": write_room(room), "active_at": self._now()}

    def _row(self, db: Connection, invite: str, *, locked: bool = False) -> Row[Any]:
        query = queries.LOCKED_ROOM if locked else queries.ROOM
        asked = {"room": invite, "cutoff": self._cutoff(), "server": self._server}
        row = db.execute(query, asked).first() if _INVITE.fullmatch(invite) else None
        if row is None:
            raise UnknownRoomError
        return row


def _update(invite: str) -> Update:
    return update(rooms).where(rooms.c.invite == invite)


def _unlocked(*conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    """Some rooms that nobody is changing. One that is locked is in use, and needs no chore."""
    chosen = select(rooms.c.invite).where(*conditions).limit(SWEPT_AT_ONCE)
    return rooms.c.invite.in_(chosen.with_for_update(skip_locked=True))


def _room_in(row: Row[Any]) -> Room:
    return read_room(row.state, row.version)


def _head_in(row: Row[*tuple[Any, ...]]) -> Head:
    epochs, tabs = (row.host_epoch, row.guest_epoch), (row.host_tab, row.guest_tab)
    return Head(row.version, epochs, tabs, (row.host_elsewhere, row.guest_elsewhere))


def _seat_of(row: Row[Any], token: str) -> Seat | None:
    seats: dict[str, Seat] = {row.host_token_hash: 0, row.guest_token_hash: 1}
    return seats.get(digest(token))


def _history_in(rows: Sequence[Row[Any, Any]], room: Room) -> History:
    game = room.table.game
    actions = tuple(read_action(game, from_json(row.action)) for row in rows)
    links = [tuple(from_json(row.links, cache_strings=False)) for row in rows if row.links]
    return History(Record(game.name, room.options, actions), links)
