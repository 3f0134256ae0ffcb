import json
from datetime import UTC, date, datetime
from pathlib import Path

from playwright.sync_api import expect

from tablier.engines.cram import plain
from tablier.engines.cram.puzzles import daily_puzzle
from tablier.games.cram.board import Board, bits_of
from tablier.games.cram.notation import domino_text
from tests.browser.learner import card, expect_card, lay

SAMPLE = Path(__file__).parent.parent / "samples" / "puzzles-v1.json"
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })"


def on_new_years_day(visitor, **options):
    """In Auckland, while the old year still runs in Greenwich."""
    player = visitor(timezone_id="Pacific/Auckland", **options)
    player.page.clock.set_fixed_time(datetime(2026, 12, 31, 20, tzinfo=UTC))
    return player.open("/cram/puzzle")


def winning_move(player):
    names = player.data(".square.open", "square")
    board = Board(6, 6, bits_of((int(row) - 1, "abcdef".index(column)) for column, row in names))
    return domino_text(next(move for move in board.dominoes() if plain.nimber(board.lay(move).open) == 0))


def test_a_wrong_try_is_refuted_and_the_right_one_is_played_out_and_remembered(visitor):
    player = on_new_years_day(visitor)
    expect_card(player, "Of your 23 possible moves, only one wins")
    wrong = daily_puzzle(date(2027, 1, 1)).tries[0]
    move, reply = domino_text(wrong.move), domino_text(wrong.refutation)
    lay(player, move)
    expect_card(player, f"{move} loses. The computer answers {reply}")
    expect(player.move_list.last).to_contain_text(reply)
    expect(card(player)).not_to_contain_text("Solved")

    player.press("Try again")
    lay(player, "d2 d3")
    expect_card(player, "d2 d3 wins!")
    while player.wait_for_turn():
        lay(player, winning_move(player))
    expect_card(player, "carried it through")
    assert json.loads(player.page.evaluate("localStorage['tablier.puzzles']")) == json.loads(
        SAMPLE.read_text()
    )
    player.reload()
    expect_card(player, "Solved")

    player.page.clock.set_fixed_time(datetime(2027, 1, 1, 20, tzinfo=UTC))
    player.reload()
    expect(player.table).to_contain_text("Jan 2")
    expect(card(player)).not_to_contain_text("Solved")


def test_the_puzzle_can_be_solved_without_storage(visitor):
    player = on_new_years_day(visitor, before=NO_STORAGE)
    lay(player, "d2 d3")
    expect_card(player, "Solved")
