import json

from playwright.sync_api import expect

from tests.browser.learner import card, expect_card, lay
from tests.browser.player import BAR, OFF, PHONE, SIDEWAYS
from tests.browser.tour import WEB

TURNED = str.maketrans("abcd1234", "dcba4321")


def move(player, *steps):
    for step in steps:
        player.drag(*step)
    player.press("Confirm")


def test_the_backgammon_lesson_leads_to_a_game_and_saves_nothing(visitor):
    player = visitor(PHONE).make_database("backgammon").open("/backgammon/lesson")
    board = player.page.locator(".stage").bounding_box()
    move(player, (8, 5), (24, 23))
    expect_card(player, "point 5 needs two checkers")
    player.press("Try again")
    moves = [[(8, 5), (6, 5)], [(13, 7), (13, 11)], [(BAR, 22), (13, 8)], [(13, 7)], [(8, 6), (4, OFF)]]
    for number, steps in enumerate(moves, start=1):
        if number == 4:
            player.drag(13, 9)
            expect(player.status).to_contain_text("must be the larger")
        move(player, *steps)
        expect_card(player, "Well done")
        player.press("Next")
        expect_card(player, f"{number + 1} of 6")
        assert player.page.locator(".stage").bounding_box() == board
    move(player, (4, OFF), (1, OFF))
    expect_card(player, "You have finished the lesson")
    expect(player.result).to_be_hidden()
    assert player.stored("saves", "getAll") == player.stored("history", "getAll") == []
    player.press("Play the computer")
    expect(player.status).to_contain_text("Roll to see who starts")


def twin_of_last_domino(player):
    player.wait_for_turn()
    return player.move_list.last.text_content()[-5:].translate(TURNED)


def test_the_cram_lesson_refutes_wrong_tries_and_ends_with_a_mirrored_game(player):
    player.open("/cram/lesson")
    lay(player, "b1 c1")
    expect_card(player, "the computer took it")
    expect(player.move_list.last).to_contain_text("a2 b2")
    player.press("Try again")
    for number, domino in enumerate(["b1 b2", "b4 c4", "d2 d3"], start=2):
        lay(player, domino)
        expect(player.button("Next")).to_be_focused()
        player.page.keyboard.press("Enter")
        expect_card(player, f"{number} of 4")
    twin = set(twin_of_last_domino(player).split())
    lay(player, " ".join(next(pair for pair in player.open_pairs() if set(pair) != twin)))
    expect_card(player, "not the twin")
    player.press("Try again")
    expect_card(player, "The computer starts")
    while player.wait_for_turn():
        lay(player, twin_of_last_domino(player))
    expect_card(player, "You have finished the lesson")


def test_no_text_in_any_language_moves_the_board_or_pushes_the_buttons_off(visitor):
    files = (WEB / "src").glob("**/parts/learn.json")
    texts = [
        text for file in files for text in json.loads(file.read_bytes()).values() if "plural" not in text
    ]
    player = visitor(PHONE).open("/backgammon/lesson")
    measure = """(text, texts) => texts.map((each) => {
        text.textContent = each;
        const box = (selector) => document.querySelector(selector).getBoundingClientRect();
        return `${box(".stage").top} ${box(".stage").height} ${box(".actions").bottom <= innerHeight}`;
    })"""
    for screen in PHONE, SIDEWAYS:
        player.page.set_viewport_size(screen)
        (layout,) = set(card(player).locator("p").evaluate(measure, texts))
        assert layout.endswith("true")
