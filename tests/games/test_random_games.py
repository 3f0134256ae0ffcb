"""What must hold throughout any game, checked on seeded random ones."""

from functools import cache
from itertools import pairwise, product
from random import Random

import pytest
from pydantic import TypeAdapter
from pydantic_core import to_json

from tablier.games.actions import Move
from tablier.games.backgammon.plays import legal_plays
from tablier.games.backgammon.position import BAR, CHECKERS, OFF
from tablier.games.errors import IllegalError
from tablier.games.frame import frames_of
from tablier.games.protocol import Turn
from tablier.games.record import read_record, write_record
from tablier.games.table import Table
from tests.games.boards import BACKGAMMON, CRAM, as_json, random_game

SEEDS = range(8)


@cache
def backgammon_game(seed):
    return random_game(BACKGAMMON, {}, seed)


@cache
def cram_game(seed):
    rows, columns = [(2, 2), (8, 8), (5, 7), (6, 6), (8, 2), (4, 5), (3, 8), (7, 7)][seed]
    options = {"rows": rows, "columns": columns, "first": seed % 2, "scattered": seed in (3, 5, 6)}
    return random_game(CRAM, options, seed)


def turns(tables):
    return [table for table in tables if isinstance(table.status, Turn)]


def accepts(table, move):
    try:
        table.step(Move(move))
    except IllegalError:
        return False
    return True


def paths(nodes, node=0):
    """Every move that the graph offers."""
    onward = {
        ((source, target), *rest) for source, target, _, _, to in nodes[node] for rest in paths(nodes, to)
    }
    return onward or {()}


def near_misses(table, move):
    """The move cut short, reversed, lengthened, and with each step swapped for another that a die fits."""
    sources = {point for point, count in enumerate(table.state.position.mover) if count}
    sources |= {target for _, target in move}
    hops = {(source, max(source - die, OFF)) for source in sources for die in table.state.dice}
    yield move[::-1]
    for cut in range(len(move) + 1):
        yield move[:cut]
        yield from ((*move[:cut], hop, *move[cut + 1 :]) for hop in hops)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("played", [backgammon_game, cram_game])
def test_stepping_replaying_and_tokens_all_give_the_same_state(played, seed):
    record, tables = played(seed)
    stored = read_record(as_json(write_record(record)))
    assert list(stored.replay()) == tables
    assert [Table.from_token(tables[0].game, frame.state) for frame in frames_of(stored)] == tables


@pytest.mark.parametrize("played", [backgammon_game, cram_game])
def test_what_a_game_sends_has_the_shapes_that_it_declares(played):
    record, tables = played(3)
    shapes, frames = tables[0].game.shapes, frames_of(record)
    sent = [
        (shapes.options, [record.options]),
        (shapes.move, [action.move for action in record.actions if isinstance(action, Move)]),
        (shapes.view, [frame.view for frame in frames]),
        (shapes.played, [frame.played for frame in frames if frame.played]),
        (shapes.moves, [table.game.legal_moves(table.state) for table in turns(tables)]),
    ]
    for shape, values in sent:
        assert TypeAdapter(list[shape]).validate_json(to_json(values), strict=True, extra="forbid")


@pytest.mark.parametrize("seed", SEEDS)
def test_checkers_are_conserved_and_never_share_a_point(seed):
    _, tables = backgammon_game(seed)
    for table in tables:
        white, black = table.state.sides
        assert sum(white) == sum(black) == CHECKERS
        assert min(white + black) >= 0
        assert not any(white[point] and black[BAR - point] for point in range(1, BAR))
    assert tables[-1].state.sides[tables[-1].status.winner][OFF] == CHECKERS


@pytest.mark.parametrize("seed", SEEDS)
def test_a_backgammon_move_is_accepted_exactly_when_the_graph_offers_it(seed):
    random = Random(seed)
    every_turn = turns(backgammon_game(seed)[1])
    for table in random.sample(every_turn, 15) + every_turn[-6:]:
        offered = paths(BACKGAMMON.legal_moves(table.state).nodes)
        position = table.state.position
        results = {table.step(Move(move)).state.position.swapped() for move in offered}
        assert results == ({play.result for play in legal_plays(position, table.state.dice)} or {position})
        for move in near_misses(table, random.choice(sorted(offered))):
            assert accepts(table, move) == (move in offered), (table.state, move)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_domino_is_accepted_exactly_when_it_is_offered(seed):
    squares = list(product(range(8), repeat=2))
    shapes = [(0, 0), (0, 1), (1, 0), (1, 1), (0, 2), (1, -7)]
    tries = [
        ((row, column), (row + down, column + across)) for row, column in squares for down, across in shapes
    ]
    for table in turns(cram_game(seed)[1]):
        assert [move for move in tries if accepts(table, move)] == CRAM.legal_moves(table.state).dominoes


@pytest.mark.parametrize("seed", SEEDS)
def test_each_domino_covers_two_squares_for_good_and_the_last_one_wins(seed):
    _, tables = cram_game(seed)
    playing = [*turns(tables), tables[-1]]
    for before, after in pairwise(table.state.board.open for table in playing):
        assert (after & ~before, (before & ~after).bit_count()) == (0, 2)
    assert not tables[-1].state.board.dominoes()
    assert tables[-1].status.winner == playing[-2].status.seat
