"""GNU Backgammon imports our exports and saves them again, with the moves and results that it understood."""

import re
import subprocess
from dataclasses import replace
from random import Random

import pytest

from tablier.formats.backgammon.mat_writer import Loss
from tablier.formats.backgammon.match_json import match_of
from tablier.formats.backgammon.matches import losses, read_match, write_match
from tablier.formats.backgammon.positions import position_from_text
from tablier.formats.text import decode
from tablier.games.actions import Illegal, Move
from tablier.games.record import write_record
from tests.formats.random_games import course, played_here, random_game, session
from tests.formats.test_illegal_plays import ILLEGAL
from tests.formats.test_matches import MONEY, SAMPLE, UNDOUBLED_GAMMON

LOAD = {"mat": "import mat", "sgf": "load match"}


def run(gnubg, folder, *commands):
    script = "\n".join(["set confirm new off", "set confirm default no", "set display off", *commands, ""])
    env = {"HOME": str(folder), "LANG": "C.UTF-8"}
    done = subprocess.run(
        [gnubg, "-tqr"],
        input=script,
        cwd=folder,
        env=env,
        capture_output=True,
        text=True,
        timeout=200,
        check=True,
    )
    return done.stdout + done.stderr


def through_gnubg(gnubg, folder, kind, *matches):
    commands = []
    for number, match in enumerate(matches):
        (folder / f"ours-{number}.{kind}").write_text(write_match(match, kind), encoding="utf-8")
        commands += [f"{LOAD[kind]} ours-{number}.{kind}", f"save match theirs-{number}.sgf"]
    said = run(gnubg, folder, *commands)
    assert not re.search("warning|invalid|unrecognised|illegal|doesn't follow", said, re.IGNORECASE)
    return [read_match((folder / f"theirs-{n}.sgf").read_text(encoding="utf-8")) for n in range(len(matches))]


@pytest.fixture(scope="module")
def two_hundred():
    random = Random(6)
    played = [
        random_game(random, resign_after=random.randint(12, 120) if n % 3 == 0 else None) for n in range(200)
    ]
    assert {outcome.reason for _, outcome in played} == {"win", "gammon", "backgammon", "resign"}
    assert sum(Move(()) in record.actions for record, _ in played) > 50
    matches = [session(played[at : at + 8]) for at in range(0, len(played), 8)]
    return matches, [course(game) for match in matches for game in match.games]


@pytest.mark.parametrize("kind", LOAD)
def test_random_games_keep_their_moves_and_results(gnubg, tmp_path, two_hundred, kind):
    matches, courses = two_hundred
    theirs = through_gnubg(gnubg, tmp_path, kind, *matches)
    assert {match.players for match in theirs} == {("Ana", "Boris")}
    for game, expected in zip([game for match in theirs for game in match.games], courses, strict=True):
        assert course(game) == expected


@pytest.mark.parametrize("kind", LOAD)
@pytest.mark.parametrize("text", [SAMPLE, MONEY], ids=["match", "beaver"])
def test_cube_actions_and_scores_are_kept(gnubg, tmp_path, kind, text):
    match = read_match(text)
    [theirs] = through_gnubg(gnubg, tmp_path, kind, match)
    assert (theirs.length, list(map(course, theirs.games))) == (match.length, list(map(course, match.games)))


@pytest.mark.parametrize("kind", LOAD)
def test_matches_and_sessions_played_here_keep_their_scores_cubes_and_crawford_games(gnubg, tmp_path, kind):
    named = {Loss.NO_JACOBY, Loss.GAME_WITHOUT_MOVES}
    matches = [match for _, match in played_here() if not named.intersection(losses(match, kind))]
    assert sum(any(match.crawford_flags) for match in matches) > 1
    assert {match.jacoby for match in matches if not match.length} == {True, False}
    for ours, theirs in zip(matches, through_gnubg(gnubg, tmp_path, kind, *matches), strict=True):
        assert list(map(course, theirs.games)) == list(map(course, ours.games))
        assert (theirs.crawford_flags, theirs.warnings) == (ours.crawford_flags, [])
        if kind == "sgf":
            assert (theirs.length, theirs.jacoby) == (ours.length, ours.jacoby)


@pytest.mark.parametrize(("kind", "points"), [("mat", [4, 1]), ("sgf", [4, 2, 1])])
def test_what_gnubg_gets_wrong_in_a_mat_session_is_named_as_lost(gnubg, tmp_path, kind, points):
    match = read_match(MONEY + UNDOUBLED_GAMMON + " Game 3\n Ana : 6   Boris : 0\n      Wins 1 point\n")
    assert losses(match, "mat") == [Loss.NO_JACOBY, Loss.GAME_WITHOUT_MOVES]
    [theirs] = through_gnubg(gnubg, tmp_path, kind, match)
    assert [game.points for game in theirs.games] == points


@pytest.mark.parametrize("kind", LOAD)
def test_games_go_on_from_the_boards_of_their_illegal_plays(gnubg, tmp_path, kind):
    random = Random(4)
    matches = [session([random_game(random, slips=0.3)], ("Ana (Winter)", "B; Los")) for _ in range(12)]
    matches += map(
        read_match, (ILLEGAL.read_text(), SAMPLE.replace("8/7(2)", "8/7"), SAMPLE.replace("24/13", "24/14"))
    )
    assert any(isinstance(match.games[0].record.actions[-1], Illegal) for match in matches)
    for ours, theirs in zip(matches, through_gnubg(gnubg, tmp_path, kind, *matches), strict=True):
        assert list(map(course, theirs.games)) == list(map(course, ours.games))


@pytest.mark.parametrize("kind", LOAD)
def test_games_from_a_position_are_kept(gnubg, tmp_path, kind):
    shared = position_from_text("GW+DAUi03ZABBg:MAEAAAAAIAAE")
    match = session([random_game(Random(1), record.options) for record in (shared.record, shared.swapped)])
    [theirs] = through_gnubg(gnubg, tmp_path, kind, match)
    assert list(map(course, theirs.games)) == list(map(course, match.games))


@pytest.mark.parametrize("kind", LOAD)
def test_real_matches_are_kept(gnubg, shared, tmp_path, kind):
    names = "galaxy-3.txt", "gnubg-2.sgf", "xg-1.txt"
    matches = [read_match(decode((shared / "data/records" / name).read_bytes())) for name in names]
    for ours, theirs in zip(matches, through_gnubg(gnubg, tmp_path, kind, *matches), strict=True):
        assert list(map(course, theirs.games)) == list(map(course, ours.games))


def test_a_game_of_ours_is_graded_with_no_cube_decision(gnubg, tmp_path):
    ours = match_of(write_record(random_game(Random(1))[0]), ("Ana", "Boris"))
    quickly = "set analysis moves off", "set analysis luck off", "set analysis cubedecision eval plies 0"

    def missed_doubles(match):
        (tmp_path / "ours.sgf").write_text(write_match(match, "sgf"))
        said = run(gnubg, tmp_path, "load match ours.sgf", *quickly, "analyse match", "show statistics match")
        rows = re.findall(r"^Missed doubles .*?\)\)(.*)", said, re.MULTILINE)
        assert rows
        return sum(int(count) for row in rows for count in re.findall(r"(?<= )\d+\b", row.split("(")[0]))

    assert missed_doubles(replace(ours, cubeless=False)) > 0
    assert missed_doubles(ours) == 0
    assert through_gnubg(gnubg, tmp_path, "sgf", ours)[0].cubeless


@pytest.mark.parametrize("kind", LOAD)
def test_a_real_game_alone_keeps_its_score_and_cube(gnubg, shared, tmp_path, kind):
    match = read_match(decode((shared / "data/records/studio-1.txt").read_bytes()))
    alone = [match.only(index) for index in range(len(match.games))]
    theirs = through_gnubg(gnubg, tmp_path, kind, *alone)
    assert [course(each.games[0]) for each in theirs] == list(map(course, match.games))
    assert {each.date for each in theirs} == {match.date}
    assert theirs[-1].after_crawford != (Loss.AFTER_CRAWFORD in losses(alone[-1], kind))


def test_both_ids_agree_with_gnubg(gnubg, tmp_path):
    tails = [
        "1:1:1:52:2:4:0:7",
        "2:-1:-1:66:0:3:0:9",
        "0:0:-1:00:4:1:1:5",
        "0:0:1:43:0:0:1:0",
    ]
    xgids = [f"XGID=-A-Bb-DBB---bBa---bcbbaA-A:{tail}:10" for tail in tails]
    commands = [line for xgid in xgids for line in (f"set xgid {xgid}", "show board")]
    said = run(gnubg, tmp_path, *commands)
    theirs = set(map(":".join, re.findall(r"Position ID *: (\S+)\s+Match ID *: (\S+)", said)))
    for xgid in xgids:
        ours = position_from_text(xgid).ids["GNU Backgammon ID"]
        assert ours in theirs
        assert position_from_text(ours).ids["XGID"].rpartition(":")[0] == xgid.rpartition(":")[0]
