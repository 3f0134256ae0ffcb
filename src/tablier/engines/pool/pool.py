"""Hands jobs to workers, and holds them to their deadlines.

Each worker is tended by one thread. Blocking on a pipe works on every system; an event loop's readers do not.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable
from threading import Thread
from time import monotonic
from typing import Self, TypeVar

from tablier.engines.pool.attempt import Attempt, NoAnswerError
from tablier.engines.pool.messages import Channel
from tablier.engines.pool.pace import Patience
from tablier.engines.pool.waiting import Priority, Ticket, WaitingLine
from tablier.engines.pool.worker import Worker

T = TypeVar("T")
log = logging.getLogger(__name__)


class NoEngineError(Exception):
    def __init__(self) -> None:
        super().__init__("this server runs no engines: it hosts rooms and two-player games only")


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

    def waiting(self, *priorities: Priority) -> int:
        return sum(ticket.priority in priorities for ticket in self._line.waiting())

    async def run(
        self, job: Callable[[], Iterable[T]], priority: Priority, seconds: float, caller: str | None = None
    ) -> T:
        """The last answer that `job`, a picklable call, yields within about `seconds` of its first.

        While others wait the job gets less, provided that it calls `watch`.
        Raises one of this package's errors or the job's own InputError. Cancelling drops or stops the job.
        """
        if not self._threads:
            raise NoEngineError
        ticket = Ticket(job, priority, seconds, start_by=monotonic() + self._patience.in_line, caller=caller)
        self._line.join(ticket)
        expiry = asyncio.get_running_loop().call_later(self._patience.in_line, self._line.turn_away, ticket)
        try:
            answer: T = await asyncio.wrap_future(ticket.result)
        finally:
            expiry.cancel()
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
        """Settles the ticket or puts it back, whatever happens. True if the worker is fit for another."""
        attempt = Attempt(ticket, channel, self._patience, self._line, len(self._threads))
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
