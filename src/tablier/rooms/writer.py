"""The one thread that uses the database. Jobs that wait together share a commit, and so one sync."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from tablier.games.errors import InputError
from tablier.rooms.errors import RoomError, StoreError

LARGEST_GROUP = 256
PATIENCE_SECONDS = 6

log = logging.getLogger(__name__)
T = TypeVar("T")
Job: TypeAlias = Callable[[Connection], T]
# Does the same write for many items at once, and says whether every one of them applied.
BulkJob: TypeAlias = Callable[[Connection, Sequence[Any]], bool]


class _Entry(NamedTuple):
    row: str
    job: Callable[..., Any]
    item: Any  # None unless the job is a BulkJob.
    future: asyncio.Future[Any]


class _PartlyAppliedError(Exception):
    pass


class Writer:
    """`row` names the row that a job locks. Every server takes rows in that order, so none can deadlock."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._waiting: list[_Entry] = []
        self._draining: asyncio.Task[None] | None = None
        self._stuck = False

    def close(self) -> None:
        self._thread.shutdown(wait=not self._stuck)
        self._engine.dispose()

    def run(self, job: Job[T], row: str = "") -> asyncio.Future[T]:
        """The job's result, once it is committed. A job that refuses must do so before it writes."""
        return self._enqueue(row, job, None)

    def run_with_others(self, job: BulkJob, item: object, row: str) -> asyncio.Future[bool]:
        """Whether the job applied to this item. For one item alone, it must write all or nothing."""
        return self._enqueue(row, job, item)

    def _enqueue(self, row: str, job: Callable[..., Any], item: object) -> asyncio.Future[Any]:
        if self._stuck:
            raise StoreError
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        future: asyncio.Future[Any] = self._draining.get_loop().create_future()
        self._waiting.append(_Entry(row, job, item, future))
        return future

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while group := sorted(self._waiting[:LARGEST_GROUP], key=attrgetter("row")):
            del self._waiting[:LARGEST_GROUP]
            watchdog = loop.call_later(PATIENCE_SECONDS, self._give_up, group)
            results = await loop.run_in_executor(self._thread, self._commit, group)
            watchdog.cancel()
            self._stuck = False
            _settle(group, results)

    def _give_up(self, group: list[_Entry]) -> None:
        """The commit may yet happen. An act's id makes it safe to send again either way."""
        log.error("The database has not answered for %s seconds", PATIENCE_SECONDS)
        unanswered, self._waiting, self._stuck = group + self._waiting, [], True
        _settle(unanswered, [StoreError() for _ in unanswered])

    def _commit(self, group: list[_Entry], in_bulk: bool = True) -> list[object]:
        try:
            with self._engine.begin() as connection:
                if in_bulk:
                    return _results_in_bulk(group, connection)
                return [_result_or_refusal(entry, connection) for entry in group]
        except _PartlyAppliedError:
            return self._commit(group, in_bulk=False)
        except (OperationalError, InterfaceError) as error:
            log.error("The database failed: %s", error.orig)
            return [StoreError() for _ in group]
        except Exception as error:  # noqa: BLE001
            if len(group) > 1:
                # One damaged room must not fail the others that happened to share its commit.
                return [result for entry in group for result in self._commit([entry])]
            # The error's text is left out, because it may quote an invite.
            cause = error.orig if isinstance(error, DBAPIError) else error
            log.error("A room could not be read or stored: %s", type(cause).__name__)
            return [StoreError()]


def _results_in_bulk(group: list[_Entry], connection: Connection) -> list[object]:
    results: list[object] = []
    for job, alike in groupby(group, attrgetter("job")):
        entries = list(alike)
        if len(entries) == 1 or entries[0].item is None:
            results += [_result_or_refusal(entry, connection) for entry in entries]
        elif job(connection, [entry.item for entry in entries]):
            results += [True] * len(entries)
        else:
            raise _PartlyAppliedError
    return results


def _result_or_refusal(entry: _Entry, connection: Connection) -> object:
    try:
        return entry.job(connection) if entry.item is None else entry.job(connection, [entry.item])
    except (RoomError, InputError) as refusal:
        return refusal


def _settle(group: list[_Entry], results: Sequence[object]) -> None:
    for entry, result in zip(group, results, strict=True):
        if entry.future.done():
            continue
        if isinstance(result, Exception):
            entry.future.set_exception(result)
        else:
            entry.future.set_result(result)
