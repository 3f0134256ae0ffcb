import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tablier.formats.backgammon.matches import read_match
from tablier.formats.text import decode
from tests.browser.friends import seat_both
from tests.browser.player import START, backgammon_record, cram_record, save_of
from tests.nginx import BLOCK, behind_nginx
from tests.serving import wait_until

XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:1:10"
MATCH = """ 3 point match

 Game 1
 <b>Zé</b> : 0                   Вера : 0
  1) 31: 8/5 6/5                 42: 8/4 6/4
  2)  Doubles => 2               Drops
      Wins 1 point
"""
SEND = """([kind, text]) => {
    const data = new DataTransfer();
    if (kind === "drop") data.items.add(new File([text], "match.xyz"));
    else data.setData("text", text);
    const [Event, name] = kind === "drop" ? [DragEvent, "dataTransfer"] : [ClipboardEvent, "clipboardData"];
    document.body.dispatchEvent(new Event(kind, { [name]: data, bubbles: true }));
}"""


def pick(player, contents):
    file = {"name": "match.txt", "mimeType": "text/plain", "buffer": contents}
    player.page.locator("input[type=file]").set_input_files(file)


def test_a_match_comes_by_picker_drop_or_paste_and_shows_its_cube_actions(player):
    page = player.open("/backgammon/import").page
    for way in ("picker", "drop", "paste"):
        match = MATCH.replace("Вера", f"Вера {way}")
        if way == "picker":
            pick(player, match.encode("utf-16"))
        else:
            player.follow("Review match files")
            page.locator(".drop-zone").wait_for()
            page.evaluate(SEND, [way, match])
        expect(page.locator("h1")).to_have_text(f"<b>Zé</b> against Вера {way}")
    expect(page.locator(".tally")).to_contain_text(re.compile(r"PR: cube\d"))
    page.get_by_role("link", name="Game 1, at 0–0 <b>Zé</b> wins 1 point").click()
    for text in ("42: 8/4 6/4", "Doubles to 2", "wrong pass"):
        expect(page.locator(".side-moves")).to_contain_text(text)


def test_a_double_that_breaks_a_rule_is_warned_of_and_gets_no_verdict(player):
    page = player.open("/backgammon/import").page
    pick(player, MATCH.replace("3 point", "1 point").encode())
    expect(page.locator(".file-warnings")).to_contain_text(re.compile(r"Game 1, line \d+: .*doubles"))
    page.locator(".rows a").click()
    page.locator('.viewer[data-reviewed="true"]').wait_for()
    expect(player.move_list.filter(has_text="Doubles").locator(".graded")).to_have_count(0)
    expect(player.move_list.filter(has_text="Doubles")).to_have_count(1)


def test_a_match_that_an_earlier_release_kept_in_the_tab_is_judged_by_its_cube(player):
    sample = (Path(__file__).parents[1] / "samples" / "match-v1.json").read_text("utf-8")
    player.open("/backgammon").page.evaluate(
        "(text) => { sessionStorage['tablier.imported'] = text }", sample
    )
    player.open("/backgammon/import")
    expect(player.page.locator(".tally")).to_contain_text("PR: cube")


def test_a_bad_file_is_told_its_game_line_and_cause(player):
    player.open("/backgammon/import")
    for contents, why in [
        (
            MATCH.replace("6/5", "6/x").encode(),
            "match.txt: Game 1, line 5: “6/x” is not a move",
        ),
        (b"RGMH\x01\0\0\0" + bytes(range(256)), "binary file"),
        (b"Dear club,\n", "No game"),
        (b" " * (9 << 20), "too large"),
    ]:
        pick(player, contents)
        expect(player.page.get_by_role("alert")).to_contain_text(why)


@pytest.mark.parametrize("language", ["pt", "ru"])
def test_a_bad_file_or_id_is_explained_with_no_english(visitor, language):
    player = visitor(settings={"language": language}).open("/backgammon/import")
    alert = player.page.get_by_role("alert")
    english = re.compile(r"\b(is|not|the|such|both)\b")
    for contents, shown in [
        (MATCH.replace("8/5", "8/ж"), "8/ж"),
        ('{"games": 7}', "Tablier"),
    ]:
        pick(player, contents.encode())
        expect(alert).to_contain_text(shown)
        expect(alert).not_to_contain_text(english)
    for path, shown in [("backgammon/position?id=4HPw", "14"), ("cram/position?id=1x4", "1×4")]:
        player.open(f"/{path}")
        expect(alert).to_contain_text(shown)
        expect(alert).not_to_contain_text(english)


def test_a_file_that_is_too_large_for_the_site_or_its_proxy_is_refused_once(player, site, nginx, tmp_path):
    sent = []
    player.page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    with behind_nginx(nginx, tmp_path, site, BLOCK.replace("client_max_body_size 8m;", "")) as address:
        player.open(f"{address}/backgammon/import")
        pick(player, b" " * (9 << 20))
        expect(player.page.get_by_role("alert")).to_contain_text("the limit is 8 MB")
        pick(player, MATCH.encode().ljust(1_100_000))
        expect(player.page.get_by_role("alert")).to_contain_text("too large for this site’s server")
    assert len(sent) == 1


def test_an_upload_can_be_stopped_and_another_made(player):
    page = player.open("/backgammon/import").page
    page.route("**/v1/games/backgammon/import", lambda _: None, times=1)
    with page.expect_request("**/v1/games/backgammon/import"):
        pick(player, MATCH.encode())
    with page.expect_event("requestfailed", timeout=5000):
        player.press("Stop")
    expect(player.button("Choose files")).to_be_focused()
    expect(page.get_by_role("alert")).to_have_count(0)
    pick(player, MATCH.replace("Вера", "Rui").encode())
    expect(page.locator("h1")).to_contain_text("against Rui")


def saved(player, format_name):
    with player.page.expect_download() as coming:
        player.dialog.get_by_role("button", name=format_name).first.click()
    return coming.value.path()


@pytest.mark.parametrize(("name", "index", "points"), [("galaxy-1.txt", 0, 2), ("studio-1.txt", 6, 4)])
def test_an_imported_game_is_shown_and_exported_with_its_cube_score_and_date(
    player, shared, name, index, points
):
    contents = (shared / "data/records" / name).read_bytes()
    pick(player.open("/backgammon/import"), contents)
    player.page.get_by_role("link", name=f"Game {index + 1},").click()
    player.press("To the end")
    expect(player.page.locator("main")).to_contain_text(f"{points} points.")
    for format_name in ("Match text", "GNU Backgammon"):
        player.press("Menu", "Export the game")
        again = read_match(decode(saved(player, format_name).read_bytes()))
        assert again == read_match(decode(contents)).only(index)


@pytest.mark.parametrize("format_name", ["Match text", "GNU Backgammon"])
def test_a_finished_game_is_exported_with_its_moves_and_result(player, tablier, format_name):
    actions = [{"type": "chance", "values": [3, 1]}, {"type": "move", "move": [[8, 5], [6, 5]]}]
    player.resume(
        {"version": 1, "game": "backgammon", "options": {}, "actions": actions}, names=["A]: 1", "B"]
    )
    player.press("Menu", "Resign", "Resign")
    player.result.wait_for()
    player.press("Menu", "Export the game")
    expect(player.dialog).to_contain_text("cannot hold:that there was no cube")
    match = json.loads(tablier("backgammon", "convert", saved(player, format_name), "--to", "json").stdout)
    (game,) = match["games"]
    assert match["cubeless"]
    assert (game["winner"], game["points"], game["record"]["actions"][:2]) == (0, 1, actions)


def test_a_pasted_id_opens_a_position_with_both_ids_and_advice(player):
    page = player.open("/backgammon/position").page
    page.get_by_label("Paste an XGID").fill(XGID[:-30])
    player.press("Open")
    expect(page.get_by_role("alert")).to_contain_text("not a position")
    page.get_by_label("Paste an XGID").fill(f" {XGID} ")
    player.press("Open")
    expect(page.get_by_label("GNU Backgammon ID", exact=True)).to_have_value("4HPwATDgc/ABMA:cIklAAAAAAAE")
    player.press("Hint")
    expect(page.locator(".position-side")).to_contain_text("8/5 6/5")


def shared_link(player):
    player.press("Menu", "Share the position")
    return player.page.get_by_label("Link to this position").input_value()


def test_a_shared_position_is_played_from_the_side_to_move_and_replaces_no_save_unasked(visitor):
    sender = visitor().resume(backgammon_record({6: 2, 8: 1}, {5: 3}, 2, 1))
    sender.play_action()
    link = shared_link(sender)

    player = visitor()
    player.put_save("backgammon/computer", save_of(backgammon_record(START, START, 3, 1), id="mine"))
    player.open(link).press("Play from here")
    expect(player.dialog).to_contain_text("discards it")
    player.press("Cancel")
    assert player.stored("saves", "get", "backgammon/computer")["id"] == "mine"
    player.press("Play from here")
    player.dialog.get_by_role("button", name="Discard and start").click()
    expect(player.status).to_have_text("Your turn: roll the dice")
    player.expect_checkers("white", {5: 3})


def test_play_from_here_waits_in_sight_for_a_slow_server(player):
    page = player.open("/cram/position?id=4x4").page
    expect(player.button("Play from here")).to_be_visible()
    held = []
    page.route("**/v1/games/cram/position", lambda route: held.append(route), times=1)
    player.press("Play from here")
    expect(player.dialog.get_by_role("status")).to_contain_text("aiting")
    wait_until(lambda: page.evaluate("1") and held, "the request")[0].continue_()
    expect(player.dialog).to_contain_text("Against whom")
    player.press("Start")
    expect(player.status).to_have_text("Your turn: lay a domino")


def test_a_cram_position_has_a_link_too(player):
    player.open(shared_link(player.resume(cram_record(2, 3, [[0, 0], [0, 1]]))))
    expect(player.page.get_by_label("Cram", exact=True)).to_have_value("##./...")
    player.press("Play from here")
    player.dialog.get_by_role("button", name="Start").click()
    expect(player.status).to_have_text("Your turn: lay a domino")
    expect(player.page.locator(".square.blocked")).to_have_count(2)


def test_a_live_room_offers_no_position_to_take_to_the_coach(visitor):
    host = visitor()
    seat_both(host, visitor(), "cram")
    host.press("Menu")
    expect(host.button("Resign")).to_be_visible()
    expect(host.button("Share the position")).to_have_count(0)


def test_an_illegal_move_in_a_json_record_is_located(player):
    record = backgammon_record(START, START, 3, 1)
    record["actions"].append({"type": "move", "move": [[9, 6], [6, 5]]})
    pick(player.open("/backgammon/import"), json.dumps(record).encode())
    expect(player.page.get_by_role("alert")).to_contain_text("Action 2 of the record.")
