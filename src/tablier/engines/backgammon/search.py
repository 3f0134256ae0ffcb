"""Ranks the plays of a roll, spending depth only where the best ones are close."""

from collections.abc import Iterable, Iterator, Sequence
from time import monotonic
from typing import NamedTuple

from tablier.engines.backgammon.evaluator import Chances, Evaluator, Outlook, Stage
from tablier.engines.backgammon.footing import Footing
from tablier.games.backgammon.plays import Play
from tablier.games.backgammon.position import HOME, OFF, Position, facing, pips

# Equities that agree to this many decimals differ only by rounding in the evaluator.
_DECIMALS = 5


class Rated(NamedTuple):
    """`equity` counts the cube and the score, where the game has them."""

    play: Play
    chances: Chances
    equity: float
    depth: int

    @property
    def progress(self) -> tuple[int, int]:
        """Checkers borne off, then how little is left to travel before all are home."""
        mover = self.play.result.mover
        return mover[OFF], -pips(mover[HOME:])

    @property
    def lag(self) -> int:
        """Checkers in the opponent's home, and their pips to leave it. A quick look underrates their risk."""
        stragglers = self.play.result.mover[facing(HOME) :]
        return sum(stragglers) + pips((0, *stragglers))


def ranked(
    evaluator: Evaluator,
    position: Position,
    plays: Sequence[Play],
    depth: int = 0,
    footing: Footing | None = None,
) -> list[Rated]:
    """All the plays at one depth, best first. A single game has no `footing`."""
    results = [play.result for play in plays]
    if footing:
        found = evaluator.outlooks(position, results, depth, footing)
    else:
        found = [Outlook(chances, chances.equity) for chances in evaluator.chances(position, results, depth)]
    return best_first(Rated(play, *outlook, depth) for play, outlook in zip(plays, found, strict=True))


def best_first(rated: Iterable[Rated]) -> list[Rated]:
    return sorted(rated, key=_merit, reverse=True)


def without_dawdling(evaluator: Evaluator, position: Position, ranking: list[Rated]) -> list[Rated]:
    """In a race, drops the plays that gain less ground than one which may well be the best."""
    if evaluator.race_error is None or not position.is_race:
        return ranking
    best, least = ranking[0], ranking[0].equity - evaluator.race_error
    pace = max(rated.progress for rated in ranking if rated.equity >= least and rated.lag <= best.lag)
    return keeping_pace(ranking, pace)


def keeping_pace(ranking: list[Rated], pace: tuple[int, int]) -> list[Rated]:
    """The plays that make this much progress, and leave no more behind than the first does."""
    return [rated for rated in ranking if rated.progress >= pace and rated.lag <= ranking[0].lag]


def deepened(
    evaluator: Evaluator, position: Position, ranking: list[Rated], deadline: float, footing: Footing | None
) -> Iterator[list[Rated]]:
    """Ever deeper and shorter rankings, until one play stands clear or `monotonic()` passes `deadline`."""
    earlier = ranking
    for stage in evaluator.stages:
        earlier, ranking = ranking, _looked_again(evaluator, position, ranking, stage, deadline, footing)
        if not ranking:
            return
        yield ranking
    overturned = ranking[0].play != earlier[0].play
    last = evaluator.tie_break if overturned else None
    if last and (ranking := _looked_again(evaluator, position, ranking, last, deadline, footing)):
        yield ranking


def _looked_again(
    evaluator: Evaluator,
    position: Position,
    ranking: list[Rated],
    stage: Stage,
    deadline: float,
    footing: Footing | None,
) -> list[Rated]:
    """Empty unless at least two plays were compared."""
    rivals, deeper = contenders(ranking, stage), []
    if len(rivals) > 1:
        # The leader goes first, so a stage that is cut short still compares it with its nearest rivals.
        for play in rivals:
            if monotonic() >= deadline:
                break
            deeper += ranked(evaluator, position, [play], stage.depth, footing)
    return best_first(deeper) if len(deeper) > 1 else []


def contenders(ranking: list[Rated], stage: Stage) -> list[Play]:
    return [rated.play for rated in ranking[: stage.most] if ranking[0].equity - rated.equity <= stage.margin]


def _merit(rated: Rated) -> tuple[float, float, tuple[int, int]]:
    """Plays tie if the opponent should cash after each. Then take the best chances, in case they do not.

    Once the result is certain those tie too. Then bear off and head for home, as a person would.
    """
    return round(rated.equity, _DECIMALS), round(rated.chances.equity, _DECIMALS), rated.progress
