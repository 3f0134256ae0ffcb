"""Rooms beyond two players who wait for each other: clocks, any-time games and watchers."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.friends import (
    cheat_on,
    download_record,
    host_a_room,
    join,
    mover,
    play_on,
    private_link,
    seat_both,
)
from tests.browser.player import PHONE, SIDEWAYS
from tests.browser.test_room_restore import back_up, expect_calm, restore
from tests.serving import wait_until


def host_at_pace(host, game, *choices):
    invite = host_a_room(host, game)
    host.press("Change")
    for label in choices:
        host.dialog.get_by_label(label, exact=True).check()
    host.press("Start")
    expect(host.dialog.locator(".room-options")).not_to_contain_text("No clock")
    return invite


def let_time_pass(server, seconds):
    """As if another server had lived through it."""
    with closing(sqlite3.connect(server.database)) as database, database:
        database.execute("UPDATE uptime SET milliseconds = milliseconds + ?", [seconds * 1000])


def clock_of(player, side):
    return player.page.locator(f".player.{side}").get_by_role("timer")


def test_a_clock_is_told_beforehand_runs_for_an_absent_player_and_ends_the_game(visitor, site):
    host, guest = visitor(PHONE, has_touch=True), visitor()
    invite = host_at_pace(host, "cram", "Clock")
    expect(guest.open(invite).page.locator(".invitation")).to_contain_text(
        re.compile("12 s a turn, then 3 minutes.*even if you are away.*Running out loses the game")
    )
    guest.press("Join")
    expect(guest.status).to_contain_text("both pressed “Ready”")
    guest.press("Ready")
    host.press("Ready")
    expect(clock_of(host, "near")).to_have_accessible_name(re.compile("Clock running: 3:00"))

    guest.open("/")
    expect(host.page.locator(".presence")).to_have_text("Away")
    host.play_action()
    let_time_pass(site, 165)
    expect(clock_of(host, "far")).to_have_text(re.compile(r"^0:[012]\d$"))
    let_time_pass(site, 30)
    expect(host.result).to_contain_text(re.compile("You win.*Friend ran out of time"))
    expect(guest.open(invite).result).to_contain_text("You ran out of time")
    wait_until(lambda: guest.stored("history", "getAll"), "the game to be logged")
    expect(guest.open("/cram/history").page.locator(".rows li")).to_contain_text("on time")


def test_an_offer_can_be_taken_back_and_a_failed_dice_check_stops_both_clocks(visitor):
    def loaded(message):
        if message["type"] == "update" and message["links"]:
            message["links"].reverse()

    host, guest = visitor(), visitor()
    cheat_on(guest, loaded)
    join(guest, host_at_pace(host, "backgammon", "Clock", "Match"))
    expect(clock_of(guest, "near")).to_have_text("10:00")
    for player in (guest, host):
        player.press("Ready")
    host.wait_for_turn()
    host.press("Menu", "Resign", "Offer", "Take the offer back")
    host.wait_for_turn()
    host.press("Roll")
    expect(host.page.get_by_role("alert")).to_contain_text("The clocks are stopped")
    expect(host.page.locator(".clock.running")).to_have_count(0)


def test_two_who_are_never_there_together_make_one_turn_a_visit(visitor, tablier, tmp_path):
    host, guest = visitor(PHONE), visitor()
    invite = host_at_pace(host, "backgammon", "Match", "Any time")
    expect(host.page.locator(".room-strip")).to_contain_text("expires")
    host.open("/")
    expect(guest.open(invite).page.locator(".invitation")).to_contain_text("could see their roll")
    guest.press("Join")

    def take_turn(player):
        while True:
            ready = player.page.locator('main.table[data-active="true"]')
            ready.or_(player.status.filter(has_text="You can close this page")).first.wait_for()
            if not ready.count():
                return player.move_list.count()
            player.play_action()

    moves = [take_turn(guest)]
    here, away = guest, host
    while moves[-1] < 3:
        here.follow("Back")
        expect(here.page.locator(".rows li")).to_contain_text(re.compile("Their turn · Expires"))
        here, away = away, here
        here.open("/").follow("Your turn: Backgammon")
        moves.append(take_turn(here))
    assert moves[-3:] == [1, 2, 3]
    expect(away.open("/").page.get_by_role("link", name="Your turn: Backgammon")).to_be_visible()
    assert tablier("backgammon", "verify", download_record(here, tmp_path)).returncode == 0
    here.press("Fair dice")
    expect(here.dialog).to_contain_text(re.compile("each was fair.*could see their roll"))
    here.press("Close")
    phone = visitor().open(private_link(here))
    assert [seat["anyTime"] for seat in phone.stored("seats", "getAll")] == [True]


def test_a_restore_of_an_any_time_match_raises_one_alarm(visitor, server, tablier):
    players = host, guest = visitor(server=server), visitor(server=server)
    join(guest, host_at_pace(host, "backgammon", "Match", "Any time"))

    def play_into_game_2():
        host.press("Menu", "Resign")
        host.dialog.get_by_role("radio").last.check()
        host.press("Resign")
        host.result.get_by_role("button", name="Next game").click()
        for player in players:
            expect(player.page.locator(".table-bar")).to_contain_text("3")
            expect(player.result).to_have_count(0)
        play_on(*players, actions=1)

    play_on(*players, actions=1)
    backup = back_up(server, tablier)
    play_into_game_2()
    restore(server, backup, *players)
    for player in players:
        player.press("Go on from here")
    expect_calm(*players)
    play_into_game_2()
    expect(host.page.locator(".alarm")).to_have_count(0)


def test_a_watcher_sees_the_game_and_checks_its_dice_until_the_link_is_revoked(visitor):
    host, guest, watcher = visitor(), visitor(), visitor(SIDEWAYS, has_touch=True)
    seat_both(host, guest, "backgammon")
    host.press("Menu", "Watch link", "Make a watch link")
    watcher.open(host.dialog.get_by_label("Anyone with this link").input_value())
    expect(guest.page.locator(".room-strip")).to_have_text("1 watching")
    host.press("Close")
    play_on(host, guest, actions=3)
    expect(watcher.table).to_have_attribute("data-turn", str(mover(host, guest).turn))
    assert watcher.checkers("white") == host.checkers("white")
    expect(watcher.page.locator(".actions button")).to_have_count(0)

    for player in (watcher, guest):
        player.press("Fair dice")
    expect(watcher.dialog).to_contain_text("fair.")
    expect(watcher.dialog.locator("code")).to_have_text(guest.dialog.locator("code").inner_text())
    watcher.press("Close", "Menu")
    offered = watcher.dialog.locator(".menu button").all_inner_texts()
    assert offered == ["Download the record", "Moves", "Flip board", "Settings", "Keyboard"]

    host.press("Menu", "Watch link", "Revoke the link")
    expect(watcher.page.locator("h1")).to_have_text("This watch link does not work")
    expect(guest.page.locator(".room-strip")).to_have_count(0)
