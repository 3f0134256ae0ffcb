"""What a server asks of its database. Each method is one transaction, and returns only after its commit."""

import secrets
import time
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, Self

from pydantic import TypeAdapter
from sqlalchemy import Connection, Engine, delete, insert, select, update

from tablier.games.protocol import Seat
from tablier.rooms.errors import NoSeatError, ReplacedError, UnknownRoomError
from tablier.rooms.rules.acts import RoomAct
from tablier.rooms.rules.dice import digest
from tablier.rooms.rules.pace import PLAIN, Pace
from tablier.rooms.rules.rounds import admit
from tablier.rooms.rules.state import Change, Room
from tablier.rooms.store import queries
from tablier.rooms.store.claims import Claim, RoomSummary
from tablier.rooms.store.expiry import LIFETIME_SECONDS, Expiry
from tablier.rooms.store.history import StoredActions, actions_between
from tablier.rooms.store.queries import DATABASE_TIME, EPOCHS, SERVERS, TABS
from tablier.rooms.store.rows import (
    RoomRow,
    columns_of,
    is_key,
    new_key,
    room_in,
    seat_in,
    summary_in,
    update_of,
)
from tablier.rooms.store.saving import save_in_postgres, save_in_sqlite, values_to_save
from tablier.rooms.store.schema import REFEREE, rooms, servers
from tablier.rooms.store.uptime import Uptime
from tablier.rooms.store.wakeups import Wakeups
from tablier.rooms.store.writer import AFTER_ALL_ROOMS, AFTER_INVITES, Writer
from tablier.rooms.wire import Act

# Leaves a 32-bit column room to count on.
HIGHEST_CLAIMED_EPOCH = 2**30
# A server that has missed more than this sends snapshots instead.
MOST_MISSED_ACTS = 16

_ROOM_ACT = TypeAdapter[RoomAct](RoomAct)


class StoredAct(NamedTuple):
    seat: Seat
    id: str
    act: RoomAct
    at: int


class Synced(NamedTuple):
    summary: RoomSummary
    room: Room
    missed: list[StoredAct]
    freed_a_seat: bool


class Store:
    def __init__(
        self,
        engine: Engine,
        clock: Callable[[], float] = time.time,
        stopwatch: Callable[[], float] = time.monotonic,
    ) -> None:
        """`clock` gives the date, for expiry. `stopwatch` gives the seconds that players' clocks count."""
        self.is_shared = engine.dialect.name == "postgresql"
        self._engine = engine
        self.writer = Writer(engine, bulk_is_atomic=self.is_shared)
        self._save_all = save_in_postgres if self.is_shared else save_in_sqlite
        self.server = secrets.token_hex(8)
        self.expiry = Expiry(self.writer, clock)
        self.uptime = Uptime(self.writer, self.expiry.now, stopwatch)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.writer.close()

    def wakeups(self, woken: Callable[[list[str]], object]) -> Wakeups | None:
        return Wakeups(self._engine, self.server, woken) if self.is_shared else None

    async def create(self, token: str, room: Room) -> str:
        """The invite of the room that this token hosts, which is `room` unless it has one already."""
        hosted = rooms.c.host_token_hash == digest(token)

        def job(db: Connection) -> str:
            db.execute(delete(rooms).where(hosted, rooms.c.active_at <= self.expiry.cutoff()))
            invite: str | None = db.scalar(select(rooms.c.invite).where(hosted))
            if invite is None:
                invite = new_key()
                seats = {"host_token_hash": digest(token), "host_epoch": 0, "guest_epoch": 0}
                db.execute(insert(rooms), {"invite": invite, **seats, **self.columns(room)})
            return invite

        return await self.writer.run(job, AFTER_INVITES + digest(token))

    async def ping(self) -> None:
        """Raises StoreError unless the database can be read and written."""
        await self.writer.run(lambda db: db.scalar(select(rooms.c.version).limit(1)))
        await self.heartbeat()

    async def load(self, invite: str) -> Room:
        return (await self.look_up(invite))[0]

    async def look_up(self, invite: str) -> tuple[Room, int]:
        """The room, and the date on which it will expire if nobody uses it."""

        def job(db: Connection) -> tuple[Room, int]:
            row = self.row(db, invite)
            return room_in(db, row), row.active_at + LIFETIME_SECONDS

        return await self.writer.run(job, invite)

    async def join(self, invite: str, token: str, name: str, pace: Pace = PLAIN) -> tuple[Seat, Room | None]:
        """The token's seat, and the changed room if it has only now sat down."""

        def job(db: Connection) -> tuple[Seat, Room | None]:
            row = self.row(db, invite, locked=True)
            if (seat := seat_in(row, token)) is not None:
                return seat, None
            room = admit(room_in(db, row), name, pace)
            db.execute(update_of(invite), {"guest_token_hash": digest(token), **self.columns(room)})
            return 1, room

        return await self.writer.run(job, invite)

    async def claim(
        self, invite: str, token: str, tab: str, *, resume: bool, last_epoch: int = 0
    ) -> tuple[Claim, Room, RoomSummary]:
        """A row from before the tab's `last_epoch` is a restored one, and the tab that it names is older."""

        def job(db: Connection) -> tuple[Claim, Room, RoomSummary]:
            row = self.row(db, invite, locked=True)
            if (seat := seat_in(row, token)) is None:
                raise NoSeatError
            before = summary_in(row)
            restored = before.epochs[seat] < last_epoch
            if resume and not restored and before.tabs[seat] not in (None, tab):
                raise ReplacedError
            # Counting on from the tab's epoch keeps it ahead of every backup, in whatever order they come.
            epoch = max(before.epochs[seat], min(last_epoch, HIGHEST_CLAIMED_EPOCH)) + 1
            room = room_in(db, row)
            taken = {
                EPOCHS[seat].name: epoch,
                TABS[seat].name: tab,
                SERVERS[seat].name: self.server if self.is_shared else None,
                "active_at": self.expiry.now(),
            }
            db.execute(update_of(invite), taken)
            return Claim(invite, seat, epoch, tab), room, summary_in(self.row(db, invite))

        return await self.writer.run(job, invite)

    async def save(self, claim: Claim, act: Act, change: Change) -> bool:
        """False if the room has moved on or expired, the claim has ended, or the id is not new."""
        values = values_to_save(claim, act, change, self.expiry)
        return await self.writer.run_with_others(self._save_all, values, claim.invite)

    async def find_act(self, claim: Claim, act_id: str) -> tuple[Room, int | None]:
        """The room now, and the version that this act made if it has been stored."""

        def job(db: Connection) -> tuple[Room, int | None]:
            row = self.row(db, claim.invite, locked=True)
            if ending := claim.ending(summary_in(row)):
                raise ending
            act = {"room": claim.invite, "actor": claim.seat, "act_id": act_id}
            return room_in(db, row), db.scalar(queries.VERSION_OF_ACT, act)

        return await self.writer.run(job, claim.invite)

    async def actions(self, invite: str, first: int, last: int) -> StoredActions:
        """From one version to another. Parsing them is slow, so it is left to the caller's thread."""
        return await self.writer.run(lambda db: actions_between(db, invite, first, last))

    async def sync(self, invite: str, since: int | None, connected: Collection[Seat]) -> Synced:
        """Frees the seats that have left this server, and reads the acts after `since`."""

        def job(db: Connection) -> Synced:
            row = self.row(db, invite)
            holders = (row.host_server, row.guest_server)
            freed = [
                SERVERS[seat] for seat in (0, 1) if seat not in connected and holders[seat] == self.server
            ]
            for column in freed:
                db.execute(update_of(invite).where(column == self.server), {column.name: None})
            missed: list[StoredAct] = []
            if since is not None and 0 < row.version - since <= MOST_MISSED_ACTS:
                found = db.execute(queries.ACTS, {"room": invite, "low": since + 1, "high": row.version})
                # Without its ruling, a run of acts falls short of the version, and snapshots go instead.
                missed = [
                    StoredAct(seat, act_id, _ROOM_ACT.validate_json(act), at or 0)
                    for seat, act_id, act, at in found
                    if seat != REFEREE
                ]
            return Synced(summary_in(row), room_in(db, row), missed, bool(freed))

        return await self.writer.run(job, invite)

    async def summaries(self, invites: Sequence[str]) -> dict[str, RoomSummary]:
        asked = {"invites": invites, "server": self.server}
        return await self.writer.run(
            lambda db: {row.invite: summary_in(row) for row in db.execute(queries.SUMMARIES, asked)}
        )

    async def heartbeat(self) -> None:
        """Tells the other servers that this one is alive."""

        def job(db: Connection) -> None:
            seen = {"seen_at": DATABASE_TIME}
            if not db.execute(update(servers).where(servers.c.id == self.server).values(seen)).rowcount:
                db.execute(insert(servers).values(id=self.server, **seen))

        await self.writer.run(job, AFTER_ALL_ROOMS)

    def columns(self, room: Room) -> dict[str, object]:
        return {**columns_of(room), "active_at": self.expiry.now()}

    def row(self, db: Connection, invite: str, *, locked: bool = False) -> RoomRow:
        """For a job of the writer's."""
        query = queries.LOCKED_ROOM if locked else queries.ROOM
        asked = {"room": invite, "cutoff": self.expiry.cutoff(), "server": self.server}
        row = db.execute(query, asked).first() if is_key(invite) else None
        if row is None:
            raise UnknownRoomError
        return row
