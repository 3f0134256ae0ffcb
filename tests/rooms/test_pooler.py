"""PostgreSQL behind a real PgBouncer, which in transaction mode lends one session to all its clients."""

import psycopg
import pytest

from tablier.rooms.store.database import open_database
from tests.rooms.client import play, seat_two
from tests.rooms.site import FREQUENT_CHECKS, Site

# Notes how each change to a room is committed, at the moment of its commit.
WITNESS = """
CREATE TABLE commits (durability text);
CREATE FUNCTION witness() RETURNS trigger LANGUAGE plpgsql AS
    $$ BEGIN INSERT INTO commits VALUES (current_setting('synchronous_commit')); RETURN NULL; END $$;
CREATE CONSTRAINT TRIGGER witness AFTER INSERT OR UPDATE ON rooms
    INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION witness();
"""
SESSION = """
SELECT name, setting FROM pg_settings WHERE source = 'session' AND name <> 'client_encoding'
UNION ALL SELECT name, statement FROM pg_prepared_statements
UNION ALL SELECT locktype, mode FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()
"""


@pytest.mark.parametrize(("usual", "used"), [("on", "on"), ("off", "on"), ("remote_apply", "remote_apply")])
def test_every_move_is_durable_and_no_setting_stays_in_the_session(postgres, pgbouncer, usual, used):
    direct = postgres.new_database()
    with psycopg.connect(direct, autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {admin.info.dbname} SET synchronous_commit = {usual}")
        with postgres.pooled(pgbouncer, direct, "transaction", sessions=1) as url, Site(url) as site:
            admin.execute(WITNESS)
            players = host, _ = seat_two(site.servers[0].url, "cram")
            play(players)
            assert host.status["kind"] == "over"
            assert admin.execute("SELECT DISTINCT durability FROM commits").fetchall() == [(used,)]
            with psycopg.connect(url, autocommit=True) as neighbour:
                assert neighbour.execute(SESSION).fetchall() == []
            assert not any('"error"' in server.output for server in site.servers)


@pytest.mark.filterwarnings("ignore:using 'notifies")
def test_wake_ups_do_not_pile_up_in_a_connection_that_is_lent_a_listening_session(postgres, pgbouncer):
    with (
        postgres.pooled(pgbouncer, postgres.new_database(), "transaction", sessions=1) as url,
        psycopg.connect(url, autocommit=True) as listener,
        open_database(url).connect() as connection,
    ):
        listener.execute("LISTEN news")
        driver = connection.connection.driver_connection
        driver.execute("NOTIFY news")
        assert list(driver.notifies(timeout=0)) == []


@pytest.mark.parametrize("mode", ["transaction", "session"])
def test_moves_cross_servers(postgres, pgbouncer, mode):
    with (
        postgres.pooled(pgbouncer, postgres.new_database(), mode, sessions=6) as url,
        Site(url, FREQUENT_CHECKS) as site,
    ):
        players = host, guest = seat_two(site.urls, "cram")
        assert host.socket.remote_address != guest.socket.remote_address
        play(players, until=lambda: len(host.actions) == 1)
        assert guest.actions == host.actions != []
