"""Rebuilds the starter deck of backgammon drills with bgsage, in about 13 minutes on one core.

python scripts/build_openings.py
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import click

from tablier.engines.backgammon.evaluator import Evaluator
from tablier.engines.backgammon.sage import Sage
from tablier.engines.backgammon.search import Rated, best_first, ranked
from tablier.games.backgammon.checking import checked_play
from tablier.games.backgammon.notation import play_text
from tablier.games.backgammon.plays import Play, Step, legal_plays
from tablier.games.backgammon.position import ROLLS, START, Dice, Position
from tablier.games.backgammon.reasons import reasons

DECK = Path(__file__).parent.parent / "web/src/games/backgammon/drills/openings.json"
DECIMALS = 3
RIGHT_WITHIN = 0.02
# How far behind a play may be at one depth, and still be measured at the next.
MARGINS = (0.2, 0.08, 0.035)
FEWEST_PLAYS = 3


class Card(NamedTuple):
    """`plays` is best first: all that are right, and at least one that is not."""

    dice: Dice
    plays: list[Rated]

    @property
    def lead(self) -> float:
        return self.plays[0].equity - self.plays[1].equity


class Row(NamedTuple):
    """A play as the deck holds it. `starter.ts` reads these fields by their order."""

    text: str
    steps: Sequence[Step]
    equity: float
    win: float
    win_gammon: float
    lose_gammon: float
    reasons: list[dict[str, object]]


class Entry(NamedTuple):
    """A card as the deck holds it. A reply comes `after` the best play of the card at that place."""

    after: int | None
    dice: Dice
    plays: list[Row]


def reaches_a_wrong_play(plays: list[Rated]) -> bool:
    best, worst = (round(rated.equity, DECIMALS) for rated in (plays[0], plays[-1]))
    return round(best - worst, DECIMALS) > RIGHT_WITHIN


def card_of(evaluator: Evaluator, position: Position, dice: Dice, deepest: int) -> Card:
    ranking = ranked(evaluator, position, legal_plays(position, dice))
    dropped: list[Rated] = []
    for depth, margin in enumerate(MARGINS[:deepest], start=1):
        close = sum(ranking[0].equity - rated.equity <= margin for rated in ranking)
        waiting, ranking = ranking + dropped, []
        while waiting and not (len(ranking) >= max(close, FEWEST_PLAYS) and reaches_a_wrong_play(ranking)):
            ranking = best_first(ranking + ranked(evaluator, position, [waiting.pop(0).play], depth))
        dropped = waiting
    return Card((max(dice), min(dice)), ranking)


def clearest_first(evaluator: Evaluator, position: Position, rolls: list[Dice], deepest: int) -> list[Card]:
    cards = [card_of(evaluator, position, dice, deepest) for dice in rolls]
    return sorted(cards, key=lambda card: card.lead, reverse=True)


def row_of(rated: Rated) -> Row:
    chances, steps = rated.chances, rated.play.steps
    figures = rated.equity, chances.win, chances.win_gammon, chances.lose_gammon
    equity, win, gammon, against = (round(figure, DECIMALS) for figure in figures)
    return Row(play_text(steps), steps, equity, win, gammon, against, [])


def measured(evaluator: Evaluator, deepest: int) -> Iterator[Entry]:
    """In the order of learning: the opening rolls, and then the replies to each in turn."""
    rolls = [dice for dice, _ in ROLLS]
    openings = clearest_first(evaluator, START, [(a, b) for a, b in rolls if a != b], deepest)
    for opening in openings:
        yield Entry(None, opening.dice, list(map(row_of, opening.plays)))
    for place, opening in enumerate(openings):
        best = opening.plays[0].play
        click.echo(f"Replies to {play_text(best.steps)}")
        for reply in clearest_first(evaluator, best.result.swapped(), rolls, deepest):
            yield Entry(place, reply.dice, list(map(row_of, reply.plays)))


def read_deck(path: Path) -> list[Entry]:
    return [
        Entry(entry["after"], tuple(entry["dice"]), [Row(*row) for row in entry["plays"]])
        for entry in json.loads(path.read_bytes())
    ]


def play_of(position: Position, dice: Dice, row: Row) -> Play:
    return checked_play(position, dice, [(source, target) for source, target, _, _ in row.steps])


def position_of(entry: Entry, deck: list[Entry]) -> Position:
    if entry.after is None:
        return START
    opening = deck[entry.after]
    return play_of(START, opening.dice, opening.plays[0]).result.swapped()


def with_reasons(entry: Entry, deck: list[Entry]) -> Entry:
    position, best = position_of(entry, deck), entry.plays[0]
    better = play_of(position, entry.dice, best).result

    def explained(row: Row) -> Row:
        other, loss = play_of(position, entry.dice, row).result, round(best.equity - row.equity, DECIMALS)
        return row._replace(reasons=list(map(asdict, reasons(position, better, other, loss))))

    return entry._replace(plays=list(map(explained, entry.plays)))


@click.command(help=__doc__)
@click.option(
    "--depth",
    type=click.IntRange(1, len(MARGINS)),
    default=len(MARGINS),
    show_default=True,
    help="Rolls to look ahead. Hard looks two.",
)
@click.option("--keep-plays", is_flag=True, help="Only work out the coach's reasons again, in seconds.")
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), default=DECK)
def main(depth: int, keep_plays: bool, output: Path) -> None:
    deck = read_deck(DECK) if keep_plays else list(measured(Sage(), depth))
    lines = [json.dumps(with_reasons(entry, deck)._asdict(), separators=(",", ":")) for entry in deck]
    output.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")
    click.echo(f"Wrote {len(lines)} cards to {output}: {output.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
