"""`tablier backgammon cube` and `hint --cubeful`, as a user runs them."""

import json

import pytest

BOARD = "XGID=-A-Bb-DBB---bBa---bcbbaA-A"
TOO_GOOD = f"{BOARD}:0:0:-1:00:4:0:0:0:8"
DOUBLE_SIXES = "XGID=-aBa--D-CB--cB---d-cB-ba--:{cube}:1:66:0:0:1:0:10"
NO_DOUBLE_POSSIBLE = {
    f"{BOARD}:1:-1:1:00:0:0:0:7:10": "owner",
    f"{BOARD}:0:0:1:00:2:6:1:7:10": "Crawford",
    f"{BOARD}:0:0:1:00:0:0:0:1:10": "without the cube",
    f"{BOARD}:1:1:1:00:3:0:0:5:10": "dead",
    f"{BOARD}:3:1:1:00:0:0:0:0:3": "highest value",
    f"{BOARD}:0:0:1:31:0:0:0:7:10": "before rolling",
    "nonsense": "14 letters",
}


def test_cube_gives_three_equities_and_two_choices(tablier):
    answer = json.loads(tablier("backgammon", "cube", TOO_GOOD, "--json", "--level", "medium").stdout)
    assert answer["double_take"] > answer["no_double"] > answer["double_pass"] == 1
    assert (answer["take"], answer["level"]) == (False, "medium")
    assert tablier("backgammon", "cube", TOO_GOOD).stdout.startswith("Too good to double, pass\n")


def test_where_no_double_is_possible_a_line_gets_an_error_and_the_rest_are_answered(tablier):
    lines = [*NO_DOUBLE_POSSIBLE, TOO_GOOD, TOO_GOOD.replace(":00:", ":D:")]
    done = tablier("backgammon", "cube", "-", stdin="\n".join(lines))
    *refusals, before, doubled = map(json.loads, done.stdout.splitlines())
    for refusal, cause in zip(refusals, NO_DOUBLE_POSSIBLE.values(), strict=True):
        assert cause in refusal["error"]
    assert (done.returncode, before["double"], doubled) == (2, False, before)


def test_a_single_impossible_double_gets_exit_code_2_and_one_line(tablier):
    done = tablier("backgammon", "cube", next(iter(NO_DOUBLE_POSSIBLE)))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


@pytest.mark.parametrize(
    ("options", "centred", "notes"), [(["--cubeful"], "20/14(2) 9/3*(2)", 0), ([], "13/1* 9/3*(2)", 1)]
)
def test_hint_plays_by_the_cube_only_if_asked_and_otherwise_says_so_once(tablier, options, centred, notes):
    cases = "\n".join(DOUBLE_SIXES.format(cube=cube) for cube in ("0:0", "1:-1"))
    done = tablier("backgammon", "hint", "-", *options, stdin=cases)
    assert [json.loads(line)["move"] for line in done.stdout.splitlines()] == [centred, "13/1* 9/3*(2)"]
    assert done.stderr.count("--cubeful") == notes
