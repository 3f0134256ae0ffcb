"""Equity with the cube, from chances without it, after Rick Janowski's "Take-Points in Money Games".

A real cube is worth something between a dead one, which is never turned, and a live one, which is turned at
the very point where the other player could as well pass.
"""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from tablier.engines.backgammon.evaluator import Chances, Outlook
from tablier.engines.backgammon.footing import Footing, result_equities
from tablier.games.backgammon.position import Position, pips

# How near the live cube a real one comes. A short race swings too far in one roll to make good use of it.
_CONTACT_EFFICIENCY = 0.68
_SHORT_RACE, _LONG_RACE = (40, 0.6), (120, 0.7)
_TINY = 1e-9


def dead_equity(chances: Sequence[float], footing: Footing) -> float:
    """At this score, if nobody doubles again."""
    wins, losses = _wins_and_losses(chances, footing)
    return wins + losses


def outlook_after(result: Position, chances: Chances, footing: Footing) -> Outlook:
    """For the player who has just moved."""
    if result.points_won:
        return Outlook(chances, footing.equity_of(result.points_won))
    rolling = partial(_equity_holding, result.swapped(), chances.swapped())
    return Outlook(chances, -footing.swapped().with_cube_action(rolling))


def _equity_holding(position: Position, chances: Chances, footing: Footing) -> float:
    """For a player who leaves the cube where it is for now."""
    dead = dead_equity(chances, footing)
    if not any(footing.may_double):
        return dead
    # A double that risks nothing comes at once, so none of its worth is wasted.
    free = footing.doubles_freely or footing.swapped().doubles_freely
    return dead + (1.0 if free else _efficiency(position)) * (_live_equity(chances, footing) - dead)


def _efficiency(position: Position) -> float:
    if not position.is_race:
        return _CONTACT_EFFICIENCY
    return _along([_SHORT_RACE, _LONG_RACE], pips(position.mover))


def _live_equity(chances: Chances, footing: Footing) -> float:
    win, loss = _mean_results(chances, footing)
    corners = [(0.0, loss), (1.0, win)]
    if footing.may_double[1]:
        corners.insert(1, (1 - _cash_point(chances.swapped(), footing.swapped()), -1.0))
    if footing.may_double[0]:
        corners.insert(-1, (_cash_point(chances, footing), 1.0))
    return _along(corners, chances.win)


def _cash_point(chances: Chances, footing: Footing) -> float:
    """The chance of winning from which a double should be passed, if the taker's cube is live."""
    doubled = footing.doubled()
    win, loss = _mean_results(chances, doubled)
    low = (
        (1 - _cash_point(chances.swapped(), doubled.swapped()), -1.0) if doubled.may_double[1] else (0, loss)
    )
    return _along([low[::-1], (win, 1.0)], doubled.converted(1.0, footing))


def _wins_and_losses(chances: Sequence[float], footing: Footing) -> tuple[float, float]:
    worth = result_equities(footing)
    win, win_gammon, win_backgammon, lose_gammon, lose_backgammon = chances
    return (
        win + win_gammon * (worth[2] - 1) + win_backgammon * (worth[3] - worth[2]),
        win - 1 + lose_gammon * (worth[-2] + 1) + lose_backgammon * (worth[-3] - worth[-2]),
    )


def _mean_results(chances: Chances, footing: Footing) -> tuple[float, float]:
    """The equity of an average win, and of an average loss."""
    wins, losses = _wins_and_losses(chances, footing)
    return max(1.0, wins / max(chances.win, _TINY)), min(-1.0, losses / max(1 - chances.win, _TINY))


def _along(corners: list[tuple[float, float]], x: float) -> float:
    """On the straight lines that join the corners, and level beyond them."""
    for (left, low), (right, high) in pairwise(corners):
        if x < right:
            return low if x <= left else low + (high - low) * (x - left) / (right - left)
    return corners[-1][1]
