"""A room whose game token this release cannot read is rebuilt from its acts."""

import json
import secrets
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import NullPool, create_engine, func, select

from tablier.rooms.store.database import open_database
from tablier.rooms.store.schema import acts, rooms
from tablier.rooms.store.transactions import Store
from tablier.rooms.store.wakeups import CHANNEL
from tests.rooms.client import Player, play, seat_two
from tests.server.calls import refusal
from tests.serving import wait_until

SAMPLE = Path(__file__).parent.parent / "samples" / "rooms-v1.sql"
ILLEGAL_MOVE = '{"type":"move","move":[[24,1]]}'


def of_another_version(token):
    return "0" + token[token.index(".") :]


def cut_short(token):
    return token[:40]


class Database:
    """Changes stored rooms behind the server's back."""

    def __init__(self, url):
        self.engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"), poolclass=NullPool)

    def run(self, statement):
        with self.engine.begin() as db:
            db.execute(statement)

    def add_sample(self):
        """Under a new invite, in place of any earlier copy."""
        invite = secrets.token_hex(8)
        with closing(sqlite3.connect(":memory:")) as sample:
            sample.row_factory = sqlite3.Row
            sample.executescript(SAMPLE.read_text(encoding="utf-8"))
            (room,), its_acts = (
                [{**row, "invite": invite} for row in sample.execute(query)]
                for query in ("SELECT * FROM rooms", "SELECT * FROM acts")
            )
        self.run(rooms.delete().where(rooms.c.host_token_hash == room["host_token_hash"]))
        self.run(rooms.insert().values(room | {"active_at": int(time.time())}))
        self.run(acts.insert().values(its_acts))
        return invite

    def state(self, invite):
        with self.engine.connect() as db:
            return db.scalar(select(rooms.c.state).where(rooms.c.invite == invite))

    def token(self, invite):
        return json.loads(self.state(invite))["table"]

    def set_state(self, invite, text):
        self.run(rooms.update().where(rooms.c.invite == invite).values(state=text))

    def spoil_token(self, invite, spoil=of_another_version):
        """Gives the token as it was."""
        token = self.token(invite)
        self.set_state(invite, self.state(invite).replace(token, spoil(token)))
        assert self.token(invite) != token
        return token


@pytest.fixture
def database(site):
    return Database(site.database)


def sample_players(url, invite):
    return [Player(url, invite, secret * 64) for secret in "ab"]


def last_move_of_sample(invite):
    return (acts.c.invite == invite) & (acts.c.version == 9)


def connect_both(players):
    for player in players:
        player.connect()
    for player in players:
        player.until(lambda: all(player.present))  # noqa: B023


@pytest.mark.parametrize("spoil", [of_another_version, cut_short])
def test_the_players_find_their_game_and_play_on(url, database, spoil):
    invite = database.add_sample()
    token = database.spoil_token(invite, spoil)
    players = host, _ = sample_players(url, invite)
    connect_both(players)
    assert (host.frame["state"], len(host.actions), len(host.links)) == (token, 4, 2)
    assert (host.room["names"], host.room["offer"]) == (["Ana", "Борис"], {"seat": 1, "options": {}})
    play(players, until=lambda: len(host.actions) == 8)
    assert len(host.actions) == 8


def test_a_preview_rebuilds_the_state_and_stores_it(url, database):
    invite = database.add_sample()
    token = database.spoil_token(invite)
    assert Player(url, invite).preview().json()["names"] == ["Ana", "Борис"]
    assert database.token(invite) == token


def test_a_later_round_is_rebuilt_from_its_own_acts_even_when_resigned(url, database):
    players = host, guest = sample_players(url, database.add_sample())
    connect_both(players)
    host.act({"type": "accept"})
    for player in players:
        player.expect("snapshot")
    play(players, until=lambda: len(host.actions) >= 3)
    guest.act({"type": "resign"}, "resign")
    token = database.spoil_token(host.invite)
    assert guest.act({"type": "resign"}, "resign")["type"] == "ack"
    assert database.token(host.invite) == token
    assert (host.connect().room["round"], host.status["reason"]) == (2, "resign")


def test_a_guest_can_join_a_room_whose_host_has_changed_its_options(url, database):
    host = Player(url)
    host.create("cram")
    host.connect().act({"type": "offer", "options": {"rows": 3, "columns": 4}})
    token = database.spoil_token(host.invite)
    assert Player(url, host.invite).join().json() == {"seat": 1}
    assert database.token(host.invite) == token


def test_a_server_that_another_wakes_rebuilds_the_state(postgresql_site):
    database = Database(postgresql_site.database)
    players = host, _ = sample_players(postgresql_site.urls, database.add_sample())
    connect_both(players)
    token = database.spoil_token(host.invite)
    database.run(select(func.pg_notify(CHANNEL, f"other {host.invite}")))
    wait_until(lambda: database.token(host.invite) == token, "the rebuilt state")
    play(players, until=lambda: len(host.actions) == 8)
    assert len(host.actions) == 8


@pytest.mark.anyio
async def test_a_backup_of_an_old_state_opens(tablier, tmp_path):
    live, copy = f"sqlite:///{tmp_path / 'live.db'}", tmp_path / "copy.db"
    open_database(live).dispose()
    database = Database(live)
    invite = database.add_sample()
    token = database.spoil_token(invite)
    assert tablier("backup", copy, "--database", live).returncode == 0
    with Store(open_database(f"sqlite:///{copy}")) as store:
        assert (await store.load(invite)).table.to_token() == token


@pytest.mark.parametrize(
    "damage",
    [
        lambda invite: acts.update().where(last_move_of_sample(invite)).values(action=ILLEGAL_MOVE),
        lambda invite: acts.update().where(last_move_of_sample(invite)).values(action="{"),
        lambda invite: acts.delete().where(last_move_of_sample(invite)),
        lambda invite: rooms.update().where(rooms.c.invite == invite).values(state="{"),
    ],
    ids=["illegal act", "unreadable act", "missing act", "unreadable room"],
)
def test_a_room_that_cannot_be_rebuilt_says_so_is_left_as_it_is_and_harms_no_other(url, database, damage):
    others = seat_two(url, "cram")
    invite = database.add_sample()
    database.spoil_token(invite)
    database.run(damage(invite))
    before = database.state(invite)
    host, _ = sample_players(url, invite)
    assert refusal(host.preview()) == (410, "damaged_room")
    assert host.hello().close_code() == 4005
    assert database.state(invite) == before
    assert others[0].act(others[0].due())["type"] == "update"


def test_acts_that_do_not_replay_end_the_connection_even_if_the_token_is_good(url, database):
    invite = database.add_sample()
    database.run(acts.update().where(last_move_of_sample(invite)).values(action=ILLEGAL_MOVE))
    host, _ = sample_players(url, invite)
    assert host.hello().close_code() == 4005
