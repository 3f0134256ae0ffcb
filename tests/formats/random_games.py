"""Random games of backgammon, as records."""

from tablier.formats.backgammon.match import Match, MatchGame
from tablier.games.actions import Chance, End, Move
from tablier.games.backgammon.game import Backgammon
from tablier.games.backgammon.plays import Partial, legal_plays, possible_steps
from tablier.games.protocol import Draw, Outcome
from tablier.games.record import Record
from tablier.games.table import Table


def random_move(state, random):
    # Step by step is quicker than listing every play, and is legal whenever it uses all the dice.
    partial, hops = Partial.of_roll(state.position, state.dice), []
    while partial.dice and (steps := list(possible_steps(partial))):
        step, partial = random.choice(steps)
        hops.append(step[:2])
    if partial.dice and hops:
        hops = [step[:2] for step in random.choice(legal_plays(state.position, state.dice)).steps]
    return Move(tuple(hops))


def random_game(random, options=None, resign_after=None):
    table, actions = Table.start(Backgammon(), options or {}), []
    while not isinstance(table.status, Outcome):
        if len(actions) == resign_after:
            action = End(random.randint(0, 1), random.randint(1, 3), "resign")
        elif isinstance(table.status, Draw):
            action = Chance((random.randint(1, 6), random.randint(1, 6)))
        else:
            action = random_move(table.state, random)
        actions.append(action)
        table = table.step(action)
    return Record("backgammon", options or {}, tuple(actions)), table.status


def session(played, players=("Ana", "Boris")):
    score, games = [0, 0], []
    for record, outcome in played:
        games.append(MatchGame(record, outcome.winner, outcome.points, tuple(score), []))
        score[outcome.winner] += outcome.points
    return Match(players, 0, games)
