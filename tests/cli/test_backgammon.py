import json
import subprocess
import sys

import pytest

from tablier.formats.backgammon.position_id import position_id
from tablier.games.backgammon.position import START
from tests.games.boards import drawn, placed

OPENING = position_id(START)
SHUT_OUT = position_id(drawn("------N-----c------bbbbbbA"))
FIVE_POINT = {"move": "8/5 6/5", "result": "4HPwATCwZ/ABMA"}


@pytest.fixture(scope="module")
def cases(shared):
    return [json.loads(line) for line in (shared / "data/backgammon_plays.jsonl").read_text().splitlines()]


def answers(tablier, cases, *command):
    done = tablier(
        "backgammon", *command, "-", stdin="".join(f"{c['position']} {c['dice']}\n" for c in cases)
    )
    assert done.returncode == 0, done.stderr
    return zip(cases, map(json.loads, done.stdout.splitlines()), strict=True)


def test_plays_agrees_with_every_reference_case(tablier, cases):
    for case, answer in answers(tablier, cases, "plays"):
        assert sorted(play["result"] for play in answer["plays"]) == sorted(case["results"]), case
        assert len({play["move"] for play in answer["plays"]}) == len(case["results"]), case


@pytest.mark.parametrize(("level", "stride"), [("easy", 1), ("medium", 1), ("hard", 10)])
def test_every_level_hints_only_legal_plays(tablier, cases, level, stride):
    for case, answer in answers(tablier, cases[::stride], "hint", "--level", level):
        assert answer["result"] in (case["results"] or [None]), case


def test_plays_lists_each_result_as_json_or_as_text(tablier):
    plays = json.loads(tablier("backgammon", "plays", OPENING, "31", "--json").stdout)["plays"]
    assert len(plays) == 16
    assert FIVE_POINT in plays
    lines = tablier("backgammon", "plays", OPENING, "31").stdout.splitlines()
    assert lines == [f"{play['result']}  {play['move']}" for play in plays]


def test_hint_is_hard_unless_told_otherwise(tablier):
    hint = json.loads(tablier("backgammon", "hint", OPENING, "31", "--json").stdout)
    assert hint.items() >= {**FIVE_POINT, "level": "hard"}.items()
    assert 0.53 < hint["chances"]["win"] < 0.58
    assert tablier("backgammon", "hint", OPENING, "31").stdout.startswith("8/5 6/5  (equity +0.1")


def test_a_pass_has_no_plays_and_a_null_hint(tablier):
    assert json.loads(tablier("backgammon", "plays", SHUT_OUT, "66", "--json").stdout) == {"plays": []}
    hint = json.loads(tablier("backgammon", "hint", SHUT_OUT, "66", "--json").stdout)
    assert (hint["move"], hint["result"]) == (None, None)
    assert "passes" in tablier("backgammon", "hint", SHUT_OUT, "66").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["plays"], "Position ID and the dice"),
        (["plays", OPENING], "Position ID and the dice"),
        (["plays", OPENING, "31", "42"], "Position ID and the dice"),
        (["plays", "-", "31"], "14 letters"),
        (["plays", OPENING, "71"], "two digits"),
        (["plays", position_id(placed({}, {19: 2})), "31"], "game is over"),
        (["hint", position_id(placed({6: 2}, {})), "31"], "game is over"),
        (["hint", "two\nlines", "31", "--json"], "14 letters"),
        (["hint", OPENING, "31", "--level", "expert"], "expert"),
    ],
)
def test_bad_input_gets_exit_code_2_and_one_line(tablier, arguments, cause):
    done = tablier("backgammon", *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


@pytest.mark.parametrize("command", ["plays", "hint"])
def test_a_bad_line_gets_an_error_and_the_rest_are_answered(tablier, command):
    done = tablier("backgammon", command, "-", stdin=f"\ufeff{OPENING} 31\r\nnonsense\n {OPENING}\t13")
    first, second, third = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, list(second), first) == (2, ["error"], third)
    assert FIVE_POINT["result"] in json.dumps(first)


def test_plays_loads_no_engine():
    command = [sys.executable, "-X", "importtime", "-m", "tablier", "backgammon", "plays", OPENING, "31"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "tablier.games.backgammon.plays" in imports
    assert not [name for name in ("numpy", "bgsage", "numba") if name in imports]
