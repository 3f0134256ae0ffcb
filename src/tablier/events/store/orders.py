"""Does to a night's rooms what a step asks, inside the night's transaction."""

from collections.abc import Iterable
from contextlib import suppress
from operator import itemgetter

from sqlalchemy import Connection

from tablier.events.rules.steps import Lay, Order, Sit
from tablier.games.errors import IllegalError
from tablier.rooms.errors import DamagedRoomError, RoomError, UnknownRoomError
from tablier.rooms.rules.endings import result_of
from tablier.rooms.rules.rulings import Forfeit, Relabel, Unseat
from tablier.rooms.store import club_tables
from tablier.rooms.store.rows import room_in
from tablier.rooms.store.rulings import rule_in
from tablier.rooms.store.transactions import Store


class OutdatedError(RoomError):
    """The night or one of its rooms has changed since the step was worked out."""


def carry_out(store: Store, db: Connection, orders: Iterable[tuple[str, Order]]) -> None:
    # In the order in which the writer takes rooms, so that the two cannot deadlock.
    for invite, order in sorted(orders, key=itemgetter(0)):
        match order:
            case Lay(watch, room):
                club_tables.lay_table(store, db, invite, watch, room)
            case Sit(seat, token):
                if not club_tables.sit(store, db, invite, seat, token):
                    raise IllegalError("seat_taken", "another token has this seat, or this one has another")
            case _:
                # A room that is lost must not stop the organiser from settling its table.
                with suppress(UnknownRoomError, DamagedRoomError):
                    _rule(store, db, invite, order)


def _rule(store: Store, db: Connection, invite: str, ruling: Forfeit | Relabel | Unseat) -> None:
    if isinstance(ruling, Unseat):
        club_tables.vacate(store, db, invite, ruling.seat)
    elif not rule_in(store, db, invite, ruling) and result_of(room_in(db, store.row(db, invite))):
        raise OutdatedError
