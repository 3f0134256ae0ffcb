"""Rollouts on the real server, and from the command."""

import asyncio
import json
from functools import partial

import pytest

from tablier import referee
from tablier.engines.pool import Pool, Priority
from tests.server.calls import OPENING, post, refusal, state_after
from tests.server.rollout_jobs import endless_batch
from tests.serving import wait_until

RACE = "XGID=--A-AA--------------a-aa--:0:0:1:00:1:3:0:7:10"


def state_of(client, xgid):
    record = post(client, "backgammon", "position", text=xgid).json()["scored"]
    return post(client, "backgammon", "replay", record=record).json()["frames"][-1]["state"]


def test_the_route_in_batches_and_the_command_give_the_same_figures(client, tablier):
    state, answer = state_of(client, RACE), {"progress": None, "trials": 0}
    for trials in 1, 7, 20:
        while answer["trials"] < trials:
            body = {"state": state, "seed": 9, "trials": trials, "progress": answer["progress"]}
            answer = post(client, "backgammon", "rollout", **body).json()
    printed = json.loads(
        tablier("backgammon", "rollout", RACE, "--trials", "20", "--seed", "9", "--json").stdout
    )
    assert printed == {"trials": 20, "seed": 9, "turns": None, "weakened": False, **answer["report"]}
    assert printed["cube"]["no_double"]["margin"] > 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [([RACE, "--trials", "12961"], "1<=x<=12960"), ([RACE, "--seed", "-1"], "--seed"), (["x"], "14 letters")],
)
def test_the_command_refuses_bad_input_in_one_line(tablier, arguments, cause):
    done = tablier("backgammon", "rollout", *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_the_routes_refuse_what_cannot_be_rolled_out(client):
    state = state_of(client, RACE)
    for body in {"trials": 0}, {"trials": 12961}, {"seed": -1}, {"turns": 0}:
        assert refusal(post(client, "backgammon", "rollout", state=state, **body)) == (400, "malformed")
    assert refusal(post(client, "backgammon", "rollout", state=state, progress="")) == (
        400,
        "foreign_progress",
    )
    for route in "analyse", "rollout":
        unopened = state_after(client, "backgammon")
        assert refusal(post(client, "backgammon", route, state=unopened)) == (422, "roll_first")
    assert refusal(post(client, "cram", "analyse", state=state_after(client, "cram"))) == (400, "unsupported")


@pytest.mark.anyio
async def test_in_a_single_pool_a_move_ends_a_batch_which_keeps_its_games(client, tmp_path):
    state, started = state_after(client, "backgammon", OPENING), tmp_path / "started"
    with Pool(1, 3) as pool:
        batch = asyncio.ensure_future(pool.run(partial(endless_batch, state, started), Priority.REVIEW, 3600))
        await asyncio.to_thread(wait_until, started.exists, "a game")
        move = pool.run(partial(referee.choose, "backgammon", state, "hard", 30), Priority.MOVE, 30)
        assert (await asyncio.wait_for(move, 60))["move"] == [[8, 5], [6, 5]]
        body = {"state": state, "trials": 1, "progress": batch.result()["progress"]}
    assert post(client, "backgammon", "rollout", **body).is_success
