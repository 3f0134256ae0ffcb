"""The rule book for a match's score, the Crawford game, and leaving."""

import pytest

from tablier.games.actions import Chance, End, Move, Offer
from tablier.games.errors import MalformedError
from tablier.games.matches import Standing
from tablier.games.table import Table
from tests.games.boards import BACKGAMMON, CRAM
from tests.games.stakes import (
    BLACK,
    SESSION,
    WHITE,
    after,
    after_a_turn,
    calls,
    on_roll,
    opening,
    refusal,
    reloaded,
    stakes_of,
)


def next_game(table, winner, points=1):
    """The other player resigns, and the page is reloaded before the next game begins."""
    ended = after(table, Offer(1 - winner, points))
    ended = after(ended, "accept") if calls(ended) else ended
    return Table.start(BACKGAMMON, reloaded(ended).standing.next)


def is_crawford(table):
    return stakes_of(table).terms.crawford


def test_the_game_after_a_player_first_comes_within_one_point_is_the_crawford_game():
    crawford = next_game(opening(5, (3, 2)), WHITE)
    assert (crawford.standing.score, is_crawford(crawford)) == ((4, 2), True)
    assert refusal(after_a_turn(crawford), "double") == "crawford_game"


def test_after_the_crawford_game_the_trailer_may_double():
    later = next_game(opening(5, (4, 2), crawford=True), BLACK)
    assert (later.standing.score, is_crawford(later)) == ((4, 3), False)
    blacks_turn = after_a_turn(later)
    assert calls(blacks_turn) == ("roll", "double")
    assert calls(after_a_turn(blacks_turn)) == ()


def test_there_is_no_second_crawford_game_when_the_trailer_catches_up():
    level = next_game(opening(5, (4, 3), crawford=True), BLACK)
    assert (level.standing.score, is_crawford(level)) == ((4, 4), False)


def test_a_session_has_no_crawford_game_and_keeps_its_jacoby_rule():
    following = stakes_of(next_game(opening(SESSION, (30, 2), jacoby=True), BLACK)).terms
    assert (following.score, following.crawford, following.jacoby) == ((30, 3), False, True)


def test_the_next_game_starts_with_the_opening_throw_and_a_centred_cube():
    following = next_game(after(on_roll(7), "double", "take"), BLACK)
    assert following == opening(7, (0, 2))


@pytest.mark.parametrize(("points", "score"), [(1, (2, 5)), (2, (2, 6))])
def test_reaching_or_passing_the_length_wins_the_match(points, score):
    table = after(opening(5, (2, 4)), Offer(WHITE, points))
    assert table.standing == Standing(5, score, over=True, winner=BLACK)


@pytest.mark.parametrize("table", [opening(5, (4, 0)), after(on_roll(5, (4, 0), seat=BLACK), "double")])
def test_leaving_loses_the_match_whatever_the_score(table):
    left = reloaded(after(table, End(BLACK, 1, "leave")))
    assert left.standing == Standing(5, (4, 0), over=True, winner=BLACK)


@pytest.mark.parametrize(("score", "winner"), [((3, 1), WHITE), ((1, 3), BLACK), ((2, 2), None)])
@pytest.mark.parametrize("stays", [WHITE, BLACK])
def test_either_player_may_end_a_session_between_games_and_the_leader_wins(score, winner, stays):
    ended = after(opening(SESSION, score), End(stays, 1, "leave"))
    assert ended.standing == Standing(SESSION, score, over=True, winner=winner)


def test_a_player_may_end_a_session_only_until_their_own_first_move_or_a_double():
    begun = after(opening(SESSION), Chance((3, 1)), Move(((8, 5), (6, 5))))
    assert after(begun, End(WHITE, 1, "leave")).standing.over
    assert refusal(begun, End(BLACK, 1, "leave")) == "finish_the_game"
    assert refusal(after(begun, Move("double")), End(WHITE, 1, "leave")) == "finish_the_game"


@pytest.mark.parametrize("game", [BACKGAMMON, CRAM], ids=["backgammon", "cram"])
def test_a_single_game_has_no_score_no_offers_and_no_match_to_leave(game):
    table = Table.start(game, {})
    assert table.standing is None
    assert refusal(table, End(WHITE, 1, "leave")) == refusal(table, Offer(WHITE, 1)) == "no_match"


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"length": 26}, "from 0 to 25"),
        ({"length": 5, "score": (5, 0)}, "from 0 to 4"),
        ({"length": 5, "score": (3, 0), "crawford": True}, "one point from the match"),
        ({"length": SESSION, "crawford": True}, "one point from the match"),
        ({"length": 5, "jacoby": True}, "for a session"),
        ({"length": 5, "beavers": True}, "unknown field"),
    ],
)
def test_impossible_terms_are_refused_with_their_cause(terms, cause):
    with pytest.raises(MalformedError, match=cause):
        opening(**terms)
