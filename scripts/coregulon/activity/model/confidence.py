"""Learn from the data whether each operon's genes are regulated together."""

import numpy as np

from coregulon.activity.model.convergence import Convergence, iterate
from coregulon.activity.model.odds import logistic, logit
from coregulon.activity.model.quantiles import medians
from coregulon.activity.sets import Partition, set_totals
from coregulon.correlation import unit_rows

TOLERANCE = 1e-4
REPLICATE_SPREAD = 0.1  # in units of level: what a gene varies with no cause
CHANCE = 3  # standard errors
FEWEST_SAMPLES = 4  # that Fisher's transformation allows
QUADRATURE_POINTS = 20
LEAST_SHAPE = 2.0  # so that no true operon has a correlation of 0
TINY = 1e-30


def learn_confidence(
    levels: np.ndarray, noise: np.ndarray, sets: Partition
) -> tuple[np.ndarray, Convergence]:
    """Each set's posterior confidence, from the mean correlation r between its genes.

    For unrelated genes, r is distributed as among genes drawn at random from the matrix. A true
    operon's correlation is Beta(shape, 1). EM learns the shape, and how far the annotation holds.
    A set keeps the confidence that it was given, so far as the samples are few or its genes
    vary no more than noise.
    """
    values = _without_gaps(levels)
    directions, samples = unit_rows(values), values.shape[1]
    correlation, sizes = _mean_correlations(directions, sets)
    testable, confidence = sizes > 1, np.array(sets.confidence, float)
    if samples < FEWEST_SAMPLES or not testable.any():
        return confidence, Convergence(0, True)
    correlation, given = correlation[testable], confidence[testable]
    mean, variance = _by_chance(directions[directions.any(axis=1)], sizes[testable])
    unrelated = -((correlation - mean) ** 2 / variance + np.log(2 * np.pi * variance)) / 2
    pairs = (sizes * (sizes - 1) / 2)[testable]
    true, weights = _true_correlations(correlation, pairs * (samples - 3))
    telling = _beyond_noise(values, noise, sets)[testable] * (samples - 3) / samples
    learned, convergence = _posterior(true, weights, unrelated, given, telling)
    confidence[testable] = given + telling * (learned - given)
    return confidence, convergence


def mean_correlations(values: np.ndarray, sets: Partition) -> np.ndarray:
    """Each set's r, which is NaN if under two of its genes vary."""
    return _mean_correlations(unit_rows(_without_gaps(values)), sets)[0]


def _without_gaps(values: np.ndarray) -> np.ndarray:
    values = values[:, ~np.isnan(values).all(axis=0)]
    return np.where(np.isnan(values), np.nan_to_num(medians(values))[:, None], values)


def _beyond_noise(values: np.ndarray, noise: np.ndarray, sets: Partition) -> np.ndarray:
    """From 0, if noise and chance explain a set's variance, to 1 if it is far beyond them."""
    margin = 1 + CHANCE * np.sqrt(2 / (values.shape[1] - 1))
    explained = margin * (noise + REPLICATE_SPREAD**2)
    variances = np.bincount(sets.set_of_gene, values.var(axis=1, ddof=1))
    explained = np.bincount(sets.set_of_gene, explained)
    return 1 - (explained / np.maximum(variances, explained)) ** 2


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
    true: np.ndarray,
    weights: np.ndarray,
    unrelated: np.ndarray,
    given: np.ndarray,
    telling: np.ndarray,
) -> tuple[np.ndarray, Convergence]:
    """The prior is given × P(true | annotated) + (1 - given) × P(true | not annotated)."""
    claims, log_true = np.array([given, 1 - given]), np.log(true)
    imagined = np.array([3 / 4, 1 / 4])  # one more operon for each claim, which leans its way

    def expect(rates: np.ndarray, shape: float) -> tuple[np.ndarray, np.ndarray]:
        densities = weights * shape * np.maximum(np.exp((shape - 1) * log_true), TINY)
        related = densities.sum(axis=1)
        learned = logistic(logit(rates @ claims) + np.log(related) - unrelated)
        return learned, (densities * log_true).sum(axis=1) / related

    def step(parameters: np.ndarray) -> np.ndarray:
        rates, prior = parameters[:2], parameters[:2] @ claims
        learned, mean_logs = expect(rates, parameters[2])
        true_sets, false_sets = telling * learned, telling * (1 - learned)
        right = rates * (claims @ (true_sets / prior))
        wrong = (1 - rates) * (claims @ (false_sets / (1 - prior)))
        shape = (true_sets.sum() + 1) / (1 / LEAST_SHAPE - true_sets @ mean_logs)
        return np.append((right + imagined) / (right + wrong + 1), max(shape, LEAST_SHAPE))

    parameters, convergence = iterate(step, np.append(imagined, LEAST_SHAPE), TOLERANCE)
    return expect(parameters[:2], parameters[2])[0], convergence
