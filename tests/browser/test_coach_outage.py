"""Lessons, puzzles and reviews while the server is away."""

from playwright.sync_api import expect

from tests.browser.learner import expect_card
from tests.browser.player import PHONE
from tests.browser.test_coach_pages import BLACK_SLIPS, review


def come_back(server, *players):
    server.start()
    for player in players:
        player.page.evaluate("dispatchEvent(new Event('online'))")


def expect_waiting(player):
    expect(player.page.locator("main")).to_contain_text("cannot be reached")
    expect(player.page.get_by_role("link", name="Back")).to_be_visible()


def test_moves_steps_and_verdicts_wait_for_the_server(visitor, server):
    players = [visitor(PHONE, server=server, has_touch=True) for _ in range(4)]
    pupil, skipper, solver, reviewer = players
    reviewer.page.route("**/review", lambda _unanswered: None)
    reviewer.resume(BLACK_SLIPS).press("Menu", "Resign", "Resign")
    reviewer.click(reviewer.result.get_by_role("link", name="Review"))
    expect(reviewer.page.locator("h1")).to_contain_text("0 of 2 judged")
    pupil.open("/backgammon/lesson").wait_for_turn()
    skipper.open("/cram/lesson").wait_for_turn()
    solver.open("/cram/puzzle").wait_for_turn()
    server.kill()
    reviewer.page.unroute_all()
    pupil.drag(8, 5)
    pupil.drag(6, 5)
    pupil.press("Confirm")
    skipper.press("Menu", "Skip this step")
    domino = solver.open_pairs()[0]
    solver.tap(*domino)
    for player in players:
        expect_waiting(player)
    come_back(server, *players)
    expect_card(pupil, "Well done!")
    expect_card(skipper, "2 of 4")
    expect(reviewer.status).to_contain_text("Worst move: 2")
    expect(solver.page.locator(".side-moves")).to_contain_text(f"You: {domino[0]} {domino[1]}")


def test_a_review_is_read_and_tried_again_through_outages(visitor, server):
    player = visitor(PHONE, server=server, has_touch=True)
    review(player, BLACK_SLIPS)
    player.page.wait_for_load_state("networkidle")
    server.kill()
    player.press("Next move", "Next move", "Best move")
    expect(player.page.locator(".advice")).to_contain_text("13/7 8/7")
    player.press("Try again")
    expect_waiting(player)
    player.click(player.page.get_by_role("link", name="Back"))
    expect(player.status).to_contain_text("Move 2 of 2")
    player.press("Try again")
    come_back(server, player)
    player.wait_for_turn()
    server.kill()
    player.drag(13, 7)
    player.drag(8, 7)
    player.press("Confirm")
    expect_waiting(player)
    come_back(server, player)
    expect_card(player, "13/7 8/7 — Best")
    player.press("Back to the review")
    expect(player.status).to_contain_text("Move 2 of 2")
