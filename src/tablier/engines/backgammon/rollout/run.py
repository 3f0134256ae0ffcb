"""A rollout of the best plays or of the cube decision, which can stop after any game and go on later."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from zlib import crc32

from tablier.engines.backgammon import coach
from tablier.engines.backgammon.analysis import check_on_roll
from tablier.engines.backgammon.evaluator import Evaluator
from tablier.engines.backgammon.footing import CUBELESS, Footing, footing_on_roll
from tablier.engines.backgammon.rollout.report import BackgammonRollout, report_of
from tablier.engines.backgammon.rollout.tally import Tally
from tablier.engines.backgammon.rollout.trial import Start, Trials, throws
from tablier.engines.backgammon.watched import Watched
from tablier.engines.protocol import MOST_TURNS, Plan, Rolled, Watch
from tablier.games import reading
from tablier.games.backgammon.calls import out_of_place, question
from tablier.games.backgammon.checking import checked_play, hops_of
from tablier.games.backgammon.game import read_hops
from tablier.games.backgammon.plays import Play
from tablier.games.backgammon.state import State
from tablier.games.errors import MalformedError

_FOREIGN = "`progress` is not from a rollout of this state, with this seed and these turns, by this engine"


def roll_out(
    evaluator: Evaluator, state: State, plan: Plan, progress: str | None, watch: Watch
) -> Iterator[Rolled[BackgammonRollout]]:
    _check_decision(state)
    footing = footing_on_roll(state) or CUBELESS
    mark = crc32(repr((state, plan.seed, plan.turns, evaluator.weakened)).encode())
    if progress is None:
        plays = _best_plays(Watched(evaluator, watch), state)
        tally = Tally.empty(len(_starts(state, plays, footing)))
    else:
        plays, tally = _read_progress(progress, mark, state, footing)
    starts, moves = _starts(state, plays, footing), list(map(hops_of, plays))
    trials = Trials(evaluator, footing, plan.turns or MOST_TURNS, watch)
    while True:
        if tally.trials < plan.trials:
            tally = tally.with_game(trials.play(starts[len(tally.pending)], throws(plan.seed, tally.trials)))
        report = report_of(tally, plays, footing) if tally.trials else None
        yield Rolled(tally.trials, report, evaluator.weakened, json.dumps([mark, moves, astuple(tally)]))
        if tally.trials >= plan.trials:
            return


def _check_decision(state: State) -> None:
    check_on_roll(state)
    if (stakes := state.stakes) and (stakes.offer or (stakes.cube and stakes.cube.doubles > 1)):
        raise out_of_place(state)


def _best_plays(evaluator: Evaluator, state: State) -> list[Play]:
    advised = coach.hint(evaluator, state).plays if state.dice else []
    return [checked_play(state.position, state.roll, play.move) for play in advised]


def _starts(state: State, plays: Sequence[Play], footing: Footing) -> list[Start]:
    if plays:
        return [Start(play.result.swapped(), footing.swapped(), played=True) for play in plays]
    cubes = [footing, footing.doubled()] if question(state) else [footing]
    return [Start(state.position, cube, played=False) for cube in cubes]


def _read_progress(text: str, mark: int, state: State, footing: Footing) -> tuple[list[Play], Tally]:
    try:
        marked, moves, sums = reading.items(json.loads(text), "progress", 3, 3)
        fewest, most = (1, coach.MOST_ADVISED) if state.dice else (0, 0)
        hops = map(read_hops, reading.items(moves, "plays", fewest, most))
        plays = [checked_play(state.position, state.roll, move) for move in hops]
        tally = Tally.read(sums, len(_starts(state, plays, footing)))
    except (ValueError, RecursionError) as error:
        raise MalformedError(_FOREIGN, "foreign_progress") from error
    if marked != mark:
        raise MalformedError(_FOREIGN, "foreign_progress")
    return plays, tally
