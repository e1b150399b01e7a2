"""Does a set of genes have one component or two?"""

import math

import numpy as np

from coregulon.activity.multimm.batch import Batch
from coregulon.activity.multimm.vector_math import binary_entropy, logistic, project, weighted_sums
from coregulon.compiled import REORDER_SUMS, kernel

START_QUANTILES = (0.1, 0.5, 0.9)
TOLERANCE_PER_VALUE = 1e-6
MOST_ITERATIONS = 1000
# Two exactly repeated values have an unbounded likelihood, so the variance within has a floor.
LEAST_SHARE_WITHIN = 1e-6


def log_bayes_factors(batch: Batch) -> np.ndarray:
    """lnK = max log L(one normal) - max log L(two normals with one covariance), for each set.

    These are mclust's models E and EEE (Scrucca et al. 2016), fitted by EM from three splits of
    the set's mean. lnK is 0 where there are too few samples to estimate the second model.
    """
    whitened, ranks = _whiten(batch)
    levels = batch.centred.mean(axis=1)
    padding = np.arange(levels.shape[1]) >= batch.samples[:, None]
    ordered = np.sort(np.where(padding, np.inf, levels))
    places = (np.array([*START_QUANTILES, 1]) * (batch.samples[:, None] - 1)).astype(int)
    cuts = np.take_along_axis(ordered, places, axis=1)
    # A cut at the highest level would leave the upper component empty.
    cuts = np.minimum(cuts[:, :-1], np.nextafter(cuts[:, -1:], -np.inf))
    ln_k = np.zeros(len(levels))
    estimable = np.flatnonzero((ranks > 0) & (ranks < batch.samples - 1))
    _screen(estimable, whitened, batch.samples, levels, cuts, ln_k)
    return ln_k


def _whiten(batch: Batch) -> tuple[np.ndarray, np.ndarray]:
    """Give each set the identity covariance, zeroing the directions in which it does not vary."""
    variances, axes = np.linalg.eigh(batch.scatter / batch.samples[:, None, None])
    varies = variances > 1e-12 * np.maximum(variances[:, -1:], 1)
    scales = np.where(varies, variances, np.inf) ** -0.5
    whitened = (axes * scales[:, None, :]).transpose(0, 2, 1) @ batch.centred
    return whitened.astype(np.float32), varies.sum(axis=1)


@kernel(fastmath=False)
def _screen(
    chosen: np.ndarray,
    whitened: np.ndarray,
    samples: np.ndarray,
    levels: np.ndarray,
    cuts: np.ndarray,
    ln_k: np.ndarray,
) -> None:
    weights = np.empty(whitened.shape[1])
    for index in chosen:
        upper = np.empty(samples[index], np.float32)
        for cut in cuts[index]:
            for sample in range(len(upper)):
                upper[sample] = 1.0 if levels[index, sample] > cut else 0.0
            ln_k[index] = min(ln_k[index], -_climb(whitened[index], upper, weights))


@kernel(fastmath=False)
def _climb(whitened: np.ndarray, upper: np.ndarray, weights: np.ndarray) -> float:
    """Run EM from the memberships `upper`; return the log likelihood gained over one component.

    On whitened data the shared covariance is I - pi (1 - pi) d d', with d the difference of the
    means. Its determinant is `within`, and d is an eigenvector, so no matrix is ever formed.
    """
    samples = len(upper)
    entropy, gain = 0.0, -math.inf
    for _ in range(MOST_ITERATIONS):
        share = weighted_sums(whitened, upper, weights) / samples
        balance = share * (1 - share)
        if balance * samples < 1e-3:
            break
        distance = 0.0
        for gene in range(len(weights)):
            weights[gene] /= samples * balance
            distance += weights[gene] * weights[gene]
        within = max(1 - balance * distance, LEAST_SHARE_WITHIN)
        # EM's lower bound: it meets the log likelihood at convergence, and has no cancellation.
        mixing = share * math.log(share) + (1 - share) * math.log(1 - share)
        previous, gain = gain, entropy + samples * (mixing - math.log(within) / 2)
        if gain - previous < TOLERANCE_PER_VALUE * samples * len(weights):
            break
        for gene in range(len(weights)):
            weights[gene] /= within
        offset = math.log(share / (1 - share)) - (0.5 - share) * distance / within
        project(whitened, weights, offset, upper)
        entropy = _to_memberships(upper)
    return gain


@kernel(fastmath=REORDER_SUMS)
def _to_memberships(log_odds: np.ndarray) -> float:
    """Turn log odds into probabilities, in place, and return their total entropy."""
    entropy = np.float32(0)
    for sample in range(len(log_odds)):
        entropy += binary_entropy(log_odds[sample])
        log_odds[sample] = logistic(log_odds[sample])
    return np.float64(entropy)
