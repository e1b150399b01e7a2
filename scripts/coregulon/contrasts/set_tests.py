"""Tests of sets of genes, which allow for their correlation. Arrays are contrasts × sets."""

import numpy as np
from scipy.special import ndtr

from coregulon.contrasts.genes import GeneTests
from coregulon.contrasts.moderation import moderate
from coregulon.contrasts.significance import two_sided
from coregulon.regulators.signed_sets import SignedSets

FEWEST_GENES = 2
FEWEST_FOR_A_TREND = 50
# Sums look more alike in variance than they are, as sets overlap and one noisy gene can rule a set.
MOST_PRIOR_DF = 10


def between_samples(sets: SignedSets, genes: GeneTests) -> np.ndarray:
    """Does a set's sum differ more than it does between replicates?

    The sum is tested as one gene, so its variance holds whatever correlation its genes have.
    """
    p = np.full((len(genes.is_tested), len(sets.rows)), np.nan)
    if genes.is_tested.any() and p.size:
        residuals = sets.signs @ genes.residuals / sets.spread[:, None]
        variance = np.square(residuals).sum(axis=1) / genes.residual_df
        trend = np.log(sets.spread) if len(variance) >= FEWEST_FOR_A_TREND else None
        moderated = moderate(variance, genes.residual_df, trend, MOST_PRIOR_DF)
        error = sets.spread * np.sqrt(np.maximum(moderated.variance, 1e-12))
        t = sums(sets, genes.effects[genes.is_tested]) / error
        p[genes.is_tested] = two_sided(t, moderated.df)
    return p


def between_samples_and_genes(sets: SignedSets, genes: GeneTests) -> np.ndarray:
    """The same, and does it change more than the bulk of the genes? The larger p-value counts.

    In a broad response nearly every large set passes the first test alone.
    """
    stands_out = 2 * ndtr(-np.abs(sums(sets, genes.standardised) / sets.spread))
    return np.maximum(between_samples(sets, genes), stands_out)


def sums(sets: SignedSets, values: np.ndarray) -> np.ndarray:
    return (sets.signs @ values.T).T
