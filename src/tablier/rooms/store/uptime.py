"""The time that clocks go by. It passes only while a server is up and can reach the database.

Each server adds the time that it has itself lived through, and the stored figure is the highest that any
has reached. So no machine's date matters, and the figure simply stops when the last server does.
"""

from collections.abc import Callable

from sqlalchemy import Connection, exists, select, update

from tablier.rooms.rules.clock import Clock
from tablier.rooms.rules.state import Room
from tablier.rooms.store.schema import rooms, uptime
from tablier.rooms.store.writer import AFTER_ALL_ROOMS, Writer

TICK_SECONDS = 1.0
# A longer gap between ticks means that the process was frozen or cut off.
LONGEST_GAP_SECONDS = 2.5
# After a start or a gap, time waits until the pages have had their chance to reconnect.
RECONNECTING_SECONDS = 7
MOST_FLAGS_AT_ONCE = 200

_STORED = select(uptime.c.milliseconds, exists().where(rooms.c.deadline.is_not(None)))


class Uptime:
    def __init__(self, writer: Writer, stopwatch: Callable[[], float]) -> None:
        self._writer, self._stopwatch = writer, stopwatch
        # The uptime at the last tick, and what the database held then.
        self._base = self._stored = 0
        self._ticked = stopwatch()
        self._resumes = self._ticked + RECONNECTING_SECONDS
        # Whether a clock may be running. Until the first tick, that is not known.
        self.is_needed = True
        self._has_ticked = False

    def now(self) -> int:
        return self._at(self._stopwatch())

    async def catch_up(self) -> None:
        """Before the time is stored with anything. Others may have counted on while this server did not."""
        if not self._has_ticked or self._stopwatch() - self._ticked > LONGEST_GAP_SECONDS:
            await self.tick()

    def now_for(self, room: Room) -> int | None:
        if room.clock is None:
            return None
        self.saw(room.clock)
        return self.now()

    def saw(self, clock: Clock) -> None:
        """Another server may be up to a tick ahead, which would favour one of the players."""
        if any(clock.running):
            self.is_needed = True
            self._base += max(clock.at - self.now(), 0)

    def rest(self) -> None:
        """In place of a tick, for the only server while no clock runs. It spares an idle disk."""
        self._move_on(self._stopwatch(), self._stored)

    async def tick(self) -> list[str]:
        """Stores the time, and gives the invites of the rooms in which a flag has fallen."""
        started = self._stopwatch()
        own, last_stored = self._at(started), self._stored
        self.is_needed = False

        def job(db: Connection) -> tuple[int, bool, list[str]]:
            stored, is_running = db.execute(_STORED).one()
            # With no clock running there is nothing to count. A lower figure is that of a restored database.
            if is_running and last_stored <= stored < own:
                db.execute(update(uptime).where(uptime.c.milliseconds < own).values(milliseconds=own))
                stored = own
            late = select(rooms.c.invite).where(rooms.c.deadline <= stored).limit(MOST_FLAGS_AT_ONCE)
            return stored, is_running, list(db.scalars(late)) if is_running else []

        base = self._base
        try:
            self._stored, is_running, late = await self._writer.run(job, AFTER_ALL_ROOMS + "~")
        except BaseException:
            self.is_needed = True
            raise
        self.is_needed |= is_running
        self._has_ticked = True
        seen_meanwhile = self._base - base
        self._move_on(started, max(self._stored, own + seen_meanwhile) if seen_meanwhile else self._stored)
        return late

    def _move_on(self, moment: float, base: int) -> None:
        if moment - self._ticked > LONGEST_GAP_SECONDS:
            self._resumes = moment + RECONNECTING_SECONDS
        self._base, self._ticked = base, moment

    def _at(self, moment: float) -> int:
        if moment - self._ticked > LONGEST_GAP_SECONDS:
            return self._base
        return self._base + round(max(moment - max(self._ticked, self._resumes), 0) * 1000)
