"""Stores a ruling, in the transaction that calls for it."""

import secrets

from msgspec.json import encode
from sqlalchemy import Connection, insert

from tablier.games.errors import IllegalError
from tablier.rooms.errors import DamagedRoomError, UnknownRoomError
from tablier.rooms.rules.rulings import Flag, Pause, Ruling, rule
from tablier.rooms.rules.state import Room
from tablier.rooms.store.rows import columns_of, room_in, update_of
from tablier.rooms.store.schema import REFEREE, acts
from tablier.rooms.store.transactions import Store


def new_nonce() -> str:
    return secrets.token_hex(32)


def rule_in(store: Store, db: Connection, invite: str, ruling: Ruling) -> Room | None:
    """The room afterwards, or None if there was nothing to rule on."""
    room = room_in(db, store.row(db, invite, locked=True))
    try:
        after, action, _ = rule(room, ruling, new_nonce, store.uptime.now())
    except IllegalError:
        return None
    db.execute(update_of(invite), columns_of(after))
    ruled = {"invite": invite, "version": after.version, "seat": REFEREE, "id": str(after.version)}
    what = {"act": encode(ruling).decode(), "action": action and encode(action).decode()}
    db.execute(insert(acts), {**ruled, **what, "at": after.clock and after.clock.at})
    return after


async def rule_on_clock(store: Store, invite: str, ruling: Flag | Pause) -> bool:
    """False if a move, or another server, has beaten it to the database."""

    def job(db: Connection) -> bool:
        try:
            return rule_in(store, db, invite, ruling) is not None
        except (UnknownRoomError, DamagedRoomError):
            # Or every tick would come back to it.
            db.execute(update_of(invite).values(deadline=None))
            return False

    return await store.writer.run(job, invite)
