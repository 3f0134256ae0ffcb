"""The statistics that benchmarks report."""

from collections.abc import Sequence
from math import ceil
from statistics import fmean, stdev


def percentile(values: Sequence[float], share: float) -> float:
    """The least value that `share` of the values do not exceed."""
    return sorted(values)[ceil(share * len(values)) - 1]


def with_interval(values: Sequence[float], digits: int = 2) -> str:
    """The mean and its 95% confidence interval, for independent values."""
    return f"{fmean(values):.{digits}f} ± {1.96 * stdev(values) / len(values) ** 0.5:.{digits}f}"


def with_clustered_interval(groups: Sequence[Sequence[float]], digits: int = 2) -> str:
    """The same where only the groups are independent, as the moves of one game are not."""
    count = sum(map(len, groups))
    mean = sum(map(sum, groups)) / count
    spread = sum((sum(group) - mean * len(group)) ** 2 for group in groups) * len(groups) / (len(groups) - 1)
    return f"{mean:.{digits}f} ± {1.96 * spread**0.5 / count:.{digits}f}"
