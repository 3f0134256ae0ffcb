import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import BAR, backgammon_record, cram_record, loaded_dice
from tests.browser.test_backgammon_board import BLOT, START

COUNT_TONES = """window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at); };"""
BLOCK_AUDIO = "window.tones = 0; window.AudioContext = function () { throw new Error('blocked'); };"


def heard(player):
    return player.page.get_by_role("log").locator("p")


def test_the_dice_each_move_and_the_turn_are_told_once(visitor):
    player = visitor(before=loaded_dice(6, 6, 5, 2))
    player.resume(backgammon_record({13: 2, 6: 2}, {18: 1}, 6, 1), "computer")
    player.type_move("13/7")
    player.type_move("13/12")
    player.acts(lambda: player.keys("Enter"))
    player.wait_for_turn()
    player.keys("Enter")
    expect(heard(player)).to_have_text(
        [
            "Your turn: play 6 and 1",
            "13 to 7 with a hit. Left to play: 1.",
            "13 to 7 with a hit, 13 to 12. Confirm the move, or undo it.",
            "You: 13 to 7 with a hit, 13 to 12.",
            "Computer to play",
            "Computer rolls 6 and 6. No legal move.",
            "Computer: no move.",
            "Your turn: roll the dice",
            "You roll 5 and 2.",
        ]
    )


def test_the_opponents_move_is_told_in_the_listeners_numbers(visitor):
    player = visitor(before=loaded_dice(3, 3))
    player.resume(backgammon_record({6: 2, 4: 1}, {BAR: 1}, 2, 1), "computer")
    player.type_move("4/3 6/4")
    player.keys("Enter")
    expect(heard(player).filter(has_text="Computer:")).to_have_text(
        "Computer: bar to 3 with a hit, 3 to 6 with a hit, 6 to 9, 9 to 12."
    )


def test_the_position_is_read_on_request(player):
    player.resume(backgammon_record(START, BLOT, 6, 1)).type_move("13/7")
    player.keys("Escape", "p")
    expect(player.focused).to_contain_text("White: 2 on 24, 4 on 13, 3 on 8, 1 on 7, 5 on 6. On the bar: 0.")
    expect(player.focused).to_contain_text("Black: 5 on 19, 3 on 17, 4 on 12, 2 on 1. On the bar: 1.")
    player.keys("Escape")
    expect(player.focused).to_have_accessible_name(re.compile("Point 13"))

    player.resume(cram_record(3, 3, [[0, 1], [0, 2]], [[1, 0], [2, 0]]))
    player.tab_to(player.button("Read the position"))
    player.keys("Enter")
    for line in ("Open in row 2: b2, c2.", "Dead squares: a1.", "Last move. Player 2: a2 a3."):
        expect(player.dialog).to_contain_text(line)


def test_a_repeated_refusal_and_a_resignation_are_told(player):
    player.resume(cram_record(4, 4))
    player.type_move("nonsense")
    player.keys("Enter")
    expect(heard(player).filter(has_text="not a move")).to_have_count(2)
    player.press("Menu", "Resign", "Resign")
    expect(heard(player).last).to_have_text("Player 2 wins. Player 1 resigned.")


@pytest.mark.parametrize(
    ("sound", "script", "sounds"),
    [(True, COUNT_TONES, True), (False, COUNT_TONES, False), (True, BLOCK_AUDIO, False)],
    ids=["on", "muted", "blocked"],
)
def test_a_move_makes_a_sound_where_it_may_and_loading_makes_none(visitor, sound, script, sounds):
    player = visitor(settings={"sound": sound}, before=script).resume(cram_record(4, 4, [[0, 0], [0, 1]]))
    expect(heard(player)).to_have_count(1)
    assert player.page.evaluate("tones") == 0
    player.type_move("c3 c4")
    expect(heard(player)).to_contain_text(["Player 2: c3 c4."])
    assert (player.page.evaluate("tones") > 0) == sounds
