"""A file's games, and a pasted position, with their score and cube."""

from itertools import pairwise

import pytest

from tablier.formats.backgammon.matches import file_text, read_match
from tablier.formats.backgammon.positions import position_from_state, position_from_text
from tablier.formats.backgammon.scored import scored_games
from tablier.games.actions import Chance, Move
from tablier.games.backgammon.cube import Cube
from tablier.games.backgammon.score import Terms
from tablier.games.protocol import Outcome
from tests.formats.test_matches import MATCH, MONEY, SAMPLES, UNDOUBLED_GAMMON
from tests.formats.test_rules_and_losses import NO_CUBE
from tests.games.stakes import BLACK, SESSION, after, after_a_turn, calls, on_roll

START = "XGID=-b----E-C---eE---c-e----B-"


def said(scored):
    actions = zip(scored.places, scored.record.actions, strict=True)
    return [
        (at, action.move)
        for at, action in actions
        if isinstance(action, Move) and isinstance(action.move, str)
    ]


def test_a_scored_record_has_the_rolls_that_the_file_leaves_out():
    first, crawford = scored_games(MATCH)
    assert said(first) == [(2, "roll"), (4, "roll"), (6, "double"), (6, "take"), (8, "roll"), (12, "roll")]
    assert said(crawford) == []
    assert crawford.final.state.stakes.terms == Terms(5, (4, 0), crawford=True)
    assert crawford.places == tuple(range(len(MATCH.games[1].record.actions)))


def test_a_pass_ends_the_scored_record_in_place_of_the_plain_ones_end():
    [scored] = scored_games(read_match(MONEY))
    assert said(scored) == [(2, "double"), (2, "double"), (2, "take"), (4, "double"), (4, "pass")]
    assert (scored.record.actions[-1], scored.record.final().status) == (Move("pass"), Outcome(0, 4, "drop"))


def test_a_game_with_neither_cube_nor_score_keeps_its_plain_record():
    match = read_match((SAMPLES / "record-v1-backgammon.json").read_text())
    [scored] = scored_games(match)
    assert (scored.record, scored.places) == (match.games[0].record, tuple(range(len(scored.record.actions))))


def test_a_match_with_no_cube_keeps_its_score():
    stakes = scored_games(read_match(NO_CUBE))[0].final.state.stakes
    assert (stakes.terms, stakes.cube) == (Terms(7, (0, 2)), None)


def test_a_game_past_the_end_of_its_match_is_for_money():
    [scored] = scored_games(read_match(MONEY.replace("0 point", "3 point").replace("Ana : 0", "Ana : 3")))
    assert scored.final.state.stakes.terms == Terms(SESSION, (3, 0))


@pytest.mark.parametrize(("points", "jacoby"), [(1, True), (2, False)])
def test_an_undoubled_gammon_shows_whether_a_session_had_the_jacoby_rule(points, jacoby):
    games = scored_games(read_match(MONEY + UNDOUBLED_GAMMON.replace("Wins 2", f"Wins {points}")))
    assert [scored.final.state.stakes.terms.jacoby for scored in games] == [jacoby, jacoby]
    assert games[1].final.status.points == points


def test_real_files_get_no_warning_and_each_game_leads_to_the_score_of_the_next(shared):
    for file in (shared / "data/records").iterdir():
        match = read_match(file_text(file.read_bytes()))
        assert match.warnings == [], file.name
        ends = [scored.final for scored in scored_games(match)]
        for before, table in pairwise(ends):
            assert Terms(**before.standing.next["match"]) == table.state.stakes.terms, file.name


@pytest.mark.parametrize(
    ("table", "tail"),
    [
        (on_roll(5, (2, 4), crawford=True), "0:0:1:00:2:4:1:5:10"),
        (after(on_roll(7, (1, 3), seat=BLACK), "double"), "0:0:-1:D:1:3:0:7:10"),
        (after(on_roll(SESSION, jacoby=True), "double", "take", Chance((3, 1))), "1:-1:1:31:0:0:1:0:8"),
        (after(after_a_turn(after(on_roll(9), "double", "take")), "double"), "1:-1:-1:D:0:0:0:9:10"),
        (after(on_roll(7), "roll", Chance((6, 5))), "0:0:1:65:0:0:0:7:10"),
    ],
)
def test_the_ids_of_a_match_lead_back_to_the_same_decision(table, tail):
    shared = position_from_state(table.state)
    assert shared.ids["XGID"].partition(":")[2] == tail
    for text in shared.ids.values():
        again = position_from_text(text).scored.final()
        assert (again.status, calls(again), again.state.sides) == (
            table.status,
            calls(table),
            table.state.sides,
        )
        assert (again.state.stakes.terms, again.state.stakes.cube) == (
            table.state.stakes.terms,
            table.state.stakes.cube,
        )


def test_a_turned_cube_is_enough_for_a_scored_record():
    assert position_from_text(f"{START}:2:1:1:00:0:0:0:0:10").scored.final().state.stakes.cube == Cube(4, 0)


@pytest.mark.parametrize(
    "tail",
    ["0:0:1:31:0:0:0:0", "0:0:1:31:2:0:1:7", "15:1:1:00:0:0:0:0", "14:1:1:D:0:0:0:0"],
    ids=["money, centred", "Crawford too soon", "a huge cube", "doubled past the limit"],
)
def test_an_id_with_no_stakes_or_impossible_ones_gives_only_its_board(tail):
    shared = position_from_text(f"{START}:{tail}:15")
    assert (shared.scored, shared.record.version) == (None, 1)
