"""What a player does while the line is down."""

import json
import re

from playwright.sync_api import expect

from tablier.rooms.rules.dice import digest
from tests.browser.friends import (
    FAULTY_LINE,
    cheat_on,
    expect_same_game,
    logged_winners,
    play_on,
    private_link,
    seat_both,
)
from tests.browser.player import PHONE
from tests.serving import Server, wait_until

# Left to itself, the page would notice a dead socket only after 8 seconds.
SOON = {"timeout": 4000}


def kill_socket(player):
    player.page.evaluate("line.sockets.at(-1).dead = true")


def wake(player):
    player.page.evaluate("dispatchEvent(new Event('online'))")


def test_whatever_waits_on_a_dead_socket_is_shown_and_then_sent(visitor):
    host, guest = visitor(before=FAULTY_LINE), visitor()
    seat_both(host, guest, "cram")
    kill_socket(host)
    host.drag("a6", "b6")
    expect(host.status).to_have_text("Your move is waiting to be sent.", **SOON)
    wake(host)
    expect(guest.move_list).to_have_count(1)
    expect(host.move_list).to_have_count(1)

    kill_socket(host)
    host.press("Menu", "Resign", "Resign")
    expect(host.status).to_have_text("Your resignation is waiting to be sent.", **SOON)
    wake(host)
    expect(host.result).to_contain_text("You resigned")

    kill_socket(host)
    host.press("New round", "Offer")
    waiting = host.page.locator(".banners").get_by_role("status")
    expect(waiting).to_have_text("Your offer is waiting to be sent.", **SOON)
    wake(host)
    expect(guest.button("Accept")).to_be_visible()
    expect(waiting).to_have_count(0)


def test_a_resignation_outlasts_a_move_whose_answer_was_lost(visitor):
    host, guest = visitor(before=FAULTY_LINE), visitor()
    seat_both(host, guest, "cram")
    host.page.evaluate("() => { line.lose = (direction) => direction === 'in' }")
    # Backwards, because the server stores a domino's squares in order.
    host.drag("b6", "a6")
    expect(guest.move_list).to_have_count(1)
    host.press("Menu", "Resign", "Resign")
    kill_socket(host)
    host.page.evaluate("() => { line.lose = () => false }")
    wake(host)
    expect(guest.result).to_contain_text("You win")


def test_a_lost_connection_does_not_call_a_game_kept_where_storage_is_blocked(visitor):
    blocked = "IDBFactory.prototype.open = () => { throw new Error('blocked') };"
    host, guest = visitor(before=blocked + FAULTY_LINE), visitor()
    seat_both(host, guest, "cram")
    host.page.evaluate("() => { line.lose = () => true }")
    wake(host)
    expect(host.status).to_have_text("Connection lost. Reconnecting…")


def test_a_resignation_and_an_offer_that_the_game_has_moved_past_are_dropped(visitor):
    host, guest, phone = visitor(before=FAULTY_LINE), visitor(), visitor()
    invite = seat_both(host, guest, "cram")
    link = private_link(host)
    kill_socket(host)
    host.press("Menu", "Resign", "Resign")
    host.press("Menu", "New round", "Offer")
    wait_until(lambda: len(host.stored("seats", "getAll")[0]["outbox"]) == 2, "both to be kept")
    host.open("/")
    play_on(phone.open(link), guest, actions=2)

    expect(host.open(invite).status).to_have_text("The game has moved on, so your resignation was not sent.")
    play_on(host, guest, actions=1)
    expect(guest.move_list).to_have_count(3)
    expect(guest.button("Accept")).to_have_count(0)


def test_a_move_made_as_the_server_dies_is_sent_once_both_are_back(visitor):
    with Server(env={"TABLIER_ENGINE_WORKERS": "0"}) as server:
        host, guest = visitor(server=server, before=FAULTY_LINE), visitor(server=server)
        invite = seat_both(host, guest, "cram")
        host.page.evaluate("() => { line.lose = (direction) => direction === 'out' }")
        host.drag("a6", "b6")
        server.kill()
        expect(host.status).to_contain_text("Your move is waiting to be sent. Connection lost")
        guest.page.goto("about:blank")
        host.page.evaluate("() => { line.lose = () => false }")
        server.start()
        wake(host)
        expect(host.status).to_have_text("Your move will be sent when Friend is back.")
        expect(guest.open(invite).move_list).to_have_count(1)
        expect_same_game(host, guest)


def test_a_move_that_is_refused_because_the_opponent_has_just_left_waits_for_them(visitor):
    def hide_absence(message):
        if message["type"] == "presence":
            heard.append(message["present"])
            message["present"] = [True, True]
        heard.append(message.get("code"))

    host, guest, heard = visitor(), visitor(), []
    cheat_on(host, hide_absence)
    invite = seat_both(host, guest, "cram")
    guest.open("/")
    wait_until(lambda: host.table.count() and [True, False] in heard, "the guest to leave")
    host.drag("a6", "b6")
    wait_until(lambda: host.table.count() and "player_away" in heard, "the refusal")
    expect(guest.open(invite).move_list).to_have_count(1)


def test_an_ack_that_overtakes_a_lost_update_does_not_make_the_page_commit_twice(visitor):
    def lose_first_update(message):
        codes.append(message.get("code"))
        if message.get("ack") and "lost" not in codes:
            codes.append("lost")
            ack = {"type": "ack", "id": message["ack"], "version": message["room"]["version"]}
            message.clear()
            message.update(ack)

    host, guest, codes = visitor(), visitor(), []
    cheat_on(guest, lose_first_update)
    seat_both(host, guest, "backgammon")
    play_on(host, guest, actions=2)
    assert set(codes) == {None, "lost", "stale"}


def test_a_game_that_ended_behind_an_offer_is_told_counted_and_can_be_reviewed(visitor):
    host, guest = visitor(PHONE, has_touch=True), visitor()
    invite = seat_both(host, guest, "backgammon")
    play_on(host, guest, actions=2)
    host.press("Menu", "New round")
    expect(host.dialog).to_contain_text("the game on the board is dropped")
    host.press("Offer")
    for player in (host, guest):
        expect(player.page.get_by_role("alert")).to_contain_text("This game would be dropped")
    host.open("/")
    guest.press("Menu", "Resign", "Resign")
    expect(guest.page.get_by_role("alert")).not_to_contain_text("dropped")
    guest.press("Accept")
    expect(guest.result).to_have_count(0)

    news = host.open(invite).page.get_by_role("alert")
    expect(news).to_contain_text("Round 1 is over. You win. Friend resigned.")
    host.click(news.get_by_role("link", name="Review"))
    expect(host.page.locator(".viewer")).to_be_visible()
    host.follow("Back")
    host.click(news.get_by_role("button", name="Close"))
    wait_until(lambda: not host.stored("seats", "getAll")[0]["missed"], "the news to be put away")
    host.reload()
    expect(host.status).to_have_text("Roll to see who starts")
    expect(news).to_have_count(0)
    assert logged_winners(host) == logged_winners(guest) == [0]


def test_what_the_first_release_left_unsent_or_logged_is_neither_lost_nor_doubled(visitor):
    host, guest = visitor(), visitor()
    invite = seat_both(host, guest, "cram")
    host.open("/")
    [seat] = host.stored("seats", "getAll")
    seat["outbox"] = [{"id": "old", "act": {"type": "resign"}, "context": json.dumps([1])}]
    host.stored("seats", "put", seat, seat["invite"])
    expect(host.open(invite).result).to_contain_text("You resigned")

    [game] = wait_until(lambda: host.stored("history", "getAll"), "the game to be logged")
    host.open("/").stored("history", "clear")
    host.stored("history", "put", game | {"id": digest(f"finished:{seat['secret']}:1")[:32]})
    host.open(invite).page.get_by_role("link", name="Review").click()
    expect(host.page).to_have_url(re.compile("game=[0-9a-f]{32}"))
    host.reload()
    expect(host.page.get_by_role("link", name="Back", exact=True)).to_have_attribute(
        "href", f"/room/{seat['invite']}"
    )
    assert logged_winners(host) == [1]
