"""Matches in a room: each game is a round, and the server keeps the score."""

from pathlib import Path

import pytest

from tablier.games.actions import Move
from tablier.rooms.store.state import read_room
from tests.rooms.client import Player, link_for, play, seat_two


def say(call):
    return {"type": "move", "move": call}


def concede(points):
    return {"type": "concede", "points": points}


def seat_match(url, length=5, **terms):
    return seat_two(url, "backgammon", {"match": {"length": length, **terms}})


def does(player, act, other):
    """An act that is stored, once both have heard of it."""
    answer = player.act(act)
    assert answer["type"] != "refused", answer
    version = answer.get("version") or answer["room"]["version"]
    for each in (player, other):
        each.until(lambda: each.version >= version)  # noqa: B023


def after_first_play(players):
    """Whoever is on roll, and then the other."""
    play(players, until=lambda: any(action["type"] == "move" for action in players[0].actions))
    return sorted(players, key=lambda player: player.seat != player.status["seat"])


def reveal(player):
    return {"type": "reveal", "link": link_for(player.secret, player.room["round"], len(player.links))}


def test_no_link_is_taken_until_the_cube_has_been_decided(url):
    roller, other = after_first_play(seat_match(url))
    for speaker, call, listener in ((roller, "double", other), (other, "take", roller)):
        assert [player.act(reveal(player))["code"] for player in (roller, other)] == ["not_needed"] * 2
        assert listener.act(say(call))["code"] == "not_your_turn"
        does(speaker, say(call), listener)
    assert other.frame["view"]["stakes"]["cube"] == {"value": 2, "owner": other.seat, "doubles": 0}
    does(other, reveal(other), roller)
    assert roller.act(say("double"))["code"] == "not_your_cube"


def test_a_dead_cube_is_not_turned_once_a_link_may_be_out(url):
    roller, other = after_first_play(seat_match(url, 2))
    does(roller, say("double"), other)
    does(other, say("take"), roller)
    play([roller, other], until=lambda: other.status["seat"] == other.seat)
    assert other.status["kind"] == "draw"
    assert other.act(say("double"))["code"] == "not_offered"


def test_either_seat_starts_the_next_game_at_the_new_score_with_fresh_dice(url):
    host, guest = seat_match(url, 2)
    assert host.act({"type": "next"})["code"] == "no_next_game"
    first = host.room["dice"]["nonce"]
    does(host, concede(1), guest)
    does(guest, say("accept"), host)
    does(guest, {"type": "next"}, host)
    assert host.options == {"match": {"length": 2, "score": [0, 1], "crawford": True, "jacoby": False}}
    assert host.room["dice"]["nonce"] != first
    assert host.room["match"] == {"nonce": first, "round": 1}
    roller, _ = after_first_play([host, guest])
    assert roller.act(say("double"))["code"] == "crawford_game"
    host.close()
    (earlier,) = host.hello().expect("snapshot")["earlier"]
    assert (earlier["round"], earlier["nonce"], earlier["record"]["version"]) == (1, first, 2)
    assert earlier["record"]["actions"] == [{"type": "offer", "seat": 0, "points": 1}, say("accept")]


def test_one_resignation_that_arrives_three_times_resigns_one_game(url):
    host, guest = seat_match(url, 7)
    before = host.version
    does(host, {"type": "resign"}, guest)
    resigned = host.heard[-1]["ack"]
    does(guest, {"type": "next"}, host)
    assert [host.act({"type": "resign"}, resigned, before)["type"] for _ in range(2)] == ["ack"] * 2
    assert (host.frame["match"]["score"], host.actions) == ([0, 3], [])


def test_a_link_that_is_held_serves_its_roll_after_a_declined_offer(url):
    roller, other = after_first_play(seat_match(url))
    does(roller, say("roll"), other)
    does(other, reveal(other), roller)
    does(roller, concede(1), other)
    does(other, say("decline"), roller)
    assert roller.act(concede(1))["code"] == "already_declined"
    assert roller.act(reveal(roller))["action"]["type"] == "chance"


def test_leaving_between_games_loses_the_match_and_another_needs_agreement(url):
    host, guest = seat_match(url)
    does(guest, {"type": "resign"}, host)
    does(host, {"type": "leave"}, guest)
    assert guest.frame["match"] == {"length": 5, "score": [3, 0], "over": True, "winner": 1, "next": None}
    assert [len(each["record"]["actions"]) for each in guest.heard[-1]["earlier"]] == [1]
    assert guest.act({"type": "next"})["code"] == "no_next_game"
    does(guest, {"type": "offer", "options": {}}, host)
    does(host, {"type": "accept"}, guest)
    assert (host.room["match"], host.frame["match"]) == (None, None)
    assert [host.act(act)["code"] for act in (concede(1), {"type": "leave"})] == ["no_match"] * 2


def test_a_session_ends_only_between_games(url):
    roller, other = after_first_play(seat_match(url, 0, jacoby=True))
    assert other.act({"type": "leave"})["code"] == "finish_the_game"
    does(other, concede(2), roller)
    does(roller, {"type": "leave"}, other)
    standing = other.frame["match"]
    assert (standing["over"], standing["winner"], sum(standing["score"])) == (True, roller.seat, 1)


@pytest.mark.parametrize(
    "options",
    [
        {"match": {"length": 26}},
        {"match": {"length": 5, "score": [4, 0]}},
        {"match": {"length": 5}, "transcript": {}},
    ],
)
def test_a_room_refuses_a_match_that_does_not_start_fairly(sqlite_site, options):
    assert Player(sqlite_site.urls).create("backgammon", options).json()["code"] == "malformed"


def test_the_frozen_state_of_a_room_in_mid_match_opens_whole():
    room = read_room((Path(__file__).parents[1] / "samples" / "room-state-match.json").read_text("utf-8"), 9)
    assert (room.table.standing.score, room.round, len(room.series.earlier)) == ((0, 3), 2, 1)
    assert room.table.step(Move("pass")).status.reason == "drop"
