"""Finds the database, refuses one that this release must not touch, and brings the rest up to date."""

import sqlite3
from pathlib import Path
from typing import Any

from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from tablier.games.errors import InputError
from tablier.rooms.postgres import postgres_engine

MIGRATIONS = Path(__file__).parent / "migrations"
# At synchronous=NORMAL, a power cut can lose commits that were acknowledged.
_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "cache_size=-16000",
    "wal_autocheckpoint=4000",
)
_MIGRATION_LOCK = int.from_bytes(b"tablier")


def open_database(url: str | None) -> Engine:
    """An engine on the latest schema, or an InputError. With no URL, a file in the user's data directory."""
    scripts = ScriptDirectory(MIGRATIONS)
    return (
        _open_postgres(make_url(url), scripts)
        if url and is_postgres(url)
        else _open_sqlite(sqlite_file(url), scripts)
    )


def is_postgres(url: str | None) -> bool:
    try:
        return make_url(url or "").drivername in {"postgres", "postgresql", "postgresql+psycopg"}
    except (ArgumentError, ValueError):
        return False


def sqlite_file(url: str | None) -> Path:
    return _file_of(url) if url else user_data_path("tablier", appauthor=False) / "rooms.sqlite3"


def _open_postgres(url: URL, scripts: ScriptDirectory) -> Engine:
    engine, name = postgres_engine(url), f"{url.database} on {url.host or 'this machine'}"
    try:
        with engine.begin() as connection:
            # Servers that start together take turns to migrate.
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            _refuse_newer(connection, name, scripts)
            _migrate(connection, scripts)
    except DBAPIError as error:
        raise _unusable(name, error.orig) from error
    return engine


def _unusable(name: object, reason: object) -> InputError:
    return InputError(
        "bad_database", f"cannot use the database {name}: {reason}; name another with --database"
    )


def _open_sqlite(file: Path, scripts: ScriptDirectory) -> Engine:
    try:
        if file.exists():
            # Read-only, because an ordinary connection folds the WAL into the file as it closes.
            url = URL.create("sqlite", database=file.as_uri(), query={"mode": "ro", "uri": "true"})
            with create_engine(url, poolclass=NullPool).connect() as connection:
                _refuse_newer(connection, str(file), scripts)
        else:
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # SQLite gives its -wal and -shm files the same mode.
            file.touch(mode=0o600)
        engine = _sqlite_engine(file)
        with engine.begin() as connection:
            _migrate(connection, scripts)
    except OSError as error:
        raise _unusable(file, error.strerror) from error
    except (DBAPIError, sqlite3.Error) as error:
        raise _unusable(file, getattr(error, "orig", error)) from error
    return engine


def _file_of(url: str) -> Path:
    # The URL may hold a password, so the message does not repeat it.
    refusal = InputError(
        "bad_database", "--database takes a URL like sqlite:///rooms.db or postgresql://user@host/name"
    )
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError) as error:
        raise refusal from error
    is_file = parsed.drivername == "sqlite" and not (parsed.host or parsed.query)
    if not is_file or not parsed.database or parsed.database == ":memory:":
        raise refusal
    return Path(parsed.database).expanduser().absolute()


def _refuse_newer(connection: Connection, name: str, scripts: ScriptDirectory) -> None:
    found = MigrationContext.configure(connection).get_current_heads()
    if set(found) - {script.revision for script in scripts.walk_revisions()}:
        message = (
            f"the database {name} is from a newer release; upgrade Tablier, or name another with --database"
        )
        raise InputError("newer_database", message)


def _sqlite_engine(file: Path) -> Engine:
    # Parameters hold invites, which must not reach a log by way of an error.
    engine = create_engine(URL.create("sqlite", database=str(file)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def set_up(driver: Any, _: object) -> None:
        # Left to itself, the driver starts no transaction for a SELECT or a CREATE.
        driver.isolation_level = None
        for pragma in _PRAGMAS:
            driver.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def take_write_lock(connection: Connection) -> None:
        connection.connection.cursor().execute("BEGIN IMMEDIATE")

    return engine


def _migrate(connection: Connection, scripts: ScriptDirectory) -> None:
    context = MigrationContext.configure(connection)
    missing = list(scripts.iterate_revisions("head", context.get_current_revision()))
    with Operations.context(context):
        for script in reversed(missing):
            script.module.upgrade()
            context.stamp(scripts, script.revision)
