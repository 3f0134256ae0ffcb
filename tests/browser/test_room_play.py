from playwright.sync_api import expect

from tests.browser.friends import (
    FAULTY_LINE,
    download_record,
    expect_same_game,
    expect_together,
    host_a_room,
    mover,
    play_on,
    seat_both,
)
from tests.browser.player import PHONE
from tests.serving import Server, wait_until


def test_backgammon_is_played_through_a_killed_server_to_a_verified_end_and_a_second_round(
    visitor, tablier, tmp_path
):
    with Server() as server:
        host, guest = visitor(PHONE, server=server), visitor(PHONE, server=server)
        seat_both(host, guest, "backgammon")
        expect(host.page.locator(".player.near .white")).to_be_visible()
        expect(guest.page.locator(".player.near .black")).to_be_visible()
        assert "Your turn" in host.page.title()
        expect(guest.button("Roll")).to_be_disabled()

        play_on(host, guest, actions=4)
        expect_same_game(host, guest)
        acknowledged = host.turn
        server.kill()
        expect(host.status).to_contain_text("reconnecting")
        server.start()
        expect_together(host, guest)
        assert host.turn == guest.turn == acknowledged

        play_on(host, guest, actions=3)
        host.press("Menu", "Resign", "Resign")
        for player in (host, guest):
            player.result.wait_for()
        expect_same_game(host, guest)
        verified = tablier("backgammon", "verify", download_record(guest, tmp_path))
        assert verified.returncode == 0
        for player in (host, guest):
            player.press("Fair dice")
            expect(player.dialog).to_contain_text("each was fair")
            assert f"Fingerprint: {player.page.locator('.fingerprint').inner_text()}" in verified.stdout
            player.press("Close")

        guest.press("New round", "Offer")
        host.press("Accept")
        expect(host.status).to_have_text("Roll to see who starts")
        play_on(host, guest, actions=3)
        expect(host.page.locator(".player.near .white")).to_be_visible()


def test_cram_rounds_alternate_who_starts_and_may_change_the_board(visitor):
    host, guest = visitor(), visitor()
    seat_both(host, guest, "cram", "5×5", "Scattered start")
    assert mover(host, guest) is host
    expect(guest.page.locator(".square.blocked")).to_have_count(4)
    play_on(host, guest)
    expect_same_game(host, guest)

    host.press("New round")
    host.dialog.get_by_label("5×7").check()
    host.press("Offer")
    expect(guest.page.get_by_role("alert")).to_contain_text("offers a new round. 5×7, Scattered")
    guest.press("Accept")
    expect(host.page.locator(".square")).to_have_count(35)
    assert mover(host, guest) is guest


def test_a_new_round_needs_both_and_can_be_declined_or_withdrawn(visitor):
    host, guest = visitor(), visitor()
    seat_both(host, guest, "cram")
    play_on(host, guest, actions=1)
    host.press("New round", "Offer")
    guest.press("Decline")
    expect(host.status).to_have_text("The new round was declined.")
    guest.press("New round", "Offer")
    expect(host.button("Accept")).to_be_visible()
    guest.press("Withdraw")
    expect(host.button("Accept")).to_have_count(0)
    assert host.turn == guest.turn == 1


def test_the_host_may_restart_alone_before_a_guest_has_joined(player):
    host_a_room(player, "cram")
    player.press("Close", "Menu", "New round")
    player.dialog.get_by_label("8×8").check()
    player.press("Start")
    expect(player.page.locator(".square")).to_have_count(64)


def test_the_game_waits_for_an_absent_player_and_keeps_a_half_made_turn(visitor):
    host, guest = visitor(), visitor()
    invite = seat_both(host, guest, "backgammon")
    while not (on_turn := mover(host, guest)).places(".source"):
        on_turn.play_action()
    absent = guest if on_turn is host else host
    on_turn.tap(on_turn.places(".source")[0])
    half_made = on_turn.checkers("white"), on_turn.checkers("black")

    absent.open("/")
    expect(on_turn.status).to_have_text("Waiting for Friend to come back")
    assert on_turn.places(".source") == []
    on_turn.reload()
    absent.open(invite)
    expect(on_turn.button("Undo")).to_be_enabled()
    assert (on_turn.checkers("white"), on_turn.checkers("black")) == half_made


def test_a_player_may_resign_while_the_other_is_away(visitor):
    host, guest = visitor(), visitor()
    invite = seat_both(host, guest, "backgammon")
    guest.open("/")
    expect(host.page.locator(".presence")).to_have_text("Away")
    host.press("Menu", "Resign", "Resign")
    expect(host.result).to_contain_text("You resigned")
    expect(guest.open(invite).result).to_contain_text("You win")


def test_a_move_survives_a_reload_and_is_played_once_whichever_message_was_lost(visitor):
    host, guest = visitor(before=FAULTY_LINE), visitor()
    seat_both(host, guest, "cram")
    for lost, squares in (("out", ("a6", "b6")), ("in", ("c6", "d6"))):
        before = host.turn
        host.page.evaluate("(lost) => { line.lose = (direction) => direction === lost }", lost)
        host.drag(*squares)
        expect(host.page.locator(".domino.preview")).to_be_visible()
        host.stored("seats", "getAll")  # Queued behind the write that keeps the move.
        host.reload()
        play_on(guest, actions=1)
        expect(host.move_list).to_have_count(before + 2)
    expect_same_game(host, guest)


def test_a_tab_that_wakes_with_a_dead_socket_gets_its_seat_at_once(visitor):
    host, guest = visitor(), visitor(before=FAULTY_LINE)
    seat_both(host, guest, "cram")
    # The network vanishes with no close frame, so the server still holds the old socket.
    guest.page.evaluate("line.sockets[0].dead = true")
    host.play_action()
    guest.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    # Left to itself, the page would notice the silence only after 16 seconds.
    expect(guest.status).to_have_text("Your turn: lay a domino", timeout=8000)
    expect_together(host, guest)


def test_a_tab_that_slept_through_its_replacement_does_not_take_the_seat_back(visitor):
    host, sleeper = visitor(), visitor(before=FAULTY_LINE)
    seat_both(host, sleeper, "cram")
    sleeper.page.evaluate("() => { line.sockets[0].dead = true; line.sockets[0].onclose = null }")
    awake = sleeper.another_tab()
    sleeper.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(sleeper.button("Play here")).to_be_visible()
    play_on(host, awake, actions=2)


def test_a_reload_keeps_the_playing_time_since_the_last_move(visitor):
    host, guest = visitor(), visitor()
    host.page.clock.install()
    seat_both(host, guest, "cram")
    for _ in range(2):
        host.page.clock.fast_forward(100_000)
        host.reload()
        expect_together(host, guest)
    guest.press("Menu", "Resign", "Resign")
    [game] = wait_until(lambda: host.stored("history", "getAll"), "the game to be logged")
    assert 200_000 <= game["playedMs"] < 290_000


def test_waiting_for_a_friend_to_roll_is_not_waiting_for_the_server(visitor):
    host, guest = visitor(), visitor()
    seat_both(host, guest, "backgammon")
    guest.page.wait_for_timeout(1500)
    expect(guest.status).to_contain_text("Friend", timeout=1000)
