"""What a match says beyond its moves is kept, or the writer says that it is not."""

from dataclasses import replace

import pytest

from tablier.formats.backgammon.mat_writer import Loss
from tablier.formats.backgammon.matches import WRITERS, losses, read_match, write_match
from tests.formats.test_matches import MATCH, MONEY, SAMPLES

GAME = "(;GM[6]MI[length:{length}][ws:{white}][bs:2]PW[Ana]PB[Boris]{rules}RE[B+1R];W[31hefe])"
NO_CUBE = GAME.format(length=7, white=0, rules="RU[NoCube:Crawford]")
CRAWFORD = GAME.format(length=5, white=4, rules="RU[Crawford:CrawfordGame]")
AFTER_CRAWFORD = GAME.format(length=5, white=4, rules="RU[Crawford]")
# White is on the bar against a closed board.
SHUT_OUT = "(;GM[6]MI[length:3];PL[W]AE[a:y]AW[y]AB[s][s][t][t][u][u][v][v][w][w][x][x];PL[W]DI[31])"


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (NO_CUBE, "RU[NoCube:Crawford]"),
        (CRAWFORD, "RU[Crawford:CrawfordGame]"),
        (AFTER_CRAWFORD, "RU[Crawford]"),
        ((SAMPLES / "record-v1-backgammon.json").read_text(), "RU[NoCube]"),
    ],
    ids=["no cube", "Crawford", "after Crawford", "our record"],
)
def test_the_rules_of_a_game_survive_every_format(text, rules, kind):
    assert rules in write_match(read_match(write_match(read_match(text), kind)), "sgf")


def test_the_frozen_json_holds_both_flags():
    match = read_match((SAMPLES / "match-v1-flags.json").read_text())
    assert match == replace(read_match(AFTER_CRAWFORD), cubeless=True)


def test_a_game_taken_from_a_match_knows_whether_it_is_the_crawford_game():
    match = read_match(CRAWFORD + AFTER_CRAWFORD)
    assert [match.only(0), match.only(1)] == [read_match(CRAWFORD), read_match(AFTER_CRAWFORD)]


def test_a_file_with_a_double_is_not_cubeless_whatever_it_says():
    assert not read_match(NO_CUBE.replace(")", ";B[double])")).cubeless
    assert not read_match('; [CubeLimit "1"]\n' + MONEY).cubeless


@pytest.mark.parametrize(
    ("match", "lost"),
    [
        (MATCH, []),
        (read_match(MONEY), []),
        (read_match(CRAWFORD), []),
        (read_match(NO_CUBE), [Loss.NO_CUBE]),
        (read_match(GAME.format(length=0, white=0, rules="")), [Loss.MONEY_SESSION]),
        (read_match(AFTER_CRAWFORD), [Loss.AFTER_CRAWFORD]),
        (read_match(GAME.format(length=7, white=0, rules="CV[2]")), [Loss.STARTING_CUBE]),
        (read_match(SHUT_OUT), [Loss.LAST_ROLL]),
        (replace(MATCH, players=("Ana: 1", "")), [Loss.NAMES]),
    ],
)
def test_only_mat_loses_anything_and_it_says_what(match, lost):
    assert [losses(match, kind) for kind in ("mat", "sgf", "json")] == [lost, [], []]
    assert read_match(write_match(match, "sgf")).games == match.games
