import json

import pytest

from tests.rooms.client import Player, Watcher, link_for, play, seat_two
from tests.rooms.site import Site
from tests.server.calls import refusal


def told_count(player, watchers):
    player.until(lambda: player.audience and player.audience["watchers"] == watchers)


@pytest.fixture
def key(backgammon):
    return backgammon[0].allow_watching().json()["key"]


def test_a_watcher_follows_the_game_with_no_moves_invite_or_waiting_link(url, backgammon, key):
    host, guest = backgammon
    early = Watcher(url, key).connect()
    play(backgammon, until=lambda: len(host.actions) > 5 and host.room["dice"]["revealed"][0])
    late = Watcher(url, key).connect()
    for watcher in (early, late):
        watcher.until(lambda: watcher.version == host.version)  # noqa: B023
        assert (watcher.actions, watcher.links, watcher.room) == (host.actions, host.links, host.room)
        assert [frame["moves"] for frame in watcher.frames] == [None] * (len(host.actions) + 1)
        assert watcher.frames[-1] == host.frame
        heard = json.dumps(watcher.heard)
        assert host.invite not in heard
        assert link_for(host.secret, 1, len(host.links)) not in heard
    guest.close()
    early.until(lambda: early.present == [True, False])


def test_a_watcher_is_taken_into_the_next_round(url, cram):
    host, guest = cram
    watcher = Watcher(url, host.allow_watching().json()["key"]).connect()
    play(cram, until=lambda: len(host.actions) == 2)
    watcher.until(lambda: len(watcher.actions) == 2)
    host.act({"type": "offer", "options": {"rows": 2, "columns": 3}})
    guest.until(lambda: guest.room["offer"])
    guest.act({"type": "accept"})
    watcher.until(lambda: watcher.room["round"] == 2)
    assert (watcher.actions, watcher.frames[0]["view"]["columns"]) == ([], 3)


def test_players_see_how_many_watch_and_only_the_host_gets_the_link(url, backgammon, key):
    host, guest = backgammon
    watchers = [Watcher(url, key).connect() for _ in range(3)]
    for player in backgammon:
        told_count(player, 3)
    assert (host.audience["key"], guest.audience["key"]) == (key, None)
    watchers[0].close()
    told_count(guest, 2)
    again = host.other_tab().connect()
    told_count(again, 2)
    watchers[1].until(lambda: watchers[1].watchers == 2)


def test_a_revoked_link_ends_its_watching_and_a_new_one_is_another(url, backgammon, key):
    host, guest = backgammon
    watchers = [Watcher(url, key).connect() for _ in range(2)]
    told_count(guest, 2)
    assert host.allow_watching().json() == {"key": key}
    assert host.allow_watching(False).json() == {"key": None}
    assert [watcher.close_code() for watcher in (*watchers, Watcher(url, key).open())] == [4004] * 3
    guest.until(lambda: not guest.audience["open"])
    assert host.allow_watching().json()["key"] != key
    guest.until(lambda: guest.audience["open"])
    assert guest.audience["watchers"] == 0


def test_a_watcher_can_do_nothing_else(url, backgammon, key):
    host, guest = backgammon
    watcher = Watcher(url, key).connect()
    for message in ({"type": "act", "id": "1", "version": host.version, "act": {"type": "resign"}}, "text"):
        watcher.send(message)
        assert watcher.expect("refused")["code"] == "read_only"
    watcher.settle()
    assert host.connect().status["kind"] == "draw"
    assert refusal(Player(url, key).preview()) == (404, "unknown_room")
    assert Watcher(url, host.invite).open().close_code() == 4004
    stranger = Player(url, host.invite)
    assert refusal(stranger.join()) == (409, "room_full")
    assert refusal(stranger.allow_watching(False)) == (403, "no_seat")
    assert refusal(guest.allow_watching(False)) == (422, "not_host")


def test_a_plain_room_hears_nothing_of_watchers_or_time(cram):
    play(cram)
    assert {each["type"] for player in cram for each in player.heard} == {"snapshot", "presence", "update"}


def test_the_link_outlasts_a_kill_and_admits_only_so_many():
    with Site(prelude="from tablier.rooms.live import watching; watching.MOST_WATCHERS = 2") as site:
        host, _ = seat_two(site.urls, "cram")
        key = host.allow_watching().json()["key"]
        host.act(host.due())
        site.servers[0].kill()
        site.servers[0].start()
        assert [Watcher(site.urls, key).connect().actions for _ in range(2)] == [host.actions] * 2
        assert Watcher(site.urls, key).open().close_code() == 4006
