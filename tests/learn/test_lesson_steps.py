"""Each step of a lesson, and what its texts claim, against the rules and the solver."""

import json
from pathlib import Path

import pytest

from tablier.engines.cram import plain
from tablier.engines.registry import engine_for
from tablier.games.backgammon.plays import plays_in, turn_graph
from tablier.games.cram.board import neighbours, squares_of
from tablier.games.cram.notation import domino_text, square_name
from tablier.games.errors import IllegalError
from tablier.games.protocol import Outcome, Turn
from tablier.games.record import read_record

WEB = Path(__file__).parents[2] / "web" / "src"
LESSONS = {file.parts[-3]: json.loads(file.read_bytes()) for file in WEB.glob("games/*/lesson/steps.json")}
STEPS = {step["name"]: step for steps in LESSONS.values() for step in steps}

# The move that the texts describe, and one that earns the explanation for a wrong try.
TRIES = {
    "move": ([(8, 5), (6, 5)], [(8, 5), (24, 23)]),
    "hit": ([(13, 7), (13, 11)], [(24, 18), (13, 11)]),
    "enter": ([(25, 22), (13, 8)], [(25, 22), (22, 17)]),
    "larger": ([(13, 7)], None),
    "home": ([(8, 6), (4, 0)], [(8, 6), (6, 2)]),
    "finish": ([(4, 0), (1, 0)], [(4, 3), (3, 0)]),
}


def table_of(name):
    return read_record(STEPS[name]["record"]).final()


def after(name, move):
    table = table_of(name)
    return table.game.play(table.state, tuple(move))


def reaches(goal, sides):
    return sides[goal["seat"]][goal["place"]] >= goal["count"]


@pytest.mark.parametrize("name", [step["name"] for step in LESSONS["backgammon"] if step["name"] != "cube"])
def test_a_backgammon_goal_is_reached_by_the_move_described(name):
    table, goal, (right, wrong) = table_of(name), STEPS[name]["goal"], TRIES[name]
    assert table.status == Turn(0)
    assert not reaches(goal, table.state.sides)
    assert reaches(goal, after(name, right).sides)
    if wrong:
        assert not reaches(goal, after(name, wrong).sides)
    else:
        plays = plays_in(turn_graph(table.state.position, table.state.roll))
        assert {reaches(goal, play.result) for play in plays} == {True}


def test_the_cube_step_is_a_double_and_a_take_at_the_figures_that_its_text_gives():
    table = table_of("cube")
    (advice,) = engine_for("backgammon").hint(table.state, 1)
    assert table.game.view(table.state).pips == (81, 90)
    assert (advice.call, advice.cube.take) == (STEPS["cube"]["goal"]["call"], True)
    assert advice.cube.win == pytest.approx(0.75, abs=0.03)


@pytest.mark.parametrize(
    ("name", "move", "code"),
    [
        ("enter", [(25, 20)], "point_closed"),
        ("enter", [(13, 8)], "enter_first"),
        ("larger", [(13, 9)], "use_larger_die"),
        ("larger", [(13, 7), (7, 3)], "point_closed"),
        ("home", [(4, 0)], "not_all_home"),
    ],
)
def test_what_a_step_calls_forbidden_is_refused(name, move, code):
    with pytest.raises(IllegalError) as refused:
        after(name, move)
    assert refused.value.code == code


def test_the_last_backgammon_step_wins_the_game():
    assert table_of("finish").game.status(after("finish", TRIES["finish"][0])) == Outcome(0, 1, "win")


@pytest.mark.parametrize(
    ("name", "before", "left"),
    [("dead", [4], []), ("regions", [2, 4, 4], [4, 4]), ("corridors", [10], [4, 4])],
)
def test_a_cram_goal_is_the_only_winning_move(name, before, left):
    assert table_of(name).status == Turn(0)
    board = table_of(name).state.board
    (win,) = [move for move in board.dominoes() if plain.nimber(board.lay(move).open) == 0]
    assert domino_text(win) == STEPS[name]["goal"]["move"]
    sizes = [sorted(map(int.bit_count, plain.regions(each.open))) for each in (board, board.lay(win))]
    assert sizes == [before, left]


def test_the_cram_shapes_are_as_described():
    board = table_of("dead").state.board
    assert list(map(square_name, squares_of(board.open & ~board.live))) == ["c3"]
    regions = plain.regions(table_of("regions").state.board.open)
    assert len({plain.shape_of(region) for region in regions if region.bit_count() == 4}) == 1
    corridor = table_of("corridors").state.board.open
    touching = [(neighbours(1 << bit) & corridor).bit_count() for bit in range(64) if corridor >> bit & 1]
    assert sorted(touching) == [1, 1] + [2] * 8


def test_mirroring_wins_the_last_cram_step():
    table = table_of("mirror")
    assert table.status == Turn(1)
    assert plain.is_mirrored(table.state.board.open)
    assert plain.nimber(table.state.board.open) == 0


def test_every_step_has_its_texts():
    files = WEB.glob("games/*/messages/en/parts/learn.json")
    keys = {key for file in files for key in json.loads(file.read_bytes())}
    wanted = {
        f"{step['record']['game']}.lesson.{name}.{part}"
        for name, step in STEPS.items()
        for part in ("title", "task", "right", "wrong")
    }
    # The rules allow no wrong move in that step.
    assert wanted - keys == {"backgammon.lesson.larger.wrong"}
