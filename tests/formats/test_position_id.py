import base64

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablier.formats.backgammon.position_id import position_id, read_position_id
from tablier.games.backgammon.position import START, Position, side_with
from tablier.games.errors import MalformedError
from tests.games.boards import BACKGAMMON, drawn, random_game


@pytest.mark.parametrize(
    ("text", "position"),
    [("4HPwATDgc/ABMA", START), ("GW+DAUi03ZABBg", drawn("-A-Bb-DBB---bBa---bcbbaA-A").swapped())],
)
def test_ids_are_those_of_gnu_backgammon(text, position):
    assert read_position_id(text) == position
    assert position_id(position) == text


def test_every_position_of_a_game_reads_back():
    positions = [table.state.position for table in random_game(BACKGAMMON, {}, seed=1)[1]]
    assert [read_position_id(position_id(position)) for position in positions] == positions


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "14 letters"),
        ("4HPwATDgc/ABM", "14 letters"),
        ("4HPwATDgc/ABMAA", "14 letters"),
        ("4HPwATDgc_ABMA", "14 letters"),
        ("//////////////", "more than 15"),
        ("AAAAAAAAAAAAAA", "borne off every checker"),
        (position_id(Position(side_with({6: 16}), side_with({6: 1}))), "more than 15"),
        (position_id(Position(side_with({6: 1}), side_with({19: 1}))), "6-point"),
    ],
)
def test_a_bad_id_is_refused_with_its_cause(text, cause):
    with pytest.raises(MalformedError, match=cause):
        read_position_id(text)


@given(st.sets(st.integers(0, 79), max_size=34))
def test_any_bits_are_refused_or_read_without_loss(ones):
    text = base64.b64encode(sum(1 << bit for bit in ones).to_bytes(10, "little")).decode()[:14]
    try:
        position = read_position_id(text)
    except MalformedError:
        return
    assert position_id(position) == text
