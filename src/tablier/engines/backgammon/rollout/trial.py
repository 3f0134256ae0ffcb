"""One game of a rollout, with the luck taken out.

Before each roll all 21 are valued. What the roll that came was worth above their mean is its luck, which
averages 0 however wrong the values are. So taking it from the result narrows the spread, and adds no bias.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from random import Random
from typing import NamedTuple

from tablier.engines.backgammon.doubling import action_from
from tablier.engines.backgammon.evaluator import (
    Chances,
    Evaluator,
    Outlook,
    Reached,
    mean_chances,
    over_rolls,
)
from tablier.engines.backgammon.footing import DOUBLE_PASS, Footing
from tablier.engines.backgammon.janowski import dead_equity, outlook_after
from tablier.engines.protocol import Watch
from tablier.games.backgammon.position import ROLLS, Position

# For each of the 36 throws, its place in ROLLS.
_THROWS = [place for place, (_, share) in enumerate(ROLLS) for _ in range(round(36 * share))]
# A race in which no roll matters more than this is over.
_DECIDED = 0.0005
_REMEMBERED_TURNS = 1024


class Start(NamedTuple):
    """Where a trial begins, as the player on roll sees it.

    `played` means that the rollout's own player has just moved. If not, they roll without doubling.
    """

    position: Position
    footing: Footing
    played: bool


class Sample(NamedTuple):
    """For the rollout's own player. One game's chances, less its luck, can lie outside 0 to 1."""

    equity: float
    win: float
    win_gammon: float
    lose_gammon: float


class _Turn(NamedTuple):
    """`footing` is after any double that was taken. A turn with no `rolls` ends the game, at `mean`."""

    footing: Footing
    mean: Outlook
    rolls: list[tuple[Position, Outlook]]


def throws(seed: int, trial: int) -> Iterator[int]:
    # Only `random` is promised to give the same numbers in every version of Python.
    random = Random(f"{seed}/{trial}")
    return (_THROWS[int(36 * random.random())] for _ in count())


class Trials:
    """Games for a player whose equities are in the terms of `footing`, cut off after `most_turns`."""

    def __init__(self, evaluator: Evaluator, footing: Footing, most_turns: int, watch: Watch) -> None:
        self._footing = footing
        self._most_turns = most_turns
        self._watch = watch
        # Trials share their first turns, and a trial's game after a take mostly repeats its game without one.
        self._best_results = lru_cache(_REMEMBERED_TURNS)(evaluator.best_results)
        self._turn = lru_cache(_REMEMBERED_TURNS)(self._new_turn)

    def play(self, start: Start, dice: Iterator[int]) -> Sample:
        position, footing, own = start.position, start.footing, not start.played
        if points := position.swapped().points_won:
            return self._sample(
                Outlook(Chances.of_win(points).swapped(), footing.equity_of(-points)), footing, own
            )
        luck = [0.0] * len(Sample._fields)
        for number in count(1):
            self._watch()
            turn = self._turn(position, footing, start.played or number > 1)
            last = mean = self._sample(turn.mean, turn.footing, own)
            if not turn.rolls or number == self._most_turns:
                break
            result, outlook = turn.rolls[next(dice)]
            last = self._sample(outlook, turn.footing, own)
            luck = [before + rolled - usual for before, rolled, usual in zip(luck, last, mean, strict=True)]
            if result.points_won:
                break
            position, footing, own = result.swapped(), turn.footing.swapped(), not own
        return Sample(*(figure - lucky for figure, lucky in zip(last, luck, strict=True)))

    def _sample(self, outlook: Outlook, footing: Footing, own: bool) -> Sample:
        chances, equity = outlook
        if not own:
            chances, equity, footing = chances.swapped(), -equity, footing.swapped()
        equity = self._footing.converted(equity, footing)
        return Sample(equity, chances.win, chances.win_gammon, chances.lose_gammon)

    def _new_turn(self, position: Position, footing: Footing, may_double: bool) -> _Turn:
        holding = self._rolling(position, footing)
        if may_double and footing.may_double[0] and _could_double(holding):
            taken = self._rolling(position, footing.doubled())
            action = action_from(footing, *([after for _, after in turn.rolls] for turn in (holding, taken)))
            if action.double:
                cashed = _Turn(footing, Outlook(holding.mean.chances, DOUBLE_PASS), [])
                return _unless_decided(position, taken) if action.take else cashed
        return _unless_decided(position, holding)

    def _rolling(self, position: Position, footing: Footing) -> _Turn:
        reached: list[Reached] = self._best_results(position, _for_checkers(footing))
        rolls = [(result, outlook_after(result, chances, footing)) for result, chances in reached]
        equity = over_rolls(after.equity for _, after in rolls)
        return _Turn(footing, Outlook(mean_chances(one.chances for one in reached), equity), rolls)


def _for_checkers(footing: Footing) -> Footing:
    """All that a play is picked by. Gammons count under the Jacoby rule too, as the cube may yet turn."""
    return Footing(footing.away, footing.cube if any(footing.away) else 1, (False, False), footing.crawford)


def _could_double(holding: _Turn) -> bool:
    """Not if a double would lose even against a taker who could never use the cube."""
    footing, (chances, equity) = holding.footing, holding.mean
    doubled = footing.doubled()
    return footing.doubles_freely or footing.converted(dead_equity(chances, doubled), doubled) >= equity


def _unless_decided(position: Position, turn: _Turn) -> _Turn:
    cubeless = [after.chances.equity for _, after in turn.rolls]
    return turn._replace(rolls=[]) if position.is_race and max(cubeless) - min(cubeless) < _DECIDED else turn
