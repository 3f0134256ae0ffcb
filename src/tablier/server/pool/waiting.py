"""The bounded line of jobs that wait for a worker."""

from bisect import insort
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from threading import Condition
from typing import Any

from tablier.server.pool.messages import Job

# A job lets this many turns of each higher priority go first, so a stream of moves cannot starve a hint.
TURNS_YIELDED = 8


class Priority(IntEnum):
    """A lower number goes first."""

    MOVE = 0
    HINT = 1
    REVIEW = 2


class BusyError(Exception):
    def __init__(self) -> None:
        super().__init__("the engines are busy; try again soon")


class GreedyError(Exception):
    def __init__(self, most: int) -> None:
        super().__init__(f"one address may have at most {most} requests waiting for an engine")


@dataclass(slots=True)
class Ticket:
    """A job and its caller. `result` is never marked as running, so the caller can cancel it at any time."""

    job: Job
    priority: Priority
    seconds: float
    start_by: float
    caller: str | None = None
    turn: int = 0
    result: Future[Any] = field(default_factory=Future)

    def answer(self, value: object) -> None:
        with suppress(InvalidStateError):
            self.result.set_result(value)

    def fail(self, error: Exception) -> None:
        with suppress(InvalidStateError):
            self.result.set_exception(error)


class WaitingLine:
    """Callers take turns, so one with many tickets delays another by a single job."""

    def __init__(self, longest: int, most_each: int = 0) -> None:
        self._longest = longest
        self._most_each = most_each
        self._turn = 0
        self._tickets: list[Ticket] = []
        self._changed = Condition()
        self.closed = False

    def join(self, ticket: Ticket) -> None:
        """When the line is full its last ticket is turned away, so a move can take a hint's place."""
        with self._changed:
            self._tickets = [waiting for waiting in self._tickets if not waiting.result.done()]
            own = [waiting for waiting in self._tickets if ticket.caller and waiting.caller == ticket.caller]
            if 0 < self._most_each <= len(own):
                ticket.fail(GreedyError(self._most_each))
                return
            later = [waiting.turn + 1 for waiting in own if waiting.priority == ticket.priority]
            ticket.turn = max([self._turn, *later])
            insort(self._tickets, ticket, key=lambda waiting: waiting.turn + waiting.priority * TURNS_YIELDED)
            if self.closed or len(self._tickets) > self._longest:
                self._tickets.pop().fail(BusyError())
            self._changed.notify()

    def next(self, seconds: float | None = None) -> Ticket | None:
        """Waits for a ticket. None after `seconds`, or once the line is closed."""
        with self._changed:
            self._changed.wait_for(lambda: self._tickets or self.closed, seconds)
            if not self._tickets:
                return None
            ticket = self._tickets.pop(0)
            self._turn = max(self._turn, ticket.turn)
            return ticket

    def __len__(self) -> int:
        with self._changed:
            return sum(not ticket.result.done() for ticket in self._tickets)

    def close(self) -> None:
        with self._changed:
            self.closed = True
            while self._tickets:
                self._tickets.pop().fail(BusyError())
            self._changed.notify_all()
