"""Tests of sets of genes, which allow for their correlation. Arrays are contrasts × sets."""

import numpy as np
from scipy.special import ndtr

from coregulon.contrasts.gene_tests import GeneTests
from coregulon.contrasts.moderation import moderate
from coregulon.contrasts.significance import two_sided
from coregulon.regulators.signed_sets import SignedSets

FEWEST_GENES = 2
FEWEST_FOR_A_TREND = 50
# Sums look more alike in variance than they are, as sets overlap and one noisy gene can rule a set.
MOST_PRIOR_DF = 10


class SetTests:
    """In each contrast, a set is those of its genes that are modelled there."""

    def __init__(self, sets: SignedSets, genes: GeneTests) -> None:
        self._sets, self._genes = sets, genes
        self.counts = sets.count(genes.modelled)
        self.is_kept = self.counts.sizes >= FEWEST_GENES
        self._spread = np.where(self.is_kept, self.counts.spread, np.nan)
        self.effects = sets.sums(genes.effects) / self._spread

    def between_samples(self) -> np.ndarray:
        """Does a set's sum differ more than it does between replicates?

        The sum is tested as one gene, so its variance holds whatever correlation its genes have.
        """
        p = np.full(self.is_kept.shape, np.nan)
        for at in np.flatnonzero(self._genes.is_tested & self.is_kept.any(axis=1)):
            kept, df = self.is_kept[at], self._genes.residual_df[at]
            spread, residuals = self._spread[at, kept], self._sets.sums(self._genes.residuals[at])
            variance = np.square(residuals[:, kept] / spread).sum(axis=0) / df
            trend = np.log(spread) if len(variance) >= FEWEST_FOR_A_TREND else None
            moderated = moderate(variance, df, trend, MOST_PRIOR_DF)
            error = np.sqrt(np.maximum(moderated.variance, 1e-12))
            p[at, kept] = two_sided(self.effects[at, kept] / error, moderated.df)
        return p

    def between_samples_and_genes(self) -> np.ndarray:
        """The same, and does it change more than the bulk of the genes? The larger p-value counts.

        In a broad response nearly every large set passes the first test alone.
        """
        stands_out = 2 * ndtr(-np.abs(self._sets.sums(self._genes.standardised) / self._spread))
        return np.maximum(self.between_samples(), stands_out)
