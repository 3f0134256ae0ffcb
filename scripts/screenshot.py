"""Takes the README's picture and the one for link previews: python -m scripts.screenshot"""

import shutil
from base64 import b64encode

from playwright.sync_api import Browser, sync_playwright

from tests.browser.chromium import QUIET
from tests.browser.player import DESKTOP, PHONE, Player, cram_record, then
from tests.serving import Server

GAME = then(
    {"version": 1, "game": "backgammon", "options": {}, "actions": []},
    *((3, 1), [[8, 5], [6, 5]], (6, 2), [[24, 18], [13, 11]]),
    *((6, 1), [[13, 7], [8, 7]], (5, 3), [[25, 22], [13, 8]]),
    *((4, 3), [[24, 21], [13, 9]], (4, 2), [[8, 4], [6, 4]]),
)
WITH_A_SLIP = then(GAME, (5, 4), [[25, 20], [6, 2]], (6, 5), [[13, 7], [13, 8]], (2, 1), [[13, 11], [24, 23]])
DOMINOES = cram_record(6, 6, [[0, 1], [0, 2]], [[1, 0], [2, 0]], [[3, 2], [4, 2]], [[2, 4], [2, 5]])


def take_pictures(browser: Browser, url: str) -> None:
    def visitor(screen: dict[str, int], board: str, scheme: str = "light") -> Player:
        page = browser.new_page(
            base_url=url,
            viewport={"width": screen["width"], "height": screen["height"]},
            device_scale_factor=2,
            reduced_motion="reduce",
            color_scheme="dark" if scheme == "dark" else "light",
        )
        settings = f"{{ version: 1, offline: false, autoRoll: false, board: '{board}' }}"
        page.add_init_script(f"localStorage['tablier.settings'] = JSON.stringify({settings})")
        return Player(page)

    desktop = visitor(DESKTOP, "walnut").resume(then(GAME, (5, 3)), "computer", level="hard")
    phone = visitor(PHONE, "baize", "dark").resume(GAME, "computer", level="hard")
    cram = visitor(PHONE, "harbour").resume(DOMINOES, "computer")
    review = visitor(DESKTOP, "baize", "dark").resume(WITH_A_SLIP)
    review.press("Menu", "Resign", "Resign")
    review.follow("Review")
    review.page.locator('[data-reviewed="true"]').wait_for()
    review.press("Worst move", "Best move")
    review.page.locator(".advised-play").first.wait_for()

    lay_out(browser, "docs/table.jpg", 1400, 660, desktop, phone)
    lay_out(browser, "docs/review.jpg", 1400, 660, review, cram)
    lay_out(browser, "web/public/preview.jpg", 1200, 630, desktop, cram)


def lay_out(browser: Browser, path: str, width: int, height: int, *players: Player) -> None:
    """Side by side, at one height."""
    pictures = "".join(
        f'<img src="data:image/png;base64,{b64encode(player.page.screenshot()).decode()}">'
        for player in players
    )
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_content(
        "<style>body { display: flex; justify-content: space-evenly; align-items: center; height: 100vh;"
        "margin: 0; background: #4a3626 } img { height: 43vw; border-radius: 14px }</style>" + pictures
    )
    page.screenshot(path=path, quality=85)


if __name__ == "__main__":
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with Server() as server, sync_playwright() as playwright:
        take_pictures(playwright.chromium.launch(executable_path=program, args=QUIET), server.url)
