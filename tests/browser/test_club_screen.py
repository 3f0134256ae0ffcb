from playwright.sync_api import expect

from tests.browser.club import standings
from tests.events.client import Club
from tests.serving import wait_until

PAGE_MS = 10_000
CUT_OFF = """() => [...document.querySelectorAll(".big-screen :is(li, tr, p, .qr-code)")].filter((line) => {
    const own = line.getBoundingClientRect();
    const room = (line.closest("section, header") ?? line).getBoundingClientRect();
    return own.bottom > Math.min(room.bottom, innerHeight) + 1 || own.right > innerWidth;
}).map((line) => line.outerHTML.slice(0, 80))"""


def test_the_big_screen_pages_through_a_full_night_with_nothing_cut_off(visitor, site):
    club = Club(site.url, players=64, title="Ж" * 60)
    screen = visitor(locale="ru")  # The language with the longest lines.
    screen.page.clock.install()
    screen.open(f"/club/{club.code}/screen").press("Пауза")
    assert screen.page.evaluate(CUT_OFF) == []
    club.do("withdraw", player=64)
    club.start(1)
    expect(screen.page.locator(".live-board .board")).to_have_count(6)
    assert screen.page.evaluate(CUT_OFF) == []

    heading, seen = screen.page.locator(".of-places h2"), set()
    for page in (1, 2, 3, 4):
        expect(heading).to_contain_text(f"{page} из 4")
        seen |= {name for _, name, _ in standings(screen)}
        screen.press("Дальше")
    assert len(seen) == 64

    def turns_by_itself():
        screen.page.clock.fast_forward(PAGE_MS)
        return "1 из 4" not in heading.text_content()

    assert not turns_by_itself()
    screen.press("Листать")
    wait_until(turns_by_itself, "the page to turn")
