"""A third game needs its folder and its entry in the registry, and nothing else of the page.

The page with Nim also serves as a new release, for a browser that holds a copy of the last.
"""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.friends import logged_winners, seat_both
from tests.browser.offline import cached, expect_offline
from tests.browser.player import cram_record
from tests.browser.tour import WEB
from tests.conftest import missing
from tests.nim.server import nim_server
from tests.serving import wait_until


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    """A copy of the page's source that has Nim added."""
    if not (WEB / "node_modules").is_dir():
        missing("building the page needs `npm ci` in web/")
    web = tmp_path_factory.mktemp("nim") / "web"
    shutil.copytree(WEB, web, ignore=shutil.ignore_patterns("node_modules"))
    python = shutil.copytree(WEB.parent / "src", web.parent / "src", ignore=shutil.ignore_patterns("static"))
    shutil.copy(WEB.parent / "tests/nim/game.py", python / "tablier/games/nim.py")
    (web / "node_modules").symlink_to(WEB / "node_modules")

    shutil.copytree(WEB.parent / "tests/nim/page", web / "src/games/nim")
    with (web / "src/games/registry.ts").open("a") as registry:
        registry.write('import { nim } from "./nim"; GAMES.push(nim);\n')
    return web


@pytest.fixture(scope="module")
def nim_site(web):
    subprocess.run(["node", "build.mjs", "bundle"], cwd=web, check=True)
    with nim_server("--bundle", web / "bundle") as server:
        yield server


def expect_stones(player, count):
    expect(player.page.locator(".stage .stone")).to_have_count(count)


def take(player, stones):
    assert player.wait_for_turn()
    player.acts(lambda: player.press(f"Take {stones}"))


def test_the_page_with_nim_passes_the_type_check(web):
    subprocess.run([web / "node_modules/.bin/tsc"], cwd=web, check=True)


def test_nim_is_played_against_the_computer_and_in_a_room(visitor, nim_site):
    player, friend = visitor(server=nim_site).open("/"), visitor(server=nim_site)
    page = player.page
    expect(page.locator(".lead")).to_contain_text("Backgammon, Cram, and Nim")
    page.get_by_role("link", name="Take up to three stones").click()
    expect(page.locator(".stone").first).to_have_css("fill", "rgb(13, 107, 100)")
    expect(page.locator(".more a, .help")).to_have_text(["Club night"])

    page.get_by_role("link", name="Vs computer").click()
    take(player, 2)
    expect_stones(player, 7)
    player.reload()
    expect_stones(player, 7)
    expect(player.button("Hint")).to_have_count(0)
    take(player, 3)
    expect_stones(player, 3)
    take(player, 3)
    expect(player.result).to_contain_text("You win")

    seat_both(player, friend, "nim")
    for mover, stones in (player, 3), (friend, 3), (player, 1), (friend, 3):
        take(mover, stones)
    expect(friend.result).to_contain_text("You win")
    expect(player.result).to_contain_text("Friend wins")
    wait_until(lambda: logged_winners(player) == [0, 1], "both games to be logged")

    player.open("/nim")
    for figure in "Played2", "Wins1", "Fewest moves3":
        expect(page.locator(".stats-figures")).to_contain_text(figure)


def test_a_new_release_takes_over_once_every_tab_is_between_games(returning, line, nim_site):
    player = returning().resume(cram_record(4, 4, [[0, 0], [0, 1]]), "computer")
    player.wait_for_turn()
    old_files = cached(player)
    line.server = nim_site
    lobby = player.another_tab().open("/")
    waiting = "navigator.serviceWorker.getRegistration().then((found) => !!found.waiting)"
    lobby.page.evaluate("navigator.serviceWorker.getRegistration().then((found) => found.update())")
    wait_until(lambda: lobby.page.evaluate(waiting), "the new release to be installed")

    # The game goes on in the old release, whose files are all still there.
    line.cut()
    player.reload()
    player.play_action()
    player.wait_for_turn()
    player.press("Hint")
    expect(player.button("Make this move")).to_be_visible()
    expect(lobby.page.locator(".game-card")).to_have_count(2)
    save = player.stored("saves", "get", "cram/computer")

    player.follow("Back")
    expect(lobby.page.locator(".game-card")).to_have_count(3)
    expect(player.page.get_by_role("link", name="Nim")).to_be_visible()
    expect_offline(player, "Ready to play offline")
    for name in "main", "referee", "tablier":
        (file,) = (path for path in cached(player) if path.startswith(f"/assets/{name}-"))
        assert file not in old_files
    assert player.stored("saves", "get", "cram/computer") | {"playedMs": 0} == save | {"playedMs": 0}
    player.follow("Vs computer")
    player.play_to_the_end()
