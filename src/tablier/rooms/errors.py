"""What ends a request or a connection. A refused act is an InputError instead, and ends nothing."""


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


class BehindError(RoomError):
    def __init__(self) -> None:
        super().__init__("this connection has too many unread messages")


class StoreError(RoomError):
    def __init__(self) -> None:
        super().__init__("the server cannot use its database just now; try again")
