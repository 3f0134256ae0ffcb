"""The backgammon opponent, on the strongest evaluator that this host has."""

import logging
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from random import Random
from threading import Lock
from time import monotonic

from tablier.engines.backgammon import coach, cube_coach
from tablier.engines.backgammon.advice import BackgammonAdvice
from tablier.engines.backgammon.analysis import BackgammonAnalysis, analysis_of
from tablier.engines.backgammon.doubling import cube_action, cube_actions
from tablier.engines.backgammon.evaluator import Evaluator
from tablier.engines.backgammon.footing import Footing, footing_of, footing_on_roll
from tablier.engines.backgammon.kinds import kind_of
from tablier.engines.backgammon.levels import (
    JUDGEMENTS,
    SMALL_NETWORK_JUDGEMENTS,
    call_of,
    misjudged,
)
from tablier.engines.backgammon.network import Network
from tablier.engines.backgammon.resigning import resignation
from tablier.engines.backgammon.rollout.report import BackgammonRollout
from tablier.engines.backgammon.rollout.run import roll_out
from tablier.engines.backgammon.search import Rated, deepened, ranked, without_dawdling
from tablier.engines.backgammon.watched import Watched
from tablier.engines.protocol import Choice, Level, Plan, Rolled, Verdict, Watch, Weakness, unwatched
from tablier.games.backgammon.calls import CallName, out_of_place, question
from tablier.games.backgammon.checking import hops_of
from tablier.games.backgammon.game import BackgammonMove, State
from tablier.games.backgammon.plays import legal_plays
from tablier.games.backgammon.position import Dice, Position
from tablier.games.backgammon.state import Stakes

# Raise it when a change to the coach or to the small network changes verdicts.
COACH_VERSION = 1

log = logging.getLogger(__name__)


def strongest_evaluator() -> Evaluator:
    if sys.platform == "emscripten":
        return Network.shipped()
    try:
        from tablier.engines.backgammon.sage import Sage

        return Sage()
    except (ImportError, OSError, RuntimeError) as error:
        log.warning("Hard backgammon is weaker on this host, because bgsage is not available (%s).", error)
        return Network.shipped()


class BackgammonEngine:
    advice_shape = BackgammonAdvice
    analysis_shapes = (BackgammonAnalysis, BackgammonRollout)

    def __init__(self, load: Callable[[], Evaluator] = strongest_evaluator) -> None:
        self._load = load
        self._loading = Lock()
        self._evaluator: Evaluator | None = None

    def evaluator(self) -> Evaluator:
        with self._loading:
            if self._evaluator is None:
                self._evaluator = self._load()
            return self._evaluator

    def warm_up(self) -> None:
        self.evaluator()

    def version(self) -> str:
        return f"{self.evaluator().name}, coach {COACH_VERSION}"

    def choose(
        self, state: State, level: Level, seconds: float, random: Random, watch: Watch = unwatched
    ) -> Iterator[Choice[BackgammonMove]]:
        lasting = Weakness.SMALL_NETWORK if self.evaluator().weakened else None
        deadline = monotonic() + seconds
        choice: Choice[BackgammonMove] | None = None
        for choice in self._looks(state, level, seconds, random, watch):
            if level is Level.HARD:
                yield replace(choice, weakness=lasting or Weakness.CUT_SHORT)
        if choice is None:
            yield Choice((), lasting, resignation(state, state.position))
        elif level is not Level.HARD or monotonic() < deadline:
            yield replace(choice, weakness=lasting)

    def hint(self, state: State, seconds: float, watch: Watch = unwatched) -> Iterator[BackgammonAdvice]:
        """It is brief and is never hurried, so that it agrees with a review."""
        if state.stakes and question(state):
            yield cube_coach.hint(self.evaluator(), state, state.stakes)
        else:
            yield coach.hint(self.evaluator(), state)

    def review(
        self, state: State, move: BackgammonMove, seconds: float, watch: Watch = unwatched
    ) -> Verdict[BackgammonAdvice]:
        """The depth never depends on the clock, so a busy host gives the same verdict."""
        if isinstance(move, str):
            verdict = cube_coach.verdict(self.evaluator(), state, move)
        elif question(state):
            raise out_of_place(state)
        else:
            verdict = coach.verdict(self.evaluator(), state, move)
        return replace(verdict, kind=kind_of(state.position))

    def analyse(self, state: State) -> BackgammonAnalysis:
        return analysis_of(self.evaluator(), state)

    def roll_out(
        self, state: State, plan: Plan, progress: str | None = None, watch: Watch = unwatched
    ) -> Iterator[Rolled[BackgammonRollout]]:
        return roll_out(self.evaluator(), state, plan, progress, watch)

    def puzzle(self, day: date) -> None:
        return None

    def assured_winner(self, state: State) -> None:
        """With dice, nobody is sure to win."""

    def picks(
        self,
        position: Position,
        dice: Dice,
        level: Level,
        seconds: float,
        random: Random,
        watch: Watch = unwatched,
        footing: Footing | None = None,
    ) -> Iterator[Rated]:
        """The level's play, with its chances, after each look at the position. Nothing for a pass."""
        deadline = monotonic() + seconds
        evaluator = self.evaluator()
        ranking = ranked(evaluator, position, legal_plays(position, dice), 0, footing)
        if not ranking:
            return
        ranking = without_dawdling(evaluator, position, ranking)
        judgements = SMALL_NETWORK_JUDGEMENTS if evaluator.weakened else JUDGEMENTS
        if level in judgements:
            yield misjudged(position, ranking, judgements[level], random)
            return
        yield ranking[0]
        for deeper in deepened(Watched(evaluator, watch), position, ranking, deadline, footing):
            yield deeper[0]

    def _looks(
        self, state: State, level: Level, seconds: float, random: Random, watch: Watch
    ) -> Iterator[Choice[BackgammonMove]]:
        if state.stakes and question(state):
            yield from map(Choice, self._calls(state, state.stakes, level, seconds, random, watch))
            return
        footing = footing_on_roll(state)
        for pick in self.picks(state.position, state.roll, level, seconds, random, watch, footing):
            yield Choice(hops_of(pick.play), resigns=resignation(state, pick.play.result))

    def _calls(
        self, state: State, stakes: Stakes, level: Level, seconds: float, random: Random, watch: Watch
    ) -> Iterator[CallName]:
        deadline, evaluator = monotonic() + seconds, self.evaluator()
        if call := cube_coach.answer_without_figures(evaluator, state, stakes):
            yield call
            return
        answering, footing = stakes.is_doubled, footing_of(stakes, state.seat)
        if level is not Level.HARD:
            yield call_of(level, cube_action(evaluator, state.position, footing), random, answering=answering)
            return
        for action in cube_actions(Watched(evaluator, watch), state.position, footing):
            yield action.best(answering=answering)
            if monotonic() >= deadline:
                return


ENGINE = BackgammonEngine()
