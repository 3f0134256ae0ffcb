"""The taps and waits that a player is spared."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import mover, seat_both
from tests.browser.player import (
    BAR,
    BETWEEN_TAPS_S,
    PHONE,
    START,
    backgammon_record,
    cram_record,
    loaded_dice,
    middle_of,
    then,
)

CLOSED = dict.fromkeys(range(1, 7), 2) | {13: 3}
SHUT_OUT = {BAR: 1, 6: 14}
TWO_TURNS_EACH = then(
    backgammon_record(START, START, 3, 1),
    *([[8, 5], [6, 5]], (4, 2), [[8, 4], [6, 4]], (6, 1), [[13, 7], [8, 7]], (5, 4), [[13, 8], [13, 9]]),
)
# While `pauses.held`, the page's pauses never end, so whatever goes on was skipped to.
# Its clock stands too, since the wait for the computer's move counts toward a pause.
HELD_PAUSES = """{ window.pauses = { held: false }; const real = setTimeout;
    let time = 0; const now = performance.now.bind(performance);
    performance.now = () => (time = pauses.held ? time : now());
    window.setTimeout = (act, ms, ...rest) => real(act, pauses.held && ms > 100 ? 1e6 : ms, ...rest); }"""
STATUSES = """{ window.statuses = [];
    new MutationObserver(() => statuses.push(document.querySelector(".status")?.textContent))
        .observe(document, { subtree: true, characterData: true, childList: true }); }"""


@pytest.fixture
def thumb(visitor):
    return lambda before=None, **settings: visitor(PHONE, has_touch=True, before=before, settings=settings)


def dice_of(player):
    return middle_of(player.page.locator('.places [data-id="dice"]'))


def test_a_roll_with_no_move_is_shown_and_passed(thumb):
    player = thumb(STATUSES, speed="fast").resume(backgammon_record(SHUT_OUT, CLOSED | {1: 0, 8: 2}, 6, 6))
    expect(player.status).to_have_text("Black to roll")
    expect(player.move_list).to_contain_text(["66: no move"])
    assert "White has no legal move with 6 and 6" in player.page.evaluate("statuses")


@pytest.mark.parametrize("own_dice", [False, True])
def test_a_turn_that_no_roll_could_move_takes_no_tap(thumb, own_dice):
    player = thumb(STATUSES, ownDice=own_dice, speed="fast").resume(backgammon_record(SHUT_OUT, CLOSED))
    expect(player.status).to_have_text("Black to roll")
    assert "White cannot move with any roll" in player.page.evaluate("statuses")
    assert player.stored("saves", "get", "backgammon/local")["aids"] == []


def test_a_player_who_turned_passes_off_still_rolls_and_passes(thumb):
    player = thumb(autoForced=False).resume(backgammon_record(SHUT_OUT, CLOSED))
    player.press("Roll", "Pass")
    expect(player.status).to_have_text("Black to roll")
    player.press("Menu", "Settings")
    expect(player.dialog.get_by_label("Pass when I cannot move")).not_to_be_checked()


@pytest.mark.parametrize(("answer", "next_time"), [("Roll for me", "to play"), ("Roll", "Black to roll")])
def test_roll_for_me_is_offered_once(thumb, answer, next_time):
    player = thumb(loaded_dice(2, 1)).resume(TWO_TURNS_EACH)
    expect(player.button("Roll for me")).to_be_visible()
    player.press(answer)
    assert player.dice() == [2, 1]
    player.play_action()
    for _ in range(2):
        expect(player.status).to_contain_text(next_time)
        expect(player.button("Roll for me")).to_have_count(0)
        player.reload()


def test_one_tap_makes_a_point_and_one_on_the_dice_confirms(thumb):
    player = thumb().resume(backgammon_record(START, START, 3, 1))
    player.tap(5)
    player.expect_checkers("white", {**START, 8: 2, 6: 4, 5: 2})
    player.tap_twice(dice_of(player), 0.15)
    expect(player.status).to_have_text("Black to roll")
    player.page.wait_for_timeout(300)
    assert player.turn == 2


def test_the_felt_beside_the_dice_confirms_nothing(thumb):
    player = thumb().resume(backgammon_record(START, START, 3, 1))
    player.tap(5)
    first = player.page.locator(".die > .thrown > .body").first.bounding_box()
    player.tap_at((first["x"] + first["width"] / 2, first["y"] - 12))
    player.press("Undo")
    assert player.turn == 1


def test_a_race_with_own_dice_can_be_stopped(thumb):
    player = thumb(ownDice=True).resume(backgammon_record({6: 9}, {6: 9}), "computer")
    player.press("Bear off for me")
    player.press("Cancel", "Stop")
    expect(player.button("Stop")).to_have_count(0)


def test_a_double_makes_a_point_by_the_fewest_steps_and_a_double_tap_keeps_it(thumb):
    player = thumb().resume(backgammon_record(START, START, 2, 2))
    player.tap_twice(player.centre(4), 0.15)
    player.page.wait_for_timeout(300)
    player.expect_checkers("white", {**START, 6: 3, 4: 2})
    player.press("Undo", "Undo")
    player.tap(9)
    player.expect_checkers("white", {**START, 13: 3, 9: 2})


@pytest.mark.parametrize(("where", "turn"), [("board", 4), ("Roll", 5)])
def test_a_tap_skips_the_computers_move_and_one_on_roll_is_kept(thumb, where, turn):
    player = thumb(HELD_PAUSES, speed="normal")
    player.resume(backgammon_record(START, START, 3, 1), "computer").tap(5)
    player.page.evaluate("pauses.held = true")
    player.press("Confirm")
    player.wait_for_save("backgammon/computer", lambda save: len(save["record"]["actions"]) == 4)
    assert player.turn < 4
    player.page.wait_for_timeout(BETWEEN_TAPS_S * 1000)
    player.tap_at(player.centre(13) if where == "board" else middle_of(player.button("Roll")))
    expect(player.table).to_have_attribute("data-turn", str(turn))


def test_a_square_tapped_during_the_computers_turn_is_picked(thumb):
    player = thumb(HELD_PAUSES, speed="normal").resume(cram_record(6, 6), "computer")
    player.page.evaluate("pauses.held = true")
    player.tap("a1", "b1")
    save = player.wait_for_save("cram/computer", lambda save: len(save["record"]["actions"]) == 2)
    assert player.turn == 1
    row = 5 if any(row in (2, 3) for row, _ in save["record"]["actions"][1]["move"]) else 2
    column = "a" if any(column > 2 for _, column in save["record"]["actions"][1]["move"]) else "f"
    player.tap(f"{column}{row + 1}")
    expect(player.page.locator(".board .chosen")).to_be_visible()
    player.wait_for_save("cram/computer", lambda save: save["draft"] == [row, "abcdef".index(column)])


def test_the_home_page_continues_each_unfinished_game(thumb):
    player = thumb().resume(TWO_TURNS_EACH, "computer")
    player.resume(cram_record(4, 4, [[0, 0], [0, 1]]))
    player.resume(cram_record(4, 4), "computer")
    links = player.open("/").page.locator(".continue a")
    expect(links).to_have_text(["Continue: Backgammon Vs computer · Easy", "Continue: Cram Two players"])
    player.click(links.first)
    expect(player.move_list).to_have_count(4)
    player.press("Menu", "Resign", "Resign")
    player.result.wait_for()
    player.page.go_back()
    expect(links).to_have_text(["Continue: Cram Two players"])


def test_the_home_page_lists_a_room_only_for_the_player_on_turn(visitor):
    players = [visitor(), visitor()]
    invite = seat_both(*players, "cram")
    first = mover(*players)
    first.play_action()
    (second,) = (player for player in players if player is not first)
    with first.page.expect_response("**/api/v1/rooms/*"):
        first.open("/")
    second.open("/").follow("Your turn: Cram")
    expect(second.move_list).to_have_count(1)
    assert second.page.url == invite
    expect(first.page.locator(".game-card")).to_have_count(2)
    expect(first.page.locator(".continue")).to_have_count(0)
