"""Rebuilds the starter deck of backgammon drills with bgsage, in about 15 minutes on one core.

python scripts/build_openings.py
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click

from tablier.engines.backgammon.evaluator import Evaluator
from tablier.engines.backgammon.sage import Sage
from tablier.engines.backgammon.search import Rated, best_first, ranked
from tablier.games.backgammon.notation import play_text
from tablier.games.backgammon.plays import legal_plays
from tablier.games.backgammon.position import ROLLS, START, Dice, Position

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


def reaches_a_wrong_play(plays: list[Rated]) -> bool:
    best, worst = (round(rated.equity, DECIMALS) for rated in (plays[0], plays[-1]))
    return round(best - worst, DECIMALS) > RIGHT_WITHIN


def card_of(evaluator: Evaluator, position: Position, dice: Dice, deepest: int) -> Card:
    ranking = ranked(evaluator, position, legal_plays(position, dice))
    for depth, margin in enumerate(MARGINS[:deepest], start=1):
        deeper: list[Rated] = []
        for rival in ranking:
            is_far = ranking[0].equity - rival.equity > margin
            if is_far and len(deeper) >= FEWEST_PLAYS and reaches_a_wrong_play(deeper):
                break
            deeper = best_first(deeper + ranked(evaluator, position, [rival.play], depth))
        ranking = deeper
    return Card((max(dice), min(dice)), ranking)


def clearest_first(evaluator: Evaluator, position: Position, rolls: list[Dice], deepest: int) -> list[Card]:
    cards = [card_of(evaluator, position, dice, deepest) for dice in rolls]
    return sorted(cards, key=lambda card: card.lead, reverse=True)


def row_of(rated: Rated) -> list[object]:
    chances, steps = rated.chances, rated.play.steps
    figures = rated.equity, chances.win, chances.win_gammon, chances.lose_gammon
    return [play_text(steps), steps, *(round(figure, DECIMALS) for figure in figures)]


def line_of(card: Card, after: int | None = None) -> str:
    """A reply comes `after` the best play of the card at that place in the deck."""
    fields = {"after": after, "dice": card.dice, "plays": list(map(row_of, card.plays))}
    return json.dumps(fields, separators=(",", ":"))


def deck_lines(evaluator: Evaluator, deepest: int) -> Iterator[str]:
    """In the order of learning: the opening rolls, and then the replies to each in turn."""
    rolls = [dice for dice, _ in ROLLS]
    openings = clearest_first(evaluator, START, [(a, b) for a, b in rolls if a != b], deepest)
    yield from map(line_of, openings)
    for place, opening in enumerate(openings):
        best = opening.plays[0].play
        click.echo(f"Replies to {play_text(best.steps)}")
        for reply in clearest_first(evaluator, best.result.swapped(), rolls, deepest):
            yield line_of(reply, place)


@click.command(help=__doc__)
@click.option(
    "--depth",
    type=click.IntRange(1, len(MARGINS)),
    default=len(MARGINS),
    show_default=True,
    help="Rolls to look ahead. Hard looks two.",
)
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), default=DECK)
def main(depth: int, output: Path) -> None:
    lines = list(deck_lines(Sage(), depth))
    output.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")
    click.echo(f"Wrote {len(lines)} cards to {output}: {output.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
