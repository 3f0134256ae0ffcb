"""A position's id is found in whatever is pasted, in any program's form."""

from random import Random

import pytest

from tablier.formats.backgammon.positions import (
    position_from_state,
    position_from_text,
    read_case,
    read_snapshot,
)
from tablier.games.backgammon.plays import legal_plays
from tablier.games.errors import MalformedError
from tests.formats.test_gnubg_import import run
from tests.formats.test_matches import damaged

START = "XGID=-b----E-C---eE---c-e----B-"
BOARD, MATCH_ID = "4HPwATDgc/ABMA", "cIklAAAAAAAE"
# White has one on the bar and Black two, and White has borne one off.
UNEVEN = "XGID=b-b---D-C---cE---c-e----AA"
OGID = "01ccccchhhjjjj:66666888dddnnpp"
WHITE_ON_ROLL = "-2;0;-2;0;0;0;4;0;3;0;0;0;-3;5;0;0;0;-3;0;-5;0;0;0;0;1;1"
BLACK_ON_ROLL = "-1;-1;0;0;0;0;5;0;3;0;0;0;-5;3;0;0;0;-3;0;-4;0;0;0;2;0;2"
SNOWIE = {
    f"7;0;0;0;0;Ana Maria;Ben;0;4;2;2;1;{WHITE_ON_ROLL};5;2;": "1:1:1:52:4:2:0:7:10",
    f"7;0;0;0;1;Ben;Ana;0;2;4;4;-1;{BLACK_ON_ROLL};0;0;": "2:1:-1:00:4:2:0:7:10",
    f"7;0;0;0;1;Ben;Ana;1;6;4;1;0;{BLACK_ON_ROLL};6;6;": "0:0:-1:66:4:6:1:7:10",
    f"0;1;0;1;0;A;B;0;0;0;2;-1;{WHITE_ON_ROLL};0;0;": "1:-1:1:00:0:0:1:0:8",
}


def xgid_of(text):
    return position_from_text(text).ids["XGID"]


def test_the_reference_texts_are_the_start_with_31(shared):
    for name in "label-french", "label-hyphen", "ogid", "snowie":
        at, dice = read_case((shared / f"data/awkward/position-{name}.txt").read_text())
        assert (len(legal_plays(at.position, dice)), dice) == (16, (3, 1))
    beaver = (shared / "data/awkward/position-beaver.txt").read_text()
    assert xgid_of(beaver) == beaver.strip()


@pytest.mark.parametrize(
    "text",
    [
        "GNU Backgammon  Positions-ID: {}\n Match-ID: {}\n +13-14-15-+  O: Konstantinos",
        "Identificativo della posizione: {}\nIdentificativo dell'incontro: {}",
        "Identifikation {}, Spielkennung {}.",
        "Position identifier: {}\nMatch ID code: {}",
        "POSIZIONE {} DELLAPARTITA {}",
        "Код позиции: {} Код матча: {}",
        "ポジションID：{}マッチID：{}",
        "ID del partido: {1}\nID de posición: {0}",
        "Have a look at {}:{}, please",
        "GNUbg ID: {}:{}",
    ],
)
def test_gnubg_ids_are_found_whatever_their_labels(text):
    assert read_snapshot(text.format(BOARD, MATCH_ID)) == read_snapshot(f"{BOARD}:{MATCH_ID}")


def test_a_position_id_or_an_xgid_needs_no_known_label():
    assert read_snapshot(f"ID de position : {BOARD}\nAna") == read_snapshot(BOARD)
    assert xgid_of(f"Позиция: {START[5:]}:0:0:1:31:0:0:0:7:10.") == f"{START}:0:0:1:31:0:0:0:7:10"


@pytest.mark.parametrize(
    ("tail", "expected"),
    [
        (":W1N:25:B:R:4:2:7:9", "1:1:1:52:4:2:0:7:10"),
        (":B2N::W:C:4:2:7", "2:-1:-1:00:4:2:0:7:10"),
        (":N0N:66:W:R:4:6:7C:0:15", "0:0:-1:66:4:6:1:7:10"),
        (":D0N::B:C:4:6:7L:0", "0:0:1:00:4:6:0:7:10"),
        (":B1O::B:D:0:0:0:11", "1:-1:-1:D:0:0:0:0:8"),
        (":N0N", "0:0:1:00:0:0:0:0:8"),
    ],
)
def test_an_ogid_keeps_its_bar_cube_score_and_turn(tail, expected):
    assert xgid_of(OGID + tail) == xgid_of(f"OGID={OGID}{tail}\n") == f"{UNEVEN}:{expected}"


@pytest.mark.parametrize("text", SNOWIE)
def test_snowie_text_keeps_its_bar_cube_score_and_turn(text):
    assert xgid_of(text) == xgid_of(f"Snowie: {text[:-1]}\r\n") == f"{UNEVEN}:{SNOWIE[text]}"


def test_gnubg_sees_the_same_boards_in_snowie_text(gnubg, tmp_path):
    for number, text in enumerate(SNOWIE):
        (tmp_path / f"{number}.txt").write_text(text + "\n")
    commands = [line for n in range(len(SNOWIE)) for line in (f"import snowietxt {n}.txt", "show version")]
    for text, said in zip(SNOWIE, run(gnubg, tmp_path, *commands).split("Position ID")[1:], strict=True):
        ours, theirs = read_snapshot(text), read_snapshot(f"Position ID{said}")
        assert (theirs.position, theirs.dice, theirs.doublings) == (ours.position, ours.dice, ours.doublings)
        assert theirs.score[theirs.seat] == ours.score[ours.seat]
        assert (theirs.cube_owner == theirs.seat) == (ours.cube_owner == ours.seat)


@pytest.mark.parametrize(("call", "at_stake", "answers"), [("D", 4, 1), ("B", 8, 0), ("R", 16, 1)])
def test_a_double_a_beaver_and_a_raccoon_stay_what_they_are(call, at_stake, answers):
    xgid = f"{START}:1:1:1:{call}:0:0:0:0:8"
    shared = position_from_text(xgid)
    table = shared.scored.final()
    assert shared.ids == position_from_state(table.state).ids
    assert (shared.ids["XGID"], table.state.stakes.cube.if_taken, table.status.seat) == (
        xgid,
        at_stake,
        answers,
    )


def test_dice_may_follow_an_id_of_several_words():
    assert read_case(f"Position ID: {BOARD} 6-5")[1] == (6, 5)
    assert read_case(f"{BOARD} {MATCH_ID}")[1] == (3, 1)
    assert read_case(BOARD)[1] is None
    with pytest.raises(MalformedError, match="dice must be"):
        read_case(f"{BOARD} 7")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (f"{START}:0:0:1:31:7:0:0:7:10", "match_over"),
        (f"{START}:0:0:1:31:0:9:0:7:10", "match_over"),
        (f"{OGID}:N0N:13:B:R:0:3:3:0", "match_over"),
        (f"3;0;0;0;0;A;B;0;3;0;1;0;{WHITE_ON_ROLL};0;0;", "match_over"),
        (f"{BOARD}:cIklABAAAAAE", "match_over"),
        (f"ID de position: {BOARD}\nID de match: {MATCH_ID[:-2]}", "match_id"),
        (f"ID de position: {BOARD[:-1]}\nID de match: {MATCH_ID}", "position_id"),
        (f"{OGID}:N0N:17:B:R:0:0:3:0", "ogid"),
        (f"p{OGID}:N0N:13:B:R:0:0:3:0", "ogid"),
        (f"11{OGID}:N0N:13:B:R:0:0:3:0", "checker_count"),
        ("123:mno:N0N:13:B:R:0:0:3:0:3", "variant"),
        (f"3;0;0;0;0;A;B;0;0;0;3;0;{WHITE_ON_ROLL};0;0;", "snowie"),
        (f"3;0;0;0;0;A;B;0;0;0;1;0;{WHITE_ON_ROLL}", "snowie"),
    ],
)
def test_a_bad_id_is_refused_as_what_it_is(text, reason):
    with pytest.raises(MalformedError) as caught:
        position_from_text(text)
    assert caught.value.reason == reason


@pytest.mark.parametrize("text", [f"{OGID}:W1N:25:B:R:4:2:7:9", next(iter(SNOWIE))], ids=["OGID", "Snowie"])
def test_a_damaged_text_is_playable_or_refused_with_our_error(text):
    random, playable = Random(text), 0
    for _ in range(1000):
        try:
            shared = position_from_text(damaged(text, random))
        except MalformedError:
            continue
        playable += shared.record.final().status.kind != "over"
    assert 0 < playable < 1000
