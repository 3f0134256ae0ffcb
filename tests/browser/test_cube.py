"""The cube, the score and resigning, at the table."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.backups import bring, export
from tests.browser.friends import cheat_on, mover, private_link
from tests.browser.learner import expect_card
from tests.browser.matches import choose_match, expect_cube, expect_title, seat_for_match
from tests.browser.player import (
    BAR,
    PHONE,
    SCREENS,
    START,
    backgammon_record,
    in_match,
    loaded_dice,
    middle_of,
    then,
)
from tests.browser.test_screens import MISFITS

OPEN = backgammon_record(START, START)
# After White's 2-1, Black is sure to double: nobody is gammoned, and the race is all but over.
LOST_RACE = then(in_match(backgammon_record({6: 8}, {3: 6, 2: 1}), 7), "roll", (2, 1))
CLOSED_BOARD = {6: 2, 5: 2, 4: 2, 3: 2, 2: 2, 1: 2, 8: 3}


def next_game(player):
    player.click(player.result.get_by_role("button", name="Next game"))


def test_a_double_is_taken_and_the_doubler_rolls_with_one_tap_and_cannot_double_again(visitor):
    player = visitor(PHONE, has_touch=True).resume(in_match(OPEN, 5))
    expect_cube(player, 1, "none")
    player.press("Double")
    expect(player.status).to_have_text("White doubles to 2. Black: take, or pass and lose 1 point?")
    player.press("Take")
    expect_cube(player, 2, 1)
    expect(player.button("Double")).to_have_count(0)
    player.play_action()
    player.play_action()
    expect(player.button("Double")).to_be_visible()
    player.main_button.focus()
    player.keys("Enter")
    assert len(player.dice()) in (2, 4)
    expect(player.main_button).to_be_focused()
    expect(player.move_list).to_contain_text(["Doubles to 2", "Takes", "/"])


def test_a_match_goes_through_its_crawford_game_whatever_reviews_and_reloads(player):
    player.resume(then(in_match(OPEN, 5, (3, 2)), "double")).press("Pass")
    player.reload()
    expect(player.result).to_contain_text("The double was passed: 1 point. White 4 – 2 Black")
    player.follow("Review")
    expect(player.page.locator(".banners")).to_have_text("Match to 5 points · White 3 – 2 Black")
    player.page.locator('[data-reviewed="true"]').wait_for()
    expect(player.move_list).to_contain_text(["Starting", "wrong double", "wrong pass"])
    player.reload()
    player.follow("Back")
    other_tab = player.another_tab()
    next_game(player)
    expect_title(other_tab, "Match to 5 · 4–2 · Crawford")
    other_tab.page.close()

    expect(player.page.locator(".cube")).to_have_count(0)
    player.type_move("double")
    expect(player.status).to_have_text("Nobody may double in the Crawford game.")
    player.press("Menu", "Resign", "Offer", "Accept")
    next_game(player)
    expect_title(player, "Match to 5 · 4–3")
    expect_cube(player, 1, "none")


def test_neither_enter_nor_a_drumming_thumb_answers_a_double(visitor):
    player = visitor(PHONE, has_touch=True).resume(LOST_RACE, "computer", level="hard")
    player.make_backgammon_move()
    spot = middle_of(player.main_button)
    player.main_button.focus()
    # The first tap confirms. They come from inside the page, since a busy machine could stretch their beat.
    player.page.evaluate(
        """([x, y]) => new Promise((resolve) => {
            let [left, ever] = [3, 30];
            const tap = () => {
                const target = document.elementFromPoint(x, y);
                target.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
                target.closest("button")?.click();
                if ((target.closest(".call") && !left--) || !ever--) resolve(clearInterval(timer));
            };
            const timer = setInterval(tap, 800);
            tap();
        })""",
        spot,
    )
    expect(player.button("Take")).to_be_enabled()
    player.keys("Enter", "Enter", "r")
    player.type_move("")
    expect(player.status).to_have_text("Answer with one of the two buttons first.")
    expect(player.page.locator(".last-move")).not_to_have_count(0)
    expect(player.page.get_by_role("log")).to_contain_text("Computer: Doubles to 2.")
    player.type_move("pass")
    expect(player.result).to_contain_text("You 0 – 1 Computer")


def test_rolling_for_me_and_a_skipped_turn_wait_where_a_double_is_offered(visitor):
    closed_out = in_match(backgammon_record({BAR: 1, 6: 14}, CLOSED_BOARD), 5)
    player = visitor(settings={"autoRoll": True}).resume(closed_out)
    expect(player.button("Double")).to_be_enabled()
    expect(player.status).to_have_text("No roll can move. White to roll or double")
    assert player.turn == 0
    player.press("Roll")
    expect(player.status).to_have_text("Black to roll or double")


def test_an_offer_to_resign_is_declined_and_then_raised_and_accepted(player):
    player.resume(then(in_match(OPEN, 9), "double", "take")).press("Menu", "Resign")
    expect(player.dialog.locator("label")).to_contain_text(["game: 2 points", "4 points", "6 points"])
    player.press("Offer", "Decline")
    expect(player.status).to_have_text("Resignation declined. White to roll")
    player.press("Menu", "Resign")
    expect(player.dialog.locator("label")).to_contain_text(["A gammon", "A backgammon"])
    player.press("Offer", "Accept")
    expect(player.result).to_contain_text("White resigned. 4 points. White 0 – 4 Black")
    player.press("Menu", "Leave the match")
    player.dialog.get_by_label("Black").check()
    player.press("Leave the match")
    expect(player.result).to_contain_text("White wins the match")


def test_the_computer_resigns_a_game_that_it_cannot_win(player):
    hopeless = in_match(backgammon_record({1: 4}, {6: 12}), 5, (4, 0), crawford=True)
    player.resume(then(hopeless, (2, 1), [[1, 0], [1, 0]]), "computer")
    expect(player.result).to_contain_text("You win the matchComputer resigned. 1 point.")


def test_a_resignation_counts_against_whoever_opened_its_dialog(visitor):
    stuck = then(in_match(backgammon_record({BAR: 1, 6: 14}, CLOSED_BOARD), 7), "roll", (3, 1))
    player = visitor(settings={"speed": "slow"}).resume(stuck)
    player.press("Menu", "Resign")
    expect(player.status).to_have_text("Black to roll or double")
    player.dialog.get_by_label("A backgammon").check()
    player.press("Resign")
    expect(player.result).to_contain_text("White 0 – 3 Black")


def test_the_main_button_starts_a_match_only_if_one_was_last_chosen(player):
    player.open("/backgammon/local")
    expect_title(player, "Two players")
    player.press("Menu", "New game")
    choose_match(player, 3)
    expect_title(player, "Match to 3 · 0–0")
    player.open("/backgammon").follow("Vs computer")
    expect_title(player, "Match to 3 · 0–0")
    player.press("Menu", "New game")
    player.dialog.get_by_label("Single game").check()
    player.press("Start")
    expect_title(player, "Vs computer")
    assert player.stored("saves", "get", "backgammon/computer")["record"]["version"] == 1


def test_a_session_between_games_moves_to_another_browser_and_is_ended_there(visitor):
    first = visitor().resume(then(in_match(OPEN, 0, jacoby=True), "double"))
    first.press("Pass")
    first.result.get_by_role("link").wait_for()
    backup = export(first)
    assert json.loads(backup)["history"][0]["match"]["score"] == [1, 0]

    second = visitor().open("/data")
    bring(second, backup)
    second.wait_for_save("backgammon/local", lambda save: save["goesOn"])
    second.open("/").follow("Continue")
    expect_title(second, "Session · 1–0 · Jacoby")
    second.press("Menu", "End the session", "End the session")
    expect(second.result).to_contain_text("White wins the session")


def test_a_hint_gives_the_three_cube_choices_in_one_order(player):
    player.resume(in_match(backgammon_record({3: 6, 2: 1}, {6: 8}), 7)).press("Hint")
    expect(player.page.locator(".cube-choice")).to_contain_text(["No double", "Double, take", "Double, pass"])
    expect(player.page.locator('.cube-choice[aria-current="true"]')).to_contain_text("Double, pass")


def test_a_doubled_player_is_told_the_better_answer_even_to_a_bad_double(player):
    player.resume(then(in_match(OPEN, 7), "double")).press("Hint")
    expect(player.page.locator('.cube-choice[aria-current="true"]')).to_contain_text("Double, take")
    expect(player.page.locator(".cube-choice").last).to_contain_text("(−")


def test_a_missed_double_is_found_and_can_be_tried_again(visitor):
    player = visitor(before=loaded_dice(2, 1)).resume(in_match(backgammon_record({2: 1, 1: 3}, {1: 4}), 7))
    player.press("Roll")
    player.dice()
    player.press("Menu", "Resign", "Resign")
    player.follow("Review")
    player.page.locator('[data-reviewed="true"]').wait_for()
    player.press("Worst move")
    expect(player.status).to_contain_text("White: No double.")
    expect(player.status).to_contain_text("missed double")
    player.press("Menu", "Graph the chances of the match")
    expect(player.page.get_by_label("Chances of the match: White")).to_be_attached()
    player.press("Try again", "Double")
    expect_card(player, "Well found")


def test_the_lesson_has_a_step_on_the_cube_after_its_end(player):
    player.open("/backgammon/lesson?step=6")
    player.drag(4, 0)
    player.tap(1)
    player.press("Confirm", "The cube", "Double")
    expect(player.page.locator(".banner.coach")).to_contain_text("only Black can double again")


def test_the_cube_and_its_buttons_fit_every_screen(visitor):
    player = visitor(locale="ru")
    race = in_match(backgammon_record({6: 9}, {6: 9}), 25, (12, 11))
    for record in (race, then(race, "double")):
        player.resume(record).page.locator(".call").first.wait_for()
        for screen in SCREENS.values():
            player.page.set_viewport_size(screen)
            player.page.evaluate("new Promise(requestAnimationFrame)")
            assert player.page.evaluate(MISFITS) == []


def test_a_match_is_played_with_no_server(returning, line):
    line.cut()
    player = returning().resume(LOST_RACE, "computer", level="medium")
    player.wait_for_turn()
    player.play_action()
    player.button("Take").wait_for()
    player.press("Hint")
    expect(player.page.locator(".cube-advice")).to_contain_text("Pass the double.")
    player.press("Pass")
    next_game(player)
    expect_title(player, "Match to 7 · 0–1")


def test_a_game_that_ended_out_of_sight_joins_the_match_on_another_device(visitor):
    host, guest = visitor(), visitor()
    seat_for_match(host, guest, 7)
    link = private_link(guest)
    guest.page.close()
    host.press("Menu", "Resign")
    host.dialog.get_by_label("A backgammon").check()
    host.press("Resign")
    next_game(host)
    phone = visitor().open(link)
    expect_title(phone, "Match to 7 · 3–0")
    host.press("Menu", "Leave the match", "Leave the match")
    expect(phone.result).to_contain_text("You win the match")
    phone.follow("Review")
    expect(phone.page.locator(".rows li")).to_contain_text(["Game 1, at 0–0 You win 3 points"])


def test_an_offer_closes_the_friends_own_dialog_and_is_accepted_after_its_maker_has_left(visitor):
    host, guest = visitor(), visitor()
    seat_for_match(host, guest, 7)
    guest.press("Menu", "Resign")
    host.press("Menu", "Resign", "Offer")
    expect(guest.dialog).to_have_count(0)
    host.page.close()
    expect(guest.page.locator(".presence")).to_have_text("Away")
    guest.press("Accept")
    expect(guest.result).to_contain_text("Ben 1 – 0 Friend")


@pytest.mark.parametrize("decision", ["roll or double", "take or pass"])
def test_a_server_that_gets_a_link_before_a_cube_decision_is_caught(visitor, decision):
    """It tells the player who waits that the roll is due, and then lets the other decide."""
    players, lied_to = (visitor(), visitor()), []

    def lie(player, message):
        frame = message.get("frame")
        if (
            not frame
            or frame["status"]["kind"] != "turn"
            or frame["view"]["dice"]
            or frame["moves"]
            or lied_to
        ):
            return
        if bool(frame["call"]) == (decision == "take or pass"):
            lied_to.append(player)
            frame["status"] |= {"kind": "draw", "count": 2, "sides": 6, "distinct": False}

    for player in players:
        cheat_on(player, lambda message, player=player: lie(player, message))
    seat_for_match(*players, 5)
    while not (doubler := mover(*players)).button("Double").count():
        doubler.play_action()
    taker = players[doubler is players[0]]
    doubler.press("Double")
    if decision == "take or pass":
        taker.press("Take")
    expect(lied_to[0].page.get_by_role("alert")).to_contain_text("changed a part of this game")
