from playwright.sync_api import expect

from tests.browser.friends import mover, seat_both
from tests.browser.player import PHONE, cram_record

OWN = {"ownDice": True}


def asked(player, title):
    expect(player.dialog.get_by_role("heading")).to_have_text(title)


def draws(save):
    return [action["values"] for action in save["record"]["actions"] if action["type"] == "chance"]


def test_every_roll_is_entered_and_the_game_is_marked(visitor):
    player = visitor(PHONE, settings=OWN).open("/backgammon/computer")
    player.press("Roll")
    asked(player, "Opening throw")
    player.dialog.get_by_role("group", name="You").get_by_label("3").check()
    player.press("Confirm")
    player.dialog.get_by_role("group", name="Computer").get_by_label("1").check()
    player.press("Confirm")
    assert player.dice() == [3, 1]
    player.play_action()
    asked(player, "Roll: Computer")
    player.reload()
    asked(player, "Roll: Computer")
    player.page.keyboard.type("22\n")
    expect(player.move_list).to_contain_text(["31:", "22:"])
    save = player.stored("saves", "get", "backgammon/computer")
    assert (draws(save), save["aids"]) == ([[3, 1], [2, 2]], ["ownDice"])


def test_cancelling_holds_the_roll_even_when_rolling_is_automatic(visitor):
    player = visitor(settings=OWN | {"autoRoll": True}).open("/backgammon/local")
    asked(player, "Opening throw")
    player.press("Cancel")
    expect(player.status).to_have_text("Waiting for your dice")
    player.press("Enter the roll", "Cancel", "Menu", "Settings")
    player.dialog.get_by_label("Own dice").uncheck()
    assert player.wait_for_save("backgammon/local", draws)["aids"] == []


def test_rooms_and_the_scattered_start_draw_for_themselves(visitor):
    host, guest = visitor(settings=OWN), visitor()
    host.resume(cram_record(5, 5, scattered=True))
    assert host.wait_for_save("cram/local", draws)["aids"] == []
    seat_both(host, guest, "backgammon")
    mover(host, guest).play_action()
    assert len(host.dice()) >= 2
