"""Messages on their way to one page. Sending never waits, so a slow reader holds nobody up."""

import asyncio
from collections import deque

from tablier.rooms.errors import BehindError, RoomError

MOST_UNREAD_CHARACTERS = 4 * 1024 * 1024


class Outbox:
    def __init__(self) -> None:
        self.ended: RoomError | None = None
        self._texts: deque[str] = deque()
        self._unread = 0
        # A future wakes its one waiter at less cost than an event.
        self._changed: asyncio.Future[None] | None = None

    def send(self, text: str) -> None:
        if self.ended:
            return
        if self._unread > MOST_UNREAD_CHARACTERS:
            # Nothing is lost: the page reconnects, and gets a snapshot.
            self._texts.clear()
            self.end(BehindError())
            return
        self._texts.append(text)
        self._unread += len(text)
        self._wake()

    def end(self, reason: RoomError) -> None:
        self.ended = self.ended or reason
        self._wake()

    async def take(self) -> str:
        """The next message. After the last, raises the reason for the end."""
        while not self._texts:
            if self.ended:
                raise self.ended
            self._changed = asyncio.get_running_loop().create_future()
            await self._changed
        text = self._texts.popleft()
        self._unread -= len(text)
        return text

    def _wake(self) -> None:
        if self._changed and not self._changed.done():
            self._changed.set_result(None)
