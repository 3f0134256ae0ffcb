import re

from playwright.sync_api import expect

from tests.browser.player import BAR, QUICK_DICE, backgammon_record, cram_record
from tests.browser.test_backgammon_board import BLOT, START


def enter_table(player, game):
    player.open(f"/{game}").tab_to(player.page.get_by_role("link", name="Vs computer"))
    player.keys("Enter")
    expect(player.page.locator(".places :focus")).to_be_visible()


def to_board(player):
    player.tab_to(player.page.get_by_role("application"))


def expect_focus(player, name):
    expect(player.focused).to_have_accessible_name(name)


def test_a_game_of_backgammon_is_finished_by_keyboard(visitor):
    player = visitor(before=QUICK_DICE)
    enter_table(player, "backgammon")
    can_move = player.page.locator('.places [aria-label$="can move"]')
    while player.wait_for_turn():
        while can_move.count():
            player.keys("n", "m")
        player.acts(lambda: player.keys("r"))
    expect(player.page.get_by_role("log")).to_contain_text(re.compile(r"wins?\."))
    expect_focus(player, "See the board")
    player.keys("Enter")
    expect(player.page.locator(".places :focus")).to_be_visible()


def test_a_game_of_cram_is_finished_by_keyboard(player):
    enter_table(player, "cram")
    while player.wait_for_turn():
        player.keys("n", "Space", "n")
        expect_focus(player, re.compile("lay the domino here"))
        player.acts(lambda: player.keys("Enter"))
    expect(player.page.get_by_role("log")).to_contain_text("No room is left")
    expect_focus(player, "See the board")


def test_the_bar_and_the_dice_are_reached_by_arrows_and_the_button_keeps_the_focus(player):
    to_board(player.resume(backgammon_record({BAR: 1, 13: 14}, {3: 1, 6: 14}, 3, 1)))
    expect_focus(player, "Point 13, 14 white")
    expect(player.button("Confirm")).to_be_disabled()
    grey = player.button("Undo").evaluate("(button) => getComputedStyle(button).backgroundColor")
    expect(player.button("Confirm")).to_have_css("background-color", grey)
    player.keys("ArrowDown", "Enter")
    expect_focus(player, "Dice: 1, 3. Swap them")
    player.keys("ArrowUp", *["ArrowRight"] * 6)
    expect_focus(player, "Bar, 1 white, can move")
    player.keys("Enter")
    expect_focus(player, "Bar, 1 white, picked")
    player.keys("Escape")
    expect_focus(player, "Bar, 1 white, can move")
    player.keys("Enter", *["ArrowRight"] * 4)
    expect_focus(player, "Point 22, 1 black, move here and hit")
    player.keys("Enter", "m")
    player.expect_checkers("white", {21: 1, 13: 14})
    player.tab_to(player.button("Confirm"))
    player.acts(lambda: player.keys("Enter"))
    expect_focus(player, "Roll")


def test_a_checker_is_borne_off_to_the_tray_of_a_mirrored_board(visitor):
    player = visitor(settings={"mirrored": True}).resume(backgammon_record({6: 2, 2: 1}, {6: 5}, 6, 1))
    assert player.centre(1)[0] < player.centre(12)[0]
    to_board(player)
    player.keys("n", "Shift+N", "ArrowDown", "ArrowDown", "Home", *["ArrowRight"] * 6, "Enter", "Home")
    expect_focus(player, "Borne off, 12 white, 10 black, move here")
    player.keys("Enter")
    player.expect_checkers("white", {6: 1, 2: 1})
    player.keys("u")
    player.expect_checkers("white", {6: 2, 2: 1})


def test_backgammon_moves_are_typed(player):
    for white, dice, text, listed in [
        (START, (6, 1), "13/7* 8/7", "13/7* 8/7"),
        (START, (6, 5), "24/13", "24/13"),
        (START, (6, 2), "13/5", "13/5"),
        (START, (6, 2), "13/7*/5", "13/7*/5"),
        (START, (3, 3), "13/10*(2), 8-5 (2)", "13/10(2) 8/5(2)"),
        ({BAR: 1, 13: 14}, (3, 2), "13/11 BAR/22", "bar/22 13/11"),
        ({6: 2, 2: 1}, (6, 2), "6/Off 2/off", "6/off 2/off"),
    ]:
        player.resume(backgammon_record(white, BLOT, *dice)).type_move(text)
        player.acts(lambda: player.keys("Enter"))
        expect(player.move_list).to_contain_text([listed])


def test_a_typed_move_that_is_refused_says_why(player):
    player.resume(backgammon_record(START, START, 5, 1))
    for text, reason in [
        ("24/19", "That point is closed"),
        ("13/30", "That is not a move"),
        ("13/8 7/6", "Pick one of your own checkers"),
        ("6/off", "Bring every checker home"),
        ("13/8 24/23 6/5", "No die is left"),
    ]:
        player.type_move(text)
        expect(player.status).to_contain_text(reason)
    player.expect_checkers("white", START)

    player.resume(cram_record(4, 4)).acts(lambda: player.type_move("B3 b2"))
    expect(player.move_list).to_contain_text(["b2 b3"])
    for text, reason in [
        ("a2b2", "already covered"),
        ("a1 c1", "share an edge"),
        ("d4 e4", "on the board"),
        ("a1", "That is not a move"),
    ]:
        player.type_move(text)
        expect(player.status).to_contain_text(reason)


def test_the_bar_is_typed_in_the_players_language(visitor):
    player = visitor(settings={"language": "ru"}).resume(backgammon_record({BAR: 1, 13: 14}, START, 3, 2))
    player.type_move("Бар/20")
    player.expect_checkers("white", {20: 1, 13: 14})
