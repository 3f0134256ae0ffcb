"""A match played here is exported whole, and reads back as it was played."""

import json
from dataclasses import replace

import pytest

from tablier.formats.backgammon.mat_writer import Loss
from tablier.formats.backgammon.match import CubeAction
from tablier.formats.backgammon.match_json import match_of_all
from tablier.formats.backgammon.matches import WRITERS, losses, read_match, write_match
from tablier.formats.backgammon.scored import scored_games
from tablier.formats.errors import FileError
from tablier.games.actions import Chance, End, Move
from tablier.games.record import Record, read_record, write_record
from tests.formats.random_games import course, played_here
from tests.formats.test_matches import MATCH, MONEY, SAMPLES

TEXT = (SAMPLES / "record-v2-backgammon.json").read_text()
PLAYED = read_record(json.loads(TEXT))
FIRST_TURN = Chance((3, 1)), Move(((8, 5), (6, 5)))
WHITE_LEAVES = End(1, 1, "leave")


def exported(*records):
    return match_of_all(list(map(write_record, records)), ("Ana", "Boris"))


def game(length, score, *actions, **rules):
    return Record("backgammon", {"match": {"length": length, "score": score, **rules}}, actions)


def essence(table):
    stakes, outcome = table.state.stakes, table.status
    return table.state.sides, stakes.terms, stakes.cube.value, stakes.cube.owner, outcome


@pytest.mark.parametrize("kind", WRITERS)
def test_random_matches_and_sessions_read_back_as_they_were_played(kind):
    for records, match in played_here():
        again = read_match(write_match(match, kind))
        assert (again.warnings, again.cubeless) == ([], False)
        assert list(map(course, again.games)) == list(map(course, match.games))
        for record, scored in zip(records, scored_games(again), strict=True):
            assert essence(scored.final) == essence(record.final())


@pytest.mark.parametrize(
    "text",
    [TEXT, f'{{"format": "tablier-room", "version": 2, "record": {TEXT}}}'],
    ids=["bare", "from a room"],
)
def test_a_record_of_version_2_is_a_match_whose_offers_have_become_its_result(text):
    match = read_match(text)
    [read] = match.games
    assert (match.length, match.cubeless, read.score, read.winner, read.points) == (5, False, (1, 2), 1, 2)
    assert read.cube == [CubeAction(4, 0, "double", 2), CubeAction(4, 1, "take", 2)]
    assert (read.record.version, read.record.actions[8:]) == (1, (End(1, 2, "resign"),))


@pytest.mark.parametrize("match", [MATCH, read_match(MONEY)], ids=["match", "beaver"])
def test_the_scored_records_of_a_file_are_exported_as_that_file(match):
    assert exported(*(scored.record for scored in scored_games(match))).games == match.games


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize("crawford", [True, False])
def test_a_game_at_match_point_keeps_its_crawford_flag(kind, crawford):
    match = exported(game(5, (4, 2), *FIRST_TURN, crawford=crawford))
    assert read_match(write_match(match, kind)).crawford_flags == [crawford]
    assert losses(match, kind) == ([Loss.AFTER_CRAWFORD] if kind == "mat" and not crawford else [])


@pytest.mark.parametrize("kind", WRITERS)
def test_an_unanswered_double_is_kept(kind):
    [read] = read_match(write_match(exported(replace(PLAYED, actions=PLAYED.actions[:6])), kind)).games
    assert (read.points, read.cube) == (None, [CubeAction(4, 0, "double", 2)])


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize(
    ("played", "points"), [(FIRST_TURN, [2, None]), ((), [2])], ids=["in a game", "between"]
)
def test_only_json_holds_that_a_match_was_left(kind, played, points):
    match = exported(PLAYED, game(5, (1, 4), *played, WHITE_LEAVES, crawford=True))
    again = read_match(write_match(match, kind))
    assert [each.points for each in again.games] == points
    assert (again.left, losses(match, kind)) == ((0, []) if kind == "json" else (None, [Loss.LEFT_MATCH]))


def test_a_session_that_was_ended_loses_nothing():
    match = exported(
        game(0, (0, 0), *FIRST_TURN, Move("double"), Move("pass")), game(0, (0, 1), WHITE_LEAVES)
    )
    assert (len(match.games), match.left, losses(match, "mat")) == (1, None, [])


@pytest.mark.parametrize(
    ("second", "reason"),
    [
        (game(7, (1, 4)), "other_match"),
        (Record("backgammon", {}), "other_match"),
        (Record("cram", {}), "variant"),
        (game(5, (1, 4), *FIRST_TURN, Move("double"), crawford=True), "crawford_game"),
    ],
)
def test_a_record_that_does_not_belong_is_refused_by_its_number(second, reason):
    with pytest.raises(FileError) as refusal:
        exported(PLAYED, second)
    assert (refusal.value.game, refusal.value.reason) == (2, reason)


def test_too_many_records_are_refused_before_any_is_read():
    with pytest.raises(FileError) as refusal:
        match_of_all([None] * 301, ("", ""))
    assert refusal.value.code == "too_large"
