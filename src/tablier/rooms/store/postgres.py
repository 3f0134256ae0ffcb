"""Connections to PostgreSQL, which several servers may share.

A pooler may lend each transaction another session, so no setting here outlasts its transaction.
"""

from typing import TYPE_CHECKING, TypeAlias

from sqlalchemy import URL, Connection, Engine, create_engine, event

from tablier.games.errors import InputError

if TYPE_CHECKING:
    import psycopg

# The driver is an optional extra.
Driver: TypeAlias = "psycopg.Connection"

# So that a connection to a machine that has vanished fails, rather than hangs. The URL's own values win.
_TIMEOUTS = {
    "connect_timeout": "5",
    "tcp_user_timeout": "10000",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "client_encoding": "utf8",
}
# SET LOCAL, as an expression. With this off, a crash loses acknowledged commits. Any stricter setting stays.
COMMIT_DURABLY = (
    "CASE current_setting('synchronous_commit')"
    " WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END"
)
# A server that freezes in a transaction must not keep its rooms locked.
_BEGIN = f"BEGIN; SET LOCAL idle_in_transaction_session_timeout = '10s'; SELECT {COMMIT_DURABLY}"


def ignore_notice(_: object) -> None:
    """A pooler may lend out a session that listens. With no handler, the driver would hoard what it hears."""


def postgres_engine(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={**_TIMEOUTS, **url.query})
    try:
        engine = create_engine(url, hide_parameters=True)
    except ImportError as error:
        message = "PostgreSQL needs the extra: pip install '.[postgres]' in Tablier's folder"
        raise InputError("bad_database", message) from error

    @event.listens_for(engine, "connect")
    def set_up(driver: Driver, _: object) -> None:
        # Left to itself, the driver wraps even a lone statement in BEGIN and COMMIT.
        driver.autocommit = True
        driver.add_notify_handler(ignore_notice)
        # Prepared statements belong to a session too. A pooler greets its clients with a made-up process id.
        if driver.execute("SELECT pg_backend_pid()").fetchone() != (driver.info.backend_pid,):
            driver.prepare_threshold = None

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.connection.cursor().execute(_BEGIN)

    return engine
