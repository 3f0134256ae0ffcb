"""A whole game of each kind under a thumb, with the server killed and started again on the way."""

import re
import signal

import pytest
from playwright.sync_api import expect

from tests.browser.friends import (
    download_record,
    expect_same_game,
    expect_together,
    mover,
    play_on,
    seat_both,
)
from tests.browser.player import DESKTOP, PHONE, QUICK_DICE, SIDEWAYS
from tests.serving import wait_until

pytestmark = pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="this system cannot freeze a process")

GAMES = ["backgammon", "cram"]


def move_as_the_server_dies(player, server, game):
    """Gives the number of the move, which must turn up in the move list without another tap."""
    number = player.move_list.count() + 1
    # Frozen first, so that the page cannot know of it before the tap.
    server.process.send_signal(signal.SIGSTOP)
    try:
        if game == "backgammon":
            player.make_backgammon_move()
            player.click(player.main_button)
        else:
            player.drag(*player.open_pairs()[0])
        expect(player.status).to_contain_text(re.compile("waiting", re.IGNORECASE))
    finally:
        server.kill()
        server.start()
    return number


def is_to_roll(player):
    return player.main_button.count() and player.main_button.inner_text() == "Roll"


def expect_counted_once(player, game):
    """The log, the move list, the result card and the statistics all tell of one and the same game."""
    (logged,) = wait_until(lambda: player.stored("history", "getAll"), "the game to be logged")
    moves = [action for action in logged["record"]["actions"] if action["type"] == "move"]
    expect(player.move_list).to_have_count(len(moves))
    won = logged["outcome"]["winner"] == logged["you"]
    expect(player.result.locator("h2")).to_contain_text("You win" if won else "wins")
    player.open(f"/{game}/history")
    expect(player.page.locator(".rows li")).to_have_count(1)
    return logged


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("mode", "screen"), [("Vs computer", PHONE), ("Two players", SIDEWAYS)])
def test_a_game_on_one_device(visitor, server, game, mode, screen):
    settings = {"autoRoll": mode == "Two players"}
    player = visitor(screen, server=server, has_touch=True, settings=settings, before=QUICK_DICE)
    player.open("/")
    player.click(player.page.locator(".game-card", has_text=game))
    player.click(player.page.get_by_role("link", name=mode))
    while player.wait_for_turn() and (player.move_list.count() < 2 or is_to_roll(player)):
        player.play_action()

    number = move_as_the_server_dies(player, server, game)
    expect(player.move_list.nth(number - 1)).to_be_attached()
    player.play_to_the_end()

    save = player.stored("saves", "get", player.page.url.split("/", 3)[3])
    assert save["finished"]
    assert expect_counted_once(player, game)["record"] == save["record"]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_a_room(visitor, server, game, tablier, tmp_path):
    players = [visitor(screen, server=server, has_touch=True) for screen in (PHONE, DESKTOP)]
    seat_both(*players, game)
    play_on(*players, actions=3)
    while is_to_roll(player := mover(*players)):
        player.play_action()

    number = move_as_the_server_dies(player, server, game)
    expect_together(*players)
    for each in players:
        expect(each.move_list).to_have_count(number)
    play_on(*players)

    expect_same_game(*players)
    if game == "backgammon":
        assert tablier(game, "verify", download_record(players[1], tmp_path)).returncode == 0
    host, guest = (expect_counted_once(each, game) for each in players)
    assert (host["record"], host["outcome"]) == (guest["record"], guest["outcome"])
