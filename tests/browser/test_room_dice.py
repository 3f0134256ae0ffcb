import copy
import json

import pytest
from playwright.sync_api import expect

from tests.browser.friends import FAULTY_LINE, cheat_on, download_record, play_on, seat_both
from tests.serving import wait_until


def another(die):
    return die % 6 + 1


def change_a_die(message):
    if message.get("type") == "update" and message["links"]:
        values = message["action"]["values"]
        values[0] = message["frame"]["view"]["dice"][0] = another(values[0])


def show_another_die(message):
    if message.get("type") == "update" and message["links"]:
        dice = message["frame"]["view"]["dice"]
        dice[1] = another(dice[1])


def invent_a_link(message):
    if message.get("type") == "update" and message["links"]:
        message["links"][0] = "0" * 64


@pytest.mark.parametrize("cheat", [change_a_die, show_another_die, invent_a_link])
def test_the_page_catches_a_server_that_cheats_on_a_roll(visitor, cheat):
    host, guest = visitor(), visitor()
    cheat_on(guest, cheat)
    seat_both(host, guest, "backgammon")
    host.play_action()
    expect(guest.page.get_by_role("alert")).to_contain_text("a roll failed its check")
    expect(host.page.locator("h1")).to_contain_text("1 roll checked: fair")
    expect(host.page.get_by_role("alert")).to_have_count(0)


def test_the_page_catches_a_server_that_rewinds_the_round_even_after_a_reload(visitor):
    def rewind(message):
        if message["type"] == "snapshot":
            message.update(frames=message["frames"][:1], links=[])
            message["record"]["actions"] = []

    host, guest = visitor(), visitor()
    seat_both(host, guest, "backgammon")
    play_on(host, guest, actions=3)
    cheat_on(guest, rewind)
    guest.reload()
    expect(guest.page.get_by_role("alert")).to_contain_text("changed a part of this game")
    expect(guest.status).to_have_text("No dice are rolled until you both agree to go on.")


@pytest.mark.parametrize("cheat", ["old links", "faked consent"])
def test_the_page_catches_a_server_that_goes_on_from_a_rewind_with_the_old_chains(visitor, cheat):
    """The guest is shown a rewind to the start, and then the first roll that it has already seen."""
    lies, firsts = [], []

    def rewind(message):
        if message["type"] == "snapshot" and lies:
            firsts.append({key: copy.deepcopy(message[key]) for key in ("frames", "links", "record")})
            message.update(frames=message["frames"][:1], links=[])
            message["record"]["actions"] = []
        if message["type"] == "update" and (consent := message["room"]["dice"]["agreed"][1]):
            dice, [first] = message["room"]["dice"], firsts
            own = consent["commitment"] if cheat == "old links" else dice["commitments"][1][0]
            restart = {"at": 0, "draw": 0, "salts": ["", consent["salt"]], "commitments": [["0" * 64], [own]]}
            dice.update(agreed=[None, None], restarts=[restart])
            if cheat == "old links":
                roll = first["record"]["actions"][0]
                message.update(action=roll, frame=first["frames"][1], links=first["links"][0])

    host, guest = visitor(), visitor()
    cheat_on(guest, rewind)
    seat_both(host, guest, "backgammon")
    host.play_action()
    expect(guest.page.locator("h1")).to_contain_text("checked: fair")
    wait_until(lambda: guest.stored("seats", "getAll")[0]["seen"]["length"], "the roll to be remembered")
    lies.append(cheat)
    guest.reload()
    guest.press("Go on from here")
    expect(guest.page.get_by_role("alert")).to_contain_text("a roll failed its check")
    expect(guest.button("Go on from here")).to_have_count(0)


def test_a_record_downloaded_in_mid_game_verifies_until_a_die_is_changed(visitor, tablier, tmp_path):
    host, guest = visitor(), visitor()
    seat_both(host, guest, "backgammon")
    play_on(host, guest, actions=4)
    path = download_record(host, tmp_path)
    assert tablier("backgammon", "verify", path).returncode == 0

    file = json.loads(path.read_text())
    values = file["record"]["actions"][0]["values"]
    values[1] = another(values[1])
    path.write_text(json.dumps(file))
    failed = tablier("backgammon", "verify", path)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "roll 1 is" in failed.stderr


def test_a_page_whose_link_is_out_cannot_be_talked_into_a_restart_and_is_shown_a_way_out(visitor):
    def fake_consent(message):
        if "room" in message:
            dice = message["room"]["dice"]
            dice["revealed"][0] = True
            if dice["revealed"][1]:
                dice["agreed"][0] = {"at": 0, "salt": "0" * 64, "commitment": "0" * 64}

    host, guest = visitor(), visitor()
    cheat_on(guest, fake_consent)
    seat_both(host, guest, "backgammon")
    expect(guest.page.get_by_role("alert")).to_contain_text(
        "cannot agree. You can offer a new round or resign"
    )
    expect(guest.button("Go on from here")).to_have_count(0)
    guest.press("Menu", "Resign", "Resign")
    expect(host.result).to_contain_text("You win")


def test_a_tab_gives_up_its_seat_to_a_newer_one_without_being_told_by_the_server(visitor):
    host, guest = visitor(before=FAULTY_LINE), visitor()
    seat_both(host, guest, "cram")
    host.page.evaluate("() => { line.sockets.at(-1).onclose = null }")
    host.another_tab()
    # Left to itself, the tab would find out only after two silences of 8 seconds.
    expect(host.button("Play here")).to_be_visible(timeout=5000)
