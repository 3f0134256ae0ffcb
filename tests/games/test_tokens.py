"""A state comes back from a browser, so it may be anything."""

import base64
import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablier.games.actions import Chance, End, Move, Offer
from tablier.games.backgammon.position import START, side_with
from tablier.games.errors import InputError, MalformedError
from tablier.games.frame import frame_of
from tablier.games.protocol import Outcome
from tablier.games.table import Table
from tests.games.boards import BACKGAMMON, CRAM, as_json, placed, random_action, rolled
from tests.games.stakes import after, on_roll

RESIGNED = {"type": "end", "winner": 0, "points": 1, "reason": "resign"}
WHITE_HAS_WON = [side_with({}), START.opponent]
DOUBLED = after(on_roll(7, (1, 3)), "double")
TABLES = [
    Table.start(BACKGAMMON, {}).step(Chance((2, 5))),
    rolled(placed({25: 1, 6: 2}, {0: 1, 20: 2}), 53),
    rolled(START, 31).step(End(1, 2, "drop")),
    Table.start(CRAM, {"scattered": True}),
    Table.start(CRAM, {"blocked": [(3, 3)]}).step(Move(((0, 0), (0, 1)))),
    DOUBLED.step(Offer(1, 1)),
    after(DOUBLED, "take", Chance((6, 5)), Offer(0, 1), "decline"),
    after(DOUBLED, "pass"),
]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 26) | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)


def token_of(parts):
    return "1." + base64.urlsafe_b64encode(json.dumps(parts).encode()).decode()


def stakes(cube=(1, None, 0), score=(0, 0)):
    return [{"length": 5, "score": score}, cube, False, False, None, [0, 0], None]


def assert_refused_or_playable(game, token):
    table = None
    with suppress(InputError):
        table = Table.from_token(game, token)
    if table:
        assert Table.from_token(game, frame_of(table, None, None, with_moves=True).state) == table
        if not isinstance(table.status, Outcome):
            table.step(random_action(table, Random(0)))


@pytest.mark.parametrize("table", TABLES)
def test_a_token_gives_its_table_back(table):
    assert Table.from_token(table.game, table.to_token()) == table


def test_a_token_of_version_1_still_reads():
    token = "1.WyJjcmFtIixbMiwzLDEsZmFsc2UsW10sImExIGIxIl0sbnVsbF0="
    expected = Table.start(CRAM, {"rows": 2, "columns": 3, "first": 1}).step(Move(((0, 0), (0, 1))))
    assert Table.from_token(CRAM, token) == expected


@pytest.mark.parametrize(
    "token",
    [
        "",
        "1",
        "1.",
        "1.é",
        "1.\ud800",
        "1.AAAA",
        "2" + TABLES[0].to_token()[1:],
        "1." + "W1tb" * 499,
        "1." + "A" * 9999,
        TABLES[3].to_token(),
    ],
    ids=lambda token: ascii(token[:12]),
)
def test_a_damaged_or_foreign_token_is_refused(token):
    with pytest.raises(MalformedError) as refusal:
        Table.from_token(BACKGAMMON, token)
    assert refusal.value.code == "bad_state"


@pytest.mark.parametrize(
    ("game", "state", "ending"),
    [
        pytest.param(BACKGAMMON, [START, 0, [7, 1], False], None, id="no such die"),
        pytest.param(BACKGAMMON, [START, 0, [1, 6], True], None, id="the lower die starts"),
        pytest.param(BACKGAMMON, [placed({6: 1}, {19: 1}), 0, None, True], None, id="a late opening"),
        pytest.param(BACKGAMMON, [WHITE_HAS_WON, 1, [3, 1], False], None, id="dice after the end"),
        pytest.param(BACKGAMMON, [WHITE_HAS_WON, 0, None, False], None, id="the winner on roll"),
        pytest.param(BACKGAMMON, [WHITE_HAS_WON, 1, None, False], RESIGNED, id="two endings"),
        pytest.param(
            BACKGAMMON, [START, 0, None, False], {"type": "chance", "values": [6, 6]}, id="ends in a roll"
        ),
        pytest.param(
            BACKGAMMON, [START, 0, [3, 1], False, stakes(cube=[1, None, 1])], None, id="a late double"
        ),
        pytest.param(BACKGAMMON, [START, 0, None, False, stakes(cube=[3, 0, 0])], None, id="a cube of 3"),
        pytest.param(
            BACKGAMMON, [START, 0, None, False, stakes(score=[5, 0])], None, id="a match already won"
        ),
        pytest.param(CRAM, [2, 2, 0, False, [], [[[0, 0], [0, 1]]] * 2], None, id="overlapping dominoes"),
        pytest.param(CRAM, [6, 6, 0, True, [], [[[0, 0], [0, 1]]]], None, id="a move before the scatter"),
    ],
)
def test_a_state_that_could_not_exist_is_refused(game, state, ending):
    with pytest.raises(MalformedError):
        Table.from_token(game, token_of([game.name, state, ending]))


@pytest.mark.parametrize("table", TABLES)
def test_a_token_cut_short_or_with_a_wrong_character_is_refused_or_playable(table):
    token = table.to_token()
    for at in range(len(token)):
        assert_refused_or_playable(table.game, token[:at])
        for character in "Awx0=":
            assert_refused_or_playable(table.game, token[:at] + character + token[at + 1 :])


@pytest.mark.parametrize("table", [table for table in TABLES if table.standing])
def test_stakes_with_one_value_changed_are_refused_or_playable(table):
    state = as_json(BACKGAMMON.write_state(table.state))
    terms, *others = whole = state[-1]
    places = [(terms, name) for name in terms]
    places += [(part, at) for part in (whole, *others) if isinstance(part, list) for at in range(len(part))]
    for holder, at in places:
        kept = holder[at]
        for holder[at] in (
            None,
            True,
            False,
            -1,
            0,
            1,
            2,
            3,
            14,
            1 << 14,
            [1, 1],
            [6, 6],
            [0, 2, "drop"],
            "x",
        ):
            assert_refused_or_playable(BACKGAMMON, token_of([BACKGAMMON.name, state, None]))
        holder[at] = kept


@settings(max_examples=150)
@given(st.sampled_from(TABLES), st.data())
def test_a_state_with_any_part_replaced_is_refused_or_playable(table, data):
    parts = holder = as_json([table.game.name, table.game.write_state(table.state), None])
    index = data.draw(st.sampled_from([1, 1, 1, 2]))
    while isinstance(holder[index], list) and holder[index] and data.draw(st.integers(0, 3)):
        holder = holder[index]
        index = data.draw(st.integers(0, len(holder) - 1))
    holder[index] = data.draw(JSON)
    assert_refused_or_playable(table.game, token_of(parts))
