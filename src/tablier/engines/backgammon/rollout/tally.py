"""What a rollout's trials add up to. The sums are whole numbers, so batches of any size agree."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import sqrt
from typing import NamedTuple, Self

from tablier.engines.backgammon.rollout.trial import Sample
from tablier.engines.protocol import MOST_TRIALS
from tablier.games import reading

_UNIT = 10**6
_LARGEST_SUM = 10**30
_FIGURES = len(Sample._fields)
# Of a two-sided 95% interval.
_NORMAL_QUANTILE = 1.959964
# Fewer trials have too often met none of the rare games that make most of the spread.
FEWEST_FOR_INTERVAL = 18

Rows = tuple[tuple[int, ...], ...]


class Estimate(NamedTuple):
    """The 95% confidence interval reaches `margin` to either side."""

    mean: float
    margin: float | None


@dataclass(frozen=True, slots=True)
class Tally:
    """Each trial has a game for each line. `pending` has the games so far of a trial that is not complete.

    `sums` has a row of Sample's figures for each line. `products` sums each two lines' equities multiplied.
    """

    trials: int
    sums: Rows
    products: Rows
    pending: Rows = ()

    @classmethod
    def empty(cls, lines: int) -> Self:
        return cls(0, ((0,) * _FIGURES,) * lines, ((0,) * lines,) * lines)

    @classmethod
    def read(cls, data: object, lines: int) -> Self:
        trials, sums, products, pending = reading.items(data, "a tally", 4, 4)
        return cls(
            reading.whole(trials, "the trials so far", 0, MOST_TRIALS),
            _read_rows(sums, lines, lines, _FIGURES),
            _read_rows(products, lines, lines, lines),
            _read_rows(pending, 0, lines - 1, _FIGURES),
        )

    def with_game(self, sample: Sample) -> "Tally":
        games = (*self.pending, tuple(round(figure * _UNIT) for figure in sample))
        if len(games) < len(self.sums):
            return replace(self, pending=games)
        products = [[one[0] * other[0] for other in games] for one in games]
        return Tally(self.trials + 1, _added(self.sums, games), _added(self.products, products))

    def mean(self, line: int) -> Sample:
        return Sample(*(total / self.trials / _UNIT for total in self.sums[line]))

    def equity(self, line: int) -> Estimate:
        return self._estimate(self.sums[line][0], self.products[line][line])

    def lead(self, line: int, other: int) -> Estimate:
        """Both lines had the same dice, so this is taken trial by trial."""
        squares = self.products[line][line] - 2 * self.products[line][other] + self.products[other][other]
        return self._estimate(self.sums[line][0] - self.sums[other][0], squares)

    def _estimate(self, total: int, squares: int) -> Estimate:
        trials, margin = self.trials, None
        if trials >= FEWEST_FOR_INTERVAL:
            variance = max(0, trials * squares - total**2) / (trials * (trials - 1))
            margin = _student_quantile(trials - 1) * sqrt(variance / trials) / _UNIT
        return Estimate(total / trials / _UNIT, margin)


def _student_quantile(freedom: int) -> float:
    """By Fisher's expansion, as the standard library has no t distribution.

    >>> round(_student_quantile(17), 2), round(_student_quantile(120), 3)
    (2.11, 1.98)
    """
    z = _NORMAL_QUANTILE
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def _added(rows: Rows, others: Sequence[Sequence[int]]) -> Rows:
    return tuple(tuple(map(sum, zip(*pair, strict=True))) for pair in zip(rows, others, strict=True))


def _read_rows(data: object, fewest: int, most: int, width: int) -> Rows:
    rows = (reading.items(row, "a row", width, width) for row in reading.items(data, "sums", fewest, most))
    return tuple(
        tuple(reading.whole(total, "a sum", -_LARGEST_SUM, _LARGEST_SUM) for total in row) for row in rows
    )
