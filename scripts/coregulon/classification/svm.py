"""The soft-margin support vector machine, solved on a kernel matrix."""

import numpy as np

from coregulon.classification.newton import optimise_free
from coregulon.compiled import kernel

COST = 1.0
# The largest violation of the optimality conditions; LIBSVM stops at 1e-3.
TOLERANCE = 1e-5
MAX_STEPS = 1_000_000
# A coefficient this near its bound is on it: otherwise rounding would decide the intercept.
ON_BOUND = 1e-13
# Identical samples have no curvature between them, so their step runs to a bound.
MIN_CURVATURE = 1e-12
# With fewer samples, neither a warm start nor a Newton step pays.
MANY_SAMPLES = 32


@kernel()
def solve(gram: np.ndarray, signs: np.ndarray, coefficients: np.ndarray) -> np.ndarray:
    """Every sample's decision value. `signs` is +1 or -1 by class, or 0 for a held-out sample.

    Maximises sum(b_i y_i) - sum(b_i b_j K_ij) / 2 subject to sum(b_i) = 0 and b_i between 0 and
    C y_i, by sequential minimal optimisation with second-order choice of the pair (Fan, Chen and
    Lin 2005, JMLR 6:1889). A sign of 0 pins b_i to 0, so that sample takes no part in the fit.
    `coefficients` holds the b of the fold before, or zeros, and is overwritten.
    """
    size = len(signs)
    scratch = np.empty((6, size))
    residual, room_up, room_down, diagonal = scratch[0], scratch[1], scratch[2], scratch[3]
    steps, gains = scratch[4], scratch[5]
    for sample in range(size):
        residual[sample] = signs[sample]
        room_up[sample] = COST if signs[sample] > 0 else 0.0
        room_down[sample] = COST if signs[sample] < 0 else 0.0
        diagonal[sample] = gram[sample, sample]
    if size >= MANY_SAMPLES:
        _start_from(coefficients, gram, residual, room_up, room_down)

    # The searches use selects and not branches, which the processor would keep mispredicting.
    highest = lowest = 0.0
    newton_at = size if size >= MANY_SAMPLES else -1
    for done in range(MAX_STEPS):
        if done == newton_at:
            free = np.flatnonzero((room_up > ON_BOUND) & (room_down > ON_BOUND))
            cost = len(free) ** 3 // (20 * size)  # in steps of the other kind
            if done >= cost:
                optimise_free(gram, free, residual, room_up, room_down)
            newton_at += size + cost
        rising, highest, lowest = 0, -np.inf, np.inf
        for sample in range(size):
            high = residual[sample] + (0.0 if room_up[sample] > ON_BOUND else -np.inf)
            low = residual[sample] + (0.0 if room_down[sample] > ON_BOUND else np.inf)
            rising += (sample - rising) * (high > highest)
            highest = high if high > highest else highest
            lowest = low if low < lowest else lowest
        if highest - lowest < TOLERANCE:
            break

        for sample in range(size):
            slope = highest - residual[sample]
            curvature = diagonal[rising] + diagonal[sample] - 2 * gram[rising, sample]
            steps[sample] = slope / (curvature if curvature > MIN_CURVATURE else MIN_CURVATURE)
            gains[sample] = abs(slope) * steps[sample] * (room_down[sample] > ON_BOUND)
        falling, best_gain = 0, 0.0
        for sample in range(size):
            gain = gains[sample]
            falling += (sample - falling) * (gain > best_gain)
            best_gain = gain if gain > best_gain else best_gain

        step = min(steps[falling], room_up[rising], room_down[falling])
        room_up[rising] -= step
        room_down[rising] += step
        room_up[falling] += step
        room_down[falling] -= step
        for sample in range(size):
            residual[sample] -= step * (gram[rising, sample] - gram[falling, sample])

    # Where no sample lies on the margin, a range of intercepts is optimal; LIBSVM takes its middle.
    intercept = (highest + lowest) / 2
    for sample in range(size):
        residual[sample] = signs[sample] - residual[sample] + intercept
        coefficients[sample] = room_down[sample] - (COST if signs[sample] < 0 else 0.0)
    return residual


@kernel()
def _start_from(
    coefficients: np.ndarray,
    gram: np.ndarray,
    residual: np.ndarray,
    room_up: np.ndarray,
    room_down: np.ndarray,
) -> None:
    """The held-out samples' coefficients go to 0, and the other class's shrink to match."""
    start = np.minimum(np.maximum(coefficients, -room_down), room_up)
    excess = start.sum()
    for sample in range(len(start)):
        if start[sample] * excess > 0:
            taken = min(abs(start[sample]), abs(excess)) * np.sign(excess)
            start[sample], excess = start[sample] - taken, excess - taken
        room_up[sample] -= start[sample]
        room_down[sample] += start[sample]
        for other in range(len(start) if start[sample] else 0):
            residual[other] -= start[sample] * gram[sample, other]
