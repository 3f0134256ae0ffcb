import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE


@pytest.mark.parametrize("game", ["Backgammon", "Cram"])
@pytest.mark.parametrize(("mode", "screen"), [("Vs computer", PHONE), ("Two players", DESKTOP)])
def test_a_game_is_played_from_the_home_page_to_its_result(visitor, game, mode, screen):
    player = visitor(screen).open("/")
    player.page.locator(".game-card", has_text=game).click()
    player.page.get_by_role("link", name=mode).click()
    player.play_to_the_end()

    save = player.stored("saves", "get", player.page.url.split("/", 3)[3])
    moves = [action for action in save["record"]["actions"] if action["type"] == "move"]
    assert save["finished"]
    expect(player.move_list).to_have_count(len(moves))
