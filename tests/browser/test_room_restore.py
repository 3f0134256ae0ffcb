"""A host restores a backup while people are playing."""

import json

from playwright.sync_api import expect

from tests.browser.friends import (
    download_record,
    expect_same_game,
    expect_together,
    host_a_room,
    join,
    logged_winners,
    play_on,
    private_link,
    seat_both,
)
from tests.serving import wait_until


def back_up(server, tablier):
    copy = server.database.with_name("backup.sqlite3")
    assert tablier("backup", copy, "--database", f"sqlite:///{server.database}").returncode == 0
    return copy


def restore(server, backup, *players):
    server.stop()
    # With its write-ahead log, if one is left.
    for file in server.database.parent.glob(f"{server.database.name}*"):
        file.unlink()
    backup.rename(server.database)
    server.start()
    for player in players:
        player.page.evaluate("dispatchEvent(new Event('online'))")


def alarm(player):
    return player.page.get_by_role("alert")


def expect_alarm(*players):
    for player in players:
        expect(alarm(player)).to_contain_text("A restore from a backup looks like this")


def expect_calm(*players):
    for player in players:
        expect(alarm(player)).to_have_count(0)


def links_of(player, folder):
    pairs = json.loads(download_record(player, folder).read_text())["dice"]["links"]
    return {link for pair in pairs for link in pair}


def test_players_who_agree_go_on_with_links_that_the_server_has_not_seen(visitor, server, tablier, tmp_path):
    host, guest, phone = (visitor(server=server) for _ in range(3))
    seat_both(host, guest, "backgammon")
    play_on(host, guest, actions=2)
    kept = links_of(host, tmp_path)
    backup = back_up(server, tablier)
    # The backup names the tab from before this reload.
    host.reload()
    play_on(host, guest, actions=3)
    lost = links_of(host, tmp_path) - kept

    restore(server, backup, host, guest)
    expect_alarm(host, guest)
    guest.press("Go on from here")
    expect(alarm(host)).to_contain_text("Friend agrees to go on")
    guest.reload()
    expect(alarm(guest)).to_contain_text("Waiting for Friend to agree")
    host.press("Go on from here")
    expect_calm(host, guest)

    phone.open(private_link(guest))
    play_on(host, phone, actions=4)
    guest.press("Play here")
    expect_same_game(host, guest)
    expect_calm(host, guest)
    fresh = links_of(guest, tmp_path) - kept
    assert lost
    assert fresh
    assert not fresh & lost

    verified = tablier("backgammon", "verify", download_record(guest, tmp_path))
    assert f"fresh commitments from roll {len(kept) // 2 + 1}." in verified.stdout
    host.press("Fair dice")
    expect(host.dialog).to_contain_text("you both agreed to go on")
    assert f"Fingerprint: {host.page.locator('.fingerprint').inner_text()}" in verified.stdout


def test_a_cram_round_that_is_played_again_is_logged_once_with_its_new_result(visitor, server, tablier):
    host, guest, phone = (visitor(server=server) for _ in range(3))
    seat_both(host, guest, "cram")
    link = private_link(guest)
    backup = back_up(server, tablier)
    host.press("Menu", "Resign", "Resign")
    wait_until(lambda: logged_winners(host) == [1], "the first result")
    guest.open("/")

    restore(server, backup, host)
    expect_alarm(host)
    host.press("Go on from here")
    # This device saw nothing go back, and is asked all the same.
    expect(alarm(phone.open(link))).to_contain_text("as it does after a restore")
    phone.press("Go on from here")
    expect_calm(host, phone)
    play_on(host, phone, actions=1)
    phone.press("Menu", "Resign", "Resign")
    expect(host.result).to_contain_text("You win")
    expect_calm(guest.open(link))
    for player in (host, guest):
        wait_until(lambda: logged_winners(player) == [0], "the new result")  # noqa: B023


def test_after_a_restore_to_an_earlier_round_one_new_round_clears_the_alarm(
    visitor, server, tablier, tmp_path
):
    host, guest = visitor(server=server), visitor(server=server)

    def next_round():
        host.press("New round", "Offer")
        guest.press("Accept")
        expect_calm(host, guest)

    def resigns(player):
        player.press("Menu", "Resign", "Resign")
        expect(host.result).to_be_visible()

    seat_both(host, guest, "backgammon")
    resigns(host)
    backup = back_up(server, tablier)
    next_round()
    play_on(host, guest, actions=1)
    lost = links_of(host, tmp_path)
    resigns(host)
    next_round()

    restore(server, backup, host, guest)
    expect_alarm(host, guest)
    next_round()
    play_on(host, guest, actions=1)
    assert not links_of(host, tmp_path) & lost
    resigns(guest)
    wait_until(lambda: logged_winners(host) == [1, 1, 0], "each game to count once")
    expect_calm(host, guest)


def test_a_guest_whom_the_backup_does_not_know_can_join_again(visitor, server, tablier):
    host, guest = visitor(server=server), visitor(server=server)
    invite = host_a_room(host, "backgammon")
    backup = back_up(server, tablier)
    join(guest, invite)
    play_on(host, guest, actions=1)

    restore(server, backup, host, guest)
    guest.press("Join")
    expect_together(host, guest)
    for player in (host, guest):
        player.press("Go on from here")
    play_on(host, guest, actions=2)
    expect_calm(host, guest)


def test_an_ending_behind_an_offer_is_told_although_the_page_had_seen_a_longer_game(visitor, server, tablier):
    host, guest = visitor(server=server), visitor(server=server)
    invite = seat_both(host, guest, "cram")
    backup = back_up(server, tablier)
    play_on(host, guest, actions=2)
    restore(server, backup, host, guest)
    expect_alarm(host, guest)
    host.press("Menu", "New round", "Offer")
    expect(guest.button("Accept")).to_be_visible()
    host.open("/")
    guest.press("Menu", "Resign", "Resign")
    guest.press("Accept")
    expect_calm(guest)
    expect(alarm(host.open(invite))).to_contain_text("Round 1 is over. You win.")
