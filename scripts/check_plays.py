"""Compares Tablier's legal plays with bgsage's move generator, on seeded positions.

    python scripts/check_plays.py

Half come from games, and half are scattered at random with extra bars, walls and bear-offs.
Each of our plays must also pass the check that a player's move gets.

bgsage has one known fault, counted apart: it lets the last checker come off with one die where
the other die must first hit (6/off for 6/5*/off). GNU Backgammon agrees with Tablier there.
The exit code is 1 on any other difference.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from random import Random

import bgbot_cpp
import click

from tablier.engines.backgammon.sage import Sage, board_of, position_of
from tablier.formats.backgammon.position_id import position_id
from tablier.games.backgammon.checking import checked_play, hops_of
from tablier.games.backgammon.plays import Play, legal_plays
from tablier.games.backgammon.position import (
    BAR,
    CHECKERS,
    HOME,
    OFF,
    START,
    Dice,
    Position,
    facing,
    farthest,
    side_with,
)
from tablier.games.errors import IllegalError

Case = tuple[Position, Dice]

SAME = "same"
KNOWN_FAULT = "bgsage skips a die"
DIFFERENT = "different"


def roll(random: Random) -> Dice:
    return random.randint(1, 6), random.randint(1, 6)


def played_cases(random: Random) -> Iterator[Case]:
    """From games that bgsage plays against itself, some well and some almost at random."""
    evaluate = Sage().strategy(0).evaluate_board
    while True:
        board, noise = board_of(START), random.choice((0.0, 0.1, 10.0))
        while not bgbot_cpp.check_game_over(board):
            dice = roll(random)
            yield position_of(board), dice
            results = bgbot_cpp.possible_moves(board, *dice) or [board]
            merits = [random.gauss(evaluate(result, board)["equity"], noise) for result in results]
            board = bgbot_cpp.flip_board(results[merits.index(max(merits))])


def scattered_cases(random: Random) -> Iterator[Case]:
    while True:
        reach = random.choice((3, HOME, HOME, 8, 12, 24, 24, BAR))
        mover = scatter(random, list(range(1, reach + 1)), pile=1)
        if random.random() < 0.15:
            mover[random.choice(list(mover))] -= 1
            mover[BAR] += 1
        free = [point for point in range(1, BAR + 1) if not mover[facing(point)]]
        # Points just ahead of one of the mover's checkers are the ones that block.
        ahead = facing(random.choice(list(mover)))
        walls = [point for point in free if ahead < point <= ahead + 8]
        opponent = scatter(random, random.choice((free, walls or free)), pile=random.choice((1, 2, 2)))
        yield Position(side_with(mover), side_with(opponent)), roll(random)


def scatter(random: Random, points: list[int], pile: int) -> Counter[int]:
    used = random.sample(points, random.randint(1, min(len(points), 9)))
    checkers = random.choice((CHECKERS, random.randint(pile, CHECKERS)))
    return Counter(random.choices(used, k=checkers // pile) * pile)


def distinct(cases: Iterator[Case], seen: set[Position]) -> Iterator[Case]:
    for position, dice in cases:
        if position not in seen:
            seen.add(position)
            yield position, dice


def verdict(position: Position, dice: Dice, plays: list[Play]) -> str:
    try:
        if any(checked_play(position, dice, hops_of(play)).result != play.result for play in plays):
            return DIFFERENT
    except IllegalError:
        return DIFFERENT
    boards = bgbot_cpp.possible_moves(board_of(position), *dice)
    # bgsage gives the unchanged board for a pass.
    theirs = sorted({position_of(board) for board in boards} - {position})
    ours = [play.result for play in plays]
    if theirs == sorted(ours):
        return SAME
    if len(plays) == 1 and position.mover[OFF] == CHECKERS - 1 and ours[0].points_won:
        shortcut = position.moved(farthest(position.mover), OFF)
        if len(plays[0].steps) == 2 and plays[0].steps[0].hit and theirs == sorted([*ours, shortcut]):
            return KNOWN_FAULT
    return DIFFERENT


def kinds(position: Position, dice: Dice, plays: list[Play]) -> list[str]:
    steps = [step for play in plays for step in play.steps]
    full = 4 if dice[0] == dice[1] else 2
    found = {
        "on the bar": position.mover[BAR],
        "bearing off": any(step.target == OFF for step in steps),
        "bearing off with contact": farthest(position.mover) <= HOME and not position.is_race,
        "with a hit": any(step.hit for step in steps),
        "doubles": full == 4,
        "partly blocked": any(len(play.steps) < full and not play.result.points_won for play in plays),
        "passes": not plays,
    }
    return [kind for kind, holds in found.items() if holds]


@click.command(help=__doc__)
@click.option("--positions", default=100_000, type=click.IntRange(1), show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(positions: int, seed: int) -> None:
    random, seen = Random(seed), set[Position]()
    played = islice(distinct(played_cases(random), seen), positions // 2)
    tally: Counter[str] = Counter()
    verdicts = dict.fromkeys((SAME, KNOWN_FAULT, DIFFERENT), 0)
    for position, dice in islice(chain(played, distinct(scattered_cases(random), seen)), positions):
        plays = legal_plays(position, dice)
        tally.update(["positions", *kinds(position, dice, plays)], plays=len(plays))
        found = verdict(position, dice, plays)
        verdicts[found] += 1
        if found != SAME:
            click.echo(f"{found}: {position_id(position)} {dice[0]}{dice[1]}")
    for kind, count in (*tally.most_common(), *verdicts.items()):
        click.echo(f"{count:>9} {kind}")
    sys.exit(bool(verdicts[DIFFERENT]))


if __name__ == "__main__":
    main()
