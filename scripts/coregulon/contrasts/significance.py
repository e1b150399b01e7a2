"""P-values and q-values, for arrays with a row for each contrast."""

import numpy as np
from scipy.special import stdtr


def two_sided(t: np.ndarray, df: float | np.ndarray) -> np.ndarray:
    return 2 * stdtr(df, -np.abs(t))


def q_values(p: np.ndarray) -> np.ndarray:
    """Benjamini and Hochberg's (1995), within each row. A blank counts as no test."""
    order, tests = np.argsort(p, axis=1), np.isfinite(p).sum(axis=1, keepdims=True)
    scaled = np.take_along_axis(p, order, 1) * tests / np.arange(1, p.shape[1] + 1)
    q = np.empty_like(p)
    np.put_along_axis(q, order, np.fmin.accumulate(scaled[:, ::-1], axis=1)[:, ::-1], 1)
    return q
