"""What tells a gene's kind besides its two modes. Each likelihood is kinds × rows."""

import numpy as np

from coregulon.activity.model.expectation import Mixtures
from coregulon.activity.model.model import logistic, set_totals
from coregulon.activity.model.neighbours import Neighbours
from coregulon.activity.model.population import KINDS, SAME_STATES, Population
from coregulon.activity.multimm.baselines import mid_ranks

RULED_OUT = 1e-30  # not 0, as every kind is ruled out for a gene that opposes its set
UNIFORM_VARIANCE = 1 / 12


def like_operon_mates(kinds: np.ndarray, sets: np.ndarray) -> np.ndarray:
    """A gene's prior on its states: those of its set's other genes, plus Jeffreys's one half."""
    return SAME_STATES @ (set_totals(kinds.T, sets)[sets].T - kinds) + 0.5


def bounds(population: Population, means: np.ndarray) -> np.ndarray:
    """No off mode is above the typical on level, or above its gene's on mode.

    Likewise, no on mode is below the typical off level.
    """
    off_level, on_level = population.levels
    within = np.where(KINDS.T[..., None], means >= off_level, means <= on_level)
    in_order = (KINDS[:, :1] == KINDS[:, 1:]) | (means[0] < means[1])
    return np.where(within.all(axis=0) & in_order, 1, RULED_OUT)


def low_variance(variances: np.ndarray, kinds: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Always-on genes against the rest, by the rank of their variance.

    Ranks bound the evidence, so that a gene of nothing but zeros is not on for being steady.
    """
    ranks = (mid_ranks(variances[:, None])[:, 0].astype(float) - 0.5) / len(variances)
    always_on = KINDS[:, :1]
    return np.exp(always_on * _discriminant(ranks, (always_on * kinds).sum(axis=0), weights))


def coexpression(neighbours: Neighbours, kinds: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """On modes against off modes, by how often that mode is on among the gene's neighbours.

    The two modes have the same neighbours, so each counts for half.
    """
    on = KINDS.T @ kinds
    of_genes = (on * weights).reshape(2, 2, -1).sum(axis=1)
    shares = np.tile(neighbours.share(of_genes), 2)
    log_odds = _discriminant(shares.ravel(), on.ravel(), np.tile(weights, 2))
    return np.exp(KINDS @ log_odds.reshape(on.shape) / 2)


def highest_value(population: Population, mixtures: Mixtures, highest: np.ndarray) -> np.ndarray:
    """A value far above the high mode suggests that the mode is not yet the gene's on level.

    Above an on mode, the highest value is half-normal with variance τ² + σ². Above an off mode it
    is either that or an on level, at even odds.
    """
    variance = population.variance + mixtures.variance
    excess = np.maximum(highest - mixtures.means[1], 0)
    log_odds = np.log(2) + ((highest - population.levels[1]) ** 2 - excess**2) / (2 * variance)
    return np.where(KINDS[:, 1:], 2 * logistic(log_odds), 1)


def _discriminant(scores: np.ndarray, members: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Fisher's log odds of being a member, for scores in 0..1. They are 0 if scores tell nothing.

    Each class has one imaginary score that is uniform, and is no narrower than half of that range:
    a score that nearly always tells the class must still leave room for an exception.
    """
    classes = weights * np.array([1 - members, members])
    centres = (classes @ scores + 1 / 2) / (classes.sum(axis=1) + 1)
    squares = (scores - centres[:, None]) ** 2
    variance = ((classes * squares).sum() + 2 * UNIFORM_VARIANCE) / (classes.sum() + 2)
    return (squares[0] - squares[1]) / (2 * max(variance, UNIFORM_VARIANCE / 4))
