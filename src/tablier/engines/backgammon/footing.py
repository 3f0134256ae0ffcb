"""What the cube and the score make a game worth to one player."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from tablier.engines.backgammon.match_equities import FARTHEST, match_equity, rough_match_equity
from tablier.games.backgammon.cube import HIGHEST_OFFERED, Cube, is_offered
from tablier.games.backgammon.state import Stakes, State
from tablier.games.protocol import Seat, other

DOUBLE_PASS = 1.0
_SESSION = (0, 0)


class Footing(NamedTuple):
    """Pairs give the player, then the opponent. `away` is 0 in a session. `jacoby` holds until a double.

    An equity counts winning the cube's present value as 1, and losing it as -1.
    """

    away: tuple[int, int]
    cube: int
    may_double: tuple[bool, bool]
    crawford: bool = False
    jacoby: bool = False

    @property
    def doubles_freely(self) -> bool:
        """Any loss already loses the match, so a higher cube risks nothing."""
        return self.may_double[0] and 0 < self.away[1] <= self.cube

    def swapped(self) -> "Footing":
        return Footing(self.away[::-1], self.cube, self.may_double[::-1], self.crawford, self.jacoby)

    def doubled(self) -> "Footing":
        """Once the opponent has taken."""
        cube = 2 * self.cube
        live = cube < (self.away[1] or HIGHEST_OFFERED) and not self.crawford
        return Footing(self.away, cube, (False, live), self.crawford)

    def equity_of(self, result: int) -> float:
        """Of a single game (1), a gammon (2) or a backgammon (3). A loss is negative.

        >>> Footing((2, 2), 2, (False, False)).equity_of(2), Footing((0, 0), 2, (True, False)).equity_of(-2)
        (1.0, -2.0)
        """
        return result_equities(self)[result]

    def converted(self, equity: float, source: "Footing") -> float:
        """An equity at another cube, in this one's terms."""
        return _as_equity(self, _as_worth(source, equity))

    def with_cube_action(self, rolling: Callable[["Footing"], float]) -> float:
        """The equity of a player who may double first, from that of one who just rolls."""
        if not self.may_double[0]:
            return rolling(self)
        doubled = self.doubled()
        return max(rolling(self), min(DOUBLE_PASS, self.converted(rolling(doubled), doubled)))


# A single game, where something needs a footing.
CUBELESS = Footing(_SESSION, 1, (False, False))


def footing_of(stakes: Stakes, seat: Seat) -> Footing:
    """As if no double awaited its answer."""
    terms, cube = stakes.terms, stakes.cube and Cube(stakes.cube.value, stakes.cube.owner)
    away = terms.away(seat), terms.away(other(seat))
    return Footing(
        # Beyond the table a match is played as at its edge, or like a session if both have far to go.
        _SESSION if min(away) > FARTHEST else (min(away[0], FARTHEST), min(away[1], FARTHEST)),
        cube.value if cube else 1,
        (is_offered(cube, terms, seat), is_offered(cube, terms, other(seat))),
        terms.crawford,
        terms.jacoby and cube is not None and cube.owner is None,
    )


def footing_on_roll(state: State) -> Footing | None:
    """None in a single game."""
    return footing_of(state.stakes, state.seat) if state.stakes else None


def match_chance(stakes: Stakes, seat: Seat, equity: float) -> float | None:
    """The chance of winning the match that an equity stands for. None in a session."""
    if not stakes.terms.length:
        return None
    away = stakes.terms.away(seat), stakes.terms.away(other(seat))
    return min(1.0, max(0.0, _as_worth(footing_of(stakes, seat)._replace(away=away), equity)))


@lru_cache(maxsize=256)
def result_equities(footing: Footing) -> dict[int, float]:
    return {result: _as_equity(footing, _worth(footing, result)) for result in (1, 2, 3, -1, -2, -3)}


def _worth(footing: Footing, result: int) -> float:
    """In points in a session, and in chances of the match otherwise."""
    points = footing.cube * (max(-1, min(result, 1)) if footing.jacoby else result)
    if footing.away == _SESSION:
        return points
    own, others = footing.away[0] - max(points, 0), footing.away[1] + min(points, 0)
    if max(footing.away) > FARTHEST:
        return rough_match_equity(own, others)
    return match_equity(own, others, after_crawford=1 in footing.away)


@lru_cache(maxsize=256)
def _scale(footing: Footing) -> tuple[float, float]:
    """What an equity of 0 is worth, and what 1 more adds."""
    won, lost = _worth(footing, 1), _worth(footing, -1)
    return (won + lost) / 2, (won - lost) / 2


def _as_worth(footing: Footing, equity: float) -> float:
    middle, unit = _scale(footing)
    return middle + equity * unit


def _as_equity(footing: Footing, worth: float) -> float:
    middle, unit = _scale(footing)
    return (worth - middle) / unit
