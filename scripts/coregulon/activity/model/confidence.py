"""Learn from the data whether each operon's genes are regulated together."""

import numpy as np

from coregulon.activity.model.model import logistic, logit, set_totals
from coregulon.activity.sets import Partition
from coregulon.correlation import unit_rows

STEPS = 100
FEWEST_SAMPLES = 4  # that Fisher's transformation allows
QUADRATURE_POINTS = 20
LEAST_SHAPE = 2.0  # so that no true operon has a correlation of 0
TINY = 1e-30


def learn_confidence(values: np.ndarray, sets: Partition) -> np.ndarray:
    """Each set's posterior confidence, from the mean correlation r between its genes.

    For unrelated genes, r is distributed as among genes drawn at random from the matrix. A true
    operon's correlation is Beta(shape, 1). EM learns the shape, and how far the annotation holds.
    A set with under two genes that vary has no r, and keeps the confidence that it was given.
    """
    directions = unit_rows(values)
    correlation, sizes = _mean_correlations(directions, sets)
    testable, confidence = sizes > 1, np.array(sets.confidence, float)
    if values.shape[1] >= FEWEST_SAMPLES and testable.any():
        correlation = correlation[testable]
        mean, variance = _by_chance(directions[directions.any(axis=1)], sizes[testable])
        unrelated = -((correlation - mean) ** 2 / variance + np.log(2 * np.pi * variance)) / 2
        pairs = (sizes * (sizes - 1) / 2)[testable]
        true, weights = _true_correlations(correlation, pairs * (values.shape[1] - 3))
        confidence[testable] = _posterior(true, weights, unrelated, confidence[testable])
    return confidence


def mean_correlations(values: np.ndarray, sets: Partition) -> np.ndarray:
    """Each set's r, which is NaN if under two of its genes vary."""
    return _mean_correlations(unit_rows(values), sets)[0]


def _mean_correlations(directions: np.ndarray, sets: Partition) -> tuple[np.ndarray, np.ndarray]:
    sizes = np.bincount(sets.set_of_gene, directions.any(axis=1))
    squares = (set_totals(directions, sets.set_of_gene) ** 2).sum(axis=1)
    return (squares - sizes) / np.where(sizes > 1, sizes * (sizes - 1), np.nan), sizes


def _by_chance(directions: np.ndarray, sizes: np.ndarray) -> tuple[float, np.ndarray]:
    """The mean and variance of r for random sets of these sizes (Hoeffding 1948).

    One imaginary pair for each gene, independent but for noise, serves a matrix of few genes.
    """
    genes, samples = directions.shape
    gene_means = (directions @ directions.sum(axis=0) - 1) / genes
    # Both Gram matrices have the same sum of squares.
    shorter = directions.astype(np.float32) if genes < samples else directions.T.astype(np.float32)
    squares = np.square(shorter @ shorter.T).sum(dtype=float) - genes + genes / (samples - 1)
    pair_variance = squares / genes**2 - gene_means.mean() ** 2
    variance = 2 * pair_variance + 4 * (sizes - 2) * gene_means.var()
    return gene_means.mean(), variance / (sizes * (sizes - 1))


def _true_correlations(
    correlation: np.ndarray, precision: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Points t and weights w, sets × points: if t has density f on 0..1, r has density sum(w f(t)).

    This is Gauss-Hermite quadrature for Fisher's atanh(r) ~ N(atanh(t), 1 / precision).
    """
    nodes, weights = np.polynomial.hermite_e.hermegauss(QUADRATURE_POINTS)
    seen = np.clip(correlation, -1 + 1e-9, 1 - 1e-9)[:, None]
    true = np.tanh(np.arctanh(seen) + nodes / np.sqrt(precision)[:, None])
    return np.maximum(true, TINY), weights / weights.sum() * (1 - true**2) / (1 - seen**2)


def _posterior(
    true: np.ndarray, weights: np.ndarray, unrelated: np.ndarray, given: np.ndarray
) -> np.ndarray:
    """The prior is given × P(true | annotated) + (1 - given) × P(true | not annotated)."""
    claims, log_true = np.array([given, 1 - given]), np.log(true)
    imagined = np.array([3 / 4, 1 / 4])  # one more operon for each claim, which leans its way
    rates, shape = imagined, LEAST_SHAPE
    for _ in range(STEPS):
        prior = rates @ claims
        densities = weights * shape * np.maximum(np.exp((shape - 1) * log_true), TINY)
        related = densities.sum(axis=1)
        learned = logistic(logit(prior) + np.log(related) - unrelated)
        right = rates * (claims @ (learned / prior))
        wrong = (1 - rates) * (claims @ ((1 - learned) / (1 - prior)))
        rates = (right + imagined) / (right + wrong + 1)
        mean_logs = (densities * log_true).sum(axis=1) / related
        shape = max((learned.sum() + 1) / (1 / LEAST_SHAPE - learned @ mean_logs), LEAST_SHAPE)
    return learned
