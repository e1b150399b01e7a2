"""Correlations as dot products."""

import numpy as np


def unit_rows(values: np.ndarray) -> np.ndarray:
    """Rows whose dot products are correlations. A constant row becomes zero."""
    centred = values - values.mean(axis=1, dtype=float, keepdims=True)
    lengths = np.where(np.ptp(values, axis=1) > 0, np.linalg.norm(centred, axis=1), np.inf)
    return centred / lengths[:, None]
