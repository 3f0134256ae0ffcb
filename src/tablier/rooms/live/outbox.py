"""Messages on their way to one page. Sending never waits, so a slow reader holds nobody up."""

import asyncio
from collections import deque
from collections.abc import Callable

from tablier.rooms.errors import BehindError, RoomError

MOST_UNREAD_CHARACTERS = 4 * 1024 * 1024


class Outbox:
    def __init__(self) -> None:
        self.ended: RoomError | None = None
        # Set by the taker while it waits: writes at once if the socket can, which spares waking a task.
        self._write_now: Callable[[str], bool] | None = None
        self._texts: deque[str] = deque()
        self._unread = 0
        self._changed = asyncio.Event()

    def send(self, text: str) -> None:
        if self.ended or (self._write_now and not self._texts and self._write_now(text)):
            return
        if self._unread > MOST_UNREAD_CHARACTERS:
            # Nothing is lost: the page reconnects, and gets a snapshot.
            self._texts.clear()
            self.end(BehindError())
            return
        self._texts.append(text)
        self._unread += len(text)
        self._changed.set()

    def end(self, reason: RoomError) -> None:
        self.ended = self.ended or reason
        self._changed.set()

    async def take(self, write_now: Callable[[str], bool] | None = None) -> str:
        """The next message. After the last, raises the reason for the end."""
        while not self._texts:
            if self.ended:
                raise self.ended
            self._changed.clear()
            self._write_now = write_now
            await self._changed.wait()
            self._write_now = None
        text = self._texts.popleft()
        self._unread -= len(text)
        return text
