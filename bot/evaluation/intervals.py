"""A figure with its 95% interval."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.stats import binomtest

RESAMPLES, BATCH = 2000, 100


@dataclass(frozen=True)
class Interval:
    value: float
    low: float | None = None  # values that are all alike say nothing of the spread
    high: float | None = None


def share(hits: int, n: int) -> Interval:
    """In per cent, with Wilson's interval."""
    low, high = binomtest(hits, n).proportion_ci(method="wilson")
    return Interval(100 * hits / n, 100 * float(low), 100 * float(high))


def mean(values: Sequence[float]) -> Interval:
    """A percentile bootstrap. It is seeded, and the order of the values makes no difference."""
    data, random = np.sort(values), np.random.default_rng(0)
    if data[0] == data[-1]:
        return Interval(float(data[0]))
    means = [random.choice(data, (BATCH, len(data))).mean(axis=1) for _ in range(RESAMPLES // BATCH)]
    low, high = np.percentile(means, [2.5, 97.5]).tolist()
    return Interval(float(data.mean()), low, high)


def difference(values: Sequence[float], baseline: Sequence[float]) -> Interval:
    """Paired: a case is resampled with both of its values."""
    return mean([value - base for value, base in zip(values, baseline, strict=True)])
