"""The two players are never there together."""

import json
import time

import pytest

from tablier.games.registry import GAMES
from tablier.rooms.rules import acts
from tablier.rooms.rules.chains import DRAWS_AHEAD, Dice
from tablier.rooms.rules.dice import CHAIN_LENGTH
from tablier.rooms.rules.pace import Pace
from tablier.rooms.rules.proof import check, read_proof
from tablier.rooms.rules.room import apply
from tablier.rooms.rules.rounds import admit, open_room
from tests.rooms.client import Player, chain, link_for
from tests.server.calls import refusal

ANY_TIME = {"clock": None, "any_time": True}
WEEK = 7 * 24 * 60 * 60


def far_apart(url, game, options=None):
    host = Player(url)
    host.create(game, options, pace=ANY_TIME).raise_for_status()
    guest = Player(url, host.invite)
    guest.join(pace=ANY_TIME).raise_for_status()
    return host, guest


def visit(player):
    """Does all that a page and its player would, and leaves. Gives the number of moves on the board."""
    moves = 0
    player.connect()
    while act := player.due():
        if act["type"] == "move" and not isinstance(act["move"], str):
            moves += 1
            if player.links:
                link = link_for(player.secret, player.room["round"], len(player.links))
                act |= {"type": "move_ahead", "link": link}
        assert player.act(act)["type"] == "update"
    player.close()
    return moves


def on_turn(players):
    return players[players[0].preview().json()["awaited"].index(True)]


@pytest.mark.parametrize(("game", "options"), [("cram", {}), ("backgammon", {"match": {"length": 3}})])
def test_each_visit_makes_one_turn_and_the_preview_says_whose(url, game, options):
    players = far_apart(url, game, options)
    while not visit(mover := on_turn(players)):
        pass
    for _ in range(5):
        mover, last = on_turn(players), mover
        assert (mover is not last, visit(mover)) == (True, 1)
    record = {"version": 2 if options else 1, "game": game, "options": options, "actions": mover.actions}
    dice = {name: mover.room["dice"][name] for name in ("nonce", "commitments")} | {"links": mover.links}
    check(read_proof(json.dumps({"format": "tablier-room", "version": 1, "record": record, "dice": dice})))
    assert abs(mover.preview().json()["expires"] - time.time() - WEEK) < 60


def test_a_waiting_link_outlasts_a_double_and_is_shown_to_nobody(url):
    players = far_apart(url, "backgammon", {"match": {"length": 3}})
    while not visit(mover := on_turn(players)):
        pass
    waiting = link_for(mover.secret, 1, len(mover.links))
    doubler = on_turn(players).connect()
    assert doubler.act({"type": "move", "move": "double"})["type"] == "update"
    assert mover.connect().act({"type": "move", "move": "take"})["type"] == "update"
    mover.close()
    assert waiting not in json.dumps([mover.heard, doubler.connect().heard, doubler.preview().json()])
    assert visit(doubler) == 1
    assert doubler.links[-1][mover.seat] == waiting


def test_a_move_with_a_wrong_link_is_not_stored(url):
    players = far_apart(url, "backgammon")
    while not visit(on_turn(players)):
        pass
    mover = on_turn(players).connect()
    mover.act(mover.due())
    assert mover.act(mover.due() | {"type": "move_ahead", "link": "0" * 64})["code"] == "bad_link"
    assert mover.connect().frame["moves"]


def test_commitments_for_the_next_round_go_ahead(url):
    host, guest = far_apart(url, "backgammon", {"match": {"length": 5}})
    for player in (host, guest):
        player.connect().act({"type": "commit_ahead", "commitment": chain(player.secret, 2, 0)[0]})
    guest.act({"type": "resign"})
    assert guest.preview().json()["awaited"] == [True, True]
    guest.act({"type": "next"})
    assert guest.connect().due()["type"] == "reveal"
    for commitment in (chain(guest.secret, 3, 0)[0], None):
        guest.act({"type": "commit_ahead", "commitment": commitment})
        assert guest.room["dice"]["ahead"] == [False, bool(commitment)]


def test_the_next_chain_can_be_committed_to_shortly_before_it_is_needed():
    pace = Pace(any_time=True)
    room = admit(open_room(GAMES["backgammon"], {}, "", "nonce", pace), "", pace)
    secrets, away = ("a", "b"), (False, False)
    first = tuple((chain(secret, 1, 0)[0],) for secret in secrets)
    draws = CHAIN_LENGTH - DRAWS_AHEAD
    room = room._replace(dice=Dice("nonce", first, draws, tuple(link_for(s, 1, draws - 1) for s in secrets)))
    for seat, secret in enumerate(secrets):
        room = apply(room, seat, acts.Commit(commitment=chain(secret, 1, 1)[0]), away, str).room
    start = room.table
    for draw in range(draws, CHAIN_LENGTH + 2):
        for seat, secret in enumerate(secrets):
            room = apply(room, seat, acts.Reveal(link=link_for(secret, 1, draw)), away, str).room
        room = room._replace(table=start)
    assert room.dice.draws == CHAIN_LENGTH + 2


def test_nobody_joins_at_a_pace_that_they_were_not_shown_and_it_then_stays(url):
    host = Player(url)
    host.create("cram")
    host.connect().act({"type": "arrange", "options": {}, "pace": ANY_TIME})
    guest = Player(url, host.invite)
    assert refusal(guest.join()) == (409, "other_pace")
    guest.join(pace=guest.preview().json()["pace"]).raise_for_status()
    plain = {"type": "arrange", "options": {}, "pace": {}}
    assert host.connect().act(plain)["code"] == "pace_fixed"


def test_nothing_goes_ahead_in_a_plain_room(cram):
    host, _ = cram
    for act in (host.due() | {"type": "move_ahead", "link": "0" * 64}, {"type": "ready"}, {"type": "alarm"}):
        assert host.act(act)["code"] == "not_needed"
