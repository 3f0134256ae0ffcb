"""The bounded line of jobs that wait for a worker."""

from bisect import insort
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from threading import Condition
from typing import Any

from tablier.server.pool.messages import Job


class Priority(IntEnum):
    """A lower number goes first."""

    MOVE = 0
    HINT = 1
    REVIEW = 2


class BusyError(Exception):
    def __init__(self) -> None:
        super().__init__("the engines are busy; try again soon")


@dataclass(frozen=True, slots=True)
class Ticket:
    """A job and its caller. `result` is never marked as running, so the caller can cancel it at any time."""

    job: Job
    priority: Priority
    seconds: float
    start_by: float
    result: Future[Any] = field(default_factory=Future)

    def answer(self, value: object) -> None:
        with suppress(InvalidStateError):
            self.result.set_result(value)

    def fail(self, error: Exception) -> None:
        with suppress(InvalidStateError):
            self.result.set_exception(error)


class WaitingLine:
    def __init__(self, longest: int) -> None:
        self._longest = longest
        self._tickets: list[Ticket] = []
        self._changed = Condition()
        self.closed = False

    def join(self, ticket: Ticket) -> None:
        """When the line is full its last ticket is turned away, so a move can take a hint's place."""
        with self._changed:
            self._tickets = [waiting for waiting in self._tickets if not waiting.result.done()]
            insort(self._tickets, ticket, key=lambda waiting: waiting.priority)
            if self.closed or len(self._tickets) > self._longest:
                self._tickets.pop().fail(BusyError())
            self._changed.notify()

    def next(self, seconds: float | None = None) -> Ticket | None:
        """Waits for a ticket. None after `seconds`, or once the line is closed."""
        with self._changed:
            self._changed.wait_for(lambda: self._tickets or self.closed, seconds)
            return self._tickets.pop(0) if self._tickets else None

    def close(self) -> None:
        with self._changed:
            self.closed = True
            while self._tickets:
                self._tickets.pop().fail(BusyError())
            self._changed.notify_all()
