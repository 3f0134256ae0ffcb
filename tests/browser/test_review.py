import re

from playwright.sync_api import expect

from tests.browser.friends import play_on, seat_both
from tests.browser.learner import expect_card, lay
from tests.browser.player import PHONE, SCREENS, cram_record
from tests.browser.test_history import SCROLLS
from tests.browser.tour import SLIP
from tests.serving import wait_until

# On two rows of three, only an upright domino wins. Then b2 c2 would have left no room.
THROWN = cram_record(2, 3, [[0, 0], [0, 1]], [[1, 0], [1, 1]])


def resign_and_review(player, record):
    player.resume(record).press("Menu", "Resign", "Resign")
    player.result.get_by_role("link", name="Review").click()


def test_the_worst_move_is_found_tried_again_and_answered(visitor):
    player, asked = visitor(PHONE), []
    player.page.on("request", lambda request: request.url.endswith("/review") and asked.append(request))
    resign_and_review(player, SLIP)
    expect(player.status).to_contain_text("Worst move: 1 (White).")
    board = player.page.locator(".stage").bounding_box()
    player.press("Worst move")
    expect(player.page.locator(".sides .standing")).to_have_text(["167 pips", "163 pips"])
    expect(player.status).to_contain_text(re.compile(r"6/2\..*Blunder .0\.\d{3} wins \d\d% · luck \+0\.\d\d"))
    loss = float(re.search(r"0\.\d{3}", player.status.inner_text())[0])
    player.press("Summary")
    pr = player.dialog.get_by_role("row", name="Error rate").get_by_role("cell").first.inner_text()
    assert abs(float(pr) - 500 * loss) < 0.31
    player.press("Close", "Try again")
    expect_card(player, "Find a better move")
    expect(player.page.locator(".advice-marks")).to_have_count(0)
    player.drag(6, 2)
    player.press("Confirm")
    expect_card(player, "There is a better move")
    player.press("Try again")
    player.drag(8, 5)
    player.drag(6, 5)
    player.press("Confirm")
    expect_card(player, "Well found")
    so_far = len(asked)
    player.press("Answer")
    expect(player.page.locator(".advice")).to_contain_text("8/5 6/5")
    assert player.page.locator(".stage").bounding_box() == board
    for screen in SCREENS.values():
        player.page.set_viewport_size(screen)
        assert not player.page.locator("html").evaluate(SCROLLS)
    player.press("Try again")
    expect_card(player, "Find a better move")
    player.page.get_by_role("link", name="Back").click()
    expect(player.status).to_contain_text("Move 1 of 1")
    assert len(asked) == so_far


def test_a_win_thrown_away_is_named_reached_on_the_graph_and_taken(player):
    resign_and_review(player, THROWN)
    expect(player.status).to_contain_text("The win was thrown away at move 2")
    player.page.locator(".spot.blunder circle").first.click(force=True)
    expect(player.status).to_contain_text(re.compile("Move 1 of 2.*Threw the win away Winning: "))
    player.page.get_by_role("slider").press("ArrowRight")
    expect(player.status).to_contain_text("Move 2 of 2")
    player.press("Previous mistake")
    expect(player.status).to_contain_text("Move 1 of 2")
    player.press("Next mistake", "Try again")
    lay(player, "b2 c2")
    expect_card(player, "Well found")
    player.press("Back to the review")
    expect(player.status).to_contain_text("Move 2 of 2")


def test_a_review_asks_two_at_a_time_and_can_be_stopped_resumed_and_left(player):
    held = []
    player.page.route("**/review", lambda route: held.append(route))

    def expect_asked(count):
        wait_until(lambda: player.page.wait_for_timeout(200) or len(held) >= count, "the requests")
        assert len(held) == count

    dominoes = [[[row, 0], [row, 1]] for row in range(4)] + [[[0, 2], [0, 3]]]
    resign_and_review(player, cram_record(4, 4, *dominoes))
    expect_asked(2)
    player.press("Stop")
    for route in held:
        route.continue_()
    expect(player.page.locator("h1")).to_contain_text("Stopped: 2 of 5 judged")
    expect_asked(2)
    player.press("Resume")
    expect_asked(4)
    player.page.get_by_role("link", name="Back").click()
    player.page.locator(".rows").wait_for()
    for route in held[2:]:
        route.continue_()
    expect_asked(4)


def test_a_finished_room_game_is_reviewed_too(visitor):
    host, guest = visitor(), visitor()
    seat_both(host, guest, "cram")
    play_on(host, guest, actions=2)
    guest.press("Menu", "Resign", "Resign")
    host.result.get_by_role("link", name="Review").click()
    host.page.locator('[data-reviewed="true"]').wait_for()
    expect(host.page.locator(".side-moves")).to_contain_text("a1 b1")
