"""A room's two clocks. Times are milliseconds of the site's uptime, which stands still while it is down."""

from dataclasses import dataclass, replace
from typing import Self

from tablier.games.protocol import Seat
from tablier.rooms.rules.pace import TimeControl

NEITHER = (False, False)


@dataclass(frozen=True, slots=True)
class Clock:
    """What each seat had left `at` that time, and whose time has been `running` since.

    It starts once both are `ready`. While an offer to resign is open, `offered` is what ran before it.
    """

    delay: tuple[int, int]
    reserve: tuple[int, int]
    at: int = 0
    running: tuple[bool, bool] = NEITHER
    ready: tuple[bool, bool] = NEITHER
    alarm: tuple[bool, bool] = NEITHER
    offered: tuple[bool, bool] | None = None

    @classmethod
    def wound(cls, control: TimeControl) -> Self:
        return cls((control.delay * 1000,) * 2, (control.reserve * 1000,) * 2)

    @property
    def deadline(self) -> int | None:
        """When the first flag falls, if nobody acts."""
        return min((self._end_for(seat) for seat in self._runners()), default=None)

    def fallen(self, now: int) -> Seat | None:
        """Who has run out of time. If both have, whoever did so first."""
        return min((s for s in self._runners() if self._end_for(s) <= now), key=self._end_for, default=None)

    def read_at(self, now: int) -> Self:
        """
        >>> clock = Clock((5000, 5000), (60_000, 60_000), running=(True, False)).read_at(7000)
        >>> clock.delay, clock.reserve
        ((0, 5000), (58000, 60000))
        """
        if not any(self.running):
            return replace(self, at=now)
        now = max(now, self.at)
        delay, reserve = zip(*(self._left_for(seat, now) for seat in (0, 1)), strict=True)
        return replace(self, at=now, delay=delay, reserve=reserve)

    def _runners(self) -> list[Seat]:
        seats: tuple[Seat, Seat] = (0, 1)
        return [seat for seat in seats if self.running[seat]]

    def _end_for(self, seat: Seat) -> int:
        return self.at + self.delay[seat] + self.reserve[seat]

    def _left_for(self, seat: int, now: int) -> tuple[int, int]:
        spare = self.delay[seat] - (now - self.at if self.running[seat] else 0)
        return max(spare, 0), max(self.reserve[seat] + min(spare, 0), 0)
