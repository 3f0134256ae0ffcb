"""The bounded line of jobs that wait for a worker."""

from bisect import insort
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from math import inf
from threading import Condition
from time import monotonic
from typing import Any

from tablier.engines.pool.messages import Job


class Priority(Enum):
    # Over in milliseconds, like a move of Easy's.
    QUICK = auto()
    MOVE = auto()
    HINT = auto()
    REVIEW = auto()


# A job lets so many turns of more urgent ones go first, so a stream of those cannot starve it.
# Only a review waits for as long as anything else does.
_TURNS_YIELDED = {Priority.QUICK: 0, Priority.MOVE: 8, Priority.HINT: 9, Priority.REVIEW: inf}


class BusyError(Exception):
    def __init__(self) -> None:
        super().__init__("the engines are busy; try again soon")


class TooManyJobsError(Exception):
    def __init__(self, most: int) -> None:
        super().__init__(f"one address may have at most {most} such requests waiting for an engine")


@dataclass(slots=True, eq=False)
class Ticket:
    """A job and its caller. `result` is never marked as running, so the caller can cancel it at any time."""

    job: Job
    priority: Priority
    seconds: float
    start_by: float
    caller: str | None = None
    joined: float = field(default_factory=monotonic)
    # Seconds that it ran before it gave way.
    spent: float = 0
    turn: int = 0
    result: Future[Any] = field(default_factory=Future)

    def answer(self, value: object) -> None:
        with suppress(InvalidStateError):
            self.result.set_result(value)

    def fail(self, error: Exception) -> None:
        with suppress(InvalidStateError):
            self.result.set_exception(error)


class WaitingLine:
    """Callers take turns, so one with many tickets delays another no more than one with a single ticket."""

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
            self._tickets = self.waiting()
            own = [
                waiting.turn
                for waiting in self._tickets
                if ticket.caller and (waiting.caller, waiting.priority) == (ticket.caller, ticket.priority)
            ]
            if 0 < self._most_each <= len(own):
                ticket.fail(TooManyJobsError(self._most_each))
                return
            ticket.turn = max([self._turn, *own]) + 1
            self._place(ticket)

    def put_back(self, ticket: Ticket) -> None:
        """For a job that gave way. It keeps its turn."""
        with self._changed:
            if monotonic() >= ticket.start_by:
                ticket.fail(BusyError())
            else:
                self._place(ticket)

    def turn_away(self, ticket: Ticket) -> None:
        """Unless a worker has it."""
        with self._changed:
            if ticket in self._tickets:
                self._tickets.remove(ticket)
                ticket.fail(BusyError())

    def _place(self, ticket: Ticket) -> None:
        insort(
            self._tickets, ticket, key=lambda other: (other.turn + _TURNS_YIELDED[other.priority], other.turn)
        )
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

    def waiting(self) -> list[Ticket]:
        """Those that somebody still waits for, in the order of service."""
        with self._changed:
            return [ticket for ticket in self._tickets if not ticket.result.done()]

    def close(self) -> None:
        with self._changed:
            self.closed = True
            while self._tickets:
                self._tickets.pop().fail(BusyError())
            self._changed.notify_all()
