"""All that an accepted act runs. As the driver's own SQL, to spare SQLAlchemy's work on each row."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cache
from itertools import compress
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import (
    BindParameter,
    Connection,
    Dialect,
    Insert,
    Update,
    bindparam,
    case,
    exists,
    insert,
    literal_column,
    select,
    update,
)

from tablier.rooms.store.postgres import COMMIT_DURABLY
from tablier.rooms.store.queries import EPOCHS, SAME_ACT, THIS_ROOM
from tablier.rooms.store.schema import acts, rooms

# The values of the statements' parameters, by name.
Save: TypeAlias = dict[str, object]

_ADVANCE = (
    update(rooms)
    .where(
        *THIS_ROOM,
        rooms.c.version + literal_column("1") == bindparam("made"),
        case((bindparam("actor") == literal_column("0"), EPOCHS[0]), else_=EPOCHS[1]) == bindparam("epoch"),
        ~exists().where(*SAME_ACT),
    )
    .values(version=bindparam("made"), state=bindparam("after"), active_at=bindparam("now"))
)
_ACT: dict[str, BindParameter[Any]] = {
    "invite": bindparam("room"),
    "version": bindparam("made"),
    "seat": bindparam("actor"),
    "id": bindparam("act_id"),
    "act": bindparam("act_json"),
    "action": bindparam("action_json"),
    "links": bindparam("links_json"),
}
_APPEND = insert(acts).values(_ACT)
# It may run with no BEGIN, so it asks for a durable commit itself.
_ADVANCED = _ADVANCE.returning(literal_column(COMMIT_DURABLY).label("durable")).cte()
_ADVANCE_AND_APPEND = insert(acts).from_select(list(_ACT), select(*_ACT.values()).select_from(_ADVANCED))


def save_in_sqlite(db: Connection, saves: Sequence[Save]) -> list[bool]:
    advance, append = _for_driver(_ADVANCE, db.dialect), _for_driver(_APPEND, db.dialect)
    with closing(db.connection.cursor()) as cursor:
        applied = [cursor.execute(advance.sql, advance.arrange(save)).rowcount == 1 for save in saves]
        cursor.executemany(append.sql, list(map(append.arrange, compress(saves, applied))))
    return applied


def save_in_postgres(db: Connection, saves: Sequence[Save]) -> list[bool]:
    """One statement an act, sent together. Outside a transaction, PostgreSQL commits them as one."""
    sql = _for_driver(_ADVANCE_AND_APPEND, db.dialect).sql
    cursor: Any = db.connection.cursor()
    with cursor:
        if len(saves) == 1:
            cursor.execute(sql, saves[0])  # Quicker than a pipeline of one.
        else:
            cursor.executemany(sql, saves, returning=True)
        return [result.rowcount == 1 for result in cursor.results()]


class _DriverStatement(NamedTuple):
    sql: str
    # From values by name to the form that the driver takes.
    arrange: Callable[[Save], Any]


@cache
def _for_driver(statement: Update | Insert, dialect: Dialect) -> _DriverStatement:
    compiled = statement.compile(dialect=dialect)
    return _DriverStatement(
        str(compiled), itemgetter(*compiled.positiontup) if compiled.positiontup else dict
    )
