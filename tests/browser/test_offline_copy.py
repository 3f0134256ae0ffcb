"""Getting the copy that plays offline, removing it, and all that can go wrong with it."""

from playwright.sync_api import expect

from tests.browser.offline import (
    AS_IT_COMES,
    START_MS,
    cached,
    damage_snapshot,
    expect_offline,
    forget_snapshot,
    snapshots,
)
from tests.browser.player import PHONE, backgammon_record, loaded_dice
from tests.browser.tour import START
from tests.serving import Server, wait_until

ASKS_TO_PERSIST = "if (isSecureContext) navigator.storage.persist = async () => window.askedToPersist = true"
SAVES_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
EVICT = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"
READY = "Ready to play offline"
KEPT = "The server cannot be reached. Your game is kept"


def fetched_runtime(line):
    return any("pyodide" in path for path in line.requests)


def expect_play_through_the_server(player, line):
    """Then the server goes too. The player ends on the game's page."""
    player.follow("Two players")
    player.play_action()
    assert "/api/v1/games/cram/step" in line.requests
    line.cut()
    player.drag(*player.open_pairs()[0])
    expect(player.status).to_contain_text(KEPT)
    player.follow("Back")


def test_nothing_is_downloaded_before_a_game_is_under_way_or_against_a_wish(visitor, line):
    newcomer = visitor(base_url=line.url, settings=AS_IT_COMES).open("/cram/computer")
    newcomer.follow("Back")
    thrifty = visitor(base_url=line.url, settings=AS_IT_COMES, before=SAVES_DATA)
    for player in thrifty, visitor(base_url=line.url, settings={"offline": False}):
        player.open("/cram/local").play_action()
        player.follow("Back")
    for each in newcomer, thrifty, player:
        expect(each.button("Download for offline play")).to_be_visible()
    assert not fetched_runtime(line)


def test_a_download_shows_its_progress_and_one_cut_short_is_taken_up_again(visitor, line):
    player = visitor(base_url=line.url, before=ASKS_TO_PERSIST).open("/cram")
    line.hold("wasm")
    player.press("Download for offline play")
    progress = player.page.get_by_role("progressbar")
    wait_until(lambda: 0.2 < float(progress.get_attribute("value") or 0) < 0.5, "all else to come")
    player.press("Cancel")
    line.mend()
    line.cut_halfway("wasm")
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.press("Download for offline play")
    expect_offline(player, "cut short")
    expect_play_through_the_server(player, line)

    line.mend()
    player.page.evaluate("dispatchEvent(new Event('online'))")
    expect_offline(player, READY)
    assert sum("wasm" in path for path in line.requests) == 1
    wait_until(lambda: player.page.evaluate("window.askedToPersist"), "the page to ask for lasting storage")


def test_removing_the_copy_leaves_the_games_and_holds_for_every_tab(returning, line):
    player = returning().open("/cram")
    other = player.another_tab()
    for tab in player, other:
        expect_offline(tab, READY)
    saves = player.stored("saves", "getAll")
    player.press("Remove", "Remove")
    expect_offline(other, "Download for offline play")
    wait_until(lambda: not cached(player) and not snapshots(player), "the copy to go")
    assert player.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert player.stored("saves", "getAll") == saves
    player.reload()
    expect_play_through_the_server(player, line)
    assert not fetched_runtime(line)

    # The other tab has kept the removed service worker alive.
    line.mend()
    player.press("Download for offline play")
    expect_offline(player, READY)
    line.cut()
    player.reload()
    expect_offline(player, READY)


def test_a_service_worker_that_stalls_does_not_hold_up_the_rules(visitor, line):
    player = visitor(base_url=line.url)
    player.page.clock.install()
    line.hold("guide")
    player.open("/cram").press("Download for offline play")
    wait_until(lambda: any("guide" in path for path in line.requests), "the service worker to install")
    player.page.clock.fast_forward(30_000)
    expect_offline(player, "cut short")
    line.cut()
    player.follow("Two players")
    player.play_action()


def test_the_setting_starts_and_stops_a_download(visitor, line):
    player = visitor(base_url=line.url).open("/cram")
    line.hold("wasm")
    for shown in "Downloading", "Download for offline play":
        player.press("Settings")
        player.page.get_by_label("Download for offline play automatically").click()
        player.press("Close")
        expect_offline(player, shown)


def test_an_evicted_cache_says_so_with_no_server_and_fills_again_with_one(returning, line):
    player = returning().open("/cram")
    expect_offline(player, READY)
    whole = cached(player)
    player.page.evaluate(EVICT)
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    line.cut()
    player.reload()
    expect(player.page.locator("main")).to_contain_text("this browser has no copy of this page")

    line.mend()
    line.hold("wasm")
    player.open("/cram/local").play_action()
    line.mend()
    player.follow("Back")
    expect_offline(player, READY)
    assert cached(player) == whole

    player.follow("Two players")
    player.wait_for_turn()
    player.page.evaluate(EVICT)
    player.follow("Back")
    wait_until(lambda: cached(player) == whole, "an open page to notice too")


def test_a_damaged_snapshot_gives_way_to_a_plain_start(returning, line):
    line.cut()
    player = returning().open("/cram/guide")
    damage_snapshot(player)
    player.open("/cram/local").drag("a6", "b6")
    expect(player.move_list).to_have_count(2, timeout=START_MS)
    assert snapshots(player)


def test_a_plain_start_with_no_server_says_that_it_is_preparing(returning, line):
    line.cut()
    player = returning(before=ASKS_TO_PERSIST).open("/cram/guide")
    forget_snapshot(player)
    player.page.goto("/backgammon/local")
    expect(player.page.get_by_role("status")).to_have_text("Preparing offline play…")
    expect(player.table).to_be_visible(timeout=START_MS)
    wait_until(lambda: player.page.evaluate("window.askedToPersist"), "the page to ask for lasting storage")


def test_with_a_full_disk_the_page_says_that_it_will_not_open_offline_and_plays_on(visitor, line):
    player = visitor(base_url=line.url).open("/cram")
    quota = {"origin": line.url, "quotaSize": 2_000_000}
    player.page.context.new_cdp_session(player.page).send("Storage.overrideQuotaForOrigin", quota)
    player.press("Download for offline play")
    expect_offline(player, "storage is blocked or full")
    assert not cached(player), "a part of a copy takes the room that games need"
    player.follow("Two players")
    player.play_action()
    player.reload()
    player.play_action()
    expect(player.move_list).to_have_count(2)


def test_without_webassembly_the_server_referees(visitor, line):
    player = visitor(base_url=line.url, settings=AS_IT_COMES, before="delete globalThis.WebAssembly")
    expect_offline(player.open("/cram"), "no WebAssembly")
    expect_play_through_the_server(player, line)
    assert not fetched_runtime(line)


def test_on_a_lan_a_server_with_no_engine_offers_a_computer_that_then_plays_through_an_outage(visitor):
    with Server("--engine-workers", 0) as server:
        before = f"{SAVES_DATA};{loaded_dice(2, 1, 4, 3)}"  # So that there is a move to give a hint for.
        player = visitor(PHONE, server=server, settings=AS_IT_COMES, before=before)
        player.resume(backgammon_record(START, START, 3, 1), "computer", level="hard").play_action()
        expect(player.dialog).to_contain_text("This server has no computer")
        player.press("Download for offline play")
        expect(player.move_list).to_have_count(2, timeout=START_MS)
        expect(player.table).to_contain_text("Hard has played on this device")
        server.kill()
        player.wait_for_turn()
        player.play_action()
        player.press("Hint")
        expect(player.page.get_by_text("weaker engine", exact=True)).to_be_in_viewport(ratio=1)
        player.follow("Back")
        expect_offline(player, "Keep this page open")
        expect(player.page.locator('a[href$="/guide"]')).to_have_attribute("target", "_blank")
        player.follow("Learn by playing")
        assert player.wait_for_turn()
