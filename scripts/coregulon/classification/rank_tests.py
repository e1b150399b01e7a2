"""Wilcoxon's and Friedman's tests. SciPy is slow to import, so it loads only when they run."""

import math
from typing import NamedTuple

import numpy as np

# Counting takes time with the cube of the non-zero differences; past this many, normal is close.
MAX_EXACT = 100


class SignedRankTest(NamedTuple):
    wins: int
    ties: int
    losses: int
    p_value: float
    p_worse: float


def wilcoxon(differences: np.ndarray, exact: bool = False) -> SignedRankTest:
    """One-sided signed-rank tests that differences are positive (`p_value`), and negative.

    Zeros are dropped, and V sums the mid-ranks of |difference| over the positive ones. Then
    z = (V - n(n + 1)/4 ∓ 1/2) / sqrt(sum(rank²) / 4), whose variance allows for ties (Wilcoxon
    1945), as in R's `wilcox.test(exact = FALSE)`. Divide differences of counts by their trials,
    as subtracting rounded accuracies would split ties. With `exact`, the p-values are the shares
    of all 2^n assignments of signs to the ranks whose V is at least, and at most, as high.
    """
    changed = differences[differences != 0]
    wins, ties = int((changed > 0).sum()), len(differences) - len(changed)
    if not len(changed):
        return SignedRankTest(0, ties, 0, 1.0, 1.0)
    ranks = mid_ranks(np.abs(changed))
    tails = _exact_tails if exact and len(changed) <= MAX_EXACT else _normal_tails
    better, worse = tails(ranks, ranks[changed > 0].sum())
    return SignedRankTest(wins, ties, len(changed) - wins, better, worse)


def mid_ranks(values: np.ndarray) -> np.ndarray:
    """Ranks from 1 along the last axis; the highest value has the highest rank."""
    from scipy.stats import rankdata

    return rankdata(values, axis=-1)


def friedman(scores: np.ndarray) -> tuple[float, float]:
    """The statistic and p-value for datasets × three or more types, not all tied."""
    from scipy.stats import friedmanchisquare

    statistic, p_value = friedmanchisquare(*scores.T)
    return float(statistic), float(p_value)


def holm(p_values: np.ndarray) -> np.ndarray:
    """Adjusted p_(i) = min(1, max over j <= i of (m - j + 1) p_(j)) (Holm 1979). NaN is no test."""
    tests = np.count_nonzero(~np.isnan(p_values))
    order = np.argsort(p_values)[:tests]
    adjusted = np.full(len(p_values), np.nan)
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(tests, 0, -1)).clip(max=1)
    return adjusted


def _normal_tails(ranks: np.ndarray, positive: float) -> tuple[float, float]:
    excess = positive - ranks.sum() / 2
    scale = math.sqrt((ranks**2).sum() / 2)
    return math.erfc((excess - 0.5) / scale) / 2, math.erfc((-excess - 0.5) / scale) / 2


def _exact_tails(ranks: np.ndarray, positive: float) -> tuple[float, float]:
    # Twice a mid-rank is a whole number.
    ways = np.zeros(int(2 * ranks.sum()) + 1)
    ways[0], reached = 1, 1
    for rank in sorted((2 * ranks).astype(int).tolist()):
        ways[rank : rank + reached] += ways[:reached]
        reached += rank
    observed, total = int(2 * positive), ways.sum()
    return min(1.0, ways[observed:].sum() / total), min(1.0, ways[: observed + 1].sum() / total)
