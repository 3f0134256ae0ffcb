"""Going on with fresh chains, as players do after a restore."""

import json
from pathlib import Path

import pytest

from tablier.games.errors import IllegalError
from tablier.rooms.rules import chains
from tablier.rooms.rules.chains import MOST_RESTARTS, Dice, RestartConsent
from tablier.rooms.rules.dice import CHAIN_LENGTH, digest
from tablier.rooms.store.state import read_room, write_room
from tests.rooms.client import chain, link_for, play

SAMPLE = Path(__file__).parent.parent / "samples" / "room-state-restarted.json"


def act_before(both, player, act):
    answer = player.act(act)
    for each in both:
        each.until(lambda: each.version == player.version)  # noqa: B023
    return answer


def test_a_restart_needs_both_and_leaves_the_old_chains_useless(backgammon):
    host, guest = backgammon
    play(backgammon, until=lambda: len(host.links) >= 3 and host.room["dice"]["revealed"][0])
    draws = len(host.links)
    for _ in range(2):
        act_before(backgammon, host, host.consent())
    assert host.room["dice"]["restarts"] == []

    act_before(backgammon, guest, guest.consent())
    dice = guest.connect().room["dice"]
    assert [(restart["at"], restart["draw"]) for restart in dice["restarts"]] == [(len(host.actions), draws)]
    assert (dice["agreed"], dice["revealed"]) == ([None, None], [False, False])
    assert guest.act({"type": "reveal", "link": link_for(guest.secret, 1, draws)})["code"] == "bad_link"
    play(backgammon, until=lambda: len(host.links) == draws + 3)
    assert list(map(digest, host.links[draws])) == [own[0] for own in dice["restarts"][0]["commitments"]]


def test_consent_is_to_one_position_and_lapses_with_it(cram):
    host, guest = cram
    act_before(cram, guest, guest.consent())
    act_before(cram, host, host.due())
    assert host.room["dice"]["agreed"] == [None, None]
    act_before(cram, host, host.consent())
    act_before(cram, guest, guest.consent() | {"at": 0})
    assert host.room["dice"]["restarts"] == []
    act_before(cram, host, {"type": "resign"})
    assert host.act(host.consent())["code"] == "not_needed"


def test_a_salt_comes_only_with_a_first_commitment_and_a_restart_only_with_a_new_one(backgammon):
    host, _ = backgammon
    salt = "5" * 64
    first = {"salt": salt, "commitment": chain(host.secret, 1, 0, salt)[0]}
    assert act_before(backgammon, host, {"type": "commit_salted", **first})["room"]["dice"]["salts"] == [
        salt,
        "",
    ]
    assert host.act({"type": "commit_salted", **first})["code"] == "not_needed"
    assert host.act({"type": "restart", "at": 0, **first})["code"] == "bad_link"
    play(backgammon, until=lambda: len(host.links) == 2)
    assert host.connect().room["dice"]["salts"] == [salt, ""]


def restarted(dice, name):
    for seat in (0, 1):
        dice = chains.agree(dice, seat, RestartConsent(0, "", f"{name}{seat}"))
    return dice


def test_a_restarts_chains_last_as_long_as_any_and_are_followed_by_others():
    [restart] = restarted(Dice("", (("old",), ("old",)), draws=100), "new").restarts
    assert Dice("", draws=100 + CHAIN_LENGTH - 1, restarts=(restart,)).is_committed(0)
    run_out = Dice("", draws=100 + CHAIN_LENGTH, restarts=(restart,))
    assert chains.commit(run_out, 0, "next").earlier(0) == "next"


def test_a_round_cannot_restart_without_end():
    dice = Dice("")
    for number in range(MOST_RESTARTS):
        dice = restarted(dice, f"{number}:")
    with pytest.raises(IllegalError, match="too often"):
        restarted(dice, "more")


def test_a_stored_state_with_a_restart_opens_whole():
    room = read_room(SAMPLE.read_text(), 40)
    assert len(room.dice.restarts) == 1
    stored = json.loads(SAMPLE.read_text())
    added = {
        "previous": stored["previous"] | {"match": None, "ended_by": None},
        "dice": stored["dice"] | {"ahead": ["", ""], "lost": [0, 0]},
    }
    left_out = {"offered_in_play": True}  # As every default is.
    assert left_out | json.loads(write_room(room)) == stored | added
