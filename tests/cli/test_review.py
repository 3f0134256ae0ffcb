"""`tablier backgammon review`, as a user runs it."""

import json
import os
import signal

import pytest

from tablier.cli.backgammon import review as command
from tablier.cli.backgammon.review_text import lines
from tablier.engines.backgammon.engine import ENGINE
from tablier.games.backgammon.position import START
from tablier.games.backgammon.state import State
from tests.cli.terminal import on_terminal
from tests.server.processes import children_of, is_running, linux_only
from tests.serving import wait_until

MATCH = """\
 3 point match

 Game 1
 [red]Ana : 0                         Rui : 0
  1) 31: 8/5 6/5                      31: 6/3 3/2
  2)  Doubles => 2                    Drops
      Wins 1 point
"""
MISSED_DOUBLE = """\
 5 point match

 Game 1
 Ana : 0                              Rui : 3
  1) 31: 8/5 6/5                      43: 6/2 8/5
  2) 42: 8/4 6/4                      Doubles => 2
  3)  Drops                           Wins 1 point
"""


def test_json_has_every_move_and_each_sides_figures(tablier):
    report = json.loads(tablier("backgammon", "review", "-", "--json", stdin=MATCH).stdout)
    [game] = report["games"]
    first, second = game["moves"]
    assert (first["grade"], second["grade"], second["played"]) == ("best", "blunder", "6/2")
    assert [side["pr"] for side in report["sides"]] == [0, pytest.approx(500 * second["loss"], abs=0.01)]
    assert [side["luck"] for side in game["sides"]] == [first["luck"], second["luck"]]
    assert [cube["kind"] for cube in game["cube"]] == ["double", "drop"]


def test_the_text_shows_faults_and_cube_actions_and_keeps_names_harmless(tablier):
    done = tablier("backgammon", "review", "-", stdin=MATCH.replace("Rui", "R\x9b2J\u202eui"))
    assert (done.returncode, done.stderr) == (0, "")
    expected = [
        "by the cube and the score",
        "at 0-0: [red]Ana wins 1 point",
        "31: 6/2",
        "doubles to 2",
        "drops",
    ]
    places = [done.stdout.index(words) for words in expected]
    assert places == sorted(places)
    assert done.stdout.replace("\n", "").isprintable()


def test_a_match_has_graded_cube_decisions_and_three_ratings(tablier):
    report = json.loads(tablier("backgammon", "review", "-", "--json", stdin=MISSED_DOUBLE).stdout)
    [game] = report["games"]
    calls = game["cube_decisions"]
    assert [(call["at"], call["seat"], call["played"], call["best"], call["fault"]) for call in calls] == [
        (2, 1, "roll", "roll", None),
        (4, 0, "roll", "double", "missed_double"),
        (6, 1, "double", "roll", "wrong_double"),
        (6, 0, "pass", "take", "wrong_pass"),
    ]
    assert [move["at"] for move in game["moves"]] == [1, 3, 5]
    assert report["sides"] == game["sides"]
    for seat, side in enumerate(report["sides"]):
        for name, kind in {"checker": game["moves"], "cube": calls, "total": game["moves"] + calls}.items():
            own = [one for one in kind if one["seat"] == seat]
            rating = 500 * sum(one["loss"] for one in own) / sum(one["counts"] for one in own)
            assert side[f"{name}_pr"] == pytest.approx(rating, abs=0.01)
    text = tablier("backgammon", "review", "-", stdin=MISSED_DOUBLE).stdout
    places = [
        text.index(words) for words in ("does not double", "missed double", "wrong double", "wrong pass")
    ]
    assert places == sorted(places)


def test_cubeless_judges_each_game_as_a_single_one(tablier):
    report = json.loads(tablier("backgammon", "review", "-", "--cubeless", "--json", stdin=MATCH).stdout)
    [game] = report["games"]
    assert (game["cube_decisions"], report["sides"][1]["total_pr"]) == ([], None)
    assert "cubeless single game" in report["scope"]
    second = State(START.moved(8, 5).moved(6, 5).swapped(), 1, (3, 1))
    assert game["moves"][1]["loss"] == ENGINE.review(second, ((6, 3), (3, 2)), 1).loss


def test_a_costly_pass_in_a_real_match_is_a_blunder(tablier, shared):
    report = json.loads(
        tablier("backgammon", "review", shared / "data/records/galaxy-5.txt", "--json").stdout
    )
    last = report["games"][0]["cube_decisions"][-1]
    assert (last["played"], last["best"], last["grade"]) == ("pass", "take", "blunder")
    assert last["loss"] == pytest.approx(0.57, abs=0.04)


def test_a_double_in_the_crawford_game_gets_a_warning_and_no_verdict(tablier, shared):
    done = tablier("backgammon", "review", shared / "data/awkward/double-in-crawford-game.mat", "--json")
    assert "game 2, line 11" in done.stderr
    assert json.loads(done.stdout)["games"][1]["cube_decisions"] == []


def test_an_illegal_play_is_listed_and_the_others_are_graded(tablier, shared):
    file = shared / "data/awkward/illegal-play-in-one-game.mat"
    done = tablier("backgammon", "review", file, "--json")
    assert "game 2, line 11: this play is illegal" in done.stderr
    game = json.loads(done.stdout)["games"][1]
    assert [move["dice"] for move in game["moves"]] == ["42", "53", "62"]
    assert game["illegal_plays"] == [{"at": 3, "seat": 1, "dice": "31", "played": "13/9 6/5"}]
    assert "2. Ben  31: 13/9 6/5  (illegal play, not graded)" in "\n".join(lines(json.loads(done.stdout)))


def test_an_unreadable_move_is_refused_in_one_line(tablier):
    done = tablier("backgammon", "review", "-", stdin=MATCH.replace("6/3 3/2", "6/3 3/x"))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


@linux_only
def test_a_terminal_sees_progress_and_ctrl_c_stops_everything(shared):
    file = shared / "data" / "records" / "studio-2.txt"
    with on_terminal("backgammon", "review", file, start_new_session=True) as (process, read_until):
        shown = read_until(*(b"%2d%%" % percent for percent in range(1, 100)))
        workers = children_of(process.pid)
        os.killpg(process.pid, signal.SIGINT)
        shown += read_until(b"tablier: stopped")
        assert process.wait(timeout=30) == 130
    assert b"Traceback" not in shown
    assert len(workers) > 1
    wait_until(lambda: not any(map(is_running, workers)), "the workers' end")


def test_the_reviewers_fit_the_memory(monkeypatch):
    monkeypatch.setattr(command, "usable_cores", lambda: 64)
    monkeypatch.setattr(command, "usable_megabytes", lambda: 512)
    assert command.usual_reviewers() == 2
