"""The organiser's tools, and what the players see of them."""

import json
import re

from playwright.sync_api import expect

from tests.browser.club import (
    arrive,
    create_night,
    decide,
    enter,
    named,
    news,
    one_time_link,
    standings,
    start_round,
    table_of,
    take_seat,
    tiny_board,
)
from tests.browser.friends import expect_same_game, mover, play_on
from tests.browser.player import PHONE
from tests.events.client import Club, new_token
from tests.serving import wait_until

BLOCKED_STORAGE = """for (const name of ["localStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""


def test_the_organiser_moves_a_seat_in_mid_game_adds_a_latecomer_and_corrects_a_result(visitor):
    organiser = visitor().open("/backgammon/club")
    expect(organiser.page.get_by_label("Session")).to_have_count(0)
    organiser.page.get_by_label("Clock", exact=True).check()
    organiser.page.get_by_label("Round robin").check()
    link = create_night(organiser)
    lost, stays = (arrive(visitor, link, name) for name in ("Lost", "Stays"))
    start_round(organiser, 1)
    for player in (lost, stays):
        player.press("Ready")
    while not (lost.move_list.count() or stays.move_list.count()):
        play_on(lost, stays, actions=1)
    expect_same_game(lost, stays)
    turn = stays.turn

    organiser.press("Lost", "Move to a new phone", "Move to a new phone")
    ticket = one_time_link(organiser)
    expect(news(lost)).to_contain_text("Your seat has moved to another device")
    expect(stays.table).to_contain_text("has moved Lost’s seat")
    found = take_seat(visitor(PHONE), ticket)
    expect(organiser.dialog).to_contain_text("has taken the seat")
    organiser.press("Close")
    expect(found.table).to_have_attribute("data-turn", str(turn))
    for answer in ("Ready", "Go on from here"):
        for player in (found, stays):
            player.press(answer)
    play_on(found, stays, actions=3)
    expect_same_game(found, stays)
    expect(stays.page.locator(".alarm")).to_have_count(0)
    lost.page.goto(ticket)
    lost.press("Play on this device")
    expect(lost.page.get_by_role("alert").first).to_contain_text("used or replaced")

    organiser.press("Add a player")
    organiser.dialog.get_by_label("Name").fill("stays")
    organiser.press("Add")
    expect(organiser.dialog).to_contain_text("Someone here has that name")
    organiser.dialog.get_by_label("Name").fill("Late")
    organiser.press("Add")
    late = take_seat(lost, one_time_link(organiser))
    organiser.press("Close")
    expect(news(late)).to_contain_text("no table in this round")

    decide(organiser, 1, 1, f"{named('Stays')} forfeits")
    expect(news(found)).to_contain_text(re.compile("You won round 1.*The organiser decided it"))
    decide(organiser, 1, 1, f"{named('Stays')} wins")
    expect(news(found)).to_contain_text("You lost round 1")
    assert standings(found)[0] == (1, "Stays", 1)
    assert found.stored("history", "getAll") == []

    organiser.press("Lost", "Withdraw", "Withdraw")
    expect(news(found)).to_contain_text("You have withdrawn")
    start_round(organiser, 2)
    assert table_of(late, 2) == table_of(stays, 2) == 1


def test_an_organiser_who_plays_keeps_the_desk_and_no_export_holds_a_secret(visitor):
    organiser = visitor(PHONE, has_touch=True).open("/cram/club")
    tiny_board(organiser)
    link = create_night(organiser)
    organiser.press("I’ll play too")
    organiser.dialog.get_by_label("Name").fill("Host")
    organiser.press("Join")
    guest = visitor().open(link)
    enter(guest, "Guest")
    expect(news(organiser)).to_contain_text("2 players")
    start_round(organiser, 1)
    organiser.follow("Go to your table")
    mover(organiser, guest).play_action()
    organiser.press("Menu", "Organiser’s desk")
    organiser.press("Private link", "Show the link")
    private = organiser.dialog.get_by_label("Your private link").input_value()

    guest.page.go_back()
    guest.press("Go to your table")
    guest.reload()
    expect(guest.table).to_have_attribute("data-turn", "1")
    organiser.open("/").follow("Club night")
    play_on(organiser, guest)
    wait_until(lambda: organiser.stored("history", "getAll"), "the game to be logged")

    expect(guest.open(f"{link}/desk").page.locator("h1")).to_have_text("This desk is the organiser’s")
    guest.page.goto(private)
    expect(news(guest)).to_contain_text("wins the night")
    assert guest.page.url == f"{link}/desk"

    organiser.open("/data")
    (held,) = json.loads(organiser.page.evaluate("localStorage['tablier.nights']"))["nights"]
    (seat,) = organiser.stored("seats", "getAll")
    with organiser.page.expect_download() as coming:
        organiser.press("Download my data")
    export = coming.value.path().read_text("utf-8")
    assert len(json.loads(export)["history"]) == 1
    assert not re.search("|".join([held["organiser"], held["player"], seat["secret"]]), export)
    organiser.press("Remove", "Remove")
    expect(organiser.page.get_by_text("Your club nights")).to_have_count(0)
    assert organiser.stored("seats", "getAll") == []

    organiser.open(link)
    guest.press("Delete the night", "Delete the night")
    expect(organiser.page.locator("h1")).to_contain_text("unknown or has expired")
    expect(guest.page).to_have_url(re.compile("/cram/club$"))


def test_a_join_whose_answer_is_lost_keeps_its_place_and_closed_entry_says_so(visitor, site):
    club = Club(site.url)
    player = visitor().open(f"/club/{club.code}")
    player.page.route(
        "**/join", lambda route: (club.post("join", **route.request.post_data_json), route.abort())
    )
    enter(player, "Once")
    expect(player.page.locator(".arrivals li")).to_have_text(["Once"])
    player.reload()
    expect(news(player)).to_contain_text("You are in")
    club.do("remove", player=1)
    expect(news(player)).to_contain_text("taken you off the list")
    player.press("Join as a new player")
    club.do("set_entry", open=False)
    expect(news(player)).to_contain_text("Entry is closed")


def test_a_second_tab_follows_the_first_and_a_browser_without_storage_still_plays(visitor, site):
    club = Club(site.url)
    forgetful = arrive(visitor, f"/club/{club.code}", "Forgetful", before=BLOCKED_STORAGE)
    expect(forgetful.page.get_by_role("alert").first).to_contain_text("a reload would lose your place")
    first = visitor().open(f"/club/{club.code}")
    second = first.another_tab()
    enter(first, "Two tabs")
    expect(news(second)).to_contain_text("You are in")
    first.page.close()
    club.start(1)
    assert table_of(second, 1) == table_of(forgetful, 1)
    second.press("Back", "Withdraw from the night", "Withdraw from the night")
    expect(news(second)).to_contain_text("The night is over")
    expect(news(forgetful)).to_contain_text("Your place is 1")


def test_a_seat_moved_between_rounds_counts_its_game_once_and_a_review_gives_way_to_the_next(visitor, site):
    club, ticket = Club(site.url, game="backgammon", options={}, rounds=2), new_token()
    moved, other = (arrive(visitor, f"/club/{club.code}", name) for name in ("Moved", "Other"))
    club.start(1)
    play_on(moved, other, actions=1)
    other.press("Menu", "Resign", "Resign")
    expect(moved.result).to_contain_text("You win")
    other.result.get_by_role("link", name="Review").click()

    club.do("move_seat", player=1, ticket=ticket)
    expect(news(moved)).to_contain_text("Your seat has moved")
    take_seat(moved, f"/club/{club.code}#ticket={ticket}").press("See your game")
    expect(moved.result.get_by_role("link", name="Review")).to_be_visible()
    expect(moved.page.locator(".alarm")).to_have_count(0)
    assert len(moved.stored("history", "getAll")) == 1

    club.do("add_player", name="Late", ticket=new_token())
    club.start(2)
    expect(other.page).to_have_url(re.compile(f"/club/{club.code}$"))
    for player in (moved, other):
        expect(player.page.locator("main")).to_contain_text("Round 2")
