"""What only servers that share a database can get wrong. The other room tests run across two servers too."""

import psycopg
import pytest

from tablier.rooms.store.queries import SILENT_SECONDS
from tablier.rooms.store.wakeups import CHANNEL
from tests.rooms.client import PATIENCE, Player, play, seat_two
from tests.rooms.site import FREQUENT_CHECKS, Site


@pytest.fixture
def database(postgres):
    return postgres.new_database()


def test_moves_cross_servers_as_updates_rather_than_snapshots(postgresql_site):
    players = host, guest = seat_two(postgresql_site.urls, "backgammon")
    assert host.socket.remote_address != guest.socket.remote_address
    for player in players:
        player.heard.clear()
    play(players, until=lambda: len(host.actions) >= 10)
    assert guest.actions == host.actions
    assert {message["type"] for player in players for message in player.heard} == {"update"}


def test_a_player_on_a_killed_server_shows_as_away_and_comes_back_on_another(database):
    with Site(database, FREQUENT_CHECKS) as site, psycopg.connect(database, autocommit=True) as admin:
        players = host, guest = seat_two(site.urls, "cram")
        guests, hosts = sorted(site.servers, key=lambda server: server.port == host.socket.remote_address[1])
        guests.kill()
        # As if that long had passed. Only the live server renews its heartbeat.
        admin.execute("UPDATE servers SET seen_at = seen_at - %s", [SILENT_SECONDS])
        host.until(lambda: host.present == [True, False])
        assert host.act(host.due())["code"] == "player_away"
        guest.url = hosts.url
        guest.connect(resume=True)
        play(players)
        assert host.status["kind"] == "over"


def test_news_arrives_even_when_no_wake_up_does(database):
    with Site(database, FREQUENT_CHECKS) as site, psycopg.connect(database, autocommit=True) as admin:
        host = Player(site.urls)
        host.create("cram")
        host.connect()
        # As a claim whose wake-up was lost.
        admin.execute("UPDATE rooms SET host_epoch = host_epoch + 1, host_tab = 'other'")
        assert host.close_code() == 4001


def test_other_servers_are_woken_only_once_a_seat_is_on_one_of_them(database):
    with Site(database, FREQUENT_CHECKS) as site, psycopg.connect(database, autocommit=True) as admin:
        admin.execute(f"LISTEN {CHANNEL}")
        host, _ = players = seat_two(site.servers[0].url, "cram")

        def wake_ups_so_far():
            """A server's wake-ups come in order, so another room's shows that no more are on their way."""
            marker = Player(site.servers[0].url)
            marker.create("cram")
            marker.connect()
            named = []
            for notice in admin.notifies(timeout=PATIENCE):
                named += notice.payload.split()
                if marker.invite in named:
                    break
            assert marker.invite in named
            return named.count(host.invite)

        wake_ups_so_far()
        play(players, until=lambda: len(host.actions) >= 2)
        assert wake_ups_so_far() == 0

        # As a claim elsewhere that this server hears of only after it has stored another act.
        admin.execute("INSERT INTO servers VALUES ('other', extract(epoch FROM now()) + 600)")
        moved = "guest_epoch = guest_epoch + 1, guest_tab = 'other', guest_server = 'other'"
        admin.execute(f"UPDATE rooms SET {moved} WHERE invite = %s", [host.invite])
        assert players[1].close_code() == 4001
        assert wake_ups_so_far() == 1
        assert host.act(host.due())["type"] == "update"
        assert wake_ups_so_far() == 1
