"""A room expires after a week without activity, and is then deleted."""

from collections.abc import Callable, Sequence

from sqlalchemy import ColumnElement, Delete, Update, delete, select, update

from tablier.rooms.store.queries import DATABASE_TIME
from tablier.rooms.store.schema import rooms, servers
from tablier.rooms.store.writer import AFTER_ALL_ROOMS, Writer

LIFETIME_SECONDS = 7 * 24 * 60 * 60
ROOMS_AT_ONCE = 200


class Expiry:
    def __init__(self, writer: Writer, clock: Callable[[], float]) -> None:
        self._writer, self._clock = writer, clock

    def now(self) -> int:
        return int(self._clock())

    def cutoff(self) -> int:
        """A room that has not been active since this time has expired."""
        return self.now() - LIFETIME_SECONDS

    async def renew(self, invites: Sequence[str]) -> None:
        for start in range(0, len(invites), ROOMS_AT_ONCE):
            some = rooms.c.invite.in_(invites[start : start + ROOMS_AT_ONCE])
            renewal = update(rooms).where(_unlocked(some, rooms.c.active_at > self.cutoff()))
            await self._change_rows(renewal.values(active_at=self.now()))

    async def sweep(self) -> None:
        """Deletes expired rooms, a few to a transaction so that moves get their turn."""
        expired = delete(rooms).where(_unlocked(rooms.c.active_at <= self.cutoff()))
        while await self._change_rows(expired) == ROOMS_AT_ONCE:
            pass
        dead = select(servers.c.id).where(servers.c.seen_at < DATABASE_TIME - LIFETIME_SECONDS)
        await self._change_rows(
            delete(servers).where(servers.c.id.in_(dead.with_for_update(skip_locked=True)))
        )

    async def _change_rows(self, statement: Update | Delete) -> int:
        return await self._writer.run(lambda db: db.execute(statement).rowcount, AFTER_ALL_ROOMS)


def _unlocked(*conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    """Some rooms that nobody is changing. One that is locked is in use, and so needs nothing."""
    chosen = select(rooms.c.invite).where(*conditions).limit(ROOMS_AT_ONCE)
    return rooms.c.invite.in_(chosen.with_for_update(skip_locked=True))
