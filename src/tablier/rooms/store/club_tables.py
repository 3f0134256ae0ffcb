"""A club night's rooms. Each function is a part of one of the night's own transactions."""

from sqlalchemy import Connection, insert, select

from tablier.games.protocol import Seat
from tablier.rooms.rules.dice import digest
from tablier.rooms.rules.rulings import Unseat
from tablier.rooms.rules.state import Room
from tablier.rooms.store.queries import EPOCHS, SERVERS, TABS
from tablier.rooms.store.rows import update_of
from tablier.rooms.store.rulings import rule_in
from tablier.rooms.store.schema import rooms
from tablier.rooms.store.transactions import Store

_TOKEN_HASHES = (rooms.c.host_token_hash, rooms.c.guest_token_hash)
# Starts the stand-in for a token's hash, which no token can have.
_VACANT = "vacant:"


def lay_table(store: Store, db: Connection, invite: str, watch_key: str, room: Room) -> None:
    """Stores a room that has both its names, and no device in either seat."""
    seats = {column.name: _VACANT + invite for column in _TOKEN_HASHES} | {"host_epoch": 0, "guest_epoch": 0}
    db.execute(insert(rooms), {"invite": invite, "watch_key": watch_key, **seats, **store.columns(room)})


def sit(store: Store, db: Connection, invite: str, seat: Seat, token: str) -> bool:
    """Gives a vacant seat to the token. False if another token has it, or this one has another seat."""
    row = store.row(db, invite, locked=True)
    holders = (row.host_token_hash, row.guest_token_hash)
    if not holders[seat].startswith(_VACANT) or digest(token) in holders:
        return bool(holders[seat] == digest(token))
    # No two rooms have the same host.
    if db.scalar(select(rooms.c.invite).where(rooms.c.host_token_hash == digest(token))):
        return False
    db.execute(update_of(invite), {_TOKEN_HASHES[seat].name: digest(token)})
    return True


def vacate(store: Store, db: Connection, invite: str, seat: Seat) -> None:
    """Revokes the seat's token, and ends its connection once its server hears of the change."""
    row = store.row(db, invite, locked=True)
    if (row.host_token_hash, row.guest_token_hash)[seat].startswith(_VACANT):
        return
    rule_in(store, db, invite, Unseat(seat))
    # With a later epoch and no tab, the old connection can tell that it has lost its seat.
    emptied = {_TOKEN_HASHES[seat]: _VACANT + invite, TABS[seat]: None, SERVERS[seat]: None}
    db.execute(update_of(invite).values({**emptied, EPOCHS[seat]: EPOCHS[seat] + 1}))
