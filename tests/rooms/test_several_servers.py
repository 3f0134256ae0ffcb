"""What only servers that share a database can get wrong. The other room tests run across two servers too."""

import psycopg
import pytest

from tests.rooms.client import Player, play, seat_two
from tests.rooms.site import Site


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
    with Site(database) as site:
        players = host, guest = seat_two(site.urls, "cram")
        guests, hosts = sorted(site.servers, key=lambda server: server.port == host.socket.remote_address[1])
        guests.kill()
        host.until(lambda: host.present == [True, False])
        assert host.act(host.due())["code"] == "player_away"
        guest.url = hosts.url
        guest.connect(resume=True)
        play(players)
        assert host.status["kind"] == "over"


def test_news_arrives_even_when_no_wake_up_does(database):
    with Site(database) as site, psycopg.connect(database, autocommit=True) as admin:
        host = Player(site.urls)
        host.create("cram")
        host.connect()
        # As a claim whose wake-up was lost.
        admin.execute("UPDATE rooms SET host_epoch = host_epoch + 1, host_tab = 'other'")
        assert host.close_code() == 4001
