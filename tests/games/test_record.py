import json
import pickle
from dataclasses import astuple
from pathlib import Path

import pytest

from tablier.games.errors import IllegalError, MalformedError
from tablier.games.frame import frames_of
from tablier.games.protocol import Outcome
from tablier.games.record import MOST_ACTIONS, read_record, write_record
from tests.games.boards import as_json

SAMPLES = Path(__file__).parent.parent / "samples"
ROLL = {"type": "chance", "values": [3, 1]}
PLAY = {"type": "move", "move": [[8, 5], [6, 5]]}


def record_with(*actions, **fields):
    return {"version": 1, "game": "backgammon", "options": {}, "actions": list(actions), **fields}


@pytest.mark.parametrize(
    ("name", "moves", "outcome"),
    [
        ("backgammon", ["24/20 13/11", "8/5* 6/5", "", "24/18(2) 13/7(2)"], Outcome(0, 1, "resign")),
        ("backgammon-setup", ["6/5*/off"], Outcome(1, 3, "backgammon")),
        ("cram", ["d1 e1", "a2 b2", "d2 d3", "e2 e3", "a3 a4", "b3 c3", "c4 d4"], Outcome(1, 1, "win")),
    ],
)
def test_a_record_of_version_1_still_replays_and_is_written_the_same(name, moves, outcome):
    data = json.loads((SAMPLES / f"record-v1-{name}.json").read_text())
    frames = frames_of(read_record(data))
    assert [frame.played.text for frame in frames if frame.played] == moves
    assert frames[-1].status == outcome
    assert as_json(write_record(read_record(data))) == data


def test_a_record_of_version_2_still_replays_and_is_written_the_same():
    data = json.loads((SAMPLES / "record-v2-backgammon.json").read_text())
    frames = frames_of(read_record(data))
    assert [astuple(frame.call) for frame in frames if frame.call] == [
        (1, "roll", 1),
        (0, "double", 2),
        (1, "take", 2),
        (1, "resign", 1),
        (0, "decline", 1),
        (1, "roll", 2),
        (0, "resign", 1),
        (1, "accept", 1),
    ]
    assert (frames[-1].status, frames[-1].match.score) == (Outcome(1, 2, "resign"), (1, 4))
    assert as_json(write_record(read_record(data))) == data


def test_only_the_last_frame_carries_the_legal_moves():
    record = read_record(record_with(ROLL, PLAY, ROLL))
    assert [frame.moves is not None for frame in frames_of(record)] == [False, False, False, True]
    assert frames_of(record, with_moves=False)[-1].moves is None


def test_an_illegal_action_is_named_by_its_number():
    with pytest.raises(IllegalError, match="action 3") as refusal:
        read_record(record_with(ROLL, PLAY, PLAY)).final()
    assert refusal.value.code == "roll_first"


@pytest.mark.parametrize(
    "action",
    [
        None,
        {},
        {"type": "double"},
        {"type": "move", "move": "8/5 6/5"},
        {"type": "move", "move": [[26, 23]]},
        {"type": "move", "move": [[8, 5, 2]]},
        {"type": "move", "move": [[8.5, 5]]},
        {"type": "chance", "values": [True, 2]},
        {"type": "chance", "values": []},
        {"type": "end", "winner": 2, "points": 1, "reason": "resign"},
        {"type": "end", "winner": 0, "points": 0, "reason": "resign"},
        {"type": "end", "winner": 0, "points": 1, "reason": "win"},
    ],
)
def test_a_malformed_action_is_named_by_its_number(action):
    with pytest.raises(MalformedError, match="action 2"):
        read_record(record_with(ROLL, action))


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (None, "malformed"),
        ({}, "malformed"),
        (record_with(version=0), "malformed"),
        (record_with(version=True), "malformed"),
        (record_with(options=[]), "malformed"),
        (record_with(cube=2), "malformed"),
        (record_with(*[ROLL] * (MOST_ACTIONS + 1)), "malformed"),
        (record_with(version=3, cube=2), "newer_version"),
        (record_with(game="chess"), "unknown_game"),
        (record_with(game=["cram"]), "unknown_game"),
    ],
)
def test_what_is_not_a_record_is_refused(data, code):
    with pytest.raises(MalformedError) as refusal:
        read_record(data)
    assert refusal.value.code == code


@pytest.mark.parametrize("error", [MalformedError("no good", "bad_state"), IllegalError("game_over", "over")])
def test_an_error_keeps_its_code_on_the_way_back_from_a_worker(error):
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), copy.code, str(copy)) == (type(error), error.code, str(error))
