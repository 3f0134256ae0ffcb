"""Matches from files, their reviews, and what those add up to."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tablier.formats.backgammon.matches import read_match, write_match
from tests.browser.backups import bring, export
from tests.browser.player import PHONE, lost, then
from tests.browser.tour import SLIP
from tests.serving import wait_until

SAMPLE = Path(__file__).parents[1] / "samples" / "data-v1-study.json"
# The reply is given, because Easy's own may be as bad as the slip.
ANSWERED_SLIP = then(SLIP | {"options": {}}, (6, 1), [[13, 7], [8, 7]])
# Ana wastes her 31, and in the next game passes an easy take.
FIRST_GAME = """ 5 point match

 Game 1
 Ana : 0                         Ben : 0
  1) 31: 6/2                     42: 8/4 6/4
  2) 61: 13/7 8/7                53: 8/3 6/3
  3) 65: 24/13                   61: 13/7 8/7
  4) 21: 13/10                   43: 13/9 13/10
  5) 21: 13/10                   21: 13/10
      Wins 1 point
"""
MATCH = f"""{FIRST_GAME}
 Game 2
 Ana : 1                         Ben : 0
  1) 42: 8/4 6/4                 Doubles => 2
  2)  Drops                      Wins 1 point
"""
# The first game as the other player's site saved it: the columns change places, and the low die leads.
BENS_COPY = """ 5 point match

 Game 1
 Ben : 0                         Anita : 0
  1)                             13: 6/2
  2) 24: 8/4 6/4                 16: 13/7 8/7
  3) 35: 8/3 6/3                 56: 24/13
  4) 16: 13/7 8/7                12: 13/10
  5) 34: 13/9 13/10              12: 13/10
  6) 12: 13/10
                                 Wins 1 point
"""


def drop(player, **texts):
    files = [
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in texts.items()
    ]
    player.open("/backgammon/import").page.locator("input[type=file]").set_input_files(files)
    return player.page.locator(".import-summary")


def restore(player, contents):
    return bring(player.open("/data"), contents).locator(".banner")


def say_name(player, name):
    player.press("Which names are yours?")
    player.dialog.get_by_label(name).check()
    player.press("Save")


def test_files_are_kept_once_reviewed_through_a_reload_and_lead_to_their_positions(visitor):
    player, answered = visitor(PHONE, has_touch=True), []
    page = player.page
    page.route("**/review", lambda route: len(answered) < 6 and (answered.append(1) or route.continue_()))
    as_sgf = write_match(read_match(MATCH.replace("Ana", "Ann")), "sgf")
    summary = drop(player, begun=FIRST_GAME, whole=MATCH, other=as_sgf, letter="Dear club,")
    expect(summary).to_have_text("1 match added. 2 were already here. 1 file was refused.")
    expect(page.get_by_role("alert")).to_contain_text("letter: No game")
    say_name(player, "Ana")
    (partial,) = wait_until(lambda: player.stored("reviews", "getAll"), "the first verdicts")
    assert not partial["whole"]

    # The reviews go on from any page, and only with what is missing.
    page.unroute_all(behavior="ignoreErrors")
    asked = []
    page.on("request", lambda sent: sent.url.endswith("/review") and asked.append(sent))
    player.open("/backgammon")
    digests = wait_until(lambda: (all := player.stored("digests", "getAll"))[1:] and all, "both reviews")
    assert {digest["engine"] for digest in digests} == {partial["engine"]}
    assert re.fullmatch(r".+, coach \d+", partial["engine"])
    expect(page.locator(".stats-figures")).to_contain_text("Played0")
    so_far = len(asked)
    assert so_far < 23

    player.follow("Your progress")
    expect(page.locator("main")).to_contain_text("Too few moves to tell what costs you most")
    player.follow("Cube decisions")
    expect(page.locator(".positions li")).to_contain_text([re.compile("wrong pass.*Game 2")])
    player.click(page.locator(".positions a"))
    expect(page.locator('.viewer[data-reviewed="true"] .cube-advice')).to_be_visible()
    assert len(asked) == so_far
    player.follow("Back")
    expect(page.locator("h1")).to_have_text("Cube decisions")

    other, backup = visitor(), export(player)
    expect(restore(other, backup)).to_contain_text("1 match from a file added, 2 reviews added")
    expect(restore(other, backup)).not_to_contain_text("match from a file")
    for store in ("matches", "matchFiles", "reviews", "digests"):
        assert other.stored(store, "getAll") == player.stored(store, "getAll")

    watcher = player.open("/backgammon/progress").another_tab()
    player.open("/backgammon/history")
    player.click(page.get_by_role("button", name="Delete: Ana against Ben"))
    player.press("Delete")
    expect(watcher.page.locator("main")).to_contain_text("nothing to measure yet")
    assert [player.stored(store, "getAll") for store in ("matches", "matchFiles", "reviews")] == [[], [], []]


def test_the_drills_take_up_a_match_as_soon_as_its_player_is_named(player):
    drop(player, match=FIRST_GAME)
    player.page.locator('[data-reviewed="true"]').wait_for()
    say_name(player.open("/backgammon/drills"), "Ana")
    # Sooner than the page's own clock would read the cards again.
    expect(player.page.locator('a[href$="deck=mistakes"]')).to_be_visible(timeout=10_000)
    expect(player.page.locator(".own-names button")).to_be_focused()


def test_a_game_in_both_a_file_and_a_backup_counts_once_and_a_two_player_game_leaves_its_file(player):
    drop(player, match=MATCH)
    player.page.locator('[data-reviewed="true"]').wait_for()
    say_name(player.open("/backgammon/progress"), "Ana")
    summary = player.page.locator(".progress .lead")
    expect(summary).to_contain_text("2 reviewed games")
    records = player.stored("matchFiles", "getAll")[0]["match"]["records"]
    won = {"outcome": {"winner": 0, "points": 1, "reason": "resign"}}
    place = {"id": "both", "length": 5, "score": [1, 0], "over": False, "winner": None}
    of_two = [
        lost(record) | won | {"id": f"two{at}", "mode": "local", "you": None, "match": place | {"number": at}}
        for at, record in enumerate(records, 1)
    ]
    data = json.loads(export(player)) | {"history": [lost(records[0]) | won, *of_two]}

    player.page.route("**/identity*", lambda _unanswered: None)
    banner = restore(player, json.dumps(data).encode())
    expect(player.page.locator(".cards [role=status]")).to_contain_text("Waiting for the server")
    player.page.unroute_all(behavior="ignoreErrors")
    expect(banner).to_contain_text("3 past games added")
    player.open("/backgammon/progress")
    wait_until(lambda: player.stored("digests", "get", "backgammon"), "the review of the game played here")
    player.reload()
    expect(summary).to_contain_text("2 reviewed games")


def test_a_card_keeps_its_schedule_in_the_opponents_copy_and_its_review_in_a_longer_one(visitor):
    player, other = visitor(), visitor()
    for each, text in [(player, FIRST_GAME), (other, BENS_COPY)]:
        drop(each, match=text)
        each.page.locator('[data-reviewed="true"]').wait_for()
    say_name(player.open("/backgammon/drills"), "Ana")
    player.follow("Your mistakes")
    player.press("Show the answer")
    wait_until(lambda: player.stored("cards", "getAll"), "the card's schedule")

    # Her name is spelled otherwise in the copy that stays, so the page brings the names up again.
    expect(restore(other, export(player))).to_contain_text("1 drill card")
    other.open("/backgammon/drills").click(other.page.locator(".own-names button"))
    other.dialog.get_by_label("Anita").check()
    other.press("Save")
    expect(other.page.locator('a[href$="deck=mistakes"]')).to_contain_text("0 new")

    player.page.route("**/review", lambda _unanswered: None)
    unreviewed = json.loads(SAMPLE.read_bytes()) | {"reviews": [], "digests": [], "cards": []}
    expect(restore(player, json.dumps(unreviewed).encode())).to_contain_text("1 match from a file added")
    player.open("/backgammon/drills")
    expect(player.page.locator('a[href$="deck=mistakes"]')).to_contain_text("0 new")


def test_a_backups_review_replaces_this_devices_estimate_in_the_statistics(player):
    sample = json.loads(SAMPLE.read_bytes())
    place = {"id": "match", "number": 1, "length": 5, "score": [0, 1], "over": False, "winner": None}
    estimate = {"lost": 0.5, "decisions": 5, "onDevice": True}
    game = lost(sample["matches"][0]["file"]["match"]["records"][0]) | {"match": place, "errors": estimate}
    rough = sample | {"history": [game], "matches": [], "reviews": [], "digests": [], "cards": []}
    judged = {part: [sample[part][0] | {"id": game["id"]}] for part in ("reviews", "digests")}
    player.page.route("**/review", lambda _unanswered: None)
    expect(restore(player, json.dumps(rough).encode())).to_contain_text("1 past game added")
    expect(restore(player, json.dumps(rough | judged).encode())).to_contain_text("1 review added")
    errors = player.stored("history", "get", game["id"])["errors"]
    assert errors == {"lost": pytest.approx(0.6115), "decisions": 5, "onDevice": False}


def test_a_club_players_files_are_read_at_once_and_searched(player, shared):
    page = player.page
    page.route("**/review", lambda _unanswered: None)
    player.open("/backgammon/import").page.locator("input[type=file]").set_input_files(
        sorted((shared / "data/records").iterdir())
    )
    # Two matches are there in both formats, under other names.
    expect(page.locator(".import-summary")).to_have_text("12 matches added. 2 were already here.")
    player.press("Stop")
    player.open("/backgammon/history")
    expect(page.locator(".match-progress")).to_contain_text("Reviews stopped: 0 of 58")
    for search, count in [("cote", 1), ("STUDIO 13 points", 2), ("2024-07", 2), ("nobody", 0), ("", 12)]:
        page.get_by_label("Search").fill(search)
        expect(page.locator(".rows li")).to_have_count(count)


def test_the_first_export_with_a_library_opens_whole(player):
    expect(restore(player, SAMPLE.read_bytes())).to_contain_text("drill card")
    again, sample = json.loads(export(player)), json.loads(SAMPLE.read_bytes())
    for part in ("matches", "reviews", "digests"):
        assert again[part] == sample[part] != []
    # The sample names its card by game and action, which is this position in its digest.
    assert again["cards"] == [sample["cards"][0] | {"id": "backgammon/1d7ffb544dbf61b5"}]
    player.page.route("**/review", lambda route: route.abort())
    player.open("/backgammon/progress?kind=opening")
    expect(player.page.locator(".positions li").first).to_contain_text("In the game: 31: 6/2")
    player.open("/backgammon/progress?kind=moves").follow("Drill these")
    expect(player.table).to_contain_text("1 left")
    player.open("/backgammon/drills")
    expect(player.page.locator('a[href$="kind=cube"]')).to_contain_text("0 new")


def test_the_result_card_says_whether_it_was_luck_and_its_game_is_never_kept_twice(visitor):
    player, other = visitor(), visitor()
    player.resume(ANSWERED_SLIP, "computer").wait_for_turn()
    player.press("Menu", "Resign", "Resign")
    reckoning = player.result.locator(".reckoning")
    expect(reckoning).to_contain_text(re.compile(r"YouPR \d{3}\.\dluck \+0\.\d\dComputerPR \d"))
    expect(reckoning).to_contain_text("It was mostly your mistakes.")
    player.press("Menu", "Export the game")
    with player.page.expect_download() as coming:
        player.dialog.get_by_role("button", name="Match text").click()
    text = coming.value.path().read_text()
    expect(drop(player, own=text)).to_have_text("No new match. 1 was already here.")
    drop(other, own=text)
    other.page.locator(".match-figures").wait_for()
    say_name(other.open("/backgammon/drills"), "You")
    mistakes = other.page.locator('a[href$="deck=mistakes"]')
    expect(mistakes).to_contain_text("1 new")
    mistakes.click()
    other.press("Show the answer")
    wait_until(lambda: other.stored("cards", "getAll"), "the card's schedule")

    expect(restore(other, export(player))).to_contain_text("1 past game added")
    assert other.stored("matches", "getAll") == []
    other.open("/backgammon/drills")
    expect(mistakes).to_contain_text("0 new")


def test_with_the_offline_copy_the_card_is_this_devices_estimate_until_the_game_is_studied(returning, line):
    player = returning()
    player.resume(ANSWERED_SLIP, "computer").wait_for_turn()
    player.press("Menu", "Resign", "Resign")
    expect(player.result).to_contain_text(re.compile(r"PR \d.*An estimate"))
    assert line.requests == []
    line.cut()
    player.click(player.result.get_by_role("link", name="Review"))
    expect(player.page.locator('[data-reviewed="true"]')).to_contain_text("Judged on this device")
    assert "here=" not in player.page.url

    # The server's turn does not end with the page that asked for it.
    player.open("/backgammon/drills").follow("Your mistakes")
    player.button("Show the answer").wait_for()
    line.mend()
    wait_until(lambda: not player.stored("digests", "get", "test")["onDevice"], "the server's review")

    line.cut("/review")
    drop(player, match=FIRST_GAME.partition("  2)")[0])
    player.press("Review on this device")
    player.page.locator('[data-reviewed="true"]').wait_for()
    line.mend()
    player.press("Review again")
    wait_until(lambda: not any(one["onDevice"] for one in player.stored("digests", "getAll")), "the server")


def test_with_storage_blocked_a_match_is_reviewed_and_the_page_says_that_it_will_not_last(visitor):
    player = visitor(before="indexedDB.open = () => { throw new DOMException('no', 'SecurityError') }")
    drop(player, match=FIRST_GAME)
    expect(player.page.locator('[data-reviewed="true"]')).to_contain_text("blocked or full")
