"""The two stores, and the ways in which each goes away for a while."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tests.postgres import Postgres

# Longer than a server waits for SQLite's lock.
LONG_LOCK_SECONDS = 6


@dataclass(frozen=True)
class Database:
    url: str
    servers: int
    outages: dict[str, Callable[[], None]]


@contextmanager
def sqlite(folder: Path) -> Iterator[Database]:
    file = folder / "rooms.sqlite3"

    def lock(seconds: float) -> None:
        with closing(sqlite3.connect(file, timeout=60, isolation_level=None)) as intruder:
            intruder.execute("BEGIN EXCLUSIVE")
            time.sleep(seconds)

    outages: dict[str, Callable[[], None]] = {
        "brief locks on the file": partial(lock, 0.3),
        "long locks on the file": partial(lock, LONG_LOCK_SECONDS),
    }
    yield Database(f"sqlite:///{file}", 1, outages)


@contextmanager
def postgresql(_folder: Path) -> Iterator[Database]:
    with Postgres() as postgres:

        def restart(mode: str) -> None:
            postgres.stop(mode)
            postgres.start()

        outages: dict[str, Callable[[], None]] = {
            "database crashes": partial(restart, "immediate"),
            "clean database restarts": partial(restart, "fast"),
        }
        yield Database(postgres.new_database(), 2, outages)


STORES = {"sqlite": sqlite, "postgresql": postgresql}
