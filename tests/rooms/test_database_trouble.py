"""A database that is taken, read-only, damaged or not the one meant: the host is told."""

import sqlite3
from contextlib import closing

import psycopg
import pytest

from tablier.rooms.store.database import open_database
from tests.cli.test_serve import assert_refused
from tests.rooms.client import Player, play, seat_two
from tests.server.calls import client_of, refusal
from tests.serving import Server, wait_until

ROOMS_ONLY = {"TABLIER_ENGINE_WORKERS": "0"}


@pytest.fixture
def file(tmp_path):
    """A database with no rooms, and a name long enough to pass for a token."""
    path = tmp_path / "rooms-of-the-club-2026-03-01.sqlite3"
    open_database(f"sqlite:///{path}").dispose()
    return path


def overwrite(file, offset, data):
    with file.open("r+b") as opened:
        opened.seek(offset)
        opened.write(data)


def test_a_second_server_on_one_file_is_refused_until_the_first_is_gone(tablier, tmp_path):
    with Server(env=ROOMS_ONLY) as first:
        players = host, _ = seat_two(first.url, "cram")
        link = tmp_path / "link.db"
        link.symlink_to(first.database)
        refused = tablier("serve", "--port", 0, "--no-browser", "--database", f"sqlite:///{link}")
        assert_refused(refused, "another server", str(link))
        play(players)
        first.kill()
        first.start()
        assert host.connect().status["kind"] == "over"


def test_a_commit_reaches_the_disk_on_macos_too(file):
    with open_database(f"sqlite:///{file}").connect() as connection:
        asked = [connection.exec_driver_sql(f"PRAGMA {name}") for name in ("synchronous", "fullfsync")]
        assert [answer.scalar() for answer in asked] == [2, 1]


def test_a_read_only_file_is_not_ready(file):
    # File modes do not stop root, but SQLite only reads a file whose "write version" it does not know.
    overwrite(file, 18, b"\x03")
    with Server("--database", f"sqlite:///{file}", env=ROOMS_ONLY) as server, client_of(server) as client:
        assert refusal(client.get("/readyz")) == (503, "store_failed")
        assert f"{file.name} failed: attempt to write a readonly database" in server.output


def test_a_read_only_postgresql_is_not_ready_until_it_takes_writes(postgres):
    url = postgres.new_database()
    open_database(url).dispose()
    with psycopg.connect(url, autocommit=True) as admin:
        setting = f"ALTER DATABASE {admin.info.dbname} SET default_transaction_read_only"
        admin.execute(f"{setting} = on")
        with Server("--database", url, env=ROOMS_ONLY) as server, client_of(server) as client:
            assert refusal(client.get("/readyz")) == (503, "store_failed")
            assert "in a read-only transaction" in server.output
            admin.execute(f"{setting} = off")
            wait_until(lambda: client.get("/readyz").is_success, "readiness")


def test_a_damaged_file_is_named_in_the_log(file):
    with closing(sqlite3.connect(file)) as database:
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'rooms'").fetchone()
        (size,) = database.execute("PRAGMA page_size").fetchone()
    overwrite(file, (page - 1) * size, b"\xff" * size)
    with Server("--database", f"sqlite:///{file}", env=ROOMS_ONLY) as server, client_of(server) as client:
        assert refusal(Player(server.url).create("cram")) == (503, "store_failed")
        assert refusal(client.get("/readyz")) == (503, "store_failed")
        assert f"{file.name} failed: database disk image is malformed" in server.output


def test_a_named_database_that_is_new_is_made_with_a_warning(database_url):
    with Server("--database", database_url, env=ROOMS_ONLY) as server:
        (warning,) = [line for line in server.output.splitlines() if '"warning"' in line]
        assert all(word in warning for word in (database_url.rpartition("/")[2], "is new", "--database"))
        assert Player(server.url).create("cram").is_success
        assert "is new" not in server.restart().output


def test_the_usual_database_is_made_without_one(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("tablier.rooms.store.database.user_data_path", lambda *_, **__: tmp_path / "data")
    open_database(None).dispose()
    assert (tmp_path / "data" / "rooms.sqlite3").exists()
    assert "is new" not in caplog.text
