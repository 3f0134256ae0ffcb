"""Random matches and sessions, with doubles and offers to resign."""

from tablier.games.actions import Chance, Move, Offer
from tablier.games.backgammon.calls import open_offers, question
from tablier.games.backgammon.plays import Partial, legal_plays, possible_steps
from tablier.games.protocol import Draw, Outcome
from tablier.games.record import Record
from tablier.games.table import Table
from tests.games.boards import BACKGAMMON


def random_move(state, random):
    # Step by step is quicker than listing every play, and is legal whenever it uses all the dice.
    partial, hops = Partial.of_roll(state.position, state.dice), []
    while partial.dice and (steps := list(possible_steps(partial))):
        step, partial = random.choice(steps)
        hops.append(step[:2])
    if partial.dice and hops:
        hops = [step[:2] for step in random.choice(legal_plays(state.position, state.dice)).steps]
    return Move(tuple(hops))


def random_act(table, random, boldness):
    """`boldness` is how often a player doubles, and a tenth of it how often one offers to resign."""
    if random.random() < boldness / 10:
        seat = random.randint(0, 1)
        return Offer(seat, random.choice(open_offers(table.state, seat)[:2]))
    if asked := question(table.state):
        odds = {"roll": 1 - boldness, "take": 0.7, "accept": 0.4}
        first, second = asked.calls
        return Move(first if random.random() < odds[first] else second)
    if isinstance(table.status, Draw):
        return Chance((random.randint(1, 6), random.randint(1, 6)))
    return random_move(table.state, random)


def random_match(random, length, *, jacoby=False, most_games=6):
    """Each game's record and tables. A session, or a slow match, stops after `most_games`."""
    options, games = {"match": {"length": length, "jacoby": jacoby}}, []
    while options and len(games) < most_games:
        boldness = random.choice([0, 0.02, 0.2, 0.6])
        tables, actions = [Table.start(BACKGAMMON, options)], []
        while not isinstance(tables[-1].status, Outcome):
            actions.append(random_act(tables[-1], random, boldness))
            tables.append(tables[-1].step(actions[-1]))
        games.append((Record("backgammon", options, tuple(actions)), tables))
        options = tables[-1].standing.next
    return games
