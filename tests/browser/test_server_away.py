"""The page while its server is stopped, silent, or running a newer release."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, START, backgammon_record, cram_record
from tests.serving import wait_until

SAMPLES = Path(__file__).parent.parent / "samples"
BLOCKED = "IDBFactory.prototype.open = () => { throw new DOMException('', 'UnknownError') }"
TABLES = {
    "backgammon": backgammon_record(START, START, 3, 1),
    "cram": cram_record(4, 4, [[0, 0], [0, 1]], [[1, 0], [1, 1]]),
}


@pytest.fixture
def thumb(visitor, server):
    return lambda **options: visitor(PHONE, server=server, has_touch=True, **options)


def use_every_control(player, after_each):
    """Opens whatever the table's bar, buttons and menu offer, and closes it again."""
    player.press("Menu")
    in_menu = player.dialog.locator(".menu button:enabled").all_inner_texts()
    player.keys("Escape")
    assert "Share the position" in in_menu
    for names in [["Hint"], ["Difficulty: Easy"], *(["Menu", name] for name in in_menu)]:
        player.press(*names)
        after_each(names[-1])
        expect(player.table).to_be_visible()
        while player.dialog.count():
            player.keys("Escape")


@pytest.mark.parametrize("game", TABLES)
def test_no_control_takes_the_table_away_and_each_works_once_the_server_is_back(visitor, server, game):
    player = visitor(PHONE, server=server).resume(TABLES[game], "computer")
    server.kill()

    def says_why(name):
        if name == "Hint":
            expect(player.page.locator(".hint-card")).to_contain_text("Waiting for the server")
        if name == "Share the position":
            expect(player.dialog).to_contain_text("cannot be reached")

    use_every_control(player, says_why)
    player.press("Menu", "Share the position")
    server.start()
    expect(player.dialog.get_by_label("Link to this position").first).to_have_value(
        re.compile(f"/{game}/position")
    )
    player.press("Close")
    expect(player.button("Make this move")).to_be_visible()


def test_every_page_waits_for_the_server_with_a_way_back(visitor, server):
    for game in TABLES:
        player = visitor(PHONE, server=server)
        player.open(f"/{game}").page.locator(".help").first.wait_for()
        links = player.page.locator(".modes a, .more a, footer a[href='/data']")
        addresses = links.evaluate_all("(all) => all.map((link) => link.getAttribute('href'))")
        server.kill()
        for address in addresses:
            player.page.locator(f"a[href='{address}']").first.click()
            expect(player.page.locator(".loading")).to_contain_text("cannot be reached")
            if address != "/data":
                player.follow("Back")
        server.start()
        expect(player.page.locator("h1")).to_have_text("Your data")


def test_after_an_upgrade_a_control_offers_a_reload_and_the_table_stays(visitor, server):
    player = visitor(PHONE, server=server).resume(TABLES["backgammon"], "computer")
    player.tap(8)
    # The files that this page knows are gone, and the server says so itself.
    player.page.route("**/assets/*", lambda route: route.continue_(url=f"{route.request.url}.old"))

    def offers_reload(name):
        if name in ("Hint", "Share the position"):
            expect(player.dialog).to_contain_text("has been updated")

    use_every_control(player, offers_reload)
    player.follow("Back")
    player.press("Cancel")
    player.follow("Past games")
    expect(player.page.locator("h1")).to_have_text("The site has been updated")
    expect(player.dialog).to_have_count(0)
    player.page.unroute("**/assets/*")
    player.press("Reload")
    expect(player.page.locator("h1")).to_have_text("Past games")
    player.open("/backgammon/computer").expect_checkers("white", {**START, 8: 2, 5: 1})


def test_a_move_a_level_and_a_language_outlast_leaving_the_table(thumb, server):
    player = thumb().resume(cram_record(6, 6), "computer")
    server.kill()
    player.drag("a1", "b1")
    expect(player.status).to_contain_text("Your game is kept")
    player.press("Difficulty: Easy")
    player.click(player.dialog.get_by_label("Medium"))
    player.press("Confirm", "Menu", "Settings")
    player.click(player.dialog.get_by_label("Português"))
    expect(player.dialog).to_contain_text("The language will change")
    player.press("Close")

    player.follow("Back")
    player.follow("Continue your game · Medium")
    expect(player.page.locator(".domino.preview")).to_be_visible()
    player.follow("Back")
    server.start()
    player.follow("Continuar")
    expect(player.move_list).to_have_count(2)
    expect(player.move_list.first).to_contain_text("a1 b1")
    assert player.stored("saves", "get", "cram/computer")["levelsUsed"] == ["medium"]


def test_a_confirmed_move_and_a_resignation_outlast_closing_the_page(thumb, server):
    player = thumb().resume(TABLES["backgammon"], "computer")
    server.kill()
    player.tap(8, 6)
    player.press("Confirm", "Menu", "Resign", "Resign")
    player.wait_for_save("backgammon/computer", lambda save: len(save["unsent"]["actions"]) == 2)
    player.page.goto("about:blank")
    server.start()
    player.open("/backgammon/computer")
    expect(player.result).to_contain_text("You resigned")
    expect(player.move_list).to_have_text([re.compile("8/5 6/5")])


def test_taking_back_and_starting_over_need_no_server(thumb, server):
    player = thumb().resume(TABLES["cram"])
    server.kill()
    player.drag("a3", "b3")
    player.press("Take back")
    expect(player.page.locator(".domino.preview")).to_have_count(0)
    player.press("Take back")
    expect(player.move_list).to_have_count(1)
    player.press("New game", "Discard and start")
    expect(player.page.locator(".loading")).to_contain_text("cannot be reached")
    server.start()
    expect(player.page.locator(".square.open")).to_have_count(36)


def test_without_storage_the_page_does_not_say_that_the_game_is_kept(thumb, server):
    player = thumb(before=BLOCKED).open("/cram/local")
    server.kill()
    player.drag("a1", "b1")
    expect(player.status).to_have_text("The server cannot be reached. Trying again…")
    expect(player.page.get_by_role("alert")).to_contain_text("will not be saved")


def test_a_move_that_gets_no_answer_is_shown_as_waiting_within_a_second(thumb):
    player = thumb()
    player.page.clock.install()
    player.resume(TABLES["cram"]).page.route("**/step", lambda _: None)
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 5)
    with player.page.expect_request("**/step"):
        player.drag("a3", "b3")
    for _ in range(10):
        player.page.clock.run_for(100)
    expect(player.status).to_have_text("Waiting for the server…")


def test_a_proxy_that_refuses_in_its_own_words_does_not_cost_the_save(player):
    player.page.route("**/replay", lambda route: route.fulfill(status=403, body="<h1>No</h1>"), times=1)
    player.resume(TABLES["cram"])
    expect(player.move_list).to_have_count(2)


def test_a_win_that_was_left_unsent_is_counted_without_going_back_to_the_table(thumb, server):
    player = thumb().resume(backgammon_record({1: 1}, {6: 9}, 3, 1), "computer")
    server.kill()
    player.tap(1)
    player.press("Confirm", "Menu", "New game")
    expect(player.dialog).to_contain_text("has not reached the server yet")
    player.press("Cancel")
    player.follow("Back")
    server.start()
    (logged,) = wait_until(lambda: player.stored("history", "getAll"), "the win to be logged")
    assert logged["outcome"]["winner"] == 0


def test_an_own_roll_is_asked_for_once_and_the_wait_is_not_playing_time(thumb, server):
    player = thumb(settings={"ownDice": True})
    player.page.clock.install()
    player.resume(backgammon_record({1: 1}, {6: 9}), "computer").press("Roll")
    server.kill()
    player.press("Roll this one at random")
    expect(player.dialog).to_have_count(0)
    expect(player.status).to_contain_text("cannot be reached")
    player.page.clock.fast_forward(600_000)
    server.start()
    player.play_to_the_end()
    assert player.stored("saves", "get", "backgammon/computer")["playedMs"] < 300_000


def test_an_unsent_resignation_cannot_be_taken_back(thumb, server):
    player = thumb().resume(TABLES["cram"], "computer")
    server.kill()
    player.press("Menu", "Resign", "Resign")
    expect(player.button("Take back")).to_be_disabled()


def test_importing_data_and_opening_a_position_say_that_they_wait(thumb, server):
    importer, asker = thumb().open("/data"), thumb().open("/backgammon/position")
    expect(asker.page.get_by_role("textbox")).to_be_visible()
    server.kill()
    importer.page.locator("input[type=file]").set_input_files(SAMPLES / "data-v1.json")
    asker.page.get_by_role("textbox").fill("4HPwATDgc/ABMA")
    asker.keys("Enter")
    for player in (importer, asker):
        expect(player.page.locator("main")).to_contain_text("cannot be reached")
    server.start()
    expect(asker.button("Play from here")).to_be_visible()
    wait_until(lambda: importer.stored("history", "getAll"), "the import")
