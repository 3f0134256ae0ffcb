"""The analysis board."""

import json
from urllib.parse import quote, unquote

from playwright.sync_api import expect

from tests.browser.player import BAR, OFF, PHONE, START
from tests.server.calls import client_of, post

PAGE = "/backgammon/analysis"
RACE = "XGID=--A-AA--------------a-aa--:0:0:1:00:1:3:0:7:10"


def address(player):
    return unquote(player.page.url.partition("#")[2])


def expect_address(player, xgid):
    player.page.wait_for_url(lambda url: unquote(url).endswith(f"#{xgid}"))


def pick(player, label):
    (player.dialog if player.dialog.count() else player.page).get_by_label(label, exact=True).check()


def test_a_position_is_set_up_by_thumb_and_keys_then_stepped_through_and_back(visitor, site):
    player = visitor(PHONE, has_touch=True).open(PAGE)
    page = player.page
    expect(player.status).to_contain_text("No double; take.")
    player.tap(5)
    expect(player.status).to_contain_text("All 15 white checkers are on the board")
    player.button("Clear").tap()
    expect(player.status).to_contain_text("Both sides have borne off every checker")
    player.tap(6, 6, 6, 1, OFF)
    pick(player, "Black")
    player.tap(BAR, 20, 3)
    player.drag(6, 8)
    pick(player, "Remove")
    player.tap(BAR)
    page.locator('.places [data-id="19"]').focus()
    player.keys("b", "4", "Delete")
    player.expect_checkers("white", {8: 1, 6: 2})
    player.expect_checkers("black", {22: 1, 6: 3, 5: 1})
    expect(page.locator(".player.near")).to_contain_text("20 pips")

    player.button("Cube, score").tap()
    pick(player, "Match")
    player.dialog.get_by_label("Black’s score").select_option("2")
    pick(player, "White")
    player.button("Confirm").click()
    set_up = "XGID=---a--B-A----------ca-----:1:1:1:00:0:2:0:5:10"
    expect_address(player, set_up)
    with client_of(site) as client:
        read = post(client, "backgammon", "position", text=set_up).json()
    assert (read["ids"]["XGID"], read["scored"]["options"]["transcript"]) == (set_up, {"cube": 2, "owner": 0})

    player.reload()
    expect(page.locator(".cube-choice")).to_have_count(3)
    player.button("Double").click()
    player.button("Take").click()
    expect_address(player, set_up.replace(":1:1:1:", ":2:-1:1:"))
    player.press("Dice", "5-3")
    expect(page.locator(".advised-play").first).to_contain_text("3*")
    player.drag(8, 3)
    player.drag(6, 3)
    player.press("Confirm")
    expect_address(player, "XGID=a--B--A------------ca-----:2:-1:-1:00:0:2:0:5:10")
    player.button("Back").click()
    expect(player.button("Play it")).to_be_visible()
    page.go_back()
    page.go_back()
    expect_address(player, set_up.replace(":00:", ":D:"))
    player.button("Pass").click()
    expect(player.status).to_have_text("White wins. The double was passed: 2 points.")
    assert player.make_database("backgammon").stored("saves", "getAll") == []


def test_other_ids_open_a_late_answer_is_dropped_and_a_rollout_stops_and_goes_on(player, site):
    page, held = player.page, []
    page.route("**/analyse", lambda route: held.append(route), times=1)
    with page.expect_request("**/analyse"):
        player.open(f"/backgammon/position?id={quote('4HPwATDgc/ABMA')}").press("Analyse")
    player.expect_checkers("white", START)
    player.press("Menu", "Paste a position")
    for text, shown in ("nonsense", player.dialog.get_by_role("alert")), (RACE[5:], page.locator(".advice")):
        player.dialog.get_by_role("textbox").fill(text)
        player.keys("Enter")
        expect(shown).to_be_visible()
    figures = player.status.inner_text()
    held[0].continue_()

    page.route("**/rollout", lambda route: held.append(route), times=1)
    player.press("Roll out", "Stop")
    expect(player.button("Continue")).to_be_visible()
    player.dialog.get_by_role("combobox").select_option("36")
    expect(player.button("More trials")).to_be_visible()
    with client_of(site) as client:
        body = json.loads(held[1].request.post_data) | {"trials": 36}
        while (answer := post(client, "backgammon", "rollout", **body).json())["trials"] < 36:
            body["progress"] = answer["progress"]
    line = answer["report"]["cube"]["no_double"]
    expect(page.locator(".rolled li").first).to_contain_text(
        f"{abs(line['equity']):.3f} ± {line['margin']:.3f}"
    )
    assert (address(player), player.status.inner_text()) == (RACE, figures)

    player.press("Close")
    page.goto(f"{PAGE}#4HPwATDgc/ABMA:cAngACAAAAAE")
    expect_address(player, "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:2:0:7:10")
    page.go_back()
    expect_address(player, RACE)

    page.goto(f"{PAGE}#{RACE.replace(':1:3:0:7:', ':9999:3:0:9999:')}")
    expect(player.status).to_contain_text("This score or cube is impossible")
    player.press("Cube, score")
    assert player.dialog.locator("option").count() < 300
    player.press("Confirm")
    expect_address(player, RACE.replace(":1:3:0:7:", ":9998:3:0:9999:"))


def test_with_no_server_a_position_is_judged_and_rolled_out_in_a_worker_of_its_own(returning, line):
    line.cut()
    player = returning().open(f"{PAGE}#XGID=-A-B--B------------bb-b---:0:0:1:31:0:0:0:0:8")
    expect(player.page.locator(".advised-play").first).to_contain_text("3/off 1/off")
    player.press("Roll out")
    expect(player.dialog).to_contain_text("This device plays these games")
    [_, spare] = player.page.workers
    with spare.expect_event("close"):
        player.press("Stop")
    player.press("Close", "Play it", "Set up", "Clear")
    expect(player.status).to_contain_text("Both sides have borne off every checker")
