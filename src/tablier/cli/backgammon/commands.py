"""The group of commands, and the two that answer for one roll: `plays` and `hint`."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from random import Random
from typing import TYPE_CHECKING, Any, TypeAlias

import click

from tablier.cli.backgammon.convert import convert
from tablier.cli.backgammon.cube import check_in_play, cube, scored_state
from tablier.cli.backgammon.review import review
from tablier.cli.backgammon.rollout import rollout
from tablier.cli.backgammon.verify import verify
from tablier.cli.cases import answer_stdin, json_option, level_option, print_json
from tablier.engines.backgammon.footing import footing_on_roll
from tablier.engines.protocol import Level
from tablier.formats.backgammon.position_id import position_id
from tablier.formats.backgammon.positions import read_case
from tablier.formats.backgammon.snapshot import Snapshot
from tablier.games.backgammon.notation import play_text
from tablier.games.backgammon.plays import Play, legal_plays
from tablier.games.backgammon.position import Dice
from tablier.games.errors import MalformedError

if TYPE_CHECKING:
    from tablier.engines.backgammon.search import Rated

CASE = "a case is a Position ID and the dice, such as 4HPwATDgc/ABMA 31, or an id that holds both"
NO_PLAY = "No legal play: the turn passes."
IGNORED = "tablier: the id's cube and score are ignored; --cubeful plays by them"

Answer: TypeAlias = Mapping[str, Any]


@click.group(commands=[convert, cube, review, rollout, verify])
def backgammon() -> None:
    """Commands for backgammon."""


@backgammon.command()
@click.argument("case", nargs=-1, metavar="POSITION DICE")
@json_option
def plays(case: tuple[str, ...], as_json: bool) -> None:
    """List the legal plays of a roll.

    POSITION is an XGID, a GNU Backgammon ID, an OGID, Snowie text, or a Position ID seen by the mover.
    DICE is like 31, and may be left out if the id has them.
    With a single - instead, each line of stdin is a case and gets a line of JSON.
    """
    _answer(case, _plays, print_json if as_json else _print_plays)


@backgammon.command()
@click.argument("case", nargs=-1, metavar="POSITION DICE")
@click.option("--cubeful", is_flag=True, help="Play by the cube and the score that the id holds.")
@level_option
@json_option
def hint(case: tuple[str, ...], cubeful: bool, level: Level, as_json: bool) -> None:
    """Give the computer's play for a roll.

    POSITION is an XGID, a GNU Backgammon ID, an OGID, Snowie text, or a Position ID seen by the mover.
    DICE is like 31, and may be left out if the id has them.
    With a single - instead, each line of stdin is a case and gets a line of JSON.
    """
    note_once = cache(partial(click.echo, IGNORED, err=True))

    def answer(at: Snapshot, dice: Dice) -> Answer:
        if not cubeful and (at.length or at.doublings or at.cube_owner is not None or at.jacoby):
            note_once()
        return _hint(at, dice, level, cubeful=cubeful)

    _answer(case, answer, print_json if as_json else _print_hint)


def _answer(
    words: Sequence[str], answer: Callable[[Snapshot, Dice], Answer], show: Callable[[Answer], None]
) -> None:
    if list(words) == ["-"]:
        answer_stdin(lambda line: answer(*_read_case(line.split())))
    else:
        show(answer(*_read_case(words)))


def _read_case(words: Sequence[str]) -> tuple[Snapshot, Dice]:
    if not words or (len(words) > 2 and words[1].isdigit()):
        raise MalformedError(CASE)
    snapshot, dice = read_case(" ".join(words))
    if dice is None:
        raise MalformedError(f"this id has no dice: {CASE}")
    check_in_play(snapshot)
    return snapshot, dice


def _plays(at: Snapshot, dice: Dice) -> Answer:
    return {"plays": [_written(play) for play in legal_plays(at.position, dice)]}


def _hint(at: Snapshot, dice: Dice, level: Level, *, cubeful: bool) -> Answer:
    # Imported here, so that the other commands start without the engine.
    from tablier.engines.backgammon.engine import ENGINE

    footing = footing_on_roll(scored_state(at)) if cubeful else None
    picks = list(ENGINE.picks(at.position, dice, level, math.inf, Random(), footing=footing))
    play = _rated(picks[-1]) if picks else dict.fromkeys(("move", "result", "equity", "chances"))
    return {**play, "level": level, "weakened": ENGINE.evaluator().weakened}


def _written(play: Play) -> Answer:
    return {"move": play_text(play.steps), "result": position_id(play.result)}


def _rated(pick: "Rated") -> Answer:
    chances = {name: round(chance, 4) for name, chance in pick.chances._asdict().items()}
    return {**_written(pick.play), "equity": round(pick.equity, 4), "chances": chances}


def _print_plays(answer: Answer) -> None:
    click.echo("\n".join(f"{play['result']}  {play['move']}" for play in answer["plays"]) or NO_PLAY)


def _print_hint(answer: Answer) -> None:
    if answer["move"] is None:
        click.echo(NO_PLAY)
    else:
        click.echo(f"{answer['move']}  (equity {answer['equity']:+.3f}, wins {answer['chances']['win']:.1%})")
