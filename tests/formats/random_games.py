"""Random games and matches of backgammon, and what a file must keep of them."""

from dataclasses import replace
from functools import cache
from itertools import accumulate
from random import Random

from tablier.formats.backgammon.match import Match, MatchGame
from tablier.formats.backgammon.match_json import match_of_all
from tablier.games.actions import Chance, End, Illegal, Move
from tablier.games.backgammon.game import Backgammon
from tablier.games.backgammon.position import BAR
from tablier.games.protocol import Draw, Outcome
from tablier.games.record import Record, write_record
from tablier.games.table import Table
from tests.games.random_matches import random_match, random_move


def random_game(random, options=None, resign_after=None, slips=0):
    table, actions = Table.start(Backgammon(), options or {}), []
    while not isinstance(table.status, Outcome):
        if len(actions) == resign_after:
            action = End(random.randint(0, 1), random.randint(1, 3), "resign")
        elif isinstance(table.status, Draw):
            action = Chance((random.randint(1, 6), random.randint(1, 6)))
        elif slips and random.random() < slips:
            action = random_slip(table.state, random)
        else:
            action = random_move(table.state, random)
        actions.append(action)
        table = table.retrace(action)
    return Record("backgammon", options or {}, tuple(actions)), table.status


def random_slip(state, random):
    """An illegal play: one checker goes to any open place before it."""
    position = state.position
    source = random.choice([point for point in range(1, BAR + 1) if position.mover[point]])
    result = position.moved(
        source, random.choice([to for to in range(source) if position.opponents_on(to) < 2])
    )
    return Illegal(tuple(result.swapped() if state.seat else result))


def session(played, players=("Ana", "Boris")):
    score, games = [0, 0], []
    for record, outcome in played:
        games.append(MatchGame(record, outcome.winner, outcome.points, tuple(score), []))
        score[outcome.winner] += outcome.points
    return Match(players, 0, games)


@cache
def played_here():
    """Matches and sessions, each as its version 2 records and as a file's match."""
    random, played = Random(3), []
    for length, jacoby in [(0, False), (0, True), (1, False), (2, False), (3, False), (5, False)] * 2:
        records = [record for record, _ in random_match(random, length, jacoby=jacoby, most_games=4)]
        played.append((records, match_of_all(list(map(write_record, records)), ("Ana", "Boris"))))
    return played


def course(game):
    """Each turn's roll and the position that it left, then the result."""
    record = game.record
    tables = list(record.replay())
    turns = [
        (sorted(tables[at].state.dice), tables[at + 1].state)
        for at, action in enumerate(record.actions)
        if isinstance(action, Move | Illegal)
    ]
    # No format holds a tied opening throw, so cube actions are placed by the moves before them.
    moves = [0, *accumulate(isinstance(action, Move | Illegal) for action in record.actions)]
    cube = [replace(note, at=moves[note.at]) for note in game.cube]
    return turns, game.winner, game.points, game.score, cube
