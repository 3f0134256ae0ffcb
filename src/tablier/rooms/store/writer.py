"""The one thread that uses the database. Jobs that wait together share a commit, and so one sync."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from itertools import groupby, takewhile
from operator import attrgetter
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from tablier.games.errors import InputError
from tablier.rooms.errors import RoomError, StoreError
from tablier.rooms.store.database import name_of

LARGEST_GROUP = 256
PATIENCE_SECONDS = 6
# Names for rows, which sort after every invite. A job that locks many rows comes last, and skips locked ones.
AFTER_INVITES, AFTER_ALL_ROOMS = "~", "~~"

log = logging.getLogger(__name__)
T = TypeVar("T")
Job: TypeAlias = Callable[[Connection], T]
# Does the same write for many items at once, and says which of them it applied to.
BulkJob: TypeAlias = Callable[[Connection, Sequence[T]], Sequence[bool]]


class _Task(NamedTuple):
    row: str
    job: Callable[..., Any]
    item: object  # None unless the job is a BulkJob.
    future: asyncio.Future[Any]
    alone: bool


class Writer:
    """`row` names the row that a job locks. Every server takes rows in that order, so none can deadlock.

    With `bulk_is_atomic`, a group of BulkJobs alone needs no BEGIN and COMMIT, which spares two round trips.
    """

    def __init__(self, engine: Engine, *, bulk_is_atomic: bool) -> None:
        self._engine = engine
        self._bulk_is_atomic = bulk_is_atomic
        driver = engine.dialect.loaded_dbapi
        self._outages = (OperationalError, InterfaceError, driver.OperationalError, driver.InterfaceError)
        self._driver_error = driver.Error
        # Their text may quote a row, and so an invite.
        self._about_a_row = (driver.IntegrityError, driver.DataError)
        self._connection: Connection | None = None
        self._waiting: list[_Task] = []
        # The loop that the waiting jobs came from, or None while there is no work at all.
        self._loop: asyncio.AbstractEventLoop | None = None
        self._watchdog: asyncio.TimerHandle | None = None
        self._stuck = False
        self._groups: SimpleQueue[tuple[list[_Task], asyncio.AbstractEventLoop] | None] = SimpleQueue()
        # A daemon, so that a database that never answers cannot keep the process alive.
        self._thread = Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._groups.put(None)
        self._thread.join(PATIENCE_SECONDS)

    def run(self, job: Job[T], row: str = "") -> asyncio.Future[T]:
        """The job's result, once it is committed. A job that refuses must do so before it writes."""
        return self._enqueue(row, job, None)

    def run_alone(self, job: Job[T]) -> asyncio.Future[T]:
        """For a job that locks several rows. It has a transaction to itself, which a refusal undoes."""
        return self._enqueue("", job, None, alone=True)

    def run_with_others(self, job: BulkJob[T], item: T, row: str) -> asyncio.Future[bool]:
        """Whether the job applied to this item."""
        return self._enqueue(row, job, item)

    def _enqueue(
        self, row: str, job: Callable[..., Any], item: object, *, alone: bool = False
    ) -> asyncio.Future[Any]:
        if self._stuck:
            raise StoreError
        if self._loop is None:
            self._loop = asyncio.get_running_loop()
            self._loop.call_soon(self._hand_over, self._loop)
        future: asyncio.Future[Any] = self._loop.create_future()
        self._waiting.append(_Task(row, job, item, future, alone))
        return future

    def _hand_over(self, loop: asyncio.AbstractEventLoop) -> None:
        if not self._waiting:
            self._loop = None
            return
        together = takewhile(lambda task: not task.alone, self._waiting[:LARGEST_GROUP])
        group = sorted(together, key=attrgetter("row")) or self._waiting[:1]
        del self._waiting[: len(group)]
        self._groups.put((group, loop))
        self._watchdog = loop.call_later(PATIENCE_SECONDS, self._give_up, group)

    def _work(self) -> None:
        while handed := self._groups.get():
            group, loop = handed
            results = self._commit(group)
            with suppress(RuntimeError):  # The server has stopped meanwhile.
                loop.call_soon_threadsafe(self._finish, group, results, loop)
            del handed, group, results
        self._disconnect()
        self._engine.dispose()

    def _finish(self, group: list[_Task], results: list[object], loop: asyncio.AbstractEventLoop) -> None:
        if self._watchdog:
            self._watchdog.cancel()
        self._stuck = False
        _settle(group, results)
        self._hand_over(loop)

    def _give_up(self, group: list[_Task]) -> None:
        """The commit may yet happen. An act's id makes it safe to send again either way."""
        self._report(f"has not answered for {PATIENCE_SECONDS} seconds")
        unanswered, self._waiting, self._stuck = group + self._waiting, [], True
        _settle(unanswered, [StoreError() for _ in unanswered])

    def _commit(self, group: list[_Task]) -> list[object]:
        bare = self._bulk_is_atomic and all(task.item is not None for task in group)
        try:
            connection = self._connection = self._connection or self._engine.connect()
            with nullcontext() if bare else connection.begin():
                return [group[0].job(connection)] if group[0].alone else _results(group, connection)
        except self._outages as error:
            self._report(f"failed: {getattr(error, 'orig', error)}")
            self._disconnect()
            return [StoreError() for _ in group]
        except Exception as error:  # noqa: BLE001
            if group[0].alone and isinstance(error, RoomError | InputError):
                return [error]
            self._disconnect()
            if len(group) > 1:
                # One damaged room must not fail the others that happened to share its commit.
                return [result for task in group for result in self._commit([task])]
            cause = error.orig if isinstance(error, DBAPIError) else error
            if isinstance(cause, self._driver_error) and not isinstance(cause, self._about_a_row):
                self._report(f"failed: {cause}")
            else:
                self._report(f"has a room that could not be read or stored: {type(cause).__name__}")
            return [StoreError()]

    def _report(self, trouble: str) -> None:
        name = name_of(self._engine)
        log.error("The database %s %s", name, trouble, extra={"unmasked": name})

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.invalidate()
            self._connection.close()
            self._connection = None


def _results(group: list[_Task], connection: Connection) -> list[object]:
    results: list[object] = []
    for job, alike in groupby(group, attrgetter("job")):
        tasks = list(alike)
        if tasks[0].item is None:
            results += [_result_or_refusal(job, connection) for _ in tasks]
        else:
            results += job(connection, [task.item for task in tasks])
    return results


def _result_or_refusal(job: Job[object], connection: Connection) -> object:
    try:
        return job(connection)
    except (RoomError, InputError) as refusal:
        return refusal


def _settle(group: list[_Task], results: Sequence[object]) -> None:
    for task, result in zip(group, results, strict=True):
        if task.future.done():
            continue
        if isinstance(result, Exception):
            task.future.set_exception(result)
        else:
            task.future.set_result(result)
