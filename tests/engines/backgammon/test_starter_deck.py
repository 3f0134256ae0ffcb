"""The starter deck of backgammon drills, against the rules and the engine."""

from importlib import import_module
from random import Random

import pytest

from tablier.engines.backgammon.search import ranked
from tablier.games.backgammon.notation import play_text
from tablier.games.backgammon.plays import legal_plays

ROLLS = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]


@pytest.fixture(scope="module")
def script(sage):
    return import_module("scripts.build_openings")


@pytest.fixture(scope="module")
def deck(script):
    return script.read_deck(script.DECK)


def test_it_has_the_opening_rolls_and_then_every_reply_to_each(deck):
    assert [entry.after for entry in deck] == [None] * 15 + [at for at in range(15) for _ in ROLLS]
    assert sorted(entry.dice for entry in deck[:15]) == [(high, low) for high, low in ROLLS if high != low]
    for at in range(15):
        assert sorted(entry.dice for entry in deck if entry.after == at) == ROLLS


def test_it_begins_with_the_plays_that_every_book_gives(deck):
    first = {entry.dice: entry.plays[0].text for entry in deck[:5]}
    books = {(3, 1): "8/5 6/5", (4, 2): "8/4 6/4", (6, 1): "13/7 8/7", (5, 3): "8/3 6/3", (6, 5): "24/13"}
    assert first == books


def test_each_card_lists_different_legal_plays_from_the_best_to_a_wrong_one(script, deck):
    for entry in deck:
        plays = [script.play_of(script.position_of(entry, deck), entry.dice, row) for row in entry.plays]
        assert [(row.text, row.steps) for row in entry.plays] == [
            (play_text(play.steps), list(map(list, play.steps))) for play in plays
        ]
        assert len({play.result for play in plays}) == len(plays)
        equities = [row.equity for row in entry.plays]
        assert equities == sorted(equities, reverse=True)
        assert round(equities[0] - equities[-1], 3) > 0.02


def test_its_reasons_are_the_coachs(script, deck):
    stale = [entry for entry in deck if script.with_reasons(entry, deck) != entry]
    assert not stale, "run scripts/build_openings.py --keep-plays"


def test_hard_agrees_on_a_sample_and_finds_no_right_play_left_out(script, deck, sage):
    for entry in Random(1).sample(deck, 4):
        position = script.position_of(entry, deck)
        listed = {script.play_of(position, entry.dice, row).result: row.equity for row in entry.plays}
        likeliest = ranked(sage, position, legal_plays(position, entry.dice))[: len(listed) + 2]
        looked = ranked(sage, position, [rated.play for rated in likeliest], depth=2)
        for rated in looked:
            loss = looked[0].equity - rated.equity
            if rated.play.result in listed:
                assert entry.plays[0].equity - listed[rated.play.result] == pytest.approx(loss, abs=0.02)
            else:
                assert loss > 0.02
