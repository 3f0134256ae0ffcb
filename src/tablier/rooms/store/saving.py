"""Stores accepted acts. One UPDATE checks the room's version, the seat's epoch and the act's id."""

from collections.abc import Sequence
from contextlib import closing
from functools import cache
from itertools import compress
from typing import Any, TypeAlias, cast

from msgspec.json import encode
from sqlalchemy import (
    BigInteger,
    BindParameter,
    Connection,
    Dialect,
    bindparam,
    case,
    exists,
    insert,
    literal_column,
    select,
    update,
)
from sqlalchemy.dialects import sqlite

from tablier.rooms.rules.state import Change
from tablier.rooms.store.claims import Claim
from tablier.rooms.store.expiry import Expiry
from tablier.rooms.store.postgres import COMMIT_DURABLY, Driver
from tablier.rooms.store.queries import EPOCHS, SAME_ACT, THIS_ROOM
from tablier.rooms.store.schema import acts, rooms
from tablier.rooms.store.state import write_room
from tablier.rooms.wire import Act

# The values of the statements' parameters, by name.
Save: TypeAlias = dict[str, object]

_ADVANCE = (
    update(rooms)
    .where(
        *THIS_ROOM,
        rooms.c.version + literal_column("1") == bindparam("new_version"),
        case((bindparam("actor") == literal_column("0"), EPOCHS[0]), else_=EPOCHS[1]) == bindparam("epoch"),
        ~exists().where(*SAME_ACT),
    )
    .values(
        version=bindparam("new_version"),
        state=bindparam("new_state"),
        active_at=bindparam("now"),
        deadline=bindparam("new_deadline"),
    )
)
_ACT: dict[str, BindParameter[Any]] = {
    "invite": bindparam("room"),
    "version": bindparam("new_version"),
    "seat": bindparam("actor"),
    "id": bindparam("act_id"),
    "act": bindparam("act_json"),
    "action": bindparam("action_json"),
    "links": bindparam("links_json"),
    "at": bindparam("act_at", type_=BigInteger),
}
_SQLITE = sqlite.dialect(paramstyle="named")
_SQLITE_ADVANCE = str(_ADVANCE.compile(dialect=_SQLITE))
_SQLITE_APPEND = str(insert(acts).values(_ACT).compile(dialect=_SQLITE))
# It may run with no BEGIN, so it asks for a durable commit itself.
_ADVANCED = _ADVANCE.returning(literal_column(COMMIT_DURABLY).label("durable")).cte()
_ADVANCE_AND_APPEND = insert(acts).from_select(list(_ACT), select(*_ACT.values()).select_from(_ADVANCED))


def values_to_save(claim: Claim, act: Act, change: Change, expiry: Expiry) -> Save:
    clock = change.room.clock
    return {
        "room": claim.invite,
        "actor": claim.seat,
        "epoch": claim.epoch,
        "act_id": act.id,
        "new_version": change.room.version,
        "new_state": write_room(change.room),
        "new_deadline": clock and clock.deadline,
        "act_at": clock and clock.at,
        "now": expiry.now(),
        "cutoff": expiry.cutoff(),
        "act_json": act.act.model_dump_json(),
        "action_json": change.action and encode(change.action).decode(),
        "links_json": change.links and encode(change.links).decode(),
    }


def save_in_sqlite(db: Connection, saves: Sequence[Save]) -> list[bool]:
    """This takes the driver's cursor, since SQLAlchemy's work on each row is an eighth of a move's cost."""
    with closing(db.connection.cursor()) as cursor:
        applied = [cursor.execute(_SQLITE_ADVANCE, save).rowcount == 1 for save in saves]
        cursor.executemany(_SQLITE_APPEND, list(compress(saves, applied)))
    return applied


def save_in_postgres(db: Connection, saves: Sequence[Save]) -> list[bool]:
    """One statement an act, sent together. Outside a transaction, PostgreSQL commits them as one.

    This takes the driver's cursor, since SQLAlchemy gives only the total of the rows that they changed.
    """
    sql = _postgres_sql(db.dialect)
    with cast("Driver", db.connection.driver_connection).cursor() as cursor:
        if len(saves) == 1:
            cursor.execute(sql, saves[0])  # Quicker than a pipeline of one.
        else:
            cursor.executemany(sql, saves, returning=True)
        return [result.rowcount == 1 for result in cursor.results()]


@cache
def _postgres_sql(dialect: Dialect) -> str:
    return str(_ADVANCE_AND_APPEND.compile(dialect=dialect))
