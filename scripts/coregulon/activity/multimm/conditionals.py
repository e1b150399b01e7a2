"""The steps of one Gibbs sweep: each unknown's distribution given all the others.

Values are centred. `count` and `sums` are the active samples' number and their sum for each gene,
and `spread` is the squared gap between the prior means.
"""

import math

import numpy as np

from coregulon.activity.multimm.vector_math import logistic, project
from coregulon.compiled import REORDER_SUMS, kernel

REFILL = 3


@kernel(fastmath=False)
def refill(states: np.ndarray) -> None:
    """Move a few random samples into the empty component, without emptying the other."""
    full, wanted = states[0], min(REFILL, len(states) - 1)
    while wanted > 0:
        sample = int(np.random.random() * len(states))
        if states[sample] == full:
            states[sample] = 1 - full
            wanted -= 1


@kernel(fastmath=False)
def draw_means(
    precision: np.ndarray,
    priors: np.ndarray,
    spread: float,
    samples: int,
    count: float,
    sums: np.ndarray,
    factor: np.ndarray,
    means: np.ndarray,
) -> float:
    """Draw both means, and relabel so that the active one is higher. Returns the active count."""
    genes, prior_precision = len(sums), 1 / (3 * spread)
    rise = 0.0
    for component in range(2):
        sign, members = (1.0, count) if component else (-1.0, samples - count)
        cholesky(precision, members, prior_precision, prior_precision, factor)
        for row in range(genes):
            value = prior_precision * priors[component, row]
            for column in range(genes):
                value += sign * precision[row, column] * sums[column]
            for column in range(row):
                value -= factor[row, column] * means[component, column]
            means[component, row] = value * factor[row, row]
        for row in range(genes - 1, -1, -1):
            value = means[component, row] + np.random.standard_normal()
            for later in range(row + 1, genes):
                value -= factor[later, row] * means[component, later]
            means[component, row] = value * factor[row, row]
            rise += sign * means[component, row]
    if rise >= 0:
        return count
    for row in range(genes):
        means[0, row], means[1, row] = means[1, row], means[0, row]
        sums[row] = -sums[row]
    return samples - count


@kernel(fastmath=False)
def posterior_scale(
    scatter: np.ndarray,
    spread: float,
    samples: int,
    count: float,
    sums: np.ndarray,
    means: np.ndarray,
    scale: np.ndarray,
) -> None:
    """The prior's scale plus the scatter of each sample about its component's mean."""
    for row in range(len(sums)):
        for column in range(row + 1):
            scale[row, column] = scale[column, row] = (
                scatter[row, column]
                + (samples - count) * means[0, row] * means[0, column]
                + count * means[1, row] * means[1, column]
                - sums[row] * (means[1, column] - means[0, column])
                - sums[column] * (means[1, row] - means[0, row])
            )
        scale[row, row] = spread + max(scale[row, row], 0.0)


@kernel(fastmath=False)
def cholesky(
    matrix: np.ndarray, times: float, ridge: float, least: float, factor: np.ndarray
) -> None:
    """The lower factor of times * matrix + ridge * I, with its diagonal stored as reciprocals.

    The prior keeps each pivot above `least`; the floor only undoes rounding.
    """
    for column in range(len(matrix)):
        for row in range(column, len(matrix)):
            value = times * matrix[row, column]
            for earlier in range(column):
                value -= factor[row, earlier] * factor[column, earlier]
            if row == column:
                factor[row, row] = 1 / math.sqrt(max(value + ridge, least))
            else:
                factor[row, column] = value * factor[column, column]


@kernel(fastmath=False)
def draw_precision(factor: np.ndarray, freedom: float, precision: np.ndarray) -> None:
    """Draw from Wishart(freedom, inverse of L L'), L being `factor`, which is overwritten.

    Bartlett's decomposition: B B', where L' B = A and A is a random upper triangle.
    """
    genes = len(factor)
    # B takes the upper triangle and the diagonal; later columns go first, as they read L's.
    for column in range(genes - 1, -1, -1):
        chi_square = 2 * np.random.standard_gamma((freedom - (genes - 1 - column)) / 2)
        factor[column, column] *= math.sqrt(chi_square)
        for row in range(column - 1, -1, -1):
            value = np.random.standard_normal()
            for later in range(row + 1, column + 1):
                value -= factor[later, row] * factor[later, column]
            factor[row, column] = value * factor[row, row]
    for row in range(genes):
        for column in range(row + 1):
            value = 0.0
            for later in range(row, genes):
                value += factor[row, later] * factor[column, later]
            precision[row, column] = precision[column, row] = value


@kernel(fastmath=False)
def state_log_odds(
    values: np.ndarray,
    means: np.ndarray,
    precision: np.ndarray,
    share: float,
    weights: np.ndarray,
    result: np.ndarray,
) -> None:
    """With one covariance, the log odds of being active are linear in the values."""
    offset = math.log(share / (1 - share))
    for row in range(len(weights)):
        weight = 0.0
        for column in range(len(weights)):
            weight += precision[row, column] * (means[1, column] - means[0, column])
        weights[row] = weight
        offset -= weight * (means[0, row] + means[1, row]) / 2
    project(values, weights, offset, result)


@kernel(fastmath=REORDER_SUMS)
def draw_states(
    log_odds: np.ndarray, noise: np.ndarray, weight: np.float32, activity: np.ndarray
) -> None:
    """Replace log odds by drawn states, and add `weight` times the probabilities to `activity`."""
    for sample in range(len(log_odds)):
        chance = logistic(log_odds[sample])
        activity[sample] += weight * chance
        uniform = np.float32(noise[sample]) * np.float32(2.0**-32) + np.float32(0.5)
        log_odds[sample] = np.float32(1) if uniform < chance else np.float32(0)
