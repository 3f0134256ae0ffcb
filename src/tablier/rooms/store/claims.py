"""Which connection holds each seat."""

from dataclasses import dataclass
from typing import NamedTuple

from tablier.games.protocol import Seat
from tablier.rooms.errors import NoSeatError, OvertakenError, ReplacedError, RoomError


class RoomSummary(NamedTuple):
    """`elsewhere` says which seats are connected to another server that is alive.

    `watchers_elsewhere` counts those of such servers.
    """

    version: int
    epochs: tuple[int, int]
    tabs: tuple[str | None, str | None]
    elsewhere: tuple[bool, bool]
    watch_key: str | None
    watchers_elsewhere: int


@dataclass(frozen=True, slots=True)
class Claim:
    """One connection's hold on a seat. The seat's next connection raises the epoch, and so ends it."""

    invite: str
    seat: Seat
    epoch: int
    tab: str

    def ending(self, summary: RoomSummary) -> RoomError | None:
        if summary.epochs[self.seat] == self.epoch:
            return None
        if summary.tabs[self.seat] is None and summary.epochs[self.seat] > self.epoch:
            return NoSeatError()
        return OvertakenError() if summary.tabs[self.seat] == self.tab else ReplacedError()
