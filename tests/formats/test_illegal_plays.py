"""An illegal play is warned of and left ungraded, and its game goes on from the board that it leaves."""

import json
from pathlib import Path
from random import Random

import pytest

from tablier import referee
from tablier.formats.backgammon.match_json import match_of
from tablier.formats.backgammon.matches import WRITERS, read_match, write_match
from tablier.formats.backgammon.scored import scored_games
from tablier.formats.backgammon.xgid import board_text
from tablier.formats.text import decode
from tablier.games.actions import Illegal
from tablier.games.backgammon.position import START, Position, side_with
from tablier.games.errors import InputError
from tablier.games.record import read_record
from tablier.games.writing import as_json
from tests.formats.random_games import course, random_game, session
from tests.formats.test_matches import MATCH, SAMPLE, SAMPLES, SGF, refusal

ILLEGAL = SAMPLES / "match-v1-illegal-play.json"
RECORD = json.loads(Path(SAMPLES, "record-v2-illegal-play.json").read_text())
USUAL = {24: 2, 13: 5, 8: 3, 6: 5}
HEAD = " 5 point match\n Game 1\n Ana : 0                         Boris : 0\n"


def warned(match):
    return [(warning.game, warning.line, warning.code) for warning in match.warnings]


def one_play(kind, seat, sides, dice, legs):
    """A game from `sides` whose line 5 is this play. An unplayed roll follows, unless the play wins."""
    goes_on = sum(sides[seat][1:]) > len(legs)
    if kind == "mat":
        cell = f"{dice}: " + " ".join(f"{source}/{target}" for source, target in legs)
        cells = [""] * seat + [cell] + ["21: ????"] * goes_on
        rows = "".join(f"  1) {''.join(f'{one:40}' for one in cells[at : at + 2])}\n" for at in (0, 2))
        return f"{HEAD}; Set Pos={board_text(sides)}/0\n{rows}"

    def letters(points, owner):
        return [
            {25: "y", 0: "z"}.get(point) or chr(96 + (25 - point if owner else point)) for point in points
        ]

    white, black = (
        "][".join(letters([point for point in range(1, 26) for _ in range(sides[owner][point])], owner))
        for owner in (0, 1)
    )
    play = "".join(letters([point for leg in legs for point in leg], seat))
    setup = f"(;GM[6]\n\n\n;PL[{'WB'[seat]}]AE[a:y]AW[{white}]AB[{black}]\n"
    return f"{setup};{'WB'[seat]}[{dice}{play}]" + f";PL[{'BW'[seat]}]DI[21]" * goes_on + ")"


# The mover's checkers, the opponent's, the dice, the play, and then both sides afterwards.
SORTS = {
    "wrong pips": (USUAL, USUAL, 31, [(13, 9), (6, 5)], {24: 2, 13: 4, 9: 1, 8: 3, 6: 4, 5: 1}, USUAL),
    "over a closed point": ({24: 2}, {6: 2}, 55, [(24, 19), (19, 14)], {24: 1, 14: 1}, {6: 2}),
    "a die left": ({13: 3}, {6: 2}, 31, [(13, 10)], {13: 2, 10: 1}, {6: 2}),
    "three of a double": ({13: 4}, {6: 2}, 22, [(13, 11)] * 3, {13: 1, 11: 3}, {6: 2}),
    "six of a double": ({13: 7}, {6: 2}, 22, [(13, 11)] * 6, {13: 1, 11: 6}, {6: 2}),
    "the smaller die": ({24: 1, 1: 2}, {12: 2}, 65, [(24, 19)], {19: 1, 1: 2}, {12: 2}),
    "not entering": ({25: 1, 13: 2}, {6: 2}, 31, [(13, 10), (13, 12)], {25: 1, 12: 1, 10: 1}, {6: 2}),
    "off too early": ({13: 1, 6: 2}, {6: 2}, 61, [(6, 0), (6, 5)], {13: 1, 5: 1}, {6: 2}),
    "a pass": ({13: 2}, {6: 2}, 31, [], {13: 2}, {6: 2}),
    "backward": ({13: 3}, {6: 2}, 31, [(13, 16), (13, 12)], {16: 1, 13: 1, 12: 1}, {6: 2}),
    "a hit": ({13: 2}, {16: 1, 6: 2}, 21, [(13, 9)], {13: 1, 9: 1}, {25: 1, 6: 2}),
    "the winning play": ({6: 1, 5: 1}, {6: 2}, 21, [(6, 0), (5, 0)], {}, {6: 2}),
}


@pytest.mark.parametrize("sort", SORTS)
def test_each_sort_leaves_its_board_for_either_player_in_either_format(sort):
    own, theirs, dice, legs, *after = SORTS[sort]
    for kind, seat in ("mat", 0), ("mat", 1), ("sgf", 0), ("sgf", 1):
        before, left = (
            Position(*map(side_with, sides[:: -1 if seat else 1])) for sides in ([own, theirs], after)
        )
        match = read_match(one_play(kind, seat, before, dice, legs))
        [game] = match.games
        assert warned(match) == [(1, 5, "illegal_play")]
        assert (game.record.version, game.record.final().state.sides) == (2, left)
        assert (game.winner, game.points) == ((None, None) if after[0] else (seat, 1))
        assert all(course(read_match(write_match(match, to)).games[0]) == course(game) for to in WRITERS)


@pytest.mark.parametrize("kind", WRITERS)
def test_games_with_many_survive_every_format_and_each_is_warned_of(kind):
    random = Random(2)
    match = session([random_game(random, slips=0.3) for _ in range(6)], ("Ana (Winter); Los", "Я" * 100))
    again = read_match(write_match(match, kind))
    assert list(map(course, again.games)) == list(map(course, match.games))
    held = sum(isinstance(action, Illegal) for game in match.games for action in game.record.actions)
    assert [warning.code for warning in again.warnings] == ["illegal_play"] * held != []


def test_the_other_games_keep_their_version_1_records():
    match = read_match(SAMPLE.replace("24/13", "24/14"))
    assert (warned(match), match.games[1]) == ([(1, 7, "illegal_play")], MATCH.games[1])
    assert [game.record.version for game in match.games] == [2, 1]
    assert (match.games[0].cube, match.games[0].points) == (MATCH.games[0].cube, 4)


# Seen by the player who comes next, who has one checker on the bar against two.
BOARD = "-2;-2;0;0;0;0;5;0;3;0;0;0;-3;5;0;0;0;-3;0;-5;0;0;0;0;1;1"


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("digit", [0, 1])
def test_a_board_in_brackets_is_seen_from_the_next_players_side(seat, digit):
    mover, waiter = side_with({25: 2, 24: 2, 13: 3, 8: 3, 6: 5}), side_with(USUAL | {25: 1, 24: 1})
    before = Position(*[side_with({25: 2, 24: 2, 13: 4, 8: 2, 6: 5}), waiter][:: -1 if seat else 1])
    cell = f"61: Illegal play (5;0;1;0;{digit};Ana Winter (2);B Los;0;0;0;1;0;{BOARD};4;2;)"
    rows = f"  1) {' ' * 30}{cell}\n  2) 42: bar/21 6/4\n" if seat else f"  1) {cell} 42: bar/21 6/4\n"
    match = read_match(f"{HEAD}; Set Pos={board_text(before)}/0\n{rows}")
    assert warned(match) == [(1, 5, "illegal_play")]
    assert match.games[0].record.actions[1] == Illegal((waiter, mover) if seat else (mover, waiter))


@pytest.mark.parametrize("kind", WRITERS)
def test_a_first_play_that_changes_both_sides_is_not_taken_for_a_set_up(kind):
    match = read_match(
        f"{HEAD}  1) 61: Illegal play (5;0;1;0;0;B;A;0;0;0;1;0;{BOARD};4;2;)  42: bar/21 6/4\n"
    )
    assert warned(match) == [(1, 4, "illegal_play")]
    assert read_match(write_match(match, kind)) == match


def test_a_board_set_after_a_play_in_sgf_is_what_that_play_left():
    white, black = ("][".join(side) for side in ("edffffhhmmmmmxx", "allllllqqqsssss"))
    board = f"AE[a:y]AW[{white}]AB[{black}]"
    match = read_match(SGF.replace(";W[31hefe]", f";W[31hefe];PL[B]{board}"))
    assert warned(match) == [(1, 3, "illegal_play")]
    assert match.games[0].record.final().state.sides[0][4:6] == (1, 1)


@pytest.mark.parametrize(
    "play",
    [
        "9/6 6/5",
        "13/12 6/5",
        "off/22 6/5",
        "Illegal play",
        f"Illegal play (5;0;0;0;0;A;B;0;0;0;1;0;9{BOARD};1;1;)",
    ],
)
def test_a_play_that_cannot_be_made_costs_only_its_own_grade(play):
    match = read_match(SAMPLE.replace("8/5 6/5", play))
    assert warned(match) == warned(read_match(write_match(match, "json"))) == [(1, 8, "impossible_play")]
    assert [len(game.record.actions) for game in match.games] == [
        len(game.record.actions) for game in MATCH.games
    ]


def test_later_plays_show_what_a_mistyped_one_was(shared):
    text = decode((shared / "data/records/gnubg-1.mat").read_bytes())
    match = read_match(text.replace("41: 6/5 9/5", "41: 6/5 10/5"))
    assert {code for *_, code in warned(match)} == {"impossible_play"}
    assert list(map(course, match.games)) == list(map(course, read_match(text).games))


def test_a_game_whose_board_is_lost_keeps_its_start_and_its_result():
    rows = "".join(f"  {row}) 21: 20/18 20/19             21: 20/18 20/19\n" for row in (2, 3))
    match = read_match(f"{HEAD}  1) 31: 8/5 6/5                 42: 8/4 6/4\n{rows}{' ' * 34}Wins 2 points\n")
    assert warned(match) == warned(read_match(write_match(match, "json"))) == [(1, 5, "rest_left_out")]
    assert (len(course(match.games[0])[0]), match.games[0].winner, match.games[0].points) == (2, 1, 2)


def test_a_missing_play_is_put_in_only_if_the_later_ones_show_it():
    rows = "  1) 31: ????      61: 13/7 8/7\n  2) 21: 5/3 5/4   42: 8/4 6/4\n      Wins 1 point\n"
    match = read_match(HEAD + rows)
    assert warned(match) == warned(read_match(write_match(match, "json"))) == [(1, 4, "missing_play")]
    assert course(match.games[0]) == course(read_match(HEAD + rows.replace("????", "8/5 6/5")).games[0])

    cut = read_match(HEAD + rows.replace("5/3 5/4", "6/4 6/5"))
    assert (warned(cut), course(cut.games[0])[0], cut.games[0].points) == ([(1, 4, "rest_left_out")], [], 1)


def test_a_missing_play_that_was_forced_needs_no_warning():
    sides = board_text(Position(side_with({13: 1}), side_with({6: 2})))
    match = read_match(f"{HEAD}; Set Pos={sides}/0\n  1) 31: ????      21: 6/4 6/5\n")
    assert (warned(match), match.games[0].record.final().state.sides[0][9]) == ([], 1)


CLOSED_OUT = "AE[a:y]AW[a:f][a:f][m][m][m]AB[y][s];W[21mkml]"


@pytest.mark.parametrize(
    ("turns", "plays", "warnings"),
    [
        ("W[31hefe];B[]\n;W[];B[61lrqr]", 2, []),
        (f"{CLOSED_OUT};B[];W[21kilk];B[65]", 4, []),
        ("W[31hefe]\n;B[]\n;W[42hdfd];B[61lrqr]", 1, [(1, 2, "rest_left_out")]),
    ],
    ids=["padding", "closed out", "a lost turn"],
)
def test_an_empty_turn_in_mid_game_costs_at_most_the_rest_of_that_game(turns, plays, warnings):
    match = read_match(f"(;GM[6]RE[1-0];{turns};W[double];B[take])")
    [game] = match.games
    assert (len(course(game)[0]), warned(match), game.winner, game.points) == (plays, warnings, 0, 2)


NACK = "0;-2;-2;0;0;0;4;0;3;0;0;0;-4;4;0;0;0;-3;0;-4;0;0;0;2;2;0"
HYPER = f"0;-1;-1;-1;{'0;' * 18}1;1;1;0"


@pytest.mark.parametrize(
    ("rows", "name"),
    [
        (f"  1) 12: Illegal play (5;0;1;0;0;B;A;0;0;0;1;0;{NACK};6;1;) 61: 13/7 8/7", "Nackgammon"),
        (f"  1) {' ' * 30}12: Illegal play (5;0;1;0;1;A;B;0;0;0;1;0;{NACK};6;1;)", "Nackgammon"),
        (f"  1) 12: Illegal play (5;0;1;0;0;B;A;0;0;0;1;0;{HYPER};6;1;)", "Hypergammon"),
        ("  1) 43: 24/20 23/20   21: 23/21 23/22\n  2) 65: 23/18 13/7", "Nackgammon"),
        ("  1) 43: 24/20 23/20   21: 22/20 24/23\n  2) 21: 22/20 20/19", "Hypergammon"),
    ],
)
def test_a_variants_opening_is_named(rows, name):
    assert refusal(f"{HEAD}{rows}\n")[:2] == ("unsupported", 1)
    with pytest.raises(InputError, match=name):
        read_match(f"{HEAD}{rows}\n")


def test_the_frozen_match_and_record_open():
    match = read_match(ILLEGAL.read_text())
    assert warned(match) == [(1, line, "illegal_play") for line in (5, 7, 7)]
    assert as_json(scored_games(match)[0].record) == RECORD
    assert list(map(course, match_of(RECORD, match.players).games)) == list(map(course, match.games))
    assert read_record(RECORD).final().status.points == 2


def test_a_replay_shows_the_play_and_step_refuses_it_in_any_form():
    frames = referee.replay("backgammon", RECORD)["frames"]
    at = next(at for at, action in enumerate(RECORD["actions"]) if action["type"] == "illegal")
    played = frames[at + 1]["played"]
    assert played["text"] == "13/11 6/4"
    for action in RECORD["actions"][at], {"type": "move", "move": [step[:2] for step in played["steps"]]}:
        with pytest.raises(InputError) as caught:
            referee.step("backgammon", frames[at]["state"], action)
        assert caught.value.code == ("illegal_play" if "board" in action else "no_such_die")


@pytest.mark.parametrize(
    ("game", "before", "board"),
    [
        ("backgammon", [], START),
        ("backgammon", [{"type": "chance", "values": [3, 1]}], [START.mover]),
        ("backgammon", [{"type": "chance", "values": [3, 1]}], [side_with({1: 16})[1:], START.mover]),
        ("backgammon", [{"type": "chance", "values": [3, 1]}], [side_with({1: 2}), START.mover]),
        ("backgammon", [{"type": "chance", "values": [3, 1]}], [START.mover, side_with({})]),
        ("cram", [], START),
    ],
    ids=["before the roll", "one side", "a short side", "a shared point", "the other has won", "Cram"],
)
def test_a_record_cannot_hold_just_any_board(game, before, board):
    record = {
        "version": 2,
        "game": game,
        "options": {},
        "actions": [*before, {"type": "illegal", "board": board}],
    }
    with pytest.raises(InputError):
        referee.replay(game, record)
