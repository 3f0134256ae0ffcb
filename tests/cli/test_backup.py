"""`tablier backup`, and a restore."""

import sqlite3
from contextlib import closing

import pytest

from tests.cli.test_serve import assert_refused
from tests.rooms.client import Player, play, seat_two
from tests.serving import Server

ROOMS_ONLY = {"TABLIER_ENGINE_WORKERS": "0"}


def test_a_game_goes_on_from_the_backup_of_a_live_site(tablier, tmp_path):
    copy = tmp_path / "copy #1.sqlite3"
    copy.write_text("yesterday's")
    with Server(env=ROOMS_ONLY) as server:
        players = seat_two(server.url, "cram")
        play(players, until=lambda: len(players[0].actions) == 4)
        kept = list(players[0].actions)
        assert tablier("backup", copy, "--database", f"sqlite:///{server.database}").returncode == 0
        play(players)
    assert list(tmp_path.iterdir()) == [copy]
    with Server("--database", f"sqlite:///{copy}", env=ROOMS_ONLY) as restored:
        host, guest = (Player(restored.url, old.invite, old.secret).connect() for old in players)
        assert host.actions == guest.actions == kept
        host.until(lambda: all(host.present))
        play([host, guest])
        assert host.status["kind"] == "over"
    Player.close_all()


@pytest.mark.parametrize(
    ("file", "database", "words"),
    [
        ("live", "sqlite:///live", "live database"),
        ("live-wal", "sqlite:///live", "live database"),
        ("live-lock", "sqlite:///live", "live database"),
        ("old", "sqlite:///junk", "not a database"),
        ("old", "sqlite:///absent", "no database"),
        ("old", "postgresql://me:hunter2@localhost/rooms", "pg_dump"),
    ],
)
def test_a_refused_backup_changes_no_file(tablier, tmp_path, monkeypatch, file, database, words):
    monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect("live")) as live:
        live.execute("CREATE TABLE rooms (invite)")
    for name in ("old", "junk"):
        (tmp_path / name).write_text(name * 100)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    finished = tablier("backup", file, "--database", database)
    assert_refused(finished, words)
    assert "hunter2" not in finished.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
