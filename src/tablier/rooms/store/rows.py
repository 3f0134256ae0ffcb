"""What a room's row says."""

import re
import secrets
from typing import Any, TypeAlias

from sqlalchemy import Connection, Row, Update, update

from tablier.games.errors import InputError
from tablier.games.protocol import Seat
from tablier.rooms.errors import reporting_damage
from tablier.rooms.rules.dice import digest
from tablier.rooms.rules.state import Room
from tablier.rooms.store import queries
from tablier.rooms.store.claims import RoomSummary
from tablier.rooms.store.history import actions_between, read_history
from tablier.rooms.store.schema import rooms
from tablier.rooms.store.state import StoredRoom, read_room, write_room

KEY_BYTES = 16

_KEY = re.compile(r"[\w-]{1,32}", re.ASCII)

RoomRow: TypeAlias = Row[*tuple[Any, ...]]


def new_key() -> str:
    """An invite, or the key of a watch link."""
    return secrets.token_urlsafe(KEY_BYTES)


def is_key(text: str) -> bool:
    return bool(_KEY.fullmatch(text))


def update_of(invite: str) -> Update:
    return update(rooms).where(rooms.c.invite == invite)


def seat_in(row: RoomRow, token: str) -> Seat | None:
    seats: dict[str, Seat] = {row.host_token_hash: 0, row.guest_token_hash: 1}
    return seats.get(digest(token))


def summary_in(row: RoomRow) -> RoomSummary:
    epochs, tabs = (row.host_epoch, row.guest_epoch), (row.host_tab, row.guest_tab)
    elsewhere = (row.host_elsewhere, row.guest_elsewhere)
    return RoomSummary(row.version, epochs, tabs, elsewhere, row.watch_key, row.watchers_elsewhere)


def columns_of(room: Room) -> dict[str, object]:
    deadline = room.clock and room.clock.deadline
    return {"version": room.version, "state": write_room(room), "deadline": deadline}


def room_in(db: Connection, row: RoomRow) -> Room:
    """A game's token that this release cannot read is made anew from the room's acts, and stored."""
    with reporting_damage():
        try:
            return read_room(row.state, row.version)
        except InputError:
            state = _rebuilt_state(db, row)
            db.execute(update_of(row.invite).where(rooms.c.version == row.version), {"state": state})
            return read_room(state, row.version)


def _rebuilt_state(db: Connection, row: RoomRow) -> str:
    stored = StoredRoom.read(row.state)
    # Every version but the guest's joining is an act. With some lost, the rest might still replay.
    count = db.scalar(queries.ACT_COUNT, {"room": row.invite, "low": 0, "high": row.version})
    if count != row.version - stored.joined:
        raise InputError("missing_acts", "some of the room's acts are missing")
    actions = actions_between(db, row.invite, stored.began, row.version)
    stored.table = read_history(stored.game, stored.options, actions).record.final().to_token()
    return stored.write()
