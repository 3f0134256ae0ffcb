"""What a server asks of its database about nights. Each method returns only after its commit.

A job that writes locks the night's row and then rooms, so it has a transaction to itself.
"""

import re
import secrets
from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, delete, insert, select, update

from tablier.events.errors import UnknownEventError
from tablier.events.rules.steps import Order
from tablier.events.store.orders import OutdatedError, carry_out
from tablier.events.store.schema import events
from tablier.rooms.store.schema import rooms
from tablier.rooms.store.transactions import Store

# A code may be typed from a screen, so it has no signs that look alike. Twelve of these are 59 bits.
CODE_SIGNS, CODE_LENGTH = "23456789abcdefghjkmnpqrstuvwxyz", 12
NIGHTS_AT_ONCE = 50

_CODE = re.compile(f"[{CODE_SIGNS}]{{{CODE_LENGTH}}}")
_EACH_ROOM = rooms.c.invite == bindparam("room")


class Revision(NamedTuple):
    code: str
    version: int
    stamp: str
    active_at: int

    def next(self) -> "Revision":
        return self._replace(version=self.version + 1, stamp=_new_stamp())


class NightStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def create(self, organiser: str, state: str) -> str:
        """The code of this organiser's night, which is `state` unless there is one already."""
        own = events.c.organiser_token_hash == organiser

        def job(db: Connection) -> str:
            db.execute(delete(events).where(own, events.c.active_at <= self._store.expiry.cutoff()))
            code: str | None = db.scalar(select(events.c.code).where(own))
            if code is None:
                code = "".join(secrets.choice(CODE_SIGNS) for _ in range(CODE_LENGTH))
                first = Revision(code, 1, _new_stamp(), self._store.expiry.now())._asdict()
                db.execute(insert(events), {**first, "state": state, "organiser_token_hash": organiser})
            return code

        return await self._store.writer.run_alone(job)

    async def read(self, code: str, known: Revision | None) -> tuple[Revision, str | None]:
        """The state is left out if it is the one that is known."""
        state = case((events.c.stamp != (known.stamp if known else ""), events.c.state))
        asked = select(events.c.version, events.c.stamp, events.c.active_at, state.label("state")).where(
            events.c.code == code, events.c.active_at > self._store.expiry.cutoff()
        )
        row = (
            await self._store.writer.run(lambda db: db.execute(asked).first())
            if _CODE.fullmatch(code)
            else None
        )
        if row is None:
            raise UnknownEventError
        return Revision(code, row.version, row.stamp, row.active_at), row.state

    async def room_states(self, invites: Collection[str]) -> dict[str, tuple[str, int]]:
        """Each room's state and version. Reading them is left to the caller's thread."""
        asked = select(rooms.c.invite, rooms.c.state, rooms.c.version).where(rooms.c.invite.in_(invites))
        return await self._store.writer.run(
            lambda db: {invite: (state, version) for invite, state, version in db.execute(asked)}
        )

    async def commit(
        self, seen: Revision, state: str | None, orders: Iterable[tuple[str, Order]]
    ) -> Revision:
        """With no state, only rooms change. Raises OutdatedError unless the night is still as it was seen."""
        after = seen.next() if state else seen

        def job(db: Connection) -> None:
            _advance(db, seen, after, state)
            carry_out(self._store, db, orders)

        await self._store.writer.run_alone(job)
        return after

    async def renew(self, seen: Revision, invites: Collection[str]) -> Revision:
        """The night and its rooms are renewed together, so no room expires before its night."""
        after = seen.next()._replace(active_at=self._store.expiry.now())
        renewal = update(rooms).where(_EACH_ROOM, rooms.c.active_at < after.active_at)

        def job(db: Connection) -> None:
            _advance(db, seen, after, None)
            if invites:
                db.execute(renewal.values(active_at=after.active_at), _in_order(invites))

        await self._store.writer.run_alone(job)
        return after

    async def delete(self, seen: Revision, invites: Collection[str]) -> None:
        def job(db: Connection) -> None:
            _advance(db, seen, seen, None)
            db.execute(delete(events).where(events.c.code == seen.code))
            if invites:
                db.execute(delete(rooms).where(_EACH_ROOM), _in_order(invites))

        await self._store.writer.run_alone(job)

    async def sweep(self) -> None:
        """Deletes expired nights. Their rooms expire by themselves."""
        some = (
            select(events.c.code)
            .where(events.c.active_at <= self._store.expiry.cutoff())
            .limit(NIGHTS_AT_ONCE)
        )
        expired = delete(events).where(events.c.code.in_(some.with_for_update(skip_locked=True)))
        while await self._store.writer.run_alone(lambda db: db.execute(expired).rowcount) == NIGHTS_AT_ONCE:
            pass


def _advance(db: Connection, seen: Revision, after: Revision, state: str | None) -> None:
    """It also locks the night's row, even where nothing in it changes."""
    values = {"version": after.version, "stamp": after.stamp, "active_at": after.active_at}
    unchanged = update(events).where(events.c.code == seen.code, events.c.stamp == seen.stamp)
    if not db.execute(unchanged, values | ({"state": state} if state else {})).rowcount:
        raise OutdatedError


def _in_order(invites: Iterable[str]) -> list[dict[str, str]]:
    return [{"room": invite} for invite in sorted(invites)]


def _new_stamp() -> str:
    return secrets.token_hex(8)
