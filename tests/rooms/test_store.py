import asyncio
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import func, make_url, select

from tablier.events.store.schema import events
from tablier.games.errors import IllegalError
from tablier.games.registry import GAMES
from tablier.rooms.errors import ReplacedError, UnknownRoomError
from tablier.rooms.rules.acts import OfferRound, PlayMove, Rename
from tablier.rooms.rules.room import MOST_ACTS, MOST_ACTS_TO_START, apply
from tablier.rooms.rules.rounds import admit, open_room
from tablier.rooms.store.database import MIGRATIONS, open_database
from tablier.rooms.store.postgres import postgres_engine
from tablier.rooms.store.schema import acts, rooms
from tablier.rooms.store.state import read_room, write_room
from tablier.rooms.store.transactions import Store
from tablier.rooms.wire import Act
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


async def rename(store, claim, act_id, room):
    """The room after the act, or None if the store would not take it."""
    act = Act(id=act_id, version=room.version, act=Rename(name="Ana"))
    change = apply(room, 0, act.act, (True, True), str)
    return change.room if await store.save(claim, act, change) else None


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
    claim, room, _ = await store.claim(invite, "host", "tab", resume=False)
    clock.now += 6 * DAY
    room = await rename(store, claim, "first", room)
    clock.now += 6 * DAY
    assert (await store.load(invite)).names == ("Ana", "")
    clock.now += DAY
    assert not await rename(store, claim, "second", room)


@pytest.mark.anyio
async def test_the_sweep_deletes_expired_rooms_with_their_acts_and_no_others(store, engine, clock):
    claim, room, _ = await store.claim(await new_room(store), "host", "tab", resume=False)
    await rename(store, claim, "act", room)
    clock.now += 4 * DAY
    younger = await new_room(store, "another host")
    clock.now += 4 * DAY
    await store.expiry.sweep()
    assert (count(engine, rooms), count(engine, acts)) == (1, 0)
    await store.load(younger)


@pytest.mark.anyio
async def test_a_replaced_connection_can_store_nothing(store):
    invite = await new_room(store)
    earlier, room, _ = await store.claim(invite, "host", "one", resume=False)
    await store.claim(invite, "host", "two", resume=False)
    assert not await rename(store, earlier, "act", room)
    with pytest.raises(ReplacedError):
        await store.find_act(earlier, "act")


@pytest.mark.anyio
async def test_a_tab_keeps_its_seat_through_an_old_backup_and_then_a_newer_one(store, engine):
    invite, epoch = await new_room(store), 5
    for backed_up in (1, 4):
        with engine.begin() as connection:
            connection.execute(rooms.update().values(host_epoch=backed_up, host_tab="earlier"))
        claim, _, _ = await store.claim(invite, "host", "tab", resume=True, last_epoch=epoch)
        epoch = claim.epoch
    await store.claim(invite, "host", "phone", resume=False)
    with pytest.raises(ReplacedError):
        await store.claim(invite, "host", "tab", resume=True, last_epoch=epoch)
    await store.claim(invite, "host", "tab", resume=False, last_epoch=10**30)


@pytest.mark.anyio
async def test_acts_that_share_a_commit_are_each_judged_alone(store, engine):
    held = [await store.claim(await new_room(store, str(n)), str(n), "tab", resume=False) for n in range(5)]
    await store.claim(held[2][0].invite, "2", "another tab", resume=False)
    saved = await asyncio.gather(*(rename(store, claim, "act", room) for claim, room, _ in held))
    assert [bool(room) for room in saved] == [True, True, False, True, True]
    assert count(engine, acts) == 4


@pytest.mark.anyio
async def test_acts_that_wait_together_are_one_transaction_in_postgresql(postgres):
    engine = open_database(postgres.new_database())
    with Store(engine) as store:
        held = [
            await store.claim(await new_room(store, token), token, "tab", resume=False) for token in "abc"
        ]
        await asyncio.gather(*(rename(store, claim, "act", room) for claim, room, _ in held))
        with engine.connect() as connection:
            writers = connection.exec_driver_sql(
                "SELECT xmin FROM acts UNION ALL SELECT xmin FROM rooms"
            ).all()
    assert (len(writers), len(set(writers))) == (6, 1)


def test_the_migrations_give_the_schema_that_the_code_uses(engine):
    with engine.connect() as connection:
        missing = compare_metadata(MigrationContext.configure(connection), events.metadata)
    only_when_shared = [("add_index", "acts_by_version")] if engine.dialect.name == "sqlite" else []
    assert [(change, part.name) for change, part in missing] == only_when_shared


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


def test_a_postgresql_database_that_is_newer_or_missing_is_refused_without_its_password(tablier, postgres):
    url = postgres.new_database().replace("tablier@", "tablier:sesame@")
    with open_database(url).begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    for database, why in ((url, "newer release"), (url + "_misspelt", "does not exist")):
        refused = tablier("serve", "--port", "0", "--database", database)
        assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
        assert why in refused.stderr
        assert "sesame" not in refused.stderr


def test_servers_that_start_together_migrate_once(postgres):
    url = postgres.new_database()
    code = f"from tablier.rooms.store.database import open_database; open_database({url!r})"
    starting = [subprocess.Popen([sys.executable, "-c", code]) for _ in range(3)]
    assert [process.wait() for process in starting] == [0, 0, 0]


def test_a_file_that_is_no_database_is_refused_untouched(tablier, tmp_path):
    file = tmp_path / "letter.txt"
    file.write_text("Dear host, " * 50)
    refused = tablier("serve", "--port", "0", "--database", f"sqlite:///{file}")
    assert (refused.returncode, file.read_text()) == (2, "Dear host, " * 50)
    assert "not a database" in refused.stderr


def test_a_database_of_version_1_opens_whole_and_its_game_goes_on():
    server = Server("--engine-workers", 0)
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


def test_a_postgresql_database_of_version_1_migrates_with_its_room_in_mid_game(postgres):
    url = postgres.new_database()
    engine, scripts = postgres_engine(make_url(url)), ScriptDirectory(MIGRATIONS)
    with closing(sqlite3.connect(":memory:")) as sample, engine.begin() as db:
        context = MigrationContext.configure(db)
        with Operations.context(context):
            scripts.get_revision("0001").module.upgrade()
        context.stamp(scripts, "0001")
        sample.row_factory = sqlite3.Row
        sample.executescript(SAMPLE.read_text())
        sample.execute("UPDATE rooms SET active_at = strftime('%s')")
        for table in (rooms, acts):
            rows = [dict(row) for row in sample.execute(f"SELECT * FROM {table.name}")]
            db.execute(table.insert(), rows)
    engine.dispose()
    with Server("--engine-workers", 0, env={"TABLIER_DATABASE": url}) as server:
        players = host, _ = [Player(server.url, rows[0]["invite"], secret * 64).connect() for secret in "ab"]
        assert (host.room["names"], len(host.actions)) == (["Ana", "Борис"], 4)
        play(players, until=lambda: len(host.actions) == 8)
        assert len(host.links) >= 4


def test_the_stored_states_of_rooms_with_a_pace_open_whole():
    for name in ("clock", "any-time", "club-table"):
        text = (SAMPLE.parent / f"room-state-{name}.json").read_text(encoding="utf-8")
        assert json.loads(write_room(read_room(text, 1))) == json.loads(text)


def test_a_much_used_room_starts_no_new_round_but_can_finish_its_last():
    room = admit(open_room(GAMES["cram"], {}, "", "nonce"), "")._replace(version=MOST_ACTS_TO_START)
    move = PlayMove(move=[[0, 0], [0, 1]])
    assert apply(room, 0, move, (True, True), str).action
    for used, act in ((room, OfferRound(options={})), (room._replace(version=MOST_ACTS), move)):
        with pytest.raises(IllegalError, match="make another"):
            apply(used, 0, act, (True, True), str)
