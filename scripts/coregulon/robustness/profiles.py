"""Each set's mean and spread in each phenotype, from which any pair's effects follow."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np

from coregulon.classification.series import Series
from coregulon.gene_sets.aggregate import Membership, set_means
from coregulon.gene_sets.collection import GeneSets
from coregulon.robustness.spread import SPREAD_FLOOR


@dataclass(frozen=True)
class Profiles:
    """`means` and `spreads` are phenotypes × the rows of sets.tsv; NaN: no gene is measured."""

    series: np.ndarray
    phenotypes: np.ndarray
    means: np.ndarray
    spreads: np.ndarray

    def effects(self, first: np.ndarray, second: np.ndarray, sets: np.ndarray) -> np.ndarray:
        """Pairs × sets: (mean_b - mean_a) / sqrt((sd_a² + sd_b²) / 2 + floor²).

        This is Cohen's d, with a constant added to the spread as in Tusher et al. (2001).
        """
        means, variances = self.means[:, sets], self.spreads[:, sets] ** 2
        pooled = (variances[first] + variances[second]) / 2
        return (means[second] - means[first]) / np.sqrt(pooled + SPREAD_FLOOR**2)


def phenotype_profiles(
    all_series: Iterable[Series], collections: Mapping[str, GeneSets]
) -> Profiles:
    """The profiles of the phenotypes that join a pair, for the rows of `describe_sets`."""
    every = [genes for sets in collections.values() for genes in sets.values()]
    numbered = {str(place): genes for place, genes in enumerate(every)}
    among = cache(lambda genes: Membership.among(numbered, genes))
    names, means, spreads = [], [], []
    for series in sorted(all_series, key=lambda one: one.name):
        sets = among(series.genes)
        scores = np.full((len(series.samples), len(every)), np.nan)
        scores[:, list(map(int, sets.names))] = set_means(series.values, sets)
        for phenotype, rows in series.phenotype_rows.items():
            names.append((series.name, phenotype))
            means.append(scores[rows].mean(0))
            spreads.append(scores[rows].std(0, ddof=1))
    series_names, phenotypes = np.array(names, str).reshape(-1, 2).T
    shape = len(names), len(every)
    return Profiles(series_names, phenotypes, np.reshape(means, shape), np.reshape(spreads, shape))
