"""Watch links, and what watchers are shown."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from tablier.games.errors import IllegalError
from tablier.rooms.errors import NoSeatError, NotWatchableError, UnknownRoomError
from tablier.rooms.rules.state import Room
from tablier.rooms.store.claims import RoomSummary
from tablier.rooms.store.history import StoredActions, actions_between
from tablier.rooms.store.rows import is_key, new_key, room_in, seat_in, summary_in, update_of
from tablier.rooms.store.schema import audiences, rooms
from tablier.rooms.store.transactions import Store


class Watched(NamedTuple):
    """`actions` follow those of the room that was known, or are the round's if it is `whole`."""

    summary: RoomSummary
    room: Room
    actions: StoredActions
    whole: bool


async def set_watching(store: Store, invite: str, token: str, *, allowed: bool) -> str | None:
    """The key of the room's watch link, if it now has one. A link that is made again is another."""

    def job(db: Connection) -> str | None:
        row = store.row(db, invite, locked=True)
        if (seat := seat_in(row, token)) is None:
            raise NoSeatError
        if seat or room_in(db, row).club:
            raise IllegalError("not_host", "only the host of a private room makes or revokes its watch link")
        key = (row.watch_key or new_key()) if allowed else None
        db.execute(update_of(invite), {"watch_key": key})
        if not allowed:
            db.execute(delete(audiences).where(audiences.c.invite == invite))
        return key

    return await store.writer.run(job, invite)


async def watched_invite(store: Store, key: str) -> str:
    asked = select(rooms.c.invite).where(rooms.c.watch_key == key, rooms.c.active_at > store.expiry.cutoff())
    invite: str | None = await store.writer.run(lambda db: db.scalar(asked)) if is_key(key) else None
    if invite is None:
        raise NotWatchableError
    return invite


async def read_watched(store: Store, invite: str, key: str, known: Room | None) -> Watched:
    def job(db: Connection) -> Watched:
        try:
            row = store.row(db, invite)
        except UnknownRoomError as error:
            raise NotWatchableError from error
        if row.watch_key != key:
            raise NotWatchableError
        if known and known.version == row.version:
            return Watched(summary_in(row), known, [], whole=False)
        room = room_in(db, row)
        goes_on = known is not None and known.dice.nonce == room.dice.nonce and known.version < room.version
        first = known.version + 1 if known and goes_on else room.began
        return Watched(summary_in(row), room, actions_between(db, invite, first, room.version), not goes_on)

    return await store.writer.run(job)


async def store_audience(store: Store, invite: str, key: str, watchers: int) -> None:
    """For the other servers to add to their own."""
    own = {"invite": invite, "server": store.server}

    def job(db: Connection) -> None:
        still_open = select(rooms.c.invite).where(rooms.c.invite == invite, rooms.c.watch_key == key)
        if db.scalar(still_open.with_for_update()) is None:
            return
        db.execute(delete(audiences).filter_by(**own))
        if watchers:
            db.execute(insert(audiences), {**own, "watchers": watchers})

    await store.writer.run(job, invite)
