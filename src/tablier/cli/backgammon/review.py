"""`tablier backgammon review`."""

import asyncio
import math
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from functools import partial
from statistics import fmean
from typing import Any, BinaryIO, NamedTuple, TypeAlias

import click

from tablier.cli.backgammon.files import file_argument, read_text
from tablier.cli.cases import json_option, print_json
from tablier.engines.backgammon.advice import BackgammonAdvice
from tablier.engines.pool import NoAnswerError, Patience, Pool, Priority
from tablier.engines.pool.machine import usable_cores, usable_megabytes
from tablier.engines.protocol import Grade, Verdict
from tablier.engines.registry import engine_for
from tablier.formats.backgammon.match import Match, MatchGame
from tablier.formats.backgammon.matches import read_match
from tablier.formats.backgammon.position_id import position_id
from tablier.games.actions import Move
from tablier.games.backgammon.checking import Hop
from tablier.games.backgammon.game import Backgammon, State

PR_SCALE = 500
FAULTS = (Grade.DOUBTFUL, Grade.ERROR, Grade.BLUNDER)
SCOPE = "This review judges checker play as a cubeless single game. It ignores the cube and the match score."
WEAKENED = "This host lacks bgsage, so a weaker network judged the moves."
# The peaks of `python -m bench memory`, with some to spare. A reviewer loads one engine.
_OWN_MEGABYTES = 130
_REVIEWER_MEGABYTES = 160
_CUBE_WORDS = {"double": "doubles to {value}", "take": "takes", "drop": "drops"}

Report: TypeAlias = dict[str, Any]
_Verdict: TypeAlias = Verdict[BackgammonAdvice]


class _Turn(NamedTuple):
    """A move, which came after the first `at` actions of its game."""

    game: int
    at: int
    state: State
    move: tuple[Hop, ...]


@click.command()
@file_argument
@json_option
def review(file: BinaryIO, as_json: bool) -> None:
    """Grade the checker play in a match file.

    FILE is a .mat, .txt or .sgf match, or - for stdin. Each game is judged as a cubeless single game.
    """
    match = read_match(read_text(file))
    turns = list(_turns(match))
    report = _report(match, list(zip(turns, _verdicts(turns), strict=True)))
    if as_json:
        print_json(report)
    else:
        click.echo("\n".join(_lines(report)))


def _turns(match: Match) -> Iterator[_Turn]:
    for number, game in enumerate(match.games):
        for at, (action, table) in enumerate(zip(game.record.actions, game.record.replay(), strict=False)):
            if isinstance(action, Move):
                yield _Turn(number, at, table.state, table.game.read_move(action.move))


def _verdicts(turns: Sequence[_Turn]) -> list[_Verdict]:
    # Imported here, so that the other commands start without it.
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task("Reviewing", total=len(turns))
        return asyncio.run(_on_every_core(turns, partial(progress.advance, task)))


async def _on_every_core(turns: Sequence[_Turn], advance: Callable[[], None]) -> list[_Verdict]:
    workers = max(1, min(usual_reviewers(), len(turns)))
    # Twice the workers, so that each finds its next move waiting.
    places = asyncio.Semaphore(2 * workers)

    async def judge(turn: _Turn) -> _Verdict:
        async with places:
            verdict = await pool.run(partial(_review_turn, turn), Priority.REVIEW, math.inf)
        advance()
        return verdict

    with Pool(workers, 2 * workers, patience=Patience(in_line=math.inf, first_answer=math.inf)) as pool:
        try:
            return await asyncio.gather(*map(judge, turns))
        except NoAnswerError as error:
            raise click.ClickException(str(error)) from error


def usual_reviewers() -> int:
    return max(1, min(usable_cores(), (usable_megabytes() - _OWN_MEGABYTES) // _REVIEWER_MEGABYTES))


def _review_turn(turn: _Turn) -> Iterator[_Verdict]:
    """This runs in a worker process."""
    yield engine_for(Backgammon.name).review(turn.state, turn.move, math.inf)


def _report(match: Match, judged: Sequence[tuple[_Turn, _Verdict]]) -> Report:
    moves: list[list[Report]] = [[] for _ in match.games]
    for turn, verdict in judged:
        moves[turn.game].append(_move_report(turn, verdict))
    return {
        "scope": SCOPE,
        "weakened": any(verdict.advice.weakened for _, verdict in judged),
        "players": match.players,
        "length": match.length,
        "sides": _sides([move for game in moves for move in game]),
        "games": list(map(_game_report, match.games, moves)),
    }


def _game_report(game: MatchGame, moves: list[Report]) -> Report:
    return {
        "score": game.score,
        "winner": game.winner,
        "points": game.points,
        "cube": list(map(asdict, game.cube)),
        "sides": _sides(moves),
        "moves": moves,
    }


def _move_report(turn: _Turn, verdict: _Verdict) -> Report:
    plays = verdict.advice.plays
    played = plays[verdict.advice.played or 0]
    return {
        "at": turn.at,
        "seat": turn.state.seat,
        "position": position_id(turn.state.position),
        "dice": "".join(map(str, sorted(turn.state.roll, reverse=True))),
        "played": played.text,
        "best": plays[0].text if verdict.loss else played.text,
        "grade": verdict.grade,
        "loss": verdict.loss,
        "luck": verdict.luck,
        "before": verdict.before,
        "after": verdict.after,
    }


def _sides(moves: Sequence[Report]) -> list[Report]:
    return [_side([move for move in moves if move["seat"] == seat]) for seat in (0, 1)]


def _side(moves: Sequence[Report]) -> Report:
    losses = [move["loss"] for move in moves if move["grade"] is not Grade.FORCED]
    return {
        "pr": round(PR_SCALE * fmean(losses), 2) if losses else None,
        "luck": round(sum(move["luck"] for move in moves), 4),
        "unforced": len(losses),
        **{grade.value: sum(move["grade"] is grade for move in moves) for grade in FAULTS},
    }


def _lines(report: Report) -> Iterator[str]:
    names = list(map(_harmless, report["players"]))
    kind = f"a match to {report['length']}" if report["length"] else "a money session"
    yield f"{names[0]} against {names[1]}, {kind}"
    yield SCOPE
    if report["weakened"]:
        yield WEAKENED
    for number, game in enumerate(report["games"], start=1):
        yield f"\nGame {number}, at {game['score'][0]}-{game['score'][1]}: {_result(game, names)}"
        yield from _events(game, names)
        yield from _totals(game["sides"], names)
    yield "\nAll games"
    yield from _totals(report["sides"], names)


def _harmless(name: str) -> str:
    """Without what could steer a terminal, break a line or turn the text around."""
    return "".join(letter if letter.isprintable() else "?" for letter in name)


def _result(game: Report, names: Sequence[str]) -> str:
    if game["winner"] is None:
        return "unfinished"
    return f"{names[game['winner']]} wins {game['points']} point{'' if game['points'] == 1 else 's'}"


def _events(game: Report, names: Sequence[str]) -> list[str]:
    """The faults and the cube actions, in the order that they happened."""
    width = max(map(len, names))
    events = [
        (cube["at"], f"       {names[cube['seat']]:{width}}  {_CUBE_WORDS[cube['kind']].format(**cube)}")
        for cube in game["cube"]
    ]
    for number, move in enumerate(game["moves"], start=1):
        if move["grade"] in FAULTS:
            fault = "{dice}: {played}  ({grade}, loses {loss:.3f}; best {best})".format(**move)
            events.append((move["at"], f"  {number:3}. {names[move['seat']]:{width}}  {fault}"))
    return [line for _, line in sorted(events, key=lambda event: event[0])]


def _totals(sides: Sequence[Report], names: Sequence[str]) -> Iterator[str]:
    width = max(map(len, names))
    yield f"  {'':{width}}      PR    Luck  Unforced  Doubtful  Errors  Blunders"
    for name, side in zip(names, sides, strict=True):
        pr = "-" if side["pr"] is None else f"{side['pr']:.1f}"
        counts = "{luck:+6.2f}  {unforced:8}  {doubtful:8}  {error:6}  {blunder:8}".format(**side)
        yield f"  {name:{width}}  {pr:>6}  {counts}"
