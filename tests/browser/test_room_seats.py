import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.friends import expect_together, host_a_room, join, mover, play_on, private_link, seat_both
from tests.browser.player import PHONE
from tests.serving import Server, wait_until


def test_the_invite_can_be_copied_shared_and_scanned_on_plain_http(visitor):
    host = visitor(PHONE)
    invite = host_a_room(host, "backgammon")
    assert not host.page.evaluate("isSecureContext")
    expect(host.dialog).to_contain_text("anyone on this network")
    expect(host.dialog.get_by_role("img", name="QR code")).to_be_visible()
    host.press("Share")
    expect(host.dialog.get_by_role("link", name="Email")).to_have_attribute("href", re.compile(invite[-20:]))
    host.press("Copy")
    expect(host.button("Copied")).to_be_visible()
    host.page.evaluate("document.querySelector('dialog form').append(document.createElement('textarea'))")
    host.page.locator("textarea").press("Control+v")
    expect(host.page.locator("textarea")).to_have_value(invite)


def test_on_localhost_the_invite_says_how_to_let_others_in(visitor, site):
    host = visitor(base_url=site.url)
    host_a_room(host, "backgammon")
    expect(host.dialog).to_contain_text("only on this computer")
    expect(host.dialog).to_contain_text("--host 0.0.0.0")


def test_a_public_address_is_the_one_in_invites(visitor):
    with Server("--public-url", "https://games.example.org") as server:
        host = visitor(server=server)
        assert host_a_room(host, "backgammon").startswith("https://games.example.org/room/")
        expect(host.dialog).to_contain_text("wherever they are")


def test_the_first_to_join_is_the_guest_and_a_third_is_told_that_the_room_is_full(visitor, site):
    host, guest = visitor(), visitor()
    invite = host_a_room(host, "cram", "5×5")
    preview = httpx.get(f"{site.url}/room/{invite.split('/')[-1]}")  # As a chat app would.
    assert "noindex" in preview.headers["X-Robots-Tag"]
    expect(guest.open(invite).page.locator("main")).to_contain_text("5×5")
    join(guest, invite, "<i>Ana</i>")
    expect(host.page.locator(".player.far .name")).to_have_text("<i>Ana</i>")
    expect(host.dialog).to_have_count(0)
    expect(visitor().open(invite).page.locator("h1")).to_have_text("This room is full")


def test_of_two_guests_who_click_at_once_one_gets_the_seat(visitor):
    invite = host_a_room(visitor(), "backgammon")
    guests = [visitor().open(invite) for _ in range(2)]
    moment = guests[0].page.evaluate("Date.now() + 300")
    for guest in guests:
        guest.button("Join").evaluate("(join, at) => setTimeout(() => join.click(), at - Date.now())", moment)
    full = [guest.page.get_by_role("heading", name="This room is full") for guest in guests]
    for guest, refused in zip(guests, full, strict=True):
        expect(guest.table.or_(refused)).to_be_visible()
    assert sorted(refused.count() for refused in full) == [0, 1]


def test_the_invite_recovers_a_seat_until_site_data_is_cleared(visitor):
    host, guest = visitor(), visitor()
    invite = seat_both(host, guest, "cram")
    play_on(host, guest, actions=1)
    guest.open("/").open(invite)
    expect(guest.status).to_have_text("Your turn: lay a domino")

    guest.open("/").page.locator(".continue").wait_for()
    origin = invite.split("/room/")[0]
    cleared = {"origin": origin, "storageTypes": "all"}
    guest.page.context.new_cdp_session(guest.page).send("Storage.clearDataForOrigin", cleared)
    expect(guest.open(invite).page.locator("h1")).to_have_text("This room is full")


def test_another_tab_replaces_the_first_and_closing_the_first_changes_nothing(visitor):
    host, first = visitor(), visitor()
    seat_both(host, first, "cram")
    second = first.another_tab()
    expect(first.button("Play here")).to_be_visible()
    first.page.evaluate("dispatchEvent(new Event('online'))")
    play_on(host, second, actions=2)

    first.press("Play here")
    expect(second.button("Play here")).to_be_visible()
    second.page.close()
    play_on(host, first, actions=2)
    expect_together(host, first)
    expect(first.move_list).to_have_count(4)


def test_a_private_link_carries_the_seat_to_another_device_and_never_to_the_server(visitor):
    host, in_chat_app, elsewhere = visitor(), visitor(), visitor()
    invite = seat_both(host, in_chat_app, "cram")
    in_chat_app.press("Menu", "Continue on another device")
    link = in_chat_app.dialog.get_by_label("Your private link").input_value()
    sent = []
    elsewhere.page.on(
        "request", lambda request: sent.append(f"{request.url.split('#')[0]} {request.post_data}")
    )
    elsewhere.page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    play_on(host, elsewhere.open(link), actions=2)
    assert elsewhere.page.url == invite
    assert any("hello" in text for text in sent)
    assert not any(link.split("=")[1] in text for text in sent)


def test_a_wrong_private_link_does_not_cost_a_browser_its_seat(visitor):
    host = visitor()
    invite = host_a_room(host, "backgammon")
    host.open("/").open(f"{invite}#seat={'0' * 64}")
    expect(host.status).to_have_text("Waiting for your friend to join")


def test_a_private_link_works_in_a_tab_that_says_the_room_is_full_and_a_broken_one_says_so(visitor):
    host, guest, phone = visitor(), visitor(), visitor()
    invite = seat_both(host, guest, "cram")
    link = private_link(host)
    heading = phone.open(invite).page.locator("h1")
    for broken in (link[:-9], f"{invite}#se", f"{invite}#seat={'0' * 64}"):
        expect(heading).to_have_text("This room is full")
        phone.page.goto(broken)
        expect(heading).to_have_text("This private link is cut off or wrong")
        phone.press("Open it as an invite")
    expect(heading).to_have_text("This room is full")
    phone.page.goto(link)
    expect(phone.status).to_have_text("Your turn: lay a domino")
    assert phone.page.url == invite


def test_the_host_may_give_a_name_beside_the_link_and_the_invitation_carries_it(visitor):
    host, guest = visitor(PHONE, has_touch=True), visitor()
    invite = host_a_room(host, "backgammon")
    host.dialog.get_by_label("Your nickname").press_sequentially(" Ana \n")
    host.press("Share")
    expect(host.dialog.get_by_role("link", name="Email")).to_have_attribute(
        "href", re.compile("=Ana%20invites")
    )
    expect(guest.open(invite).page.locator("main")).to_contain_text("Ana invites you to play")
    host.dialog.get_by_label("Your nickname").fill("Rui")
    host.press("Close")
    guest.press("Join")
    expect(guest.page.locator(".player.far .name")).to_have_text("Rui")


@pytest.mark.parametrize(
    ("stored", "shown"), [("A\tB", "A B"), ("  ", "Friend"), ("\0\ud83d", "Friend")], ids=ascii
)
def test_no_stored_nickname_keeps_a_player_from_a_room(visitor, stored, shown):
    host, guest = (visitor(settings={"nickname": stored}) for _ in range(2))
    guest.open(host_a_room(host, "backgammon")).press("Join")
    for player in (host, guest):
        expect(player.page.locator(".player.far .name")).to_have_text(shown)


def test_the_games_page_lists_this_browsers_rooms_which_can_be_removed(visitor):
    host = visitor()
    invite = host_a_room(host, "backgammon")
    join(visitor(), invite, "Rui")
    wait_until(lambda: host.stored("seats", "getAll")[0]["opponent"], "the guest's name to be stored")
    expect(host.open("/cram").page.locator(".rows")).to_have_count(0)
    expect(host.open("/backgammon").page.locator(".rows")).to_contain_text("With Rui")
    host.press("Remove", "Remove")
    expect(host.page.locator(".rows")).to_have_count(0)
    assert host.stored("seats", "getAll") == []


def test_an_expired_or_unknown_invite_says_so_and_offers_a_new_room(visitor):
    with Server() as server:
        host = visitor(server=server)
        invite = host_a_room(host, "backgammon")
        host.open("/")
        server.stop()
        with closing(sqlite3.connect(server.database)) as database, database:
            database.execute("UPDATE rooms SET active_at = 0")
        server.start()
        for address in (invite, "/room/nothing"):
            expect(host.open(address).page.locator("h1")).to_contain_text("unknown or has expired")
        host.press("New room: Backgammon")
        expect(host.dialog).to_contain_text("Invite a friend")


@pytest.mark.parametrize("damage", ["UPDATE rooms SET state = '{'", "UPDATE acts SET action = '{'"])
def test_a_damaged_room_says_so_and_keeps_its_seat(visitor, damage):
    with Server() as server:
        host, guest = visitor(server=server), visitor(server=server)
        invite = seat_both(host, guest, "cram")
        mover(host, guest).play_action()
        server.stop()
        with closing(sqlite3.connect(server.database)) as database, database:
            database.execute(damage)
        server.start()
        expect(host.open(invite).page.locator("h1")).to_have_text("This room is damaged")
        expect(host.open("/cram").page.locator("a[href^='/room/']")).to_be_visible()


@pytest.fixture
def seat_of_version_1():
    return json.loads((Path(__file__).parent.parent / "samples" / "seat-v1.json").read_text())


def test_a_seat_of_version_1_opens_whole(visitor, site, seat_of_version_1):
    # The sample's secret, as the token that a page derives from it.
    token = "ac40fe3f8623fc4020b309782c36a1a4de7695011fbb9bf6ea43cda1f84c1575"
    request = {"token": token, "game": "cram", "options": {}, "name": ""}
    invite = httpx.post(f"{site.url}/api/v1/rooms", json=request).json()["invite"]
    host, guest = visitor(), visitor()
    host.put_save("cram/local", None)
    host.stored("seats", "put", seat_of_version_1 | {"invite": invite}, invite)
    join(guest, f"/room/{invite}")
    host.open(f"/room/{invite}")
    expect(host.page.get_by_role("alert")).to_contain_text(
        "changed a part of this game"
    )  # It kept what it saw.
    expect(host.status).to_have_text("Now pick a square next to it")
