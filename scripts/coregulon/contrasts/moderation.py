"""Empirical Bayes variances, as in limma's eBayes (Smyth 2004; the trend, Law et al. 2014)."""

from typing import NamedTuple

import numpy as np
from scipy.special import digamma, zeta


class Moderated(NamedTuple):
    variance: np.ndarray
    prior: np.ndarray  # what the other rows alone would predict
    df: float


def moderate(
    variance: np.ndarray, df: int, covariate: np.ndarray | None = None, most_df: float = np.inf
) -> Moderated:
    """Shrink variances with `df` degrees of freedom each toward their trend in `covariate`.

    The trend counts for as many degrees of freedom as it earns, up to `most_df`.
    """
    if len(variance) < 2:
        return Moderated(variance, variance, df)
    floored = np.maximum(variance, 1e-5 * (np.median(variance) or 1))
    logs = np.log(floored) - digamma(df / 2) + np.log(df / 2)
    basis = np.ones((len(logs), 1)) if covariate is None else _natural_spline(covariate)
    coefficients, _, rank, _ = np.linalg.lstsq(basis, logs)
    trend = basis @ coefficients
    excess = np.square(logs - trend).sum() / (len(logs) - rank) - zeta(2, df / 2)
    if excess > 0:
        prior_df = 2 * _inverse_trigamma(excess)
        prior = np.exp(trend + digamma(prior_df / 2) - np.log(prior_df / 2))
    else:  # the rows differ no more than chance makes them
        prior_df = np.inf
        prior = np.exp(trend) if basis.shape[1] > 1 else np.full(len(logs), floored.mean())
    total = df + min(prior_df, most_df)
    return Moderated(prior + (variance - prior) * df / total, prior, min(total, df * len(logs)))


def _natural_spline(covariate: np.ndarray) -> np.ndarray:
    """A basis of up to four columns, with its knots at evenly spaced quantiles."""
    ordered, count = np.sort(covariate), len(covariate)
    distinct = 1 + int(np.count_nonzero(np.diff(ordered)))
    columns = min(1 + (count >= 3) + (count >= 6) + (count >= 30), distinct)
    if columns < 2:
        return np.ones((count, 1))
    knots = np.unique(np.interp(np.linspace(0, count - 1, columns), np.arange(count), ordered))
    lowest, width = ordered[0], ordered[-1] - ordered[0]
    x, knots = (covariate - lowest) / width, (knots[:-1, None] - lowest) / width
    beyond = np.maximum(x - knots, 0)
    cubes = beyond * beyond * beyond / (1 - knots)
    return np.vstack([np.ones(count), x, cubes[:-1] - cubes[-1]]).T


def _inverse_trigamma(value: float) -> float:
    """Newton's method on the reciprocal, which is nearly linear."""
    root = 0.5 + 1 / value
    for _ in range(50):
        trigamma = zeta(2, root)
        step = trigamma * (trigamma / value - 1) / (2 * zeta(3, root))
        root += step
        if abs(step) < 1e-10 * root:
            break
    return root
