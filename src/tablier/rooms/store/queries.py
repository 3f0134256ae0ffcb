"""The store's statements. They are built once, since building one costs more than running it."""

from sqlalchemy import ColumnElement, bindparam, case, exists, extract, func, select

from tablier.rooms.store.schema import acts, audiences, rooms, servers

# A server that has sent no heartbeat for this long is dead, and so are its connections.
SILENT_SECONDS = 10

EPOCHS = (rooms.c.host_epoch, rooms.c.guest_epoch)
TABS = (rooms.c.host_tab, rooms.c.guest_tab)
SERVERS = (rooms.c.host_server, rooms.c.guest_server)

# The database's clock, which is the same for every machine.
DATABASE_TIME = extract("epoch", func.now())

THIS_ROOM = (rooms.c.invite == bindparam("room"), rooms.c.active_at > bindparam("cutoff"))
SAME_ACT = (
    acts.c.invite == bindparam("room"),
    acts.c.seat == bindparam("actor"),
    acts.c.id == bindparam("act_id"),
)


_OTHER_LIVING = (servers.c.id != bindparam("server"), servers.c.seen_at > DATABASE_TIME - SILENT_SECONDS)


def _is_elsewhere(seat: int) -> ColumnElement[bool]:
    holds = exists().where(servers.c.id == SERVERS[seat], *_OTHER_LIVING)
    return holds.label(("host_elsewhere", "guest_elsewhere")[seat])


_WATCHERS = select(func.coalesce(func.sum(audiences.c.watchers), 0)).where(
    audiences.c.invite == rooms.c.invite, audiences.c.server == servers.c.id, *_OTHER_LIVING
)
_ELSEWHERE = (
    _is_elsewhere(0),
    _is_elsewhere(1),
    case((rooms.c.watch_key.is_(None), 0), else_=_WATCHERS.scalar_subquery()).label("watchers_elsewhere"),
)

ROOM = select(rooms, *_ELSEWHERE).where(*THIS_ROOM)
LOCKED_ROOM = ROOM.with_for_update(of=rooms)
SUMMARIES = select(rooms.c.invite, rooms.c.version, rooms.c.watch_key, *EPOCHS, *TABS, *_ELSEWHERE).where(
    rooms.c.invite.in_(bindparam("invites", expanding=True))
)

VERSION_OF_ACT = select(acts.c.version).where(*SAME_ACT)
_BETWEEN = (acts.c.invite == bindparam("room"), acts.c.version.between(bindparam("low"), bindparam("high")))
ACT_COUNT = select(func.count()).where(*_BETWEEN)
ACTS = select(acts.c.seat, acts.c.id, acts.c.act, acts.c.at).where(*_BETWEEN).order_by(acts.c.version)
ACTIONS = (
    select(acts.c.action, acts.c.links).where(*_BETWEEN, acts.c.action.is_not(None)).order_by(acts.c.version)
)
