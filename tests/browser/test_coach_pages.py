"""Lessons and reviews can be read on a phone, agree with their board, and keep their place."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.learner import expect_card
from tests.browser.player import PHONE, SIDEWAYS, backgammon_record, cram_record, middle_of
from tests.browser.tour import BLOT, START, WEB, texts

# White makes the 5-point, and Black wastes a 6-1.
BLACK_SLIPS = backgammon_record(START, START, 3, 1)
BLACK_SLIPS["actions"] += [
    {"type": "move", "move": [[8, 5], [6, 5]]},
    {"type": "chance", "values": [6, 1]},
    {"type": "move", "move": [[8, 2], [6, 5]]},
]

SMALLEST_NUMBER = """() => Math.min(...[...document.querySelectorAll(".surface .number, .coordinate")].map(
    (number) => parseFloat(getComputedStyle(number).fontSize) * number.getScreenCTM().a))"""
# The texts of which a line shows only in part.
CUT_LINES = """() => {
    const cut = [], nodes = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    while (nodes.nextNode()) {
        const owner = nodes.currentNode.parentElement;
        if (!owner.closest(".advice, .banner, .status") || owner.closest(".unseen")) continue;
        if (!owner.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
        const range = new Range();
        range.selectNodeContents(nodes.currentNode);
        const box = owner.closest(".advice, .banner, .status").getBoundingClientRect();
        const edges = [box.top, Math.min(box.bottom, innerHeight)];
        const crosses = ({ top, bottom }) => edges.some((edge) => top + 3 < edge && edge < bottom - 3);
        if ([...range.getClientRects()].some(crosses)) cut.push(nodes.currentNode.data);
    }
    return cut;
}"""
FRAMES_PASS = (
    "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))"
)


def review(player, record, language="en"):
    words = texts(language)
    player.resume(record, id=record["game"]).press(
        words["play.menu"], words["play.resign"], words["play.resign"]
    )
    player.click(player.result.get_by_role("link", name=words["viewer.open"]))
    player.page.locator('[data-reviewed="true"]').wait_for()


def label_at(player, point):
    """The number that is printed nearest to a spot."""
    labels = player.page.locator(".surface .number:not(.tray-count)").evaluate_all(
        "(all) => all.map((one) => [one.textContent, +one.getAttribute('x'), +one.getAttribute('y')])"
    )
    return int(min(labels, key=lambda label: (abs(label[1] - point[0]), abs(label[2] - point[1])))[0])


def arrows(player, kind):
    lines = player.page.locator(f".advice-marks.{kind} .line")
    expect(lines).to_have_count(2)
    paths = lines.evaluate_all("(all) => all.map((line) => line.getAttribute('d'))")
    ends = [[float(number) for number in re.findall(r"-?[\d.]+", path)] for path in paths]
    return {(label_at(player, end[:2]), label_at(player, end[-2:])) for end in ends}


def test_blacks_arrows_run_between_the_numbers_that_the_review_writes(player):
    review(player, BLACK_SLIPS)
    player.press("Next move", "Next move", "Best move")
    expect(player.page.locator(".advised-play").first).to_contain_text("13/7 8/7")
    assert arrows(player, "picked") == {(13, 7), (8, 7)}
    player.press("Menu", "Flip board")
    assert arrows(player, "picked") == {(13, 7), (8, 7)}
    player.press("Best move")
    expect(player.status).to_contain_text("8/2 6/5")
    trails = [path.get_attribute("d") for path in player.page.locator(".trails path").all()]
    spots = [[float(number) for number in re.findall(r"[\d.]+", trail)[:2]] for trail in trails]
    assert {label_at(player, spot) for spot in spots} == {8, 6}


@pytest.mark.parametrize("language", ["en", "pt", "ru"])
def test_numbers_are_legible_and_no_line_is_cut_on_a_phone(visitor, language):
    player, words = visitor(PHONE, settings={"language": language}), texts(language)
    page = player.page

    def check(selector):
        page.locator(selector).first.wait_for()
        for screen in SIDEWAYS, PHONE:
            page.set_viewport_size(screen)
            page.evaluate(FRAMES_PASS)
            assert page.evaluate(SMALLEST_NUMBER) >= 11
            assert page.evaluate(CUT_LINES) == []

    player.open("/backgammon/lesson?step=3")
    check(".coach")
    player.open(f"{'' if language == 'en' else '/' + language}/backgammon/guide")
    assert page.evaluate(SMALLEST_NUMBER) >= 11
    review(player, BLACK_SLIPS, language)
    player.press(words["review.worst"])
    check(".verdict")
    player.press(words["review.showBest"])
    check(".advised-play")
    player.press(words["review.retry"])
    check(".retry .board")
    player.resume(backgammon_record(START, BLOT, 6, 2)).press(words["play.hint"])
    check(".advised-play")
    player.resume(cram_record(4, 4)).press(words["play.hint"])
    check(".suggestions")
    player.press(words["coach.explain"])
    expect(player.dialog).to_contain_text(words["cram.coach.combining"])
    player.keys("Escape")
    expect(player.dialog).to_have_count(0)
    expect(page.locator(".suggestions")).to_be_visible()


def test_a_large_cram_boards_coordinates_are_legible_beside_advice(player):
    player.page.set_viewport_size(PHONE)
    # The mirror strategy proves this position at once.
    player.resume(cram_record(8, 8, [[0, 0], [0, 1]])).press("Hint")
    player.page.locator(".suggestions").wait_for()
    for screen in SIDEWAYS, PHONE:
        player.page.set_viewport_size(screen)
        player.page.evaluate(FRAMES_PASS)
        assert player.page.evaluate(SMALLEST_NUMBER) >= 11


def test_the_sign_of_more_advice_scrolls_and_presses_nothing(visitor):
    player = visitor(PHONE, has_touch=True)
    player.resume(backgammon_record(START, BLOT, 6, 2)).press("Hint")
    rows = player.page.locator(".advised-play")
    expect(rows.nth(2)).to_have_css("opacity", "0")
    box = player.page.locator(".advice").bounding_box()
    player.tap_at((box["x"] + box["width"] / 2, box["y"] + box["height"] - 5))
    expect(rows.nth(2)).to_have_css("opacity", "1")
    expect(rows.first).to_have_attribute("aria-pressed", "true")


def test_a_lesson_keeps_its_step_through_a_reload(player):
    player.open("/backgammon/lesson?step=99")
    expect_card(player, "1 of 6")
    player.press("Menu", "Skip this step")
    expect(player.page).to_have_url(re.compile("step=2$"))
    player.reload()
    expect_card(player, "Hit the black blot")


def test_a_review_keeps_its_move_and_its_flip_through_a_reload(player):
    review(player, BLACK_SLIPS)
    player.press("Next move", "Next move", "Menu", "Flip board", "Best move")
    expect(player.page).to_have_url(re.compile("move=2&flip=1&best=1$"))
    drawn = arrows(player, "picked") and player.page.locator(".advice-marks.picked").inner_html()
    player.reload()
    expect(player.status).to_contain_text("Move 2 of 2")
    assert arrows(player, "picked")
    assert player.page.locator(".advice-marks.picked").inner_html() == drawn


@pytest.mark.parametrize("touch", [False, True])
def test_a_double_click_on_answer_shows_the_answer(visitor, touch):
    player = visitor(PHONE, has_touch=touch)
    review(player, BLACK_SLIPS)
    player.press("Next move", "Next move", "Try again")
    expect_card(player, "Find a better move")
    if touch:
        player.tap_twice(middle_of(player.button("Answer")), 0.15)
    else:
        player.button("Answer").dblclick(delay=60)
    expect(player.page.locator(".advice")).to_contain_text("13/7 8/7")
    expect(player.page).to_have_url(re.compile("move=2&best=1$"))


def test_an_imported_game_is_still_open_after_a_reload(player):
    player.open("/backgammon/import")
    player.page.locator("input[type=file]").set_input_files(WEB.parent / "tests/samples/match-short.mat")
    player.page.locator(".rows a").first.click()
    player.press("Next move")
    expect(player.page).to_have_url(re.compile("move=1$"))
    player.reload()
    expect(player.status).to_contain_text("Move 1 of 6")
