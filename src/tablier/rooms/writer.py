"""The one thread that uses the database. Jobs that wait together share a commit, and so one sync."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from tablier.games.errors import InputError
from tablier.rooms.errors import RoomError, StoreError

LARGEST_GROUP = 256

log = logging.getLogger(__name__)
T = TypeVar("T")
Job: TypeAlias = Callable[[Connection], T]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._waiting: list[tuple[Job[Any], asyncio.Future[Any]]] = []
        self._draining: asyncio.Task[None] | None = None

    def close(self) -> None:
        self._thread.shutdown()
        self._engine.dispose()

    async def run(self, job: Job[T]) -> T:
        """The job's result, once it is committed. A job that refuses must do so before it writes."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await future

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while group := self._waiting[:LARGEST_GROUP]:
            del self._waiting[:LARGEST_GROUP]
            results = await loop.run_in_executor(self._thread, self._commit, [job for job, _ in group])
            for (_, future), result in zip(group, results, strict=True):
                if future.cancelled():
                    continue
                if isinstance(result, Exception):
                    future.set_exception(result)
                else:
                    future.set_result(result)

    def _commit(self, jobs: list[Job[Any]]) -> list[object]:
        try:
            with self._engine.begin() as connection:
                return [_result_or_refusal(job, connection) for job in jobs]
        except SQLAlchemyError as error:
            log.error("The database failed: %s", error.orig if isinstance(error, DBAPIError) else error)
            return [StoreError() for _ in jobs]
        except Exception:
            if len(jobs) > 1:
                # One damaged room must not fail the others that happened to share its commit.
                return [result for job in jobs for result in self._commit([job])]
            log.exception("A room could not be read or stored")
            return [StoreError()]


def _result_or_refusal(job: Job[T], connection: Connection) -> T | Exception:
    try:
        return job(connection)
    except (RoomError, InputError) as refusal:
        return refusal
