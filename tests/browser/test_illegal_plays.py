"""A file's illegal play in the viewer."""

import re

from playwright.sync_api import expect

from tests.browser.learner import expect_card

MATCH = """ 3 point match

 Game 1
 Ana : 0                         Ben : 0
  1) 42: 8/4 6/4                 31: 13/9 6/5
  2) 31: 6/2
      Wins 1 point
"""


def test_it_is_shown_and_never_judged_and_a_later_mistake_can_be_tried_again(player):
    page, judged = player.open("/backgammon/import").page, []
    page.on(
        "request", lambda sent: sent.url.endswith("/review") and judged.append(sent.post_data_json["move"])
    )
    file = {"name": "match.mat", "mimeType": "text/plain", "buffer": MATCH.encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".file-warnings")).to_contain_text("Game 1, line 5: This play is illegal")
    page.get_by_role("link", name="Game 1").click()
    page.locator('.viewer[data-reviewed="true"]').wait_for()
    illegal = player.move_list.filter(has_text="31: 13/9 6/5 (illegal play)")
    expect(illegal.locator(".graded")).to_have_count(0)
    illegal.click()
    expect(page.locator(".sides .standing")).to_have_text(["162 pips", "161 pips"])
    assert {len(move) for move in judged if move != "roll"} == {2}
    assert not any([13, 9] in move for move in judged if move != "roll")
    player.press("Worst move", "Try again")
    player.drag(8, 5)
    player.drag(6, 5)
    player.press("Confirm")
    expect_card(player, re.compile("Well found|There is a better move"))
