"""`tablier backgammon cube`."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

import click

from tablier.cli.cases import answer_stdin, json_option, level_option, print_json
from tablier.engines.backgammon.doubling import cube_action
from tablier.engines.backgammon.footing import DOUBLE_PASS, footing_of
from tablier.engines.backgammon.levels import call_of
from tablier.engines.protocol import Level
from tablier.formats.backgammon.positions import read_snapshot, scored_record
from tablier.formats.backgammon.snapshot import Snapshot
from tablier.games.backgammon.calls import breach_of_double, question
from tablier.games.backgammon.state import State
from tablier.games.errors import IllegalError


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="XGID")
@level_option
@json_option
def cube(words: tuple[str, ...], level: Level, as_json: bool) -> None:
    """Say whether the player on roll should double, and the other take.

    XGID may also be any other id. A Position ID is a session with the cube in the middle.
    With a single - instead, each line of stdin is a case and gets a line of JSON.
    """
    if (case := " ".join(words)) == "-":
        answer_stdin(partial(_answer, level=level))
    else:
        (print_json if as_json else _print)(_answer(case, level))


def check_in_play(at: Snapshot) -> None:
    if at.position.points_won or at.position.swapped().points_won:
        raise IllegalError("game_over", "the game is over: one side has borne off every checker")


def scored_state(at: Snapshot) -> State:
    """With the id's cube and score, as they were before any double that it shows."""
    check_in_play(at)
    state: State = scored_record(replace(at, doubled=False)).final().state
    return state


def _answer(case: str, level: Level) -> Mapping[str, Any]:
    # Imported here, so that the other commands start without the engine.
    from tablier.engines.backgammon.engine import ENGINE

    at = read_snapshot(case)
    state = scored_state(at)
    if broken := breach_of_double(state):
        raise broken.error()
    if state.stakes is None or not question(state) or 0 < at.doublings == at.most_doublings:
        raise IllegalError("dead_cube", "no double is offered: the cube is dead, or at its highest value")
    evaluator, random = ENGINE.evaluator(), Random()
    action = cube_action(evaluator, state.position, footing_of(state.stakes, state.seat))
    return {
        "no_double": action.no_double,
        "double_take": action.double_take,
        "double_pass": DOUBLE_PASS,
        "double": call_of(level, action, random, answering=False) == "double",
        "take": call_of(level, action, random, answering=True) == "take",
        "level": level,
        "weakened": evaluator.weakened,
    }


def verdict_text(*, double: bool, take: bool, too_good: bool) -> str:
    holding = "Too good to double" if too_good else "No double"
    return f"{'Double' if double else holding}, {'take' if take else 'pass'}"


def _print(answer: Mapping[str, Any]) -> None:
    too_good = answer["no_double"] > DOUBLE_PASS
    click.echo(verdict_text(double=answer["double"], take=answer["take"], too_good=too_good))
    click.echo(f"  No double     {answer['no_double']:+.3f}")
    click.echo(f"  Double, take  {answer['double_take']:+.3f}")
    click.echo(f"  Double, pass  {answer['double_pass']:+.3f}")
