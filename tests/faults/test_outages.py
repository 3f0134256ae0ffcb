"""A store that fails refuses the act, loses nothing, and works again with no restart of the server."""

import os
import signal
import sys
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psycopg
import pytest

from bench.faults.checker import read_stored
from bench.faults.servers import SETTINGS
from tests.rooms.client import Player, play, seat_two
from tests.serving import Server, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these faults are made with Linux's calls")


@contextmanager
def full_disk(server):
    import resource

    # The write-ahead log may not grow. Only the soft limit is set, so that any user can lift it.
    pid, size = server.process.pid, Path(f"{server.database}-wal").stat().st_size
    before = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, before[1]))
    yield
    resource.prlimit(pid, resource.RLIMIT_FSIZE, before)


@contextmanager
def stopped(postgres, _url):
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()


@contextmanager
def frozen(postgres, url):
    """Its sockets stay open, and nothing answers on them."""
    postmaster = int((postgres.folder / "data" / "postmaster.pid").read_text().split()[0])
    with ExitStack() as thaw:

        def freeze(pid):
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGSTOP)
                thaw.callback(os.kill, pid, signal.SIGCONT)

        with psycopg.connect(url) as db:
            freeze(postmaster)
            for (pid,) in db.execute("SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()"):
                freeze(pid)
        yield


def get_through(outage, server, database):
    host, guest = players = seat_two(server.url, "cram")
    play(players, until=lambda: len(host.actions) == 2)
    before, move, version = list(host.actions), host.due(), host.version

    with outage:
        refusal = host.act(move, "the-move")
        assert (refusal["type"], refusal.get("code")) == ("refused", "store_failed")
        assert "cannot use its database" in refusal["message"]
        guest.settle()
        assert host.actions == guest.actions == before

    # As a page does, over the same socket.
    wait_until(lambda: host.act(move, "the-move", version)["type"] != "refused", "the store to recover")
    for player in players:
        player.until(lambda player=player: player.version > version and all(player.present))
    play(players)
    stored = read_stored(database, host.invite)
    assert host.status["kind"] == "over"
    assert host.actions == guest.actions
    assert host.actions[:3] == [*before, move]
    assert len(stored.acts) == len(host.actions)
    assert [row.version for row in stored.acts if row.id == "the-move"] == [version + 1]


@pytest.fixture(autouse=True)
def _hang_up():
    yield
    Player.close_all()


def test_a_full_disk():
    with Server(env=SETTINGS) as server:
        get_through(full_disk(server), server, f"sqlite:///{server.database}")


@pytest.mark.parametrize("outage", [stopped, frozen])
def test_an_unreachable_database(postgres, outage):
    url = postgres.new_database()
    impatient = "from tablier.rooms.store import writer; writer.PATIENCE_SECONDS = 3"
    with Server("--database", url, env=SETTINGS, prelude=impatient, fresh=False) as server:
        get_through(outage(postgres, url), server, url)
