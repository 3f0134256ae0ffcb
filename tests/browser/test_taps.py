"""A tap does one thing. A mouse hides these faults, so the taps here are a finger's."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, START, backgammon_record, cram_record, middle_of

GAPS_S = [0.12, 0.25]


@pytest.fixture
def thumb(visitor):
    return lambda **settings: visitor(PHONE, has_touch=True, is_mobile=True, settings=settings)


def settled(player, slot):
    """The save, once a stray tap would have had time to act."""
    player.page.wait_for_timeout(300)
    return player.stored("saves", "get", slot)


@pytest.mark.parametrize("opener", ["Menu", "Difficulty: Easy"])
def test_the_tap_that_dismisses_a_dialog_does_not_reach_what_lies_under_it(thumb, opener):
    player = thumb().resume(backgammon_record(START, START, 3, 1), "computer")
    player.tap(8, 6)
    controls = [player.button("Confirm"), player.button("Undo"), player.page.get_by_role("link")]
    # The bottom edge of a button, which a tall dialog leaves free.
    for x, y in [(x, y + (18 if y > 320 else -18)) for x, y in map(middle_of, controls)]:
        player.press(opener)
        expect(player.dialog).to_be_visible()
        player.tap_at((x, y))
        expect(player.dialog).to_have_count(0)
    save = settled(player, "backgammon/computer")
    assert (len(save["record"]["actions"]), len(save["draft"])) == (1, 2)
    expect(player.button("Confirm")).to_be_visible()


@pytest.mark.parametrize("gap", GAPS_S)
def test_a_double_tap_on_the_winning_confirm_leaves_the_result_showing(thumb, gap):
    player = thumb().resume(backgammon_record({1: 1}, {6: 9}, 3, 1), "computer")
    player.tap(1)
    player.tap_twice(middle_of(player.button("Confirm")), gap)
    expect(player.result).to_contain_text("You win")
    assert settled(player, "backgammon/computer")["finished"]
    player.press("New game", "Start")
    expect(player.status).to_have_text("Roll to see who starts")


@pytest.mark.parametrize("gap", GAPS_S)
def test_a_double_tap_on_confirm_does_not_roll_for_the_other_side(thumb, gap):
    player = thumb().resume(backgammon_record(START, START, 3, 1))
    player.tap(8, 6)
    player.tap_twice(middle_of(player.button("Confirm")), gap)
    expect(player.move_list).to_have_count(1)
    assert len(settled(player, "backgammon/local")["record"]["actions"]) == 2


def test_nor_does_a_double_click_or_a_held_key(player):
    def click_twice():
        point, began = middle_of(player.button("Confirm")), time.time()
        player.click_dated(point, began, 1)
        expect(player.button("Roll")).to_be_enabled()
        player.click_dated(point, began + 0.2, 2)

    def hold_enter():
        player.button("Confirm").focus()
        player.page.keyboard.down("Enter")
        expect(player.button("Roll")).to_be_enabled()
        player.page.keyboard.down("Enter")

    for twice in (click_twice, hold_enter):
        player.resume(backgammon_record(START, START, 3, 1)).tap(8, 6)
        twice()
        assert len(settled(player, "backgammon/local")["record"]["actions"]) == 2


def test_quick_taps_on_a_control_that_stays_the_same_all_count(thumb):
    player = thumb().resume(backgammon_record(START, START, 1, 1))
    player.tap_twice(player.centre(6), 0.12)
    player.expect_checkers("white", {**START, 6: 3, 5: 2})
    player.tap_twice(middle_of(player.button("Undo")), 0.12)
    player.expect_checkers("white", START)


def test_a_double_tap_on_the_menu_button_leaves_the_menu_open(thumb):
    player = thumb().resume(cram_record(4, 4))
    player.tap_twice(middle_of(player.button("Menu")), 0.15)
    settled(player, "cram/local")
    expect(player.dialog).to_be_visible()


def test_the_tap_that_asks_which_way_does_not_answer(thumb):
    player = thumb(oneTap=False).resume(backgammon_record({13: 1, 6: 5}, {15: 1, 6: 5}, 3, 2))
    box = player.page.locator('.area[data-place="8"]').bounding_box()
    for height in (0.05, 0.2, 0.35):
        player.tap(13)
        player.tap_at((box["x"] + box["width"] / 2, box["y"] + box["height"] * height))
        assert not settled(player, "backgammon/local")["draft"]
        expect(player.dialog).to_contain_text("Which way?")
        player.keys("Escape")
        player.page.wait_for_timeout(150)


def test_the_tap_that_asks_for_own_dice_enters_none(thumb):
    player = thumb(ownDice=True).resume(backgammon_record(START, START))
    x, y = middle_of(player.page.locator('.places [data-id="dice"]'))
    for lower in (-12, 0, 12):
        player.tap_at((x, y + lower))
        assert settled(player, "backgammon/local")["record"]["actions"] == []
        expect(player.dialog.locator(":checked")).to_have_count(0)
        expect(player.dialog).to_be_visible()
        player.reload()


def test_back_closes_the_dialog_and_only_then_leaves_the_table(thumb):
    player = thumb().open("/cram")
    player.click(player.page.get_by_role("link", name="Two players"))
    for opening in (["Menu"], ["Menu", "Settings"], ["New game"]):
        player.press(*opening)
        player.page.go_back()
        expect(player.dialog).to_have_count(0)
        expect(player.table).to_be_visible()
    player.press("Menu", "Close")
    player.page.go_back()
    expect(player.page.locator(".modes")).to_be_visible()


def test_back_leaves_the_table_after_a_reload_with_a_dialog_open(thumb):
    player = thumb().open("/cram")
    player.click(player.page.get_by_role("link", name="Two players"))
    player.press("Menu")
    player.reload()
    player.page.evaluate("history.back()")
    expect(player.page.locator(".modes")).to_be_visible()


def test_audio_is_started_inside_a_tap_and_not_by_the_first_sound(visitor):
    # iOS lets audio start only while a tap is being handled.
    spy = """window.startedIn = [];
        window.AudioContext = class extends AudioContext {
            constructor() { super(); startedIn.push(window.event?.type); }
        }"""
    player = visitor(PHONE, has_touch=True, before=spy).resume(backgammon_record(START, START))
    player.play_action()
    assert player.page.evaluate("startedIn") in (["pointerup"], ["touchend"], ["click"])
