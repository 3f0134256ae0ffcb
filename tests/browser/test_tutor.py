"""The tutor, and the words that come with advice."""

import json

from playwright.sync_api import expect

from tests.browser.player import PHONE, START, backgammon_record, in_match, middle_of, then
from tests.browser.test_hints import OPENING, REGIONS
from tests.browser.test_review import resign_and_review
from tests.serving import wait_until

TUTOR = {"tutor": True}


def expect_question(player, warning):
    expect(player.dialog.get_by_role("heading")).to_have_text("Are you sure?")
    expect(player.dialog).to_contain_text(warning)


def stored(player, slot):
    save = player.stored("saves", "get", slot)
    return save["aids"], len(save["record"]["actions"])


def test_a_blunder_is_held_back_through_stray_taps_and_a_reload_and_then_explained(visitor):
    player = visitor(PHONE, has_touch=True, settings=TUTOR).resume(OPENING, "computer")
    player.wait_for_turn()
    player.drag(6, 2)
    confirm = middle_of(player.main_button)
    player.press("Confirm")
    expect_question(player, "This play would be a blunder")
    player.page.get_by_role("button", name="Play it anyway").dispatch_event("click")
    expect(player.button("Play it anyway")).to_be_enabled()
    player.tap_at(confirm)
    expect_question(player, "blunder")
    assert stored(player, "backgammon/computer") == (["tutor"], 1)

    player.reload()
    player.press("Confirm", "Show me")
    player.expect_checkers("white", START)
    expect(player.page.locator(".advised-play").first).to_contain_text("It makes your 5-point")
    expect(player.page.locator(".advised-play").nth(1)).to_contain_text("6/2 played")
    expect(player.page.get_by_role("log")).to_contain_text("It makes your 5-point")
    player.press("Make this move", "Confirm")
    expect(player.move_list.first).to_contain_text("8/5 6/5")


def test_three_lines_of_reasons_leave_the_played_row_in_sight_on_a_small_phone(visitor):
    record = backgammon_record({24: 2, 13: 5, 8: 3, 7: 1, 6: 4}, {24: 1, 20: 1, 13: 5, 8: 3, 6: 5}, 3, 1)
    player = visitor(PHONE, locale="ru", settings=TUTOR).resume(record)
    player.wait_for_turn()
    player.drag(13, 10)
    player.drag(24, 23)
    player.press("Готово", "Показать")
    rows = player.page.locator(".advised-play")
    expect(rows.first).to_contain_text("13 бьющих бросков вместо 30")
    expect(rows.nth(1)).to_be_in_viewport(ratio=1)


def test_advice_that_was_stored_without_reasons_is_shown_without_words(player, site):
    def without_reasons(fields):
        return {name: value for name, value in fields if name != "reasons"}

    def strip(route):
        answer = route.fetch(url=f"http://127.0.0.1:{site.port}/api/v1/games/backgammon/review").text()
        route.fulfill(json=json.loads(answer, object_pairs_hook=without_reasons))

    page = player.page
    page.route("**/review", strip)
    resign_and_review(player, then(OPENING, [[6, 3], [3, 2]]))
    page.locator('.viewer[data-reviewed="true"]').wait_for()
    wait_until(lambda: player.stored("digests", "getAll"), "the review to be stored")
    page.unroute("**/review")
    player.reload()
    player.press("Worst move", "Best move")
    expect(page.locator(".advised-play").first).to_contain_text("8/5 6/5")
    expect(page.locator(".why")).to_have_count(0)


def test_a_missed_double_is_caught_before_the_dice_are_drawn_and_a_wrong_take_too(visitor):
    race = in_match(backgammon_record({1: 4}, {1: 4}), 0)
    player = visitor(settings=TUTOR | {"autoRoll": True}).resume(race)
    player.press("Roll")
    expect_question(player, "Rolling without doubling")
    assert stored(player, "backgammon/local") == (["tutor"], 0)
    player.keys("Escape")
    player.press("Double", "Take")
    expect_question(player, "Taking")
    player.press("Play it anyway")
    expect(player.move_list).to_contain_text(["Doubles to 2", "Takes"])


def test_cram_s_tutor_gives_way_to_another_tab_and_to_a_silent_engine(visitor):
    player = visitor().resume(REGIONS)
    player.press("Menu", "Settings")
    with player.page.expect_response("**/hint"):
        player.dialog.get_by_label("Tutor").check()
    player.keys("Escape")
    player.tap("b1", "c1")
    expect_question(player, "throws it away")
    other = player.another_tab()
    other.wait_for_turn()
    other.tap("d1", "c1")
    expect(player.move_list.nth(3)).to_contain_text("c1 d1")
    expect(player.dialog).to_have_count(0)
    other.page.close()

    problem = {"code": "unknown", "message": "no verdict"}
    for question in ("hint", "check"):
        player.page.route(f"**/{question}", lambda route: route.fulfill(status=400, json=problem))
    player.reload()
    player.wait_for_turn()
    player.tap("a1", "b1")
    expect(player.status).to_have_text("The tutor could not check that move.")
    player.play_to_the_end()
    assert [game["aids"] for game in player.stored("history", "getAll")] == [["tutor"]]
