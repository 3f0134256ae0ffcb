import pytest
from playwright.sync_api import expect

from tests.browser.player import BAR, OFF, PHONE, START, backgammon_record, loaded_dice, middle_of
from tests.browser.test_coach_pages import BLACK_SLIPS

# Black has a lone checker on White's 7-point.
BLOT = {24: 2, 18: 1, 13: 4, 8: 3, 6: 5}


def test_an_opening_tie_is_shown_and_the_higher_die_then_starts(visitor):
    player = visitor(before=loaded_dice(4, 4, 2, 5)).open("/backgammon/local")
    player.press("Roll")
    expect(player.status).to_contain_text("A tie: both threw 4")
    assert player.dice() == [4, 4]
    player.press("Roll")
    expect(player.status).to_have_text("Black starts, 5 against 2")
    expect(player.page.locator('.player[aria-current="true"]')).to_contain_text("Black")


def test_a_tap_plays_the_leading_die_and_the_dice_can_be_swapped(player):
    player.resume(backgammon_record(START, START, 1, 3))
    assert player.places(".source") == [6, 8, 13, 24]
    player.tap(8)
    player.expect_checkers("white", {**START, 8: 2, 5: 1})
    player.press("Undo")
    player.page.locator(".die").first.click(force=True)
    assert player.dice() == [1, 3]
    player.tap(8)
    player.expect_checkers("white", {**START, 8: 2, 7: 1})


def test_without_one_tap_a_checker_is_picked_and_then_placed(visitor):
    player = visitor(settings={"oneTap": False}).resume(backgammon_record(START, START, 3, 1))
    player.tap(8)
    assert player.places(".target") == [4, 5, 7]
    player.tap(7)
    player.expect_checkers("white", {**START, 8: 2, 7: 1})


def test_a_dragged_checker_shows_its_destinations_and_drops_on_the_sum(player):
    player.resume(backgammon_record(START, START, 6, 2))
    player.drag(13, 5, release=False)
    assert player.places(".target") == [5, 7, 11]
    assert middle_of(player.page.locator(".in-hand .body")) == pytest.approx(player.centre(5), abs=3)
    player.page.mouse.up()
    player.expect_checkers("white", {**START, 13: 4, 5: 1})


@pytest.mark.parametrize(("way", "on_bar"), [("13 → 7 → 5, hitting", 1), ("13 → 11 → 5, without hitting", 0)])
def test_the_player_picks_where_only_one_route_hits(player, way, on_bar):
    player.resume(backgammon_record(START, BLOT, 6, 2))
    player.drag(13, 5)
    player.press(way)
    player.expect_checkers("black", {**BLOT, 18: 1 - on_bar, BAR: on_bar})


def test_undo_goes_back_step_by_step_and_returns_a_hit_checker(player):
    player.resume(backgammon_record(START, BLOT, 6, 2))
    player.tap(13, 24)
    expect(player.button("Confirm")).to_be_enabled()
    expect(player.page.locator(".player.far")).to_contain_text("179 pips")
    assert player.turn == 1  # The last die did not confirm the move.
    player.press("Undo")
    player.expect_checkers("black", {**BLOT, 18: 0, BAR: 1})
    player.press("Undo")
    player.expect_checkers("black", BLOT)
    player.expect_checkers("white", START)
    assert player.dice() == [6, 2]


@pytest.mark.parametrize(
    ("white", "black", "dice", "drag", "why"),
    [
        ({**START, 24: 1, BAR: 1}, START, (3, 1), (13, 10), "must enter first"),
        (START, START, (5, 1), (13, 12), "point is closed"),
        (START, START, (6, 1), (6, OFF), "Bring every checker home"),
        (START, START, (3, 1), (8, 10), "toward their own home"),
        ({24: 1, 1: 14}, {12: 2, 6: 5, 5: 4, 3: 4}, (6, 5), (24, 19), "point is closed"),
        ({24: 1, 1: 14}, {12: 2, 5: 5, 4: 4, 3: 4}, (6, 5), (24, 19), "must be the larger"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(player, white, black, dice, drag, why):
    player.resume(backgammon_record(white, black, *dice))
    player.drag(*drag)
    expect(player.status).to_contain_text(why)
    player.expect_checkers("white", white)


@pytest.mark.parametrize(
    ("black", "result"),
    [
        ({6: 5}, "A single win: 1 point."),
        ({6: 15}, "A gammon: 2 points."),
        ({6: 14, 24: 1}, "A backgammon: 3"),
    ],
)
def test_the_last_checker_comes_off_in_one_tap_and_the_result_is_named(player, black, result):
    player.resume(backgammon_record({6: 1}, black, 6, 1))
    player.tap(6)
    expect(player.page.locator(".die:not(.spent)")).to_have_count(0)
    player.press("Confirm")
    expect(player.result).to_contain_text("White wins")
    expect(player.result).to_contain_text(result)


def test_a_forced_move_is_played_once_while_the_page_redraws_and_reloads(visitor):
    player = visitor(settings={"autoForced": True, "speed": "normal"})
    player.resume(backgammon_record({24: 1, 1: 14}, {12: 2, 5: 5, 4: 4, 3: 4}, 6, 5))
    player.page.set_viewport_size(PHONE)
    player.expect_checkers("white", {18: 1, 1: 14})
    player.reload()
    expect(player.status).to_have_text("Black to roll")
    actions = player.stored("saves", "get", "backgammon/local")["record"]["actions"]
    assert actions[1:] == [{"type": "move", "move": [[24, 18]]}]


def test_roll_for_me_rolls_and_then_waits_for_the_move(player):
    player.resume(backgammon_record(START, START))
    player.press("Menu", "Settings")
    player.page.get_by_label("Roll for me").check()
    player.press("Close")
    expect(player.status).to_contain_text("White to play")
    assert player.turn == 1


def test_bear_off_for_me_finishes_a_pure_race(player):
    player.resume(backgammon_record(START, START), "computer")
    expect(player.button("Bear off for me")).to_have_count(0)
    player.resume(backgammon_record({8: 1, 4: 2, 1: 1}, {13: 10, 6: 5}), "computer")
    player.press("Bear off for me")
    expect(player.result).to_contain_text("You win")


def test_the_computers_dice_and_move_are_animated_and_stay_marked(visitor):
    player = visitor(settings={"speed": "normal"}, before=loaded_dice(2, 1), reduced_motion="no-preference")
    player.resume(backgammon_record(START, START, 6, 5), "computer")
    player.tap(24, 18)
    player.page.evaluate("""() => {
        window.spent = new Set();
        const look = () => spent.add(document.querySelectorAll(".dice:not(.past) .die.black.spent").length);
        new MutationObserver(look).observe(document.body, { subtree: true, attributes: true });
    }""")
    player.press("Confirm")
    expect(player.status).to_have_text("Your turn: roll the dice")
    assert player.page.evaluate("[...spent]") == [0, 1, 2]
    assert player.data(".dice.past .die", "value") == ["2", "1"]
    player.press("Roll")
    expect(player.button("Roll")).to_have_count(0)
    expect(player.page.locator(".last-move .arrived").first).to_be_visible()


def test_flipping_puts_the_other_side_at_the_bottom(player):
    player.resume(backgammon_record(START, START, 3, 1))
    _, before = player.centre(6)
    player.press("Menu", "Flip board")
    expect(player.page.locator(".player.near")).to_contain_text("Black")
    assert player.centre(6)[1] < before
    player.tap(8)
    player.expect_checkers("white", {**START, 8: 2, 5: 1})


def test_resigning_says_what_it_costs_first(player):
    player.open("/backgammon/computer").press("Menu", "Resign")
    expect(player.dialog).to_contain_text("by 1 point")
    player.press("Cancel")
    assert player.turn == 0
    player.press("Menu", "Resign", "Resign")
    expect(player.result).to_contain_text("Computer wins")
    expect(player.result).to_contain_text("You resigned. A single win: 1 point.")


def test_the_move_list_gives_the_other_sides_move_in_the_boards_numbers(player):
    player.resume(BLACK_SLIPS, "computer")
    expect(player.move_list.last).to_contain_text("61: 8/2 6/5")
    expect(player.page.locator(".side-moves")).to_contain_text("in this board’s numbers: 17→23 19→20")


def test_a_tap_right_after_a_flick_is_not_lost(visitor):
    player = visitor(PHONE, has_touch=True).open("/backgammon/lesson")
    player.wait_for_turn()
    for _ in range(4):
        player.drag(13, 10)
        player.tap_at(middle_of(player.button("Undo")))
        expect(player.button("Undo")).to_be_disabled()
