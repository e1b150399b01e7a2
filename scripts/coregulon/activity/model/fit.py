"""Fit the model by expectation-maximisation, from a fixed start and with no random step.

Each gene is fitted twice, alone and together with its set. Arrays here hold both fits: first a row
for each gene alone, then a row for each gene in its set.
"""

import numpy as np

from coregulon.activity.model.confidence import learn_confidence
from coregulon.activity.model.expectation import Mixtures, Sums, expect
from coregulon.activity.model.levels import cut_and_slope, graded_share
from coregulon.activity.model.likelihoods import (
    bounds,
    coexpression,
    highest_value,
    like_operon_mates,
    low_variance,
)
from coregulon.activity.model.model import Genome, Model, Modes, set_totals
from coregulon.activity.model.neighbours import find_neighbours
from coregulon.activity.model.population import (
    KINDS,
    START,
    Reading,
    learn_population,
    read_modes,
)
from coregulon.activity.sets import Partition
from coregulon.errors import InputError

STEPS = 100
SETTLING_STEPS = 20
# As a share of the whole matrix's variance. It keeps a constant gene's density finite.
LEAST_VARIANCE = 1e-6


def fit_model(values: np.ndarray, sets: Partition, threads: int = 1) -> Model:
    """Fit genes × samples of log2 values, with none missing."""
    values = np.ascontiguousarray(values, float)
    if np.ptp(values) == 0:
        raise InputError(
            "Every value is the same, so on cannot be told from off. Check the matrix."
        )
    mean, spread = float(values.mean()), float(values.std())
    values = ((values - mean) / spread).astype(np.float32)
    confidence = learn_confidence(values, sets)[sets.set_of_gene]
    genes, samples = values.shape
    mixtures = _start(values, sets.set_of_gene)
    widest = np.tile(_borrow(samples * values.var(axis=1, dtype=float), np.full(genes, samples)), 2)
    weights = np.concatenate([1 - confidence, confidence])
    population, outlier_share = START, 1 / (samples + 2)
    kinds = np.zeros((len(KINDS), 2 * genes))
    for _ in range(STEPS):
        sums = expect(values, mixtures, outlier_share, threads)
        filled = sums.counts[1] / np.maximum(sums.counts.sum(axis=0), np.finfo(float).tiny)
        prior = like_operon_mates(kinds, mixtures.sets)
        reading = read_modes(
            population,
            prior,
            filled,
            (sums.first + sums.counts * mixtures.means) / mixtures.variance,
            sums.counts / mixtures.variance,
        )
        kinds = reading.kinds
        population = learn_population(reading, filled, weights)
        mixtures = _maximise(mixtures, sums, reading, widest, samples)
        outliers = max(values.size - (weights * sums.counts).sum(), 0)
        outlier_share = (outliers + 1) / (values.size + 2)

    # These come last: inside EM they would pull the off and on levels away from their meaning.
    likelihood = kinds / prior * bounds(population, reading.means)
    likelihood *= low_variance(widest, kinds, weights)
    highest = values.max(axis=1).astype(float)
    likelihood *= highest_value(population, mixtures, np.tile(highest, 2))
    neighbours = find_neighbours(values, sets.set_of_gene, threads)
    for _ in range(SETTLING_STEPS):
        context = like_operon_mates(kinds, mixtures.sets) * coexpression(neighbours, kinds, weights)
        kinds = likelihood * context
        kinds /= kinds.sum(axis=0)

    off_level, on_level = mean + spread * population.levels
    level_spread = spread * np.sqrt(population.variance)
    genome = Genome(mean, spread, off_level, on_level, level_spread, outlier_share)

    def modes(rows: slice) -> Modes:
        means, on = mean + spread * mixtures.means.T[rows], np.minimum(kinds.T[rows] @ KINDS, 1)
        variance = spread**2 * mixtures.variance[rows]
        noise = float(np.median(variance))
        cut, slope = cut_and_slope(genome, means[:, 0], on[:, 0], mean + spread * highest, noise)
        graded = graded_share(variance, noise, samples)
        return Modes(means, on, np.sqrt(variance), mixtures.high_share[rows], cut, slope, graded)

    alone, together = modes(slice(genes)), modes(slice(genes, None))
    return Model(genome, alone, together, sets.set_of_gene, confidence)


def _start(values: np.ndarray, set_of_gene: np.ndarray) -> Mixtures:
    """Start from the best split of each gene's values, and of each set's totals."""
    genes, samples = values.shape
    centres = values.mean(axis=1, dtype=float, keepdims=True)
    centred = values - centres
    splits = upper_part(centred), upper_part(set_totals(centred, set_of_gene))[set_of_gene]
    above = np.concatenate([high.sum(axis=1) for high in splits])
    excess = np.concatenate([(centred * high).sum(axis=1) for high in splits])
    counts = np.array([samples - above, above])
    offsets = np.array([-excess, excess]) / np.maximum(counts, 1)
    squares = np.tile((centred**2).sum(axis=1), 2) - (counts * offsets**2).sum(axis=0)
    return Mixtures(
        np.concatenate([np.arange(genes), genes + set_of_gene]),
        np.tile(centres.T, 2) + offsets,
        _borrow(squares, counts.sum(axis=0)),
        (above + 1) / (samples + 2),
    )


def upper_part(centred: np.ndarray) -> np.ndarray:
    """Cut each row, whose mean is 0, where the two parts' sum of squares is least (Otsu 1979).

    A cut at the mean would halve a large mode, and leave a small, distant one to the outliers.
    """
    ordered, below = np.sort(centred, axis=1), np.arange(1, centred.shape[1] + 1)
    between = ordered.cumsum(axis=1) ** 2 / np.maximum(below * (below[-1] - below), 1)
    return centred > np.take_along_axis(ordered, between.argmax(axis=1, keepdims=True), axis=1)


def _maximise(
    mixtures: Mixtures, sums: Sums, reading: Reading, widest: np.ndarray, samples: int
) -> Mixtures:
    """No mode is wider than its gene: with few samples, it would absorb the spread of levels."""
    moves = reading.means - mixtures.means[:, None]
    move = (reading.kinds * moves).sum(axis=1)
    squared_move = (reading.kinds * (moves**2 + reading.variances)).sum(axis=1)
    squares = (sums.second - 2 * move * sums.first + sums.counts * squared_move).sum(axis=0)
    return Mixtures(
        mixtures.sets,
        mixtures.means + move,
        np.minimum(_borrow(squares, sums.counts.sum(axis=0)), widest),
        (sums.high_samples + 1) / (samples + 2),
    )


def _borrow(squares: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Variances from sums of squares, each with one more sample that has the pooled variance."""
    return np.maximum((squares + squares.sum() / counts.sum()) / (counts + 1), LEAST_VARIANCE)
