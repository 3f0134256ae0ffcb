"""The time that clocks go by. It passes only while a server is up and can reach the database.

Each server adds the time that it has itself lived through, and the stored figure is the highest that any
has reached. So the figure simply stops when the last server does, and the date only tells how long ago.
"""

from collections.abc import Callable
from typing import NamedTuple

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
# After an outage this long the players may have gone, so their clocks wait until both are ready again.
# A restored backup looks the same.
LONG_OUTAGE_SECONDS = 120
MOST_ROOMS_AT_ONCE = 200

_IS_RUNNING = rooms.c.deadline.is_not(None)
_STORED = select(uptime.c.milliseconds, uptime.c.stored_at, exists().where(_IS_RUNNING))
_SOME_ROOMS = select(rooms.c.invite).where(_IS_RUNNING).limit(MOST_ROOMS_AT_ONCE)


class Tick(NamedTuple):
    """The invites of the rooms in which a flag has fallen, and of those that a long outage has `stalled`."""

    late: list[str]
    stalled: list[str]


class Uptime:
    def __init__(self, writer: Writer, date: Callable[[], int], stopwatch: Callable[[], float]) -> None:
        self._writer, self._date, self._stopwatch = writer, date, stopwatch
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

    async def tick(self) -> Tick:
        """Stores the time."""
        started = self._stopwatch()
        own, last_stored = self._at(started), self._stored
        self.is_needed = False

        def job(db: Connection) -> tuple[int, bool, Tick]:
            stored, stored_at, is_running = db.execute(_STORED).one()
            if not is_running:
                return stored, False, Tick([], [])
            date = self._date()
            unused = _SOME_ROOMS.where(rooms.c.active_at < date - LONG_OUTAGE_SECONDS)
            if date - stored_at > LONG_OUTAGE_SECONDS and (stalled := list(db.scalars(unused))):
                return stored, True, Tick([], stalled)
            # A lower figure than the last is that of a restored database.
            if last_stored <= stored < own:
                grown = update(uptime).where(uptime.c.milliseconds < own)
                db.execute(grown.values(milliseconds=own, stored_at=date))
                stored = own
            return stored, True, Tick(list(db.scalars(_SOME_ROOMS.where(rooms.c.deadline <= stored))), [])

        base = self._base
        try:
            self._stored, is_running, found = await self._writer.run(job, AFTER_ALL_ROOMS + "~")
        except BaseException:
            self.is_needed = True
            raise
        self.is_needed |= is_running
        self._has_ticked = True
        seen_meanwhile = self._base - base
        self._move_on(started, max(self._stored, own + seen_meanwhile) if seen_meanwhile else self._stored)
        return found

    def _move_on(self, moment: float, base: int) -> None:
        if moment - self._ticked > LONGEST_GAP_SECONDS:
            self._resumes = moment + RECONNECTING_SECONDS
        self._base, self._ticked = base, moment

    def _at(self, moment: float) -> int:
        if moment - self._ticked > LONGEST_GAP_SECONDS:
            return self._base
        return self._base + round(max(moment - max(self._ticked, self._resumes), 0) * 1000)
