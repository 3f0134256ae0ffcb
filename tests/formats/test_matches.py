import json
import pickle
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tablier.formats.backgammon.match import CubeAction
from tablier.formats.backgammon.matches import WRITERS, read_match, write_match
from tablier.formats.backgammon.positions import position_from_text as backgammon_from_text
from tablier.formats.backgammon.written_play import resolve
from tablier.formats.cram.formats import position_from_text as cram_from_text
from tablier.formats.errors import FileError
from tablier.formats.text import decode
from tablier.games.backgammon.position import Position, side_with
from tablier.games.errors import MalformedError
from tablier.games.record import write_record
from tablier.games.writing import as_json

SAMPLES = Path(__file__).parent.parent / "samples"
SAMPLE = (SAMPLES / "match-short.mat").read_text(encoding="utf-8")
MATCH = read_match(SAMPLE)
SGF = write_match(MATCH, "sgf")
MONEY = """ 0 point match
 Game 1
 Ana : 0                         Boris : 0
  1) 31: 8/5 6/5                  Doubles => 2
  2)  Beavers => 4               42: 8/4 6/4
  3)  Doubles => 8                Drops
      Wins 4 points
"""
UNDOUBLED_GAMMON = """ Game 2
 Ana : 4                         Boris : 0
; Set Pos=-A-----------------o------/0
  1) 21: 1/off
      Wins 2 points
"""


def refusal(text):
    with pytest.raises(FileError) as caught:
        read_match(text)
    error = pickle.loads(pickle.dumps(caught.value))
    return error.code, error.game, error.line


def test_real_files_give_their_points_and_survive_every_format(shared):
    listed = re.findall(
        r"^\| ([a-z]+-\d.*?) \| ([\d ]+) \|", (shared / "data/README.md").read_text(), re.MULTILINE
    )
    points = {name: list(map(int, row.split())) for names, row in listed for name in names.split(", ")}
    files = list((shared / "data/records").iterdir())
    assert files
    for file in files:
        match = read_match(decode(file.read_bytes()))
        assert [game.points for game in match.games] == points[file.name]
        for part in (match, *map(match.only, range(len(match.games)))):
            for kind in WRITERS:
                assert read_match(write_match(part, kind)) == part, (file.name, kind)


def test_the_frozen_json_holds_the_sample():
    assert read_match((SAMPLES / "match-v1.json").read_text()) == MATCH
    assert (MATCH.players, MATCH.length, MATCH.date) == (("Ana Lúcia", "Boris"), 5, "2026-06-10")
    assert [(game.winner, game.points, game.score) for game in MATCH.games] == [
        (0, 4, (0, 0)),
        (1, 1, (4, 0)),
    ]
    assert MATCH.games[0].cube == [CubeAction(6, 0, "double", 2), CubeAction(6, 1, "take", 2)]


@pytest.mark.parametrize(
    "name", ["room-record-v1", "room-record-v2", "record-v1-backgammon", "record-v1-backgammon-setup"]
)
def test_our_records_are_matches_of_one_game(name):
    text = (SAMPLES / f"{name}.json").read_text()
    [game] = read_match(text).games
    assert as_json(game.record) == json.loads(text).get("record", json.loads(text))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("\n", " \n\n"),
        (" ", "\xa0"),
        ("24/13", "18/13 24/18"),
        ("24/13", "24/18/13"),
        ("bar/", "25/"),
        ("*", ""),
        ("ú", "u\u0301"),
        ("Takes", "\x1b[32mTakes\x1b[0m"),
        ("Game 2", "Game 2 (Crawford)"),
        ("=>", "==>"),
        ("Takes", "Accepts ; at once"),
        ("Wins 1 point", "Wins 1 point and the  Match\nSaved by a club"),
        ("; [Event", "+------+\n| Club |\n; [Event"),
    ],
)
def test_dialects_read_alike(old, new):
    assert old in SAMPLE
    assert read_match(SAMPLE.replace(old, new)) == MATCH


def test_text_with_its_columns_collapsed_reads_alike():
    assert read_match(re.sub(" +", " ", SAMPLE)).games[0] == MATCH.games[0]


def test_sgf_comments_and_variations_are_passed_over():
    noted = SGF.replace(";W[31", ";C[a (bold\\] play;]W[31").replace(";W[42", "(;W[42")
    assert read_match(noted.rstrip() + "(;W[42mimk]))") == MATCH


@pytest.mark.parametrize("kind", WRITERS)
def test_a_cubeless_money_game_is_pasted_back_as_it_was(kind):
    match = replace(MATCH, length=0, games=MATCH.games[1:])
    assert read_match(f"```text\n{write_match(match, kind)}```") == match


def test_a_beaver_is_a_double_in_answer():
    match = read_match(MONEY)
    assert [(cube.seat, cube.kind, cube.value) for cube in match.games[0].cube] == [
        (1, "double", 2),
        (0, "double", 4),
        (1, "take", 4),
        (0, "double", 8),
        (1, "drop", 8),
    ]
    assert all(read_match(write_match(match, kind)) == match for kind in WRITERS)


@pytest.mark.parametrize("kind", WRITERS)
def test_an_unfinished_game_has_no_points(kind):
    match = read_match(SAMPLE[: SAMPLE.index("      Wins 4")])
    assert (match.games[0].winner, match.games[0].points) == (None, None)
    assert read_match(write_match(match, kind)) == match


def test_only_sgf_holds_a_bare_position_with_black_on_roll():
    record = write_record(backgammon_from_text("GW+DAUi03ZABBg:MAEAAAAAIAAE").record)
    match = read_match(json.dumps(record))
    assert read_match(write_match(match, "sgf")).games == match.games
    with pytest.raises(FileError, match="use SGF"):
        write_match(match, "mat")


def test_a_merged_move_hits_only_where_it_must():
    one_blot = Position(side_with({13: 1}), side_with({15: 1}))
    assert resolve(one_blot, (3, 1), ((13, 9),)) == ((13, 12), (12, 9))
    with pytest.raises(MalformedError, match="does not say which"):
        resolve(one_blot._replace(opponent=side_with({15: 1, 13: 1})), (3, 1), ((13, 9),))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (SAMPLE.replace("31: 8/5 6/5", "Illegal play (1;0)"), ("unsupported", 1, 8)),
        (SAMPLE.replace("Takes", ""), ("unreadable", 1, 10)),
        (SAMPLE.replace("24/13", "24/l3"), ("unreadable", 1, 7)),
        (SAMPLE.replace("  1) 42", "; Set Pos=-A/0\n  1) 42"), ("bad_position", 2, 16)),
        (SAMPLE[: SAMPLE.index("/4 6/4")], ("cut_off", 2, 16)),
        (SAMPLE[: SAMPLE.index(" 6/4")], ("cut_off", 2, 16)),
        (SAMPLE + SAMPLE, ("unsupported", 2, 20)),
        ('; [Variation "Nackgammon"]\n' + SAMPLE, ("unsupported", None, None)),
        (SGF.replace("W[31hefe]", "W[31hef]"), ("unreadable", 1, 3)),
        (SGF[:-5], ("cut_off", 2, SGF.count("\n"))),
        ("(;GM[1];B[aa])", ("unsupported", 1, 1)),
        ('{"games": [', ("cut_off", None, 1)),
        ('{"format": "tablier-match", "version": 2, "games": []}', ("unsupported", None, None)),
        ("7 point match\n", ("no_games", None, None)),
        ("", ("no_games", None, None)),
        (MONEY[15:] * 301, ("too_large", None, None)),
        ("(;GM[6])" * 301, ("too_large", None, None)),
        ("\n" * 200_000, ("too_large", None, None)),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_a_refusal_names_the_cause_the_game_and_the_line(text, expected):
    assert refusal(text) == expected


@pytest.mark.parametrize(
    "name", ["a]PB[b\\", "x\n Game 2\n", "A : 3  B", "; hi", "b,12", "\ud800<b>", "Я" * 500, ""]
)
@pytest.mark.parametrize("kind", ["mat", "sgf"])
def test_no_name_breaks_an_export(name, kind):
    again = read_match(write_match(replace(MATCH, players=(name, "Boris")), kind).encode().decode())
    assert (again.games, again.players[1]) == (MATCH.games, "Boris")


def damaged(text, random):
    for _ in range(random.randint(1, 3)):
        at, source = random.randrange(len(text) + 1), random.randrange(len(text) + 1)
        odd = random.choice(
            [*'0123456789()[]{};:/*-"\\\n ²٣İſ', "", "null", "99999", text[source : source + 30]]
        )
        text = text[:at] + odd + text[at + random.choice([0, 1, 1, 1, 8, 60]) :]
    return text


@pytest.mark.parametrize("kind", WRITERS)
def test_a_damaged_file_is_read_or_refused_with_our_error(kind):
    random, read = Random(kind), 0
    setup = read_match((SAMPLES / "record-v1-backgammon-setup.json").read_text())
    texts = [write_match(match, kind) for match in (MATCH, read_match(MONEY), setup)]
    for _ in range(1500):
        try:
            match = read_match(damaged(random.choice(texts), random))
            read += all(write_match(match, other) for other in WRITERS)
        except FileError:
            continue
    assert 0 < read < 1500


@pytest.mark.parametrize(
    ("xgid", "gnubg"),
    [
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:1:10", "4HPwATDgc/ABMA:cIklAAAAAAAE"),
        ("XGID=-A-Bb-DBB---bBa---bcbbaA-A:0:0:-1:00:4:0:0:0:8", "GW+DAUi03ZABBg:MAEAAAAAIAAE"),
    ],
)
def test_each_id_gives_the_other(xgid, gnubg):
    diagram = " GNU Backgammon  Position ID: {}\n Match ID   : {}\n +13-14-15".format(*gnubg.split(":"))
    for text in (xgid, xgid[5:], f"{xgid}\n\nX:Player 1", gnubg, f" {gnubg}\n", diagram):
        assert backgammon_from_text(text).ids == {"XGID": xgid, "GNU Backgammon ID": gnubg}


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (backgammon_from_text, "XGID=-A-Bb-DBB---bBa---bcbbaA-A:0:0:-1:00:4:0:0:0:8"),
        (backgammon_from_text, "GW+DAUi03ZABBg:MAEAAAAAIAAE"),
        (cram_from_text, "..#./..../#..."),
    ],
)
def test_a_damaged_id_is_playable_or_refused_with_our_error(read, text):
    random, playable = Random(text), 0
    for _ in range(1500):
        try:
            shared = read(damaged(text, random))
        except MalformedError:
            continue
        playable += shared.record.final().status.kind == shared.swapped.final().status.kind
    assert 0 < playable < 1500
