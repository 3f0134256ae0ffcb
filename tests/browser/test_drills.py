"""Drills: the starter deck, and a player's own mistakes on a phone with no signal."""

from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.browser.learner import expect_card
from tests.browser.player import PHONE, cram_record, in_match, lost, middle_of, then

NEW_GAME = {"version": 1, "game": "backgammon", "options": {}, "actions": []}
# White wastes the opening roll, and then doubles from behind.
SLIPS = then(
    in_match(NEW_GAME, 7, (2, 3)),
    (3, 1),
    [[6, 3], [3, 2]],
    "roll",
    (6, 5),
    [[24, 18], [18, 13]],
    "double",
    "take",
)
SLIPS["actions"].append({"type": "end", "winner": 1, "points": 2, "reason": "resign"})
THROWN = cram_record(2, 3, [[0, 0], [0, 1]], [[1, 1], [1, 2]])


def tries(player):
    return sorted(card["memory"]["tries"] for card in player.stored("cards", "getAll"))


def expect_figures(player, due, new, learned):
    expect(player.page.locator(".stats-figures dd")).to_have_text([str(due), str(new), str(learned)])


def test_a_newcomer_drills_the_openings_and_no_card_is_graded_twice(player):
    evening = datetime(2027, 3, 1, 21, 30)
    player.page.clock.set_fixed_time(evening)
    player.open("/backgammon").follow("Drills")
    expect_figures(player, 0, 330, 0)
    player.press("Drill 10 cards")
    expect_card(player, "10 left")
    other = player.another_tab()
    expect_card(other, "10 left")

    player.type_move("6/5 8/5")
    player.press("Confirm")
    expect_card(player, "Right Comes back in 2 days")
    expect(player.page.locator(".advised-play").first).to_contain_text("your 5-point")
    other.press("Show the answer")
    expect_card(other, "another tab")
    expect_card(other, "Comes back in 2 days")

    player.reload()
    expect_card(player, "9 left")
    player.type_move("13/6")
    player.press("Confirm")
    expect_card(player, "Not quite Comes back in 10 minutes")
    expect_card(player, "Your try: 61: 13/6 (≈")
    player.page.go_back()
    expect_figures(player, 0, 328, 1)
    assert tries(player) == [1, 1]

    player.page.clock.set_fixed_time(evening + timedelta(days=1, hours=9))
    player.reload()
    expect_figures(player, 2, 328, 1)
    expect(player.button("Drill 12 cards")).to_be_visible()


def test_own_mistakes_in_both_games_are_drilled_on_a_phone_with_no_signal(returning, line):
    player = returning(PHONE, has_touch=True).open("/cram/drills")
    expect(player.page.locator("main")).to_contain_text("your mistakes become cards")
    for record in (SLIPS, THROWN):
        player.stored("history", "put", lost(record))
    expect_figures(player.open("/cram/drills"), 0, 1, 0)
    expect_figures(player.open("/backgammon/drills"), 0, 332, 0)

    line.mend()
    line.cut()
    player.reload()
    # An event keeps the time at which it was made, so this one is early however busy the machine is.
    early = player.page.evaluate_handle("new MouseEvent('click', { bubbles: true })")
    player.follow("Your mistakes")
    expect(player.page.locator("h1")).to_contain_text("2–3")
    player.main_button.evaluate("(roll, early) => roll.dispatchEvent(early)", early)
    expect(player.button("Double")).to_be_enabled()
    assert tries(player) == []
    player.press("Roll")
    expect_card(player, "Right")
    expect_card(player, "In the game: Double")
    player.press("Next")
    player.wait_for_turn()
    player.drag(6, 5)
    player.drag(5, 2)
    player.tap_twice(middle_of(player.main_button), 0.15)
    expect_card(player, "Just as in the game: 31: 6/2 — Blunder")
    player.press("Next")
    expect(player.page.locator(".lead")).to_have_text("Your mistakes · 1 of 2 right")
    player.press("Repeat 1 missed card", "Show the answer")
    expect(player.page.locator(".advised-play").first).to_contain_text("8/5 6/5")
    assert (tries(player), [path for path in line.requests if "/api/" in path]) == ([1, 2], [])
    player.follow("See the game")
    expect(player.status).to_contain_text("31: 6/2")

    player.open("/cram/drills").press("Drill 1 card")
    player.wait_for_turn()
    player.tap("c2", "c1")
    expect_card(player, "Right")
