"""Connections to PostgreSQL, which several servers may share."""

from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event

from tablier.games.errors import InputError

# So that a connection to a machine that has vanished fails, rather than hangs. The URL's own values win.
_TIMEOUTS = {
    "connect_timeout": "5",
    "tcp_user_timeout": "10000",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "client_encoding": "utf8",
}
_SESSION = (
    # A server that freezes in a transaction must not keep its rooms locked.
    "SET idle_in_transaction_session_timeout = '10s'",
    # With this off, a crash loses commits that were acknowledged. Any stricter setting stays.
    "SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') = 'off'",
)


def postgres_engine(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={**_TIMEOUTS, **url.query})
    try:
        engine = create_engine(url, hide_parameters=True)
    except ImportError as error:
        message = "PostgreSQL needs the extra: pip install '.[postgres]' in Tablier's folder"
        raise InputError("bad_database", message) from error

    @event.listens_for(engine, "connect")
    def set_up(driver: Any, _: object) -> None:
        # Left to itself, the driver wraps even a lone statement in BEGIN and COMMIT.
        driver.autocommit = True
        for statement in _SESSION:
            driver.execute(statement)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.connection.cursor().execute("BEGIN")

    return engine
