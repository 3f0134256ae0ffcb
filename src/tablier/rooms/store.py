"""Rooms in the database. Each method is one transaction, and returns only after its commit."""

import re
import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Self

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Engine, Row, Update, bindparam, delete, exists, insert, select, update

from tablier.games.actions import read_action
from tablier.games.protocol import Seat
from tablier.games.record import Record
from tablier.rooms.dice import digest
from tablier.rooms.errors import NoSeatError, ReplacedError, UnknownRoomError
from tablier.rooms.room import Change, Room, admit
from tablier.rooms.schema import acts, read_room, rooms, write_room
from tablier.rooms.writer import Writer

LIFETIME_SECONDS = 7 * 24 * 60 * 60
INVITE_BYTES = 16
SWEPT_AT_ONCE = 200

_INVITE = re.compile(r"[\w-]{1,32}", re.ASCII)
_EPOCHS = (rooms.c.host_epoch, rooms.c.guest_epoch)
_TABS = (rooms.c.host_tab, rooms.c.guest_tab)
_SAME_ACT = (
    acts.c.invite == bindparam("room"),
    acts.c.seat == bindparam("actor"),
    acts.c.id == bindparam("act"),
)


def _advance(seat: int) -> Update:
    return (
        update(rooms)
        .where(
            rooms.c.invite == bindparam("room"),
            rooms.c.version == bindparam("before"),
            _EPOCHS[seat] == bindparam("epoch"),
            rooms.c.active_at > bindparam("cutoff"),
            ~exists().where(*_SAME_ACT),
        )
        .values(version=rooms.c.version + 1, state=bindparam("after"), active_at=bindparam("now"))
    )


# Built once: these two are all that an accepted act costs.
_ADVANCE = (_advance(0), _advance(1))
_APPEND = insert(acts)


@dataclass(frozen=True, slots=True)
class Claim:
    """One connection's hold on a seat. The seat's next connection raises the epoch, and so ends it."""

    invite: str
    seat: Seat
    epoch: int


@dataclass(frozen=True, slots=True)
class History:
    record: Record
    links: list[tuple[str, str]]


class Store:
    def __init__(self, engine: Engine, clock: Callable[[], float] = time.time) -> None:
        self._writer = Writer(engine)
        self._clock = clock

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._writer.close()

    async def create(self, token: str, room: Room) -> str:
        """The invite of the room that this token hosts, which is `room` unless it has one already."""
        hosted = rooms.c.host_token_hash == digest(token)

        def job(db: Connection) -> str:
            db.execute(delete(rooms).where(hosted, rooms.c.active_at <= self._cutoff()))
            invite: str | None = db.scalar(select(rooms.c.invite).where(hosted))
            if invite is None:
                invite = secrets.token_urlsafe(INVITE_BYTES)
                seats = {"host_token_hash": digest(token), "host_epoch": 0, "guest_epoch": 0}
                db.execute(insert(rooms), {"invite": invite, **seats, **self._head(room)})
            return invite

        return await self._writer.run(job)

    async def ping(self) -> None:
        """Raises StoreError unless the database answers."""
        await self._writer.run(lambda db: db.scalar(select(rooms.c.version).limit(1)))

    async def load(self, invite: str) -> Room:
        return await self._writer.run(lambda db: _room_in(self._row(db, invite)))

    async def join(self, invite: str, token: str, name: str) -> tuple[Seat, Room | None]:
        """The token's seat, and the changed room if it has only now sat down."""

        def job(db: Connection) -> tuple[Seat, Room | None]:
            row = self._row(db, invite)
            if (seat := _seat_of(row, token)) is not None:
                return seat, None
            room = admit(_room_in(row), name)
            db.execute(_update(invite).values(guest_token_hash=digest(token), **self._head(room)))
            return 1, room

        return await self._writer.run(job)

    async def claim(self, invite: str, token: str, tab: str, *, resume: bool) -> tuple[Claim, Room]:
        def job(db: Connection) -> tuple[Claim, Room]:
            row = self._row(db, invite)
            if (seat := _seat_of(row, token)) is None:
                raise NoSeatError
            if resume and row._mapping[_TABS[seat]] not in (None, tab):
                raise ReplacedError
            room, epoch = _room_in(row), row._mapping[_EPOCHS[seat]] + 1
            taken = {_EPOCHS[seat]: epoch, _TABS[seat]: tab, rooms.c.active_at: self._now()}
            db.execute(_update(invite).values(taken))
            return Claim(invite, seat, epoch), room

        return await self._writer.run(job)

    async def save(self, claim: Claim, act_id: str, change: Change) -> bool:
        """False if the room has moved on or expired, the claim has ended, or the id is not new."""
        head = {
            "room": claim.invite,
            "actor": claim.seat,
            "act": act_id,
            "epoch": claim.epoch,
            "before": change.room.version - 1,
            "after": write_room(change.room),
        }
        entry = {
            "invite": claim.invite,
            "version": change.room.version,
            "seat": claim.seat,
            "id": act_id,
            "action": change.action and to_json(change.action).decode(),
            "links": change.links and to_json(change.links).decode(),
        }

        def job(db: Connection) -> bool:
            times = {"now": self._now(), "cutoff": self._cutoff()}
            if not db.execute(_ADVANCE[claim.seat], head | times).rowcount:
                return False
            db.execute(_APPEND, entry)
            return True

        return await self._writer.run(job)

    async def recall(self, claim: Claim, act_id: str) -> tuple[Room, int | None]:
        """The room now, and the version that this act made if it has been stored."""

        def job(db: Connection) -> tuple[Room, int | None]:
            row = self._row(db, claim.invite)
            if row._mapping[_EPOCHS[claim.seat]] != claim.epoch:
                raise ReplacedError
            act = {"room": claim.invite, "actor": claim.seat, "act": act_id}
            return _room_in(row), db.scalar(select(acts.c.version).where(*_SAME_ACT), act)

        return await self._writer.run(job)

    async def history(self, invite: str, room: Room) -> Callable[[], History]:
        """The round up to this state of the room. Parsing is slow, so the caller picks the thread."""
        this_round = acts.c.version.between(room.began, room.version)
        query = (
            select(acts.c.action, acts.c.links)
            .where(acts.c.invite == invite, this_round, acts.c.action.is_not(None))
            .order_by(acts.c.version)
        )
        rows = await self._writer.run(lambda db: db.execute(query).all())
        return lambda: _history_in(rows, room)

    async def keep_alive(self, invites: Sequence[str]) -> None:
        def job(db: Connection) -> None:
            alive = update(rooms).where(
                rooms.c.invite == bindparam("room"), rooms.c.active_at > self._cutoff()
            )
            db.execute(alive.values(active_at=self._now()), [{"room": invite} for invite in invites])

        if invites:
            await self._writer.run(job)

    async def sweep(self) -> None:
        """Deletes expired rooms, a few to a transaction so that moves get their turn."""

        def job(db: Connection) -> int:
            expired = select(rooms.c.invite).where(rooms.c.active_at <= self._cutoff()).limit(SWEPT_AT_ONCE)
            return db.execute(delete(rooms).where(rooms.c.invite.in_(expired))).rowcount

        while await self._writer.run(job) == SWEPT_AT_ONCE:
            pass

    def _now(self) -> int:
        return int(self._clock())

    def _cutoff(self) -> int:
        return self._now() - LIFETIME_SECONDS

    def _head(self, room: Room) -> dict[str, object]:
        return {"version": room.version, "state": write_room(room), "active_at": self._now()}

    def _row(self, db: Connection, invite: str) -> Row[Any]:
        query = select(rooms).where(rooms.c.invite == invite, rooms.c.active_at > self._cutoff())
        row = db.execute(query.with_for_update()).first() if _INVITE.fullmatch(invite) else None
        if row is None:
            raise UnknownRoomError
        return row


def _update(invite: str) -> Update:
    return update(rooms).where(rooms.c.invite == invite)


def _room_in(row: Row[Any]) -> Room:
    return read_room(row.state, row.version)


def _seat_of(row: Row[Any], token: str) -> Seat | None:
    seats: dict[str, Seat] = {row.host_token_hash: 0, row.guest_token_hash: 1}
    return seats.get(digest(token))


def _history_in(rows: Sequence[Row[Any, Any]], room: Room) -> History:
    game = room.table.game
    actions = tuple(read_action(game, from_json(row.action)) for row in rows)
    links = [tuple(from_json(row.links)) for row in rows if row.links]
    return History(Record(game.name, room.options, actions), links)
