"""`tablier backgammon review`."""

import asyncio
import math
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby
from typing import BinaryIO, TypeAlias

import click

from tablier.cli.backgammon.files import file_argument, print_warnings, read_text
from tablier.cli.backgammon.review_report import Turn, report_of
from tablier.cli.backgammon.review_text import lines
from tablier.cli.cases import json_option, print_json
from tablier.engines.backgammon.advice import BackgammonAdvice
from tablier.engines.pool import NoAnswerError, Patience, Pool, Priority
from tablier.engines.pool.machine import usable_cores, usable_megabytes
from tablier.engines.protocol import Verdict
from tablier.engines.registry import engine_for
from tablier.formats.backgammon.match import Match
from tablier.formats.backgammon.matches import read_match
from tablier.formats.backgammon.scored import scored_games
from tablier.games.actions import Move
from tablier.games.backgammon.calls import question
from tablier.games.backgammon.game import Backgammon
from tablier.games.record import Record

# The peaks of `python -m bench memory`, with some to spare. A reviewer loads one engine.
_OWN_MEGABYTES = 130
_REVIEWER_MEGABYTES = 160

_Verdict: TypeAlias = Verdict[BackgammonAdvice]


@click.command()
@file_argument
@click.option("--cubeless", is_flag=True, help="Judge each game as a single one, with no cube or score.")
@json_option
def review(file: BinaryIO, cubeless: bool, as_json: bool) -> None:
    """Grade the checker play and the cube decisions in a match file.

    FILE is any match that `convert` reads, or - for stdin. An illegal play is listed, and not graded.
    """
    match = read_match(read_text(file))
    print_warnings(match)
    turns = list(_turns(match, cubeless=cubeless))
    report = report_of(match, list(zip(turns, _verdicts(turns), strict=True)))
    if as_json:
        print_json(report)
    else:
        click.echo("\n".join(lines(report)))


def _turns(match: Match, *, cubeless: bool) -> Iterator[Turn]:
    games: list[tuple[Record, Sequence[int]]]
    if cubeless:
        games = [(game.record, range(len(game.record.actions))) for game in match.games]
    else:
        games = [(game.record, game.places) for game in scored_games(match)]
    for number, (record, places) in enumerate(games):
        for at, action, table in zip(places, record.actions, record.replay(), strict=False):
            if isinstance(action, Move):
                asked = question(table.state)
                seat = asked.seat if asked else table.state.seat
                yield Turn(number, at, seat, table.state, table.game.read_move(action.move))


def _verdicts(turns: Sequence[Turn]) -> list[_Verdict]:
    # Imported here, so that the other commands start without it.
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task("Reviewing", total=len(turns))
        return asyncio.run(_on_every_core(turns, partial(progress.advance, task)))


async def _on_every_core(turns: Sequence[Turn], advance: Callable[[int], None]) -> list[_Verdict]:
    # The calls and the play at one position share some work, so they go to one worker.
    batches = [list(batch) for _, batch in groupby(turns, lambda turn: turn.state.position)]
    workers = max(1, min(usual_reviewers(), len(batches)))
    # Twice the workers, so that each finds its next move waiting.
    places = asyncio.Semaphore(2 * workers)

    async def judge(batch: list[Turn]) -> list[_Verdict]:
        async with places:
            verdicts = await pool.run(partial(_review_turns, batch), Priority.REVIEW, math.inf)
        advance(len(batch))
        return verdicts

    with Pool(workers, 2 * workers, patience=Patience(in_line=math.inf, first_answer=math.inf)) as pool:
        try:
            return list(chain.from_iterable(await asyncio.gather(*map(judge, batches))))
        except NoAnswerError as error:
            raise click.ClickException(str(error)) from error


def usual_reviewers() -> int:
    return max(1, min(usable_cores(), (usable_megabytes() - _OWN_MEGABYTES) // _REVIEWER_MEGABYTES))


def _review_turns(turns: Sequence[Turn]) -> Iterator[list[_Verdict]]:
    """This runs in a worker process."""
    yield [engine_for(Backgammon.name).review(turn.state, turn.move, math.inf) for turn in turns]
