"""What judges a backgammon position. Levels, hints and reviews know evaluators only through this."""

from collections.abc import Iterable, Sequence
from math import fsum
from typing import NamedTuple, Protocol

from tablier.engines.backgammon.footing import Footing
from tablier.games.backgammon.position import OFF, ROLLS, Position, has_stragglers


class Chances(NamedTuple):
    """One player's prospects with no cube. Wins include gammons, and gammons include backgammons."""

    win: float
    win_gammon: float
    win_backgammon: float
    lose_gammon: float
    lose_backgammon: float

    @classmethod
    def of_win(cls, points: int) -> "Chances":
        return cls(1.0, float(points >= 2), float(points >= 3), 0.0, 0.0)

    @property
    def equity(self) -> float:
        """The points that the player can expect.

        >>> Chances(0.75, 0.25, 0.0, 0.125, 0.0).equity
        0.625
        """
        extra = self.win_gammon + self.win_backgammon - self.lose_gammon - self.lose_backgammon
        return 2 * self.win - 1 + extra

    def swapped(self) -> "Chances":
        """The other player's prospects."""
        return Chances(
            1 - self.win, self.lose_gammon, self.lose_backgammon, self.win_gammon, self.win_backgammon
        )


class Outlook(NamedTuple):
    """One player's chances, and their equity with the cube and the score."""

    chances: Chances
    equity: float


class Reached(NamedTuple):
    """Where a play ends, and the mover's chances there."""

    result: Position
    chances: Chances


def mean_chances(each_roll: Iterable[Chances]) -> Chances:
    return Chances(*map(over_rolls, zip(*each_roll, strict=True)))


def over_rolls(values: Iterable[float]) -> float:
    """The mean of a value for each of `ROLLS`."""
    return fsum(share * value for (_, share), value in zip(ROLLS, values, strict=True))


def possible(result: Position, guess: Chances) -> Chances:
    """A guess at the chances after a play, without the outcomes that the rules exclude."""
    if result.points_won:
        return Chances.of_win(result.points_won)
    win_gammon = 0.0 if result.opponent[OFF] else min(guess.win_gammon, guess.win)
    lose_gammon = 0.0 if result.mover[OFF] else min(guess.lose_gammon, 1 - guess.win)
    # With contact, a checker can still be sent back.
    can_win_three, can_lose_three = (not result.is_race or has_stragglers(side) for side in result.swapped())
    return Chances(
        guess.win,
        win_gammon,
        min(guess.win_backgammon, win_gammon) * can_win_three,
        lose_gammon,
        min(guess.lose_backgammon, lose_gammon) * can_lose_three,
    )


class Stage(NamedTuple):
    """Look again, at `depth`, at the `most` best plays that are within `margin` equity of the leader."""

    depth: int
    most: int
    margin: float


class Evaluator(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def weakened(self) -> bool:
        """This is the stand-in for hosts that lack the strong evaluator."""

    @property
    def stages(self) -> Sequence[Stage]:
        """The deeper looks that are worth their time during a game."""

    @property
    def tie_break(self) -> Stage | None:
        """A look so costly that it is kept for when the last stage has only just changed the leader."""

    @property
    def race_error(self) -> float | None:
        """The equity by which it can misjudge plays in a race, if that is enough to make it dawdle."""

    def chances(self, before: Position, results: Sequence[Position], depth: int) -> list[Chances]:
        """The mover's chances after each play from `before`, looking `depth` rolls ahead.

        Each depth has its own bias, so equities compare only within one depth.
        """

    def equity_before_roll(self, position: Position) -> float:
        """The mean, over all rolls, of the best play's equity at depth 0."""

    def outlooks(
        self, before: Position, results: Sequence[Position], depth: int, footing: Footing
    ) -> list[Outlook]:
        """As `chances`, with the cube and the score. The opponent may double before rolling."""

    def best_results(self, position: Position, footing: Footing) -> list[Reached]:
        """For each of `ROLLS`, the play that looks best at a glance at this score."""

    def rolls_to_follow(self, position: Position) -> int:
        """After how many of `ROLLS` a cube decision has time to look at the replies."""
