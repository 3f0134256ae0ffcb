"""The store's statements. They are built once, since building one costs more than running it."""

from collections.abc import Callable
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Dialect,
    Insert,
    Update,
    bindparam,
    case,
    exists,
    extract,
    func,
    insert,
    literal_column,
    select,
    update,
)

from tablier.rooms.schema import acts, rooms, servers

# A server that has not beaten for this long is dead, and so are its connections.
SILENT_SECONDS = 10

EPOCHS = (rooms.c.host_epoch, rooms.c.guest_epoch)
TABS = (rooms.c.host_tab, rooms.c.guest_tab)
SERVERS = (rooms.c.host_server, rooms.c.guest_server)

# The database's clock, which is the same for every machine.
DATABASE_TIME = extract("epoch", func.now())

_THIS_ROOM = (rooms.c.invite == bindparam("room"), rooms.c.active_at > bindparam("cutoff"))
_SAME_ACT = (
    acts.c.invite == bindparam("room"),
    acts.c.seat == bindparam("actor"),
    acts.c.id == bindparam("act_id"),
)


def _is_elsewhere(seat: int) -> ColumnElement[Any]:
    alive = servers.c.seen_at > DATABASE_TIME - SILENT_SECONDS
    holds = exists().where(servers.c.id == SERVERS[seat], servers.c.id != bindparam("server"), alive)
    return holds.label(("host_elsewhere", "guest_elsewhere")[seat])


_ELSEWHERE = (_is_elsewhere(0), _is_elsewhere(1))

ROOM = select(rooms, *_ELSEWHERE).where(*_THIS_ROOM)
LOCKED_ROOM = ROOM.with_for_update(of=rooms)
HEADS = select(rooms.c.invite, rooms.c.version, *EPOCHS, *TABS, *_ELSEWHERE).where(
    rooms.c.invite.in_(bindparam("invites", expanding=True))
)

VERSION_OF_ACT = select(acts.c.version).where(*_SAME_ACT)
_BETWEEN = (acts.c.invite == bindparam("room"), acts.c.version.between(bindparam("low"), bindparam("high")))
ACTS = select(acts.c.seat, acts.c.id, acts.c.act).where(*_BETWEEN).order_by(acts.c.version)
ACTIONS = (
    select(acts.c.action, acts.c.links).where(*_BETWEEN, acts.c.action.is_not(None)).order_by(acts.c.version)
)


class DriverStatement(NamedTuple):
    sql: str
    # From values by name to the form that the driver takes.
    arrange: Callable[[dict[str, object]], Any]


def _for_driver(statement: Update | Insert, dialect: Dialect) -> DriverStatement:
    compiled = statement.compile(dialect=dialect)
    return DriverStatement(str(compiled), itemgetter(*compiled.positiontup) if compiled.positiontup else dict)


@cache
def saving(dialect: Dialect) -> tuple[DriverStatement, DriverStatement]:
    """All that an accepted act runs. As the driver's own SQL, to spare SQLAlchemy's work on each row."""
    epoch = case((bindparam("actor") == literal_column("0"), EPOCHS[0]), else_=EPOCHS[1])
    advance = (
        update(rooms)
        .where(
            *_THIS_ROOM,
            rooms.c.version + literal_column("1") == bindparam("made"),
            epoch == bindparam("epoch"),
            ~exists().where(*_SAME_ACT),
        )
        .values(version=bindparam("made"), state=bindparam("after"), active_at=bindparam("now"))
    )
    append = insert(acts).values(
        invite=bindparam("room"),
        version=bindparam("made"),
        seat=bindparam("actor"),
        id=bindparam("act_id"),
        act=bindparam("deed"),
        action=bindparam("gained"),
        links=bindparam("revealed"),
    )
    return _for_driver(advance, dialect), _for_driver(append, dialect)
