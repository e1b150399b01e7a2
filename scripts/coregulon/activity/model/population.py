"""The genome-wide off and on distributions, against which each gene's two modes are read."""

from dataclasses import dataclass

import numpy as np

# Each kind of gene: the states of its low and high mode, and whether they share one level.
KINDS = np.array([(0, 0), (1, 1), (0, 0), (1, 1), (0, 1)])
ONE_LEVEL = np.array([True, True, False, False, False])[:, None]
SAME_STATES = (KINDS[:, None] == KINDS).all(axis=2)


@dataclass(frozen=True)
class Population:
    """A gene's level in state k is N(levels[k], variance).

    Two modes that share a level average it, and lie N(gap, gap_variance) apart. Of the genes that
    keep one state, `two_level_share` have a level for each mode instead.
    """

    levels: np.ndarray
    variance: float
    gap: float
    gap_variance: float
    two_level_share: float


@dataclass(frozen=True)
class Reading:
    """The posterior of each gene's kind and, given the kind, of its modes' means."""

    kinds: np.ndarray  # kinds × genes
    means: np.ndarray  # 2 modes × kinds × genes
    variances: np.ndarray  # the same
    covariance: np.ndarray  # kinds × genes


# The two halves of a standard normal distribution.
START = Population(np.sqrt(2 / np.pi) * np.array([-1, 1]), 1 - 2 / np.pi, 0, 1 - 2 / np.pi, 0.5)


def read_modes(
    population: Population,
    prior: np.ndarray,
    high_share: np.ndarray,
    totals: np.ndarray,
    precisions: np.ndarray,
) -> Reading:
    """Bayes' rule for modes whose log likelihood is totals m - precisions m² / 2 (2 × genes).

    `prior` (kinds × genes) is proportional to the prior probability of each kind's two states.
    """
    lever = ONE_LEVEL * np.array([-high_share, 1 - high_share])[:, None]
    centres = population.levels[KINDS.T][..., None] + population.gap * lever
    variances = population.variance + population.gap_variance * lever**2
    covariance = population.variance * ONE_LEVEL + population.gap_variance * lever[0] * lever[1]
    precision = precisions[:, None]
    pull = totals[:, None] - precision * centres
    # The posterior covariance is (I + C P)⁻¹ C, for prior covariance C and diagonal precision P.
    volume = population.variance * np.where(ONE_LEVEL, population.gap_variance, population.variance)
    narrowing = 1 + (variances * precision).sum(axis=0) + volume * precision.prod(axis=0)
    variances = (variances + volume * precision[::-1]) / narrowing
    covariance = covariance / narrowing
    shift = variances * pull + covariance * pull[::-1]
    evidence = (centres * (pull + precision * centres / 2) + pull * shift / 2).sum(axis=0)
    two_levels = population.two_level_share
    prior = prior * np.array([1 - two_levels, 1 - two_levels, two_levels, two_levels, 1])[:, None]
    kinds = prior * np.exp(evidence - evidence.max(axis=0)) / np.sqrt(narrowing)
    return Reading(kinds / kinds.sum(axis=0), centres + shift, variances, covariance)


def learn_population(reading: Reading, high_share: np.ndarray, weights: np.ndarray) -> Population:
    """One step of classification EM (Celeux and Govaert 1992): each gene has its likeliest kind.

    Ordinary EM merges the two distributions wherever the values show a single hump, as RMA's do.
    One imaginary gene keeps each estimate defined when a kind is empty.
    """
    kind, genes = reading.kinds.argmax(axis=0), np.arange(len(weights))
    means, variances = reading.means[:, kind, genes], reading.variances[:, kind, genes]
    covariance, steady = reading.covariance[kind, genes], ONE_LEVEL[kind, 0]

    def combine(factors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        errors = (factors**2 * variances).sum(axis=0) + 2 * factors.prod(axis=0) * covariance
        return (factors * means).sum(axis=0), errors

    # Modes that share a level show it once, in their average.
    average, average_error = combine(np.array([1 - high_share, high_share]))
    seen, errors = np.where(steady, average, means), np.where(steady, average_error, variances)
    states, weight = KINDS[kind].T, np.tile(weights / (1 + steady), (2, 1))
    counts = np.bincount(states.ravel(), weight.ravel(), 2) + 1
    levels = (np.bincount(states.ravel(), (weight * seen).ravel(), 2) + START.levels) / counts
    squares = (weight * ((seen - levels[states]) ** 2 + errors)).sum()
    variance = (squares + START.variance / counts.sum()) / counts.sum()

    gaps, errors = combine(np.array([[-1], [1]]))
    weight = weights * steady
    gap = (weight * gaps).sum() / (weight.sum() + 1)
    squares = (weight * ((gaps - gap) ** 2 + errors)).sum()
    gap_variance = (squares + variance) / (weight.sum() + 1)
    one_level, two_levels = (reading.kinds[:4] * weights).reshape(2, -1).sum(axis=1) + 1
    return Population(levels, variance, gap, gap_variance, two_levels / (one_level + two_levels))
