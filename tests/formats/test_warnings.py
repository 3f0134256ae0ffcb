"""A file that breaks a rule of the cube or the match is read, with a warning that says where."""

import json

import pytest

from tablier.formats.backgammon.mat_writer import Loss
from tablier.formats.backgammon.matches import file_text, losses, read_match, write_match
from tablier.formats.backgammon.scored import scored_games
from tests.formats.test_matches import MONEY, SAMPLE, UNDOUBLED_GAMMON

PASSED = "31: 8/5 6/5", "Doubles => 2", "Drops"
TAKEN = "31: 8/5 6/5", "Doubles => 2", "Takes", "61: 13/7 8/7"
UNDOUBLED = "31: 8/5 6/5", "61: 13/7 8/7"


def game(score, cells, points):
    """Two lines of heading, a line for each two cells, and the line that says what Boris won."""
    rows = [f"  1) {left:<30}{right}" for left, right in zip(cells[::2], [*cells[1::2], ""], strict=False)]
    return [" Game 1", f" Ana : {score[0]}    Boris : {score[1]}", *rows, f"{'':35}Wins {points} points"]


def mat(length, *games, tags=()):
    return "\n".join([f" {length} point match", *(line for each in games for line in each), *tags, ""])


def sgf(score, rules, turns=";W[31hefe]"):
    return f"(;GM[6]MI[length:5][ws:{score[0]}][bs:{score[1]}]RU[{rules}]RE[B+1]\n{turns})\n"


def warnings(text):
    return [(warning.game, warning.line, warning.code) for warning in read_match(text).warnings]


BREACHES = {
    "Crawford": (mat(3, game((0, 1), UNDOUBLED, 1), game((0, 2), PASSED, 1)), [(2, 8, "crawford_game")]),
    "marked Crawford": (
        sgf((4, 2), "Crawford:CrawfordGame", ";W[31hefe]\n;B[double];W[drop]"),
        [(1, 3, "crawford_game")],
    ),
    "Crawford at nil": (mat(5, game((4, 0), PASSED, 1)), [(1, 4, "crawford_game")]),
    "the other's cube": (
        mat(7, game((0, 0), [*TAKEN, "42: 8/4 6/4", "Doubles => 4", "Drops"], 2)),
        [(1, 6, "not_your_cube")],
    ),
    "to 1": (mat(1, game((0, 0), PASSED, 1)), [(1, 4, "no_cube")]),
    "no cube in text": (mat(7, game((0, 0), PASSED, 1), tags=['; [CubeLimit "1"]']), [(1, 4, "no_cube")]),
    "no cube in SGF": (sgf((0, 0), "NoCube", ";W[31hefe];B[double];W[drop]"), [(1, 2, "no_cube")]),
    "score": (mat(7, game((0, 0), PASSED, 1), game((0, 2), PASSED, 1)), [(2, 8, "wrong_score")]),
    "passed for 2": (mat(7, game((0, 0), PASSED, 2)), [(1, 6, "wrong_points")]),
    "3 on a 2 cube": (mat(7, game((0, 0), TAKEN, 3)), [(1, 6, "wrong_points")]),
    "5 for money": (mat(0, game((0, 0), UNDOUBLED, 5)), [(1, 5, "wrong_points")]),
    "a gammon for 1": (
        " 9 point match\n" + UNDOUBLED_GAMMON.replace("Wins 2", "Wins 1"),
        [(1, 6, "wrong_points")],
    ),
    "played on": (mat(2, game((0, 0), TAKEN, 2), game((0, 2), UNDOUBLED, 1)), [(2, 8, "after_the_match")]),
    "begun again": (mat(2, game((0, 0), TAKEN, 2), game((0, 0), PASSED, 1)), [(2, 8, "after_the_match")]),
    "doubled to 3": (mat(7, game((0, 0), PASSED, 1)).replace("=> 2", "=> 3"), [(1, 4, "wrong_cube_value")]),
    "starts at 3": ("(;GM[6]CV[3];W[31hefe])", [(1, 1, "wrong_cube_value")]),
}
SOUND = {
    "sample": SAMPLE,
    "beaver": MONEY,
    "raccoon": mat(0, game((0, 0), [*PASSED[:2], "Beavers => 4", "Raccoons => 8", "Takes", TAKEN[-1]], 16)),
    "automatic double": mat(0, game((0, 0), PASSED, 2)).replace("=> 2", "=> 4"),
    "automatic double alone": mat(0, game((0, 0), UNDOUBLED, 4)),
    "dead cube": mat(5, game((4, 4), PASSED, 1)),
    "no Crawford rule": mat(5, game((4, 0), PASSED, 1), tags=['; [Crawford "Off"]']),
    "a late game alone": mat(5, game((4, 2), PASSED, 1)),
    "points cut": mat(5, game((0, 2), TAKEN, 3)),
    "points not cut": mat(5, game((0, 2), TAKEN, 6)),
    "match resigned": mat(7, game((0, 0), UNDOUBLED, 7)),
    "Jacoby unnamed": MONEY + UNDOUBLED_GAMMON.replace("Wins 2", "Wins 1"),
}


@pytest.mark.parametrize(("text", "expected"), BREACHES.values(), ids=BREACHES)
def test_a_breach_is_a_warning_that_survives_our_json(text, expected):
    assert warnings(text) == warnings(write_match(read_match(text), "json")) == expected
    assert {scored.record.version for scored in scored_games(read_match(text))} == {2}


@pytest.mark.parametrize("text", SOUND.values(), ids=SOUND)
def test_what_players_really_do_gets_no_warning(text):
    assert warnings(text) == []


def test_json_has_no_lines_and_its_own_warnings_are_not_believed():
    data = json.loads(write_match(read_match(BREACHES["score"][0]), "json"))
    planted = [{"game": 1, "line": 3, "code": "wrong_points", "message": "?"}, None, {"game": []}]
    for given in planted, 7:
        assert warnings(json.dumps(data | {"warnings": given})) == [(2, None, "wrong_score")]


def test_a_cube_that_cannot_be_followed_leaves_the_plain_record():
    text = mat(0, game((0, 0), [*PASSED[:2], "Beavers => 4", "Takes"], 1)).replace("=> 2", "=> 16384")
    match = read_match(text)
    assert warnings(text) == [(1, 4, "cube_not_followed")]
    assert [scored.record for scored in scored_games(match)] == [match.games[0].record]


def test_a_game_taken_from_a_match_keeps_its_warning():
    alone = read_match(mat(5, game((2, 3), UNDOUBLED, 1), game((2, 4), PASSED, 1))).only(1)
    assert [str(warning) for warning in alone.warnings] == [
        "game 2, line 8: nobody may double in the Crawford game"
    ]
    assert warnings(write_match(alone, "json")) == [(1, None, "crawford_game")]


@pytest.mark.parametrize("kind", ["sgf", "json"])
def test_each_game_keeps_its_own_crawford_flag(kind):
    # The games between these two are missing, the Crawford game among them.
    match = read_match(sgf((0, 0), "Crawford") + sgf((4, 2), "Crawford"))
    assert match.crawford_flags == read_match(write_match(match, kind)).crawford_flags == [False, False]
    assert losses(match, "mat") == [Loss.AFTER_CRAWFORD]


def test_an_unmarked_game_that_follows_reaching_match_point_is_the_crawford_game():
    assert read_match(sgf((0, 3), "Crawford") + sgf((0, 4), "Crawford")).crawford_flags == [False, True]


@pytest.mark.parametrize(
    ("name", "results", "expected", "lost"),
    [
        ("double-in-crawford-game.mat", [(0, 1), (1, 2)], [(2, 11, "crawford_game")], []),
        ("double-without-the-cube.mat", [(1, 2)], [(1, 7, "not_your_cube")], []),
        ("sgf-post-crawford-game.sgf", [(1, 1)], [], [Loss.AFTER_CRAWFORD]),
        ("sgf-automatic-double.sgf", [(1, 2)], [], [Loss.STARTING_CUBE]),
    ],
)
def test_awkward_files_give_their_results_and_warnings(shared, name, results, expected, lost):
    text = file_text((shared / "data/awkward" / name).read_bytes())
    match = read_match(text)
    assert [(each.winner, each.points) for each in match.games] == results
    assert (warnings(text), losses(match, "mat")) == (expected, lost)
    for kind in "mat", "sgf":
        again = read_match(write_match(match, kind))
        assert [each.record for each in scored_games(again)] == [each.record for each in scored_games(match)]
