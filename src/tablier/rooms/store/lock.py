"""Keeps a second server off a SQLite file. Servers on one file would not hear of each other's moves."""

import sqlite3
from contextlib import ExitStack
from pathlib import Path

from tablier.games.errors import InputError

LOCK_SUFFIX = "-lock"
# For a server that is just stopping.
WAIT_SECONDS = 2


def lock_database(file: Path) -> sqlite3.Connection:
    """The lock lasts until the connection is closed or the process ends, however it ends.

    It is a transaction left open in an empty database beside the file: SQLite locks alike on every system,
    and the file itself stays free for a backup.
    """
    lock = Path(f"{file.resolve()}{LOCK_SUFFIX}")
    try:
        with ExitStack() as on_failure:
            if not lock.exists():
                lock.touch(mode=0o600)
            held = sqlite3.connect(lock, WAIT_SECONDS, isolation_level=None, check_same_thread=False)
            on_failure.callback(held.close)
            # It writes, because on a read-only file BEGIN alone succeeds and locks nothing.
            held.executescript("PRAGMA journal_mode=MEMORY; BEGIN IMMEDIATE; PRAGMA user_version=1")
            on_failure.pop_all()
    except OSError as error:
        raise InputError("bad_database", f"cannot make the lock {lock}: {error.strerror}") from error
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise InputError("bad_database", f"cannot take the lock {lock}: {error}") from error
        message = f"another server is using the database {file}; stop it, or name another with --database"
        raise InputError("database_in_use", message) from error
    return held
