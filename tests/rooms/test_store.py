import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import func, select

from tablier.games.registry import GAMES
from tablier.rooms.database import open_database
from tablier.rooms.errors import ReplacedError, UnknownRoomError
from tablier.rooms.room import apply, open_room
from tablier.rooms.schema import acts, metadata, rooms
from tablier.rooms.store import Store
from tablier.rooms.wire import Rename
from tests.rooms.client import Player, play
from tests.serving import Server

DAY = 24 * 60 * 60
SAMPLE = Path(__file__).parent.parent / "samples" / "rooms-v1.sql"


class Clock:
    now = 1_800_000_000

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def engine(database_url):
    return open_database(database_url)


@pytest.fixture
def store(engine, clock):
    with Store(engine, clock) as store:
        yield store


async def new_room(store, token="host"):
    return await store.create(token, open_room(GAMES["cram"], {}, "", "nonce"))


def renamed(room):
    return apply(room, 0, Rename(name="Ana"), (True, True), "nonce")


def count(engine, table):
    with engine.connect() as connection:
        return connection.scalar(select(func.count()).select_from(table))


@pytest.mark.anyio
async def test_a_room_expires_after_seven_days_and_looking_at_it_is_no_activity(store, clock):
    invite = await new_room(store)
    clock.now += 7 * DAY - 1
    await store.load(invite)
    clock.now += 1
    for access in (store.load(invite), store.join(invite, "guest", "")):
        with pytest.raises(UnknownRoomError):
            await access


@pytest.mark.anyio
async def test_connecting_and_acting_each_renew_a_room(store, clock):
    invite = await new_room(store)
    clock.now += 6 * DAY
    claim, room = await store.claim(invite, "host", "tab", resume=False)
    clock.now += 6 * DAY
    assert await store.save(claim, "first", change := renamed(room))
    clock.now += 6 * DAY
    assert (await store.load(invite)).names == ("Ana", "")
    clock.now += DAY
    assert not await store.save(claim, "second", renamed(change.room))


@pytest.mark.anyio
async def test_the_sweep_deletes_expired_rooms_with_their_acts_and_no_others(store, engine, clock):
    claim, room = await store.claim(await new_room(store), "host", "tab", resume=False)
    await store.save(claim, "act", renamed(room))
    clock.now += 4 * DAY
    younger = await new_room(store, "another host")
    clock.now += 4 * DAY
    await store.sweep()
    assert (count(engine, rooms), count(engine, acts)) == (1, 0)
    await store.load(younger)


@pytest.mark.anyio
async def test_a_replaced_connection_can_store_nothing(store):
    invite = await new_room(store)
    earlier, room = await store.claim(invite, "host", "one", resume=False)
    await store.claim(invite, "host", "two", resume=False)
    assert not await store.save(earlier, "act", renamed(room))
    with pytest.raises(ReplacedError):
        await store.recall(earlier, "act")


def test_the_migrations_give_the_schema_that_the_code_uses(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_release_is_refused_untouched(tablier, tmp_path):
    file = tmp_path / "rooms.db"
    open_database(f"sqlite:///{file}").dispose()
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    before = file.read_bytes()
    refused = tablier("serve", "--port", "0", "--database", f"sqlite:///{file}")
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert "newer release" in refused.stderr
    assert file.read_bytes() == before


def test_a_file_that_is_no_database_is_refused_untouched(tablier, tmp_path):
    file = tmp_path / "letter.txt"
    file.write_text("Dear host, " * 50)
    refused = tablier("serve", "--port", "0", "--database", f"sqlite:///{file}")
    assert (refused.returncode, file.read_text()) == (2, "Dear host, " * 50)
    assert "not a database" in refused.stderr


def test_a_database_of_version_1_opens_whole_and_its_game_goes_on():
    server = Server()
    with closing(sqlite3.connect(server.database)) as database, database:
        database.executescript(SAMPLE.read_text())
        database.execute("UPDATE rooms SET active_at = strftime('%s')")
        (invite,) = database.execute("SELECT invite FROM rooms").fetchone()
    with server:
        players = host, _ = [Player(server.url, invite, secret * 64).connect() for secret in "ab"]
        assert (host.room["names"], len(host.actions), len(host.links)) == (["Ana", "Борис"], 4, 2)
        assert host.room["offer"] == {"seat": 1, "options": {}}
        play(players, until=lambda: len(host.actions) == 8)
        assert len(host.links) >= 4
