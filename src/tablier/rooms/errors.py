"""What ends a request or a connection. A refused act is an InputError instead, and ends nothing."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from tablier.games.errors import InputError

log = logging.getLogger(__name__)


class RoomError(Exception):
    pass


class UnknownRoomError(RoomError):
    def __init__(self) -> None:
        super().__init__("there is no such room, or it has expired")


class NoSeatError(RoomError):
    def __init__(self) -> None:
        super().__init__("this token has no seat in the room")


class ReplacedError(RoomError):
    def __init__(self) -> None:
        super().__init__("another tab has taken this seat")


class OvertakenError(RoomError):
    """The same tab's hello on a socket that it had given up arrived late. The tab need only connect again."""

    def __init__(self) -> None:
        super().__init__("this tab has another connection; connect again")


class NotWatchableError(RoomError):
    def __init__(self) -> None:
        super().__init__("there is no such watch link, or it has been revoked, or its room has expired")


class CrowdedError(RoomError):
    def __init__(self, most: int) -> None:
        super().__init__(f"at most {most} may watch at once")


class BehindError(RoomError):
    def __init__(self) -> None:
        super().__init__("this connection has too many unread messages")


class StoreError(RoomError):
    def __init__(self) -> None:
        super().__init__("the server cannot use its database just now; try again")


class DamagedRoomError(RoomError):
    def __init__(self) -> None:
        super().__init__("this room's stored game is damaged and cannot be replayed; make another room")


@contextmanager
def reporting_damage() -> Iterator[None]:
    """Around the reading of a stored room, whose faults are not those of the player who asked for it."""
    try:
        yield
    except ValueError as error:
        # Any other error's text may quote the room's secrets.
        cause = error if isinstance(error, InputError) else type(error).__name__
        log.error("A stored room is damaged: %s", cause)
        raise DamagedRoomError from error
