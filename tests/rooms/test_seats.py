import base64
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.rooms.client import Player, play, seat_two
from tests.serving import Server


def host_of_a_room(url):
    host = Player(url)
    host.create("cram").raise_for_status()
    return host


def test_an_invite_has_128_random_bits_and_asking_again_gives_the_same_room(url):
    host = host_of_a_room(url)
    invite = host.invite
    assert len(base64.urlsafe_b64decode(invite + "==")) == 16
    assert host.create("cram").json() == {"invite": invite}
    assert host_of_a_room(url).invite != invite


def test_fetching_the_invite_takes_no_seat_and_the_page_is_private(url):
    host = host_of_a_room(url)
    page = httpx.get(f"{url}/room/{host.invite}")
    assert (page.headers["X-Robots-Tag"], page.headers["Referrer-Policy"]) == ("noindex", "no-referrer")
    assert host.preview().json()["full"] is False
    assert Player(url, host.invite).join().json() == {"seat": 1}


def test_a_room_tells_whose_turn_it_is_from_the_join_to_the_end(url):
    assert host_of_a_room(url).preview().json()["turn"] is None
    host, guest = seat_two(url, "cram", {"rows": 2, "columns": 2})
    assert host.preview().json()["turn"] == 0
    play([host, guest], until=lambda: host.status["seat"] == 1)
    assert host.preview().json()["turn"] == 1
    play([host, guest])
    assert host.preview().json()["turn"] is None


def test_of_many_who_join_at_once_one_is_the_guest_and_may_ask_again(url):
    host = host_of_a_room(url)
    guests = [Player(url, host.invite) for _ in range(6)]
    with ThreadPoolExecutor(len(guests)) as threads:
        statuses = [answer.status_code for answer in threads.map(Player.join, guests)]
    assert sorted(statuses) == [200, 409, 409, 409, 409, 409]
    assert guests[statuses.index(200)].join().json() == {"seat": 1}
    assert host.join().json() == {"seat": 0}


def test_the_invite_alone_gives_no_seat(url, cram):
    host, guest = cram
    assert Player(url, host.invite).hello().close_code() == 4003
    assert Player(url, "no-such-room").hello().close_code() == 4004
    play([host, guest], until=lambda: len(guest.actions) == 2)


def test_a_second_tab_replaces_the_first_which_cannot_come_back_unasked(cram):
    host, first = cram
    second = first.other_tab().connect()
    assert first.close_code() == 4001
    assert first.hello(resume=True).close_code() == 4001
    host.settle()
    assert host.present == [True, True]
    play([host, second], until=lambda: len(host.actions) == 2)


def test_a_socket_that_died_in_silence_holds_no_seat(cram):
    host, guest = cram
    guest.connect(resume=True)  # The old socket is still open.
    play([host, guest], until=lambda: len(host.actions) == 2)


def test_a_late_hello_from_a_tabs_abandoned_socket_does_not_shut_that_tab_out(cram):
    host, guest = cram
    live = guest.socket
    guest.connect(resume=True).socket = live
    assert guest.close_code() == 1013
    guest.connect(resume=True)
    host.until(lambda: all(host.present))


def test_a_silent_socket_comes_to_show_as_away(cram):
    host, guest = cram
    # From here on the guest's pongs go nowhere, and the server sees no close.
    held_open, nowhere = guest.socket.socket, socket.socketpair()
    guest.socket.socket = nowhere[0]
    host.until(lambda: host.present == [True, False])
    assert held_open.fileno() >= 0
    for end in (held_open, *nowhere):
        end.close()


def test_only_the_sites_own_pages_may_open_a_socket():
    with Server("--public-url", "https://games.example.org") as server:
        host = host_of_a_room(server.url)
        # The second is a proxy that ended TLS and kept the Host; the third, one that did not keep it.
        for own in (server.url, server.url.replace("http", "https"), "https://games.example.org"):
            host.connect(origin=own).close()
        for foreign in ("https://example.org", "http://games.example.org", "http://127.0.0.1:1", "null"):
            with pytest.raises(InvalidStatus, match="403"):
                host.open(origin=foreign)


def test_the_server_keeps_no_token_and_logs_no_invite():
    with Server() as server:
        players = seat_two(server.url, "cram")
        play(players)
        server.stop()
        stored = b"".join(file.read_bytes() for file in server.database.parent.glob("rooms.sqlite3*"))
        assert players[0].invite.encode() in stored
        assert not any(player.token.encode() in stored for player in players)
        assert not any(text in server.output for player in players for text in (player.token, player.invite))


@pytest.mark.parametrize(
    ("game", "options", "name"),
    [
        ("chess", {}, ""),
        ("cram", {"rows": 9}, ""),
        ("cram", {"blocked": [[0, 0]]}, ""),
        ("cram", [1], ""),
        ("cram", {}, "x" * 25),
        ("cram", {}, "a\0b"),
    ],
)
def test_a_room_that_cannot_be_is_refused(url, game, options, name):
    assert Player(url).create(game, options, name).status_code == 400
