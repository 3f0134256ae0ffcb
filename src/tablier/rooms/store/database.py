"""Finds the database, refuses one that this release must not touch, and brings the rest up to date."""

import logging
import sqlite3
from contextlib import ExitStack
from pathlib import Path

from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from tablier.games.errors import InputError
from tablier.rooms.store.lock import lock_database
from tablier.rooms.store.postgres import postgres_engine

MIGRATIONS = Path(__file__).parent / "migrations"
# At synchronous=NORMAL, a power cut can lose commits that were acknowledged.
_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    # On macOS, a plain fsync stops at the drive's cache. Elsewhere this does nothing.
    "fullfsync=ON",
    "foreign_keys=ON",
    "cache_size=-16000",
    "wal_autocheckpoint=4000",
)
_MIGRATION_LOCK = int.from_bytes(b"tablier")

log = logging.getLogger(__name__)


def open_database(url: str | None) -> Engine:
    """An engine on the latest schema, or an InputError. With no URL, a file in the user's data directory.

    No other engine can open a SQLite file until this one is disposed of.
    """
    scripts = ScriptDirectory(MIGRATIONS)
    engine, is_new = (
        _open_postgres(make_url(url), scripts)
        if url and is_postgres(url)
        else _open_sqlite(sqlite_file(url), scripts)
    )
    if url and is_new:
        name = name_of(engine)
        message = "The database %s is new, so it has no rooms. If you expected some, check --database."
        log.warning(message, name, extra={"unmasked": name})
    return engine


def name_of(engine: Engine) -> str:
    """For people to read. It holds no password."""
    url = engine.url
    if engine.dialect.name == "sqlite":
        return str(url.database)
    return f"{url.database} on {url.host or 'this machine'}"


def is_postgres(url: str | None) -> bool:
    try:
        return make_url(url or "").drivername in {"postgres", "postgresql", "postgresql+psycopg"}
    except (ArgumentError, ValueError):
        return False


def sqlite_file(url: str | None) -> Path:
    return _file_of(url) if url else user_data_path("tablier", appauthor=False) / "rooms.sqlite3"


def _open_postgres(url: URL, scripts: ScriptDirectory) -> tuple[Engine, bool]:
    engine = postgres_engine(url)
    try:
        with engine.begin() as connection:
            # Servers that start together take turns to migrate.
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            _refuse_newer(connection, name_of(engine), scripts)
            return engine, _migrate(connection, scripts)
    except DBAPIError as error:
        raise _unusable(name_of(engine), error.orig) from error


def _unusable(name: object, reason: object) -> InputError:
    return InputError(
        "bad_database", f"cannot use the database {name}: {reason}; name another with --database"
    )


def _open_sqlite(file: Path, scripts: ScriptDirectory) -> tuple[Engine, bool]:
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
        with ExitStack() as on_failure:
            on_failure.callback(engine.dispose)
            with engine.begin() as connection:
                is_new = _migrate(connection, scripts)
            on_failure.pop_all()
    except OSError as error:
        raise _unusable(file, error.strerror) from error
    except (DBAPIError, sqlite3.Error) as error:
        raise _unusable(file, getattr(error, "orig", error)) from error
    return engine, is_new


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
    lock = lock_database(file)
    event.listen(engine, "engine_disposed", lambda _: lock.close())

    @event.listens_for(engine, "connect")
    def set_up(driver: sqlite3.Connection, _: object) -> None:
        # Left to itself, the driver starts no transaction for a SELECT or a CREATE.
        driver.isolation_level = None
        for pragma in _PRAGMAS:
            driver.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def take_write_lock(connection: Connection) -> None:
        connection.connection.cursor().execute("BEGIN IMMEDIATE")

    return engine


def _migrate(connection: Connection, scripts: ScriptDirectory) -> bool:
    """Says whether it started from nothing."""
    context = MigrationContext.configure(connection)
    found = context.get_current_revision()
    missing = list(scripts.iterate_revisions("head", found))
    with Operations.context(context):
        for script in reversed(missing):
            script.module.upgrade()
            context.stamp(scripts, script.revision)
    return found is None
