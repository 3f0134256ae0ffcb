"""Ways to draw a position and play a game in a test."""

import json
from random import Random

from tablier.games.actions import Chance, Move
from tablier.games.backgammon.notation import play_text
from tablier.games.backgammon.plays import legal_plays
from tablier.games.backgammon.position import BAR, Position, checked, side_with
from tablier.games.protocol import Draw, Outcome
from tablier.games.record import Record
from tablier.games.registry import GAMES
from tablier.games.table import Table

BACKGAMMON, CRAM = GAMES["backgammon"], GAMES["cram"]


def drawn(board):
    """The opponent's bar, the mover's points 1 to 24, the mover's bar. A is 1 own checker, b 2 opposing."""
    assert len(board) == BAR + 1
    mover = {point: ord(mark) - ord("@") for point, mark in enumerate(board) if mark.isupper()}
    opponent = {BAR - point: ord(mark) - ord("`") for point, mark in enumerate(board) if mark.islower()}
    return checked(Position(side_with(mover), side_with(opponent)))


def placed(mover, opponent):
    """Both sides as {point: checkers}, in the mover's numbering. The opponent's bar is 0."""
    return checked(Position(side_with(mover), side_with({BAR - point: n for point, n in opponent.items()})))


def plays(position, dice):
    return {play_text(play.steps) for play in legal_plays(position, divmod(dice, 10))}


def rolled(position, dice):
    """A table at which White has thrown `dice` in the position."""
    table = Table.start(BACKGAMMON, {"setup": {"checkers": position, "seat": 0}})
    return table.step(Chance(divmod(dice, 10)))


def as_json(data):
    return json.loads(json.dumps(data))


def random_action(table, random):
    """A draw, or a move made as a board makes it: from what the rules offer."""
    status = table.status
    if isinstance(status, Draw):
        faces = range(1, status.sides + 1)
        draw = random.sample if status.distinct else random.choices
        return Chance(tuple(draw(faces, k=status.count)))
    moves = table.game.legal_moves(table.state)
    if table.game is CRAM:
        return Move(random.choice(moves.dominoes))
    if moves.calls:
        return Move(random.choice(moves.calls))
    hops, node = [], 0
    while moves.nodes[node]:
        source, target, _, _, node = random.choice(moves.nodes[node])
        hops.append((source, target))
    return Move(tuple(hops))


def random_game(game, options, seed):
    """The record of a whole game, and every table that stepping went through."""
    random, tables, actions = Random(seed), [Table.start(game, options)], []
    while not isinstance(tables[-1].status, Outcome):
        assert len(actions) < 3000, "the game does not end"
        actions.append(random_action(tables[-1], random))
        tables.append(tables[-1].step(actions[-1]))
    return Record(game.name, options, tuple(actions)), tables
