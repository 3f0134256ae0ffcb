"""Hints and reviews, on the real server."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from tests.server.calls import OPENING, client_of, post, refusal, state_after
from tests.server.processes import linux_only, workers_of
from tests.serving import Server, wait_until


def test_a_backgammon_hint_has_the_best_plays(client):
    state = state_after(client, "backgammon", OPENING)
    advice = post(client, "backgammon", "hint", state=state).json()["advice"]
    assert (len(advice["plays"]), advice["plays"][0]["text"], advice["played"]) == (4, "8/5 6/5", None)


def test_a_cram_hint_has_the_winning_moves_and_the_regions(client):
    state = state_after(client, "cram", rows=2, columns=3)
    advice = post(client, "cram", "hint", state=state).json()["advice"]
    assert (advice["won"], advice["complete"], advice["regions"][0]["nimber"]) == (True, True, 1)
    assert [[0, 1], [1, 1]] in advice["winning"]
    assert advice["best_try"] is None


def test_a_cram_hint_in_a_lost_position_has_a_move_that_can_be_made(client):
    state = state_after(client, "cram", rows=4, columns=4)
    advice = post(client, "cram", "hint", state=state).json()["advice"]
    assert (advice["won"], advice["winning"]) == (False, [])
    action = {"type": "move", "move": advice["best_try"]}
    assert post(client, "cram", "step", state=state, action=action).is_success


@pytest.mark.parametrize(
    ("actions", "route", "body", "code"),
    [
        ([], "hint", {}, "roll_first"),
        ([], "review", {"move": []}, "roll_first"),
        ([OPENING], "review", {"move": [[13, 12]]}, "point_closed"),
        ([OPENING], "review", {"move": []}, "dice_left"),
    ],
)
def test_only_a_turn_and_a_legal_move_are_coached(client, actions, route, body, code):
    state = state_after(client, "backgammon", *actions)
    assert refusal(post(client, "backgammon", route, state=state, **body)) == (422, code)


@linux_only
def test_reviews_and_rollouts_have_their_own_lowly_worker_and_hold_up_no_move():
    with Server() as server, client_of(server) as client, ThreadPoolExecutor(2) as background:
        state = state_after(client, "backgammon", OPENING)
        assert post(client, "backgammon", "choose", state=state, level="easy").is_success
        players = set(workers_of(server))
        review = background.submit(post, client, "backgammon", "review", state=state, move=[[8, 5], [8, 7]])
        [reviewer] = wait_until(lambda: set(workers_of(server)) - players, "a review worker")
        os.kill(reviewer, signal.SIGSTOP)
        try:
            rollout = background.submit(post, client, "backgammon", "rollout", state=state, trials=1, turns=1)
            assert post(client, "backgammon", "choose", state=state, level="hard").is_success
            checked = post(client, "backgammon", "check", state=state, move=[[8, 5], [6, 5]])
            assert checked.json()["verdict"]["grade"] == "best"
            assert not wait([review, rollout], timeout=0).done
        finally:
            os.kill(reviewer, signal.SIGCONT)
        assert rollout.result().is_success
        verdict = review.result().json()["verdict"]
        assert verdict["grade"] == "blunder"
        assert verdict["advice"]["plays"][verdict["advice"]["played"]]["text"] == "8/7 8/5"
        assert os.getpriority(os.PRIO_PROCESS, reviewer) == 19
