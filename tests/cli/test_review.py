"""`tablier backgammon review`, as a user runs it."""

import json
import os
import signal

import pytest

from tablier.cli.backgammon import review as command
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


def test_an_illegal_move_is_refused_in_one_line(tablier):
    done = tablier("backgammon", "review", "-", stdin=MATCH.replace("6/3 3/2", "13/12 8/5"))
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
