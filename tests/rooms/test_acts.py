import json

import pytest

from tests.rooms.client import Player, link_for, play, seat_two
from tests.rooms.site import Site


def lay(*squares):
    return {"type": "move", "move": squares}


CORNER = lay((0, 0), (0, 1))


def commit_both(host, guest):
    for player, other in ((host, guest), (guest, host)):
        player.act(player.due())
        other.until(lambda: other.version == player.version)  # noqa: B023


def test_a_repeated_id_gets_the_stored_result_even_on_another_connection(cram):
    host, _ = cram
    before = host.version
    host.act(CORNER, "one")
    for _ in range(2):
        assert host.act(CORNER, "one", before) == {"type": "ack", "id": "one", "version": before + 1}
        assert host.act({"type": "resign"}, "one")["type"] == "ack"
        host.connect()
    assert len(host.actions) == 1


def test_a_stale_act_gets_a_reason_and_the_current_state(cram):
    host, guest = cram
    before = guest.version
    host.act(CORNER)
    assert guest.act({"type": "resign"}, version=before)["code"] == "stale"
    assert guest.expect("snapshot")["room"]["version"] == before + 1


def test_a_player_cannot_move_for_the_other_and_only_the_mover_gets_the_moves(cram):
    host, guest = cram
    assert guest.act(CORNER)["code"] == "not_your_turn"
    assert guest.frame["moves"] is None
    assert host.act(CORNER)["frame"]["moves"] is None
    assert guest.expect("update")["frame"]["moves"]


def test_moves_wait_for_an_absent_player_but_resigning_does_not(cram):
    host, guest = cram
    guest.close()
    host.until(lambda: not all(host.present))
    assert host.act(CORNER)["code"] == "player_away"
    assert host.act({"type": "resign"})["frame"]["status"]["winner"] == 1


@pytest.mark.parametrize(
    ("act", "code"),
    [
        (lay((0, 0), (1, 1)), "not_adjacent"),
        (lay((0, 0)), "malformed"),
        ({"type": "chance", "values": [6, 6]}, "malformed"),
        ({"type": "end", "winner": 0, "points": 3, "reason": "resign"}, "malformed"),
        ({"type": "resign", "seat": 1}, "malformed"),
        ({"type": "accept"}, "no_offer"),
        ({"type": "offer", "options": {"rows": 99}}, "malformed"),
        ({"type": "reveal", "link": "0" * 64}, "not_needed"),
    ],
)
def test_a_refused_act_says_why_and_changes_nothing(cram, act, code):
    host, _ = cram
    assert host.act(act)["code"] == code
    assert host.act(CORNER)["type"] == "update"


def test_nonsense_is_refused_and_an_oversized_message_ends_the_connection(cram):
    host, _ = cram
    for nonsense in ("", "{", "[]", "null", b"\xff", "[" * 2000, json.dumps({"type": "act"})):
        host.socket.send(nonsense)
        assert host.expect("refused")["code"] == "malformed"
    host.socket.send(" " * 5000)
    assert host.close_code() == 1009


def test_a_player_can_neither_choose_a_roll_nor_learn_it_early(backgammon):
    host, guest = backgammon
    first_link = link_for(host.secret, 1, 0)
    assert host.act({"type": "reveal", "link": first_link})["code"] == "not_needed"
    commit_both(host, guest)
    assert host.act({"type": "commit", "commitment": "0" * 64})["code"] == "not_needed"
    assert host.act({"type": "reveal", "link": link_for(host.secret, 1, 1)})["code"] == "bad_link"

    host.act(host.due())
    guest.connect()
    assert first_link not in json.dumps(guest.heard)
    assert guest.act(guest.due())["links"][0] == first_link


def test_a_new_round_needs_the_other_player_and_keeps_the_seats(cram):
    host, guest = cram
    host.act(CORNER)
    host.act({"type": "offer", "options": {"rows": 5, "columns": 5}})
    assert host.act({"type": "accept"})["code"] == "no_offer"
    guest.until(lambda: guest.room["offer"])
    guest.act({"type": "accept"})
    for player in cram:
        player.until(lambda: player.room["round"] == 2)  # noqa: B023
    assert (host.seat, guest.seat, host.actions) == (0, 1, [])
    assert host.options == {"rows": 5, "columns": 5, "first": 1}


def test_every_acknowledged_act_outlives_killed_servers_and_the_game_goes_on(database_url):
    with Site(database_url) as site:
        players = host, _ = seat_two(site.urls, "backgammon")
        play(players, until=lambda: len(host.actions) >= 12)
        told = host.version, list(host.actions)
        for server in site.servers:
            server.kill()
            server.start()
        for player in players:
            player.connect(resume=True)
            assert (player.version, player.actions) == told
        for player in players:
            player.until(lambda: all(player.present))  # noqa: B023
        play(players, until=lambda: len(host.actions) >= 30)
        assert len(host.actions) == 30
        assert Player(site.urls, host.invite).join().status_code == 409


def test_a_game_that_ends_behind_an_open_offer_reaches_the_offerer_with_the_next_round(cram):
    host, guest = cram
    host.act(CORNER)
    host.act({"type": "offer", "options": {"rows": 5, "columns": 5}})
    ended = host.room["dice"]["nonce"], host.options
    host.close()
    guest.until(lambda: guest.room["offer"])
    for act in ("resign", "accept"):
        guest.act({"type": act})
    assert guest.expect("snapshot")["previous"] is None
    guest.act({"type": "resign"})

    previous = host.hello().expect("snapshot")["previous"]
    assert (previous["nonce"], previous["record"]["options"]) == ended
    assert [action["type"] for action in previous["record"]["actions"]] == ["move", "end"]
    assert previous["frames"][-1]["status"]["winner"] == 0

    host.act({"type": "offer", "options": {}})
    guest.until(lambda: guest.room["offer"])
    guest.act({"type": "accept"})
    assert host.expect("snapshot")["previous"] is None
