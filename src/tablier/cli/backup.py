"""`tablier backup`."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import click

from tablier.games.errors import InputError
from tablier.rooms.store.lock import LOCK_SUFFIX

_COMPANIONS = ("-wal", "-shm", "-journal")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--database",
    metavar="URL",
    envvar="TABLIER_DATABASE",
    show_envvar=True,
    help="The database to copy, as given to `tablier serve`. By default, the file in your data directory.",
)
def backup(file: Path, database: str | None) -> None:
    """Copy the SQLite database of rooms to FILE, even while the site runs."""
    live = _live_file(database)
    try:
        _refuse_live(file, live)
        _copy(live, file)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise InputError("cannot_back_up", f"cannot copy {live} to {file}: {reason}") from error
    click.echo(f"Copied {live} to {file}")


def _live_file(url: str | None) -> Path:
    # Imported late, so that the other commands start without SQLAlchemy.
    from tablier.rooms.store.database import is_postgres, sqlite_file

    if is_postgres(url):
        message = (
            "this command copies SQLite only; for PostgreSQL use `pg_dump --format=custom --file=FILE URL`"
        )
        raise InputError("bad_database", message)
    live = sqlite_file(url)
    if not live.is_file():
        raise InputError("bad_database", f"there is no database at {live}; name it with --database")
    return live.resolve()


def _refuse_live(file: Path, live: Path) -> None:
    own = [Path(f"{live}{suffix}") for suffix in ("", LOCK_SUFFIX, *_COMPANIONS)]
    if file.resolve() in own or (file.exists() and file.samefile(live)):
        raise InputError("bad_file", f"{file} is part of the live database; name another file")
    # SQLite would apply such a log to the new copy, and so damage it.
    if any(Path(f"{file}{suffix}").exists() for suffix in _COMPANIONS):
        raise InputError(
            "bad_file", f"{file} is a database that is in use, or was not closed; name another file"
        )


def _copy(live: Path, file: Path) -> None:
    """The copy takes its name only once it is whole and on the disk."""
    with tempfile.TemporaryDirectory(prefix=".tablier-backup-", dir=file.parent) as folder:
        part = Path(folder, "part")
        part.touch(mode=0o600)
        with (
            closing(sqlite3.connect(f"{live.as_uri()}?mode=ro", uri=True)) as source,
            closing(sqlite3.connect(part)) as copy,
        ):
            # On macOS, a plain fsync stops at the drive's cache.
            copy.execute("PRAGMA fullfsync=ON")
            # In one step, so it reads one moment's state and writers cannot make it start over.
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            if (verdict := copy.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(f"the database is damaged ({verdict})")
        with part.open("r+b") as written:
            os.fsync(written.fileno())
        part.replace(file)
