"""Refusals that are a night's own. An act that comes at the wrong moment is an IllegalError."""

from tablier.games.errors import InputError
from tablier.rooms.errors import RoomError


class UnknownEventError(RoomError):
    def __init__(self) -> None:
        super().__init__("there is no such club night, or it has expired")


class DamagedEventError(RoomError):
    def __init__(self) -> None:
        super().__init__("this club night's stored form is damaged, or is from a newer release")


class ForbiddenError(InputError):
    """The token is not that of somebody who may do this."""
