"""Precision weights for counts (samples × genes), as in limma's voom (Law et al. 2014)."""

import numpy as np

from coregulon.contrasts.linear_model import Design, fit_linear

SPAN = 0.5
ROBUST_PASSES = 3


def log_cpm(counts: np.ndarray, library_sizes: np.ndarray) -> np.ndarray:
    return np.log2((counts + 0.5) / (library_sizes + 1) * 1e6)


def precision_weights(values: np.ndarray, library_sizes: np.ndarray, design: Design) -> np.ndarray:
    """For `log_cpm` values: the inverse of the variance that each one's fitted count predicts."""
    fit, millions = fit_linear(values, design), np.log2((library_sizes + 1) / 1e6)
    curve = lowess(values.mean(axis=0) + millions.mean(), fit.variance**0.25)
    # The floor matters only where replicates are copies of each other.
    root = np.maximum(np.interp(fit.fitted + millions, *curve), 1e-3)
    return 1 / np.square(np.square(root))


def lowess(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Cleveland's (1979) robust local lines, at the points where R's `lowess` fits them."""
    order = np.argsort(x)
    x, y = x[order], y[order]
    anchors, size = _anchors(x), min(max(int(SPAN * len(x) + 1e-7), 2), len(x))
    # Each anchor's nearest points are a run of the sorted ones, and the farthest has no weight.
    starts = np.searchsorted((x[:-size] + x[size:]) / 2, anchors)
    reach = np.maximum(anchors - x[starts], x[starts + size - 1] - anchors)
    distance = np.abs(x - anchors[:, None]) / np.maximum(reach, 1e-300)[:, None]
    nearness, trust = _tapered(distance, 3), np.ones(len(x))
    centred, at = x - x.mean(), anchors - x.mean()
    terms = np.column_stack([np.ones(len(x)), centred, y, centred * centred, centred * y])
    for _ in range(1 + ROBUST_PASSES):
        total, *sums = (nearness @ (terms * trust[:, None])).T
        mean_x, mean_y, mean_xx, mean_xy = sums / np.maximum(total, 1e-300)
        spread = mean_xx - mean_x**2
        spread[spread <= (0.001 * np.ptp(x)) ** 2] = np.inf
        line = mean_y + (at - mean_x) * (mean_xy - mean_x * mean_y) / spread
        smooth = np.where(total > 0, line, np.interp(anchors, x, y))
        errors = np.abs(y - np.interp(x, anchors, smooth))
        if (limit := 6 * np.median(errors)) <= 1e-7 * errors.mean():
            break
        trust = _tapered(errors / limit, 2)
    return anchors, smooth


def _anchors(x: np.ndarray) -> np.ndarray:
    """From the lowest value to the highest, in steps of up to a hundredth of their range."""
    distinct, step, places = np.unique(x), 0.01 * np.ptp(x), [0]
    while (last := places[-1]) < len(distinct) - 1:
        farthest = int(np.searchsorted(distinct, distinct[last] + step, "right")) - 1
        places.append(max(farthest, last + 1))
    return distinct[places]


def _tapered(distance: np.ndarray, power: int) -> np.ndarray:
    """(1 − dᵖ)ᵖ, which R takes as exactly 1 and 0 within a thousandth of either end."""
    weights, between = (distance <= 0.001).astype(float), (distance > 0.001) & (distance <= 0.999)
    weights[between] = (1 - distance[between] ** power) ** power
    return weights
