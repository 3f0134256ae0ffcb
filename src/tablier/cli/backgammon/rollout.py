"""`tablier backgammon rollout`."""

import sys
from contextlib import suppress
from dataclasses import replace

import click

from tablier.cli.backgammon.cube import scored_state, verdict_text
from tablier.cli.cases import json_option, print_json
from tablier.engines.backgammon.rollout.report import BackgammonRollout, RolledLine
from tablier.engines.protocol import HIGHEST_SEED, MOST_TRIALS, MOST_TURNS, Plan, Rolled
from tablier.formats.backgammon.positions import read_case
from tablier.games.backgammon.state import State
from tablier.games.writing import as_json

_USUAL = Plan()


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="XGID")
@click.option(
    "--trials",
    type=click.IntRange(1, MOST_TRIALS),
    default=_USUAL.trials,
    show_default=True,
    help="Games for each choice.",
)
@click.option(
    "--seed",
    type=click.IntRange(0, HIGHEST_SEED),
    default=_USUAL.seed,
    show_default=True,
    help="Decides the dice.",
)
@click.option("--turns", type=click.IntRange(1, MOST_TURNS), help="Cut each game off after this many turns.")
@click.option("--cubeless", is_flag=True, help="Ignore the id's cube and score, as in a single game.")
@json_option
def rollout(
    words: tuple[str, ...], trials: int, seed: int, turns: int | None, cubeless: bool, as_json: bool
) -> None:
    """Roll out the best plays or, if the id has no dice, the cube decision.

    XGID may also be any other id, with dice after it. A Position ID is a session with the cube in the middle.
    Ctrl-C stops early, and prints the figures so far.
    """
    at, dice = read_case(" ".join(words))
    state, plan = scored_state(replace(at, dice=dice)), Plan(trials, seed, turns)
    rolled = _run(replace(state, stakes=None) if cubeless else state, plan)
    if rolled is None or rolled.report is None:
        raise click.Abort
    (_print_json if as_json else _print)(rolled, rolled.report, plan)
    if rolled.trials < trials:
        raise click.Abort


def _run(state: State, plan: Plan) -> Rolled[BackgammonRollout] | None:
    # Imported here, so that the other commands start without the engine.
    from tablier.engines.backgammon.engine import ENGINE

    rolled = None
    bar = click.progressbar(
        length=plan.trials, show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
    )
    with suppress(KeyboardInterrupt), bar:
        for rolled in ENGINE.roll_out(state, plan):
            bar.update(rolled.trials - bar.pos)
    return rolled


def _print_json(rolled: Rolled[BackgammonRollout], report: BackgammonRollout, plan: Plan) -> None:
    print_json(
        {**as_json(replace(plan, trials=rolled.trials)), **as_json(report), "weakened": rolled.weakened}
    )


def _print(rolled: Rolled[BackgammonRollout], report: BackgammonRollout, plan: Plan) -> None:
    rows = [
        (
            play.text or "No legal play",
            _figures(play) + (f"  loses {play.loss:.3f}{_margin(play.loss_margin)}" if rank else ""),
        )
        for rank, play in enumerate(report.plays)
    ]
    if cube := report.cube:
        click.echo(verdict_text(double=cube.double, take=cube.take, too_good=cube.too_good))
        rows = [
            ("No double", _figures(cube.no_double)),
            ("Double, take", _figures(cube.double_take)),
            ("Double, pass", f"{cube.double_pass:+.3f}"),
        ]
    if report.position:
        rows = [("Before the roll", _figures(report.position))]
    width = max(len(name) for name, _ in rows)
    for name, figures in rows:
        click.echo(f"  {name:{width}}  {figures}")
    length = f"cut off after turn {plan.turns}" if plan.turns else "played to the end"
    click.echo(f"Trials: {rolled.trials}, {length}. Seed: {plan.seed}. +/- is a 95% confidence interval.")
    if not report.settled:
        click.echo("These trials do not tell the choices apart.")
    if rolled.weakened:
        click.echo("The small network played, as bgsage is not available.")


def _figures(line: RolledLine) -> str:
    return f"{line.equity:+.3f}{_margin(line.margin)}  wins {line.win:.1%}"


def _margin(margin: float | None) -> str:
    return "" if margin is None else f" +/- {margin:.3f}"
