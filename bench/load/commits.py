"""How long the store takes over a bare durable transaction of one row."""

import sqlite3
from contextlib import closing
from time import perf_counter, sleep
from typing import Any


def commit_times(database: str, rate: float, commits: int) -> list[float]:
    with closing(_connect(database)) as connection:
        connection.execute("CREATE TABLE IF NOT EXISTS probe (number INTEGER)")
        start, times = perf_counter(), []
        for number in range(commits):
            sleep(max(0, start + number / rate - perf_counter()))
            began = perf_counter()
            connection.execute("INSERT INTO probe VALUES (1)")
            times.append(perf_counter() - began)
    return times


def _connect(database: str) -> Any:
    if not database.startswith("sqlite"):
        import psycopg

        return psycopg.connect(database, autocommit=True)
    connection = sqlite3.connect(database.removeprefix("sqlite:///") + ".probe", isolation_level=None)
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    return connection
