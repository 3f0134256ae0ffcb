"""Hands jobs to workers, and holds them to their deadlines.

Each worker is tended by one thread. Blocking on a pipe works on every system; an event loop's readers do not.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from threading import Thread
from time import monotonic
from typing import Self, TypeVar

from tablier.server.pool.messages import STOP, Answer, Channel, Finished
from tablier.server.pool.waiting import BusyError, Priority, Ticket, WaitingLine
from tablier.server.pool.worker import Worker

# How often a thread that waits on a worker looks whether anybody still wants the answer.
GLANCE_SECONDS = 0.05

T = TypeVar("T")
log = logging.getLogger(__name__)


class NoAnswerError(Exception):
    def __init__(self) -> None:
        super().__init__("the engine gave no answer; try again")


class NoEngineError(Exception):
    def __init__(self) -> None:
        super().__init__("this server runs no engines: it hosts rooms and two-player games only")


@dataclass(frozen=True, slots=True)
class Patience:
    """Seconds that the pool allows."""

    in_line: float = 15
    # Long, because a new worker has to import its engines first.
    first_answer: float = 20
    # Past a job's own time, before its latest answer is used.
    overtime: float = 0.5
    # Past that, before the worker is replaced. A new one must warm up again, so it pays to wait a little.
    to_stop: float = 3
    # Without a job, before a background worker is stopped.
    idle: float = 120


class Pool:
    """Entering starts the workers without waiting for them. Each calls `prepare` before its first job.

    A `background` pool runs at the system's lowest priority, and has workers only while it is in use.
    """

    def __init__(
        self,
        workers: int,
        most_waiting: int,
        prepare: Callable[[], None] | None = None,
        patience: Patience | None = None,
        background: bool = False,
        most_each: int = 0,
    ) -> None:
        self._background = background
        self._prepare = prepare
        self._patience = patience or Patience()
        self._line = WaitingLine(most_waiting, most_each)
        self._threads = [Thread(target=self._tend, name="pool", daemon=True) for _ in range(workers)]

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._line.close()
        for thread in self._threads:
            thread.join()

    @property
    def waiting(self) -> int:
        return len(self._line)

    async def run(
        self, job: Callable[[], Iterable[T]], priority: Priority, seconds: float, caller: str | None = None
    ) -> T:
        """The last answer that `job`, a picklable call, yields within about `seconds` of its first.

        Raises one of this package's errors or the job's own InputError. Cancelling drops or stops the job.
        """
        if not self._threads:
            raise NoEngineError
        ticket = Ticket(job, priority, seconds, start_by=monotonic() + self._patience.in_line, caller=caller)
        self._line.join(ticket)
        answer: T = await asyncio.wrap_future(ticket.result)
        return answer

    def _tend(self) -> None:
        worker = None if self._background else self._replace(None)
        while not self._line.closed:
            ticket = self._line.next(self._patience.idle if self._background and worker else None)
            if not ticket:
                if worker:
                    worker.kill()
                worker = None
                continue
            if monotonic() > ticket.start_by:
                ticket.fail(BusyError())
            if ticket.result.done():
                continue
            if not (worker and worker.alive):
                worker = self._replace(worker)
            if not worker:
                ticket.fail(NoAnswerError())
            elif not self._serve(ticket, worker.channel) and not self._line.closed:
                log.warning("An engine worker overran or crashed, and is being replaced")
                worker = self._replace(worker)
        if worker:
            worker.kill()

    def _replace(self, old: Worker | None) -> Worker | None:
        if old:
            old.kill()
        try:
            return Worker(self._prepare, self._background)
        except OSError as error:
            log.error("An engine worker could not be started: %s", error)
            return None

    def _serve(self, ticket: Ticket, channel: Channel) -> bool:
        """Settles the ticket, whatever happens. True if the worker is fit for another."""
        attempt = _Attempt(ticket, channel, self._patience)
        try:
            channel.send(ticket.job)
            while not self._line.closed and attempt.goes_on():
                attempt.listen()
        except (EOFError, OSError):
            pass  # The worker died.
        except Exception:
            log.exception("A job or its answer could not cross to or from a worker")
        attempt.settle()
        return attempt.finished


class _Attempt:
    """One job on one worker."""

    def __init__(self, ticket: Ticket, channel: Channel, patience: Patience) -> None:
        self.finished = False
        self._ticket = ticket
        self._channel = channel
        self._patience = patience
        self._latest: Answer | None = None
        self._due = monotonic() + patience.first_answer
        self._stopping = False

    def listen(self) -> None:
        match self._channel.poll(GLANCE_SECONDS) and self._channel.recv():
            case Answer() as answer:
                if self._latest is None:
                    self._due = monotonic() + self._ticket.seconds + self._patience.overtime
                self._latest = answer
            case Finished(refusal):
                self.finished = True
                if refusal:
                    self._ticket.fail(refusal)

    def goes_on(self) -> bool:
        """Stops a job that is late or no longer wanted, and says whether to keep waiting for its end."""
        if self.finished:
            return False
        if not self._stopping and (monotonic() > self._due or self._ticket.result.done()):
            self._stopping = True
            self.settle()
            self._channel.send(STOP)
        return monotonic() < self._due + self._patience.to_stop

    def settle(self) -> None:
        if self._latest:
            self._ticket.answer(self._latest.value)
        else:
            self._ticket.fail(NoAnswerError())
