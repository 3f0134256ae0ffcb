"""Random matches and sessions, held to a tally that is kept from what the players said."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from tablier.games.actions import Move, Offer
from tablier.games.frame import frame_of
from tablier.games.protocol import Outcome
from tablier.games.record import read_record, write_record
from tests.games.boards import as_json
from tests.games.random_matches import random_match
from tests.games.stakes import calls, reloaded, stakes_of

KINDS = [(0, False), (0, True), (1, False), (2, False), (3, False), (5, False), (7, False), (25, False)]


@pytest.fixture(scope="module")
def played():
    random = Random(14)
    return [
        (length, jacoby, random_match(random, length, jacoby=jacoby, most_games=8 if length else 5))
        for length, jacoby in KINDS * 2
    ]


def heaviest_loss(loser):
    """As the board stands: nothing borne off is a gammon, and a backgammon from the winner's home or bar."""
    return 1 if loser[0] else 3 if any(loser[19:]) else 2


def tally(record, tables, away, is_crawford, jacoby):
    """The game's winner and points. Each step on the way is checked."""
    value, owner, doubler, offer = 1, None, None, None
    for action, (before, table) in zip(record.actions, pairwise(tables), strict=True):
        match action:
            case Offer():
                offer = action
            case Move("double"):
                doubler = before.status.seat
                assert owner in (None, doubler)
                assert not is_crawford
                assert value < (away[doubler] or 64)
            case Move("take"):
                value, owner = 2 * value, 1 - doubler
            case Move("pass"):
                return doubler, value
            case Move("decline"):
                offer = None
        cube = table.state.stakes.cube
        assert (cube.value, cube.owner) == (value, owner)
    sides = tables[-1].state.sides
    if offer:
        winner, points = 1 - offer.seat, offer.points
    else:
        winner = 0 if sides[0][0] == 15 else 1
        points = heaviest_loss(sides[1 - winner])
    return winner, 1 if jacoby and owner is None else value * points


def test_every_score_result_and_crawford_game_agrees_with_the_tally(played):
    seen = Counter()
    for length, jacoby, games in played:
        score, crawford_is_past = [0, 0], length == 1
        for record, tables in games:
            is_crawford = length - 1 in score and not crawford_is_past
            crawford_is_past |= is_crawford
            terms = stakes_of(tables[0]).terms
            assert (terms.length, list(terms.score), terms.crawford) == (length, score, is_crawford)
            away = [length and length - points for points in score]
            winner, points = tally(record, tables, away, is_crawford, jacoby)
            outcome, standing = tables[-1].status, tables[-1].standing
            assert (outcome.winner, outcome.points) == (winner, points)
            score[winner] += points
            is_won = 0 < length <= score[winner]
            assert (list(standing.score), standing.over, standing.next is None) == (score, is_won, is_won)
            assert standing.winner == (winner if is_won else None)
            seen.update([outcome.reason, *["crawford"] * is_crawford, *["won"] * is_won])
    assert set(seen) == {"win", "gammon", "backgammon", "drop", "resign", "crawford", "won"}


def test_a_double_is_offered_exactly_where_it_is_legal_and_the_cube_is_live(played):
    offered = Counter()
    for length, _, games in played:
        for record, tables in games:
            for action, table in zip(record.actions, tables[1:], strict=True):
                is_play = isinstance(action, Move) and not isinstance(action.move, str)
                if is_play and not isinstance(table.status, Outcome):
                    seat, stakes = table.state.seat, table.state.stakes
                    limit = length - stakes.terms.score[seat] if length else 64
                    may = stakes.cube.owner in (None, seat) and not stakes.terms.crawford
                    assert calls(table) == (("roll", "double") if may and stakes.cube.value < limit else ())
                    offered[calls(table)] += 1
    assert len(offered) == 2


def test_every_state_comes_back_from_its_token(played):
    for _, _, games in played:
        for _, tables in games:
            assert list(map(reloaded, tables)) == tables


def test_every_record_replays_from_its_json_and_each_call_names_who_made_it(played):
    for _, _, games in played:
        for record, tables in games:
            assert read_record(as_json(write_record(record))).final() == tables[-1]
            for action, (before, table) in zip(record.actions, pairwise(tables), strict=True):
                if isinstance(action, Move) and isinstance(action.move, str) and action.move != "roll":
                    call = frame_of(table, before, action, with_moves=False).call
                    assert (call.seat, call.name) == (before.status.seat, action.move)
