import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, SCREENS, SIDEWAYS, START, backgammon_record, cram_record

FIRST_VISIT_BYTES = 100_000

MISFITS = """() => {
    const parts = document.querySelectorAll(".table :is(button, a, .frame, .status, .player)");
    const misfits = [...parts].filter((part) => {
        const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
        const outside = left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
        return outside || (part.matches("button, a") && Math.min(width, height) < 44);
    }).map((part) => part.outerHTML.slice(0, 80));
    const { scrollWidth, scrollHeight } = document.documentElement;
    return scrollWidth > innerWidth || scrollHeight > innerHeight ? [...misfits, "scrolls"] : misfits;
}"""


@pytest.mark.parametrize("screen", SCREENS)
def test_the_board_and_its_buttons_fit_without_scrolling(visitor, screen):
    player = visitor(SCREENS[screen])
    race = backgammon_record({6: 9}, {6: 9}, 3, 1)
    for record in (backgammon_record(START, START, 6, 6), race, cram_record(8, 8), cram_record(8, 2)):
        player.resume(record, "computer")
        assert player.page.evaluate(MISFITS) == []


@pytest.mark.parametrize("locale", ["pt", "ru"])
def test_the_buttons_after_a_game_fit_a_phone(visitor, locale):
    player = visitor(PHONE, locale=locale).resume(cram_record(2, 2, [[0, 0], [0, 1]]))
    player.play_action()
    player.result.get_by_role("button").first.click()
    assert player.page.evaluate(MISFITS) == []


def test_rotating_the_phone_in_mid_turn_refits_the_board_and_keeps_the_turn(visitor):
    player = visitor(PHONE).resume(backgammon_record(START, START, 3, 1))
    player.tap(8)
    player.page.set_viewport_size(SIDEWAYS)
    expect(player.page.locator(".surface.turned")).to_have_count(0)
    assert player.page.evaluate(MISFITS) == []
    player.tap(6)
    player.press("Confirm")
    expect(player.move_list).to_contain_text(["8/5 6/5"])


@pytest.mark.parametrize("game", ["backgammon", "cram"])
def test_a_first_visit_is_small_and_asks_nobody_else(visitor, game):
    player, requests = visitor(locale="ru"), []  # The language with the most bytes.
    player.page.on("requestfinished", lambda request: requests.append(request))
    player.open(f"/{game}").page.locator(".help").first.wait_for()
    player.page.locator("a.mode.primary").click()
    player.wait_for_turn()
    player.page.wait_for_load_state("networkidle")
    assert {request.url.split("/")[2] for request in requests} == {player.page.url.split("/")[2]}
    sizes = [request.sizes() for request in requests]
    transferred = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"{game}: {transferred} bytes")
    assert 10_000 < transferred <= FIRST_VISIT_BYTES


def test_an_unknown_address_says_so_and_leads_home(player):
    player.open("/chess").page.get_by_role("link", name="Choose a game").click()
    expect(player.page.locator(".game-card")).to_have_count(2)
