"""The classifier's features: levels above the noise of counting, pooled with co-regulated genes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from coregulon.gene_sets.collection import GeneSets

POOLED_TYPES = "OPR", "REG"
POOLING = 0.5  # how much of a set's mean is added to each of its genes
PSEUDOCOUNT = 4  # in multiples of a gene's lowest detected level: about as many reads
# That level is at most this many times a typical sample's lowest, or a gene that is either absent
# or high would pass for a noisy one.
HIGHEST_LIMIT = 8


def pooling_groups(gene_sets: Mapping[str, GeneSets], genes: Sequence[str]) -> np.ndarray:
    """Types × genes: the number of each gene's operon and regulon, or -1 where it has none."""
    rows = []
    for sets in (gene_sets[kind] for kind in POOLED_TYPES if kind in gene_sets):
        number = {gene: at for at, members in enumerate(sets.values()) for gene in members}
        rows.append([number.get(gene, -1) for gene in genes])
    return np.array(rows, np.intp).reshape(len(rows), len(genes))


@dataclass(frozen=True)
class Features:
    floor: float  # the log2 value of a gene that was not detected
    pseudocounts: np.ndarray  # by gene; 0 for a gene that every sample detects
    centre: np.ndarray  # by gene: the mean of the classes' means
    groups: np.ndarray

    @classmethod
    def fit(cls, values: np.ndarray, shares: np.ndarray, groups: np.ndarray) -> Self:
        """`values` is samples × genes in log2, and `shares` weighs the samples in the centre."""
        floor = float(values.min())
        detected = np.where(values > floor, values, np.inf)
        typical = np.exp2(np.median(detected.min(axis=1))) - 2**floor
        limits = np.minimum(np.exp2(detected.min(axis=0)) - 2**floor, HIGHEST_LIMIT * typical)
        is_noisy = (values.min(axis=0) == floor) & np.isfinite(limits)
        pseudocounts = np.where(is_noisy, PSEUDOCOUNT * limits, 0)
        return cls(floor, pseudocounts, shares @ _steadied(values, floor, pseudocounts), groups)

    def of(self, values: np.ndarray) -> np.ndarray:
        """Samples × genes. A missing value stays so, and a set's mean does without it."""
        own = (_steadied(values, self.floor, self.pseudocounts) - self.centre).T.copy()
        is_missing, members = np.isnan(own), self._members
        if is_missing.any():
            means = members @ np.nan_to_num(own) / np.maximum(members @ ~is_missing, 1)
        else:
            means = members @ own / members.sum(axis=1)[:, None]
        own += members.T @ (POOLING * means)
        return own.T.copy()

    @cached_property
    def _members(self) -> csr_array:
        """Sets × genes, of all types."""
        types, genes = np.nonzero(self.groups >= 0)
        keys = self.groups[types, genes] * len(self.groups) + types
        distinct, sets = np.unique(keys, return_inverse=True)
        return csr_array((np.ones(len(genes)), (sets, genes)), (len(distinct), len(self.centre)))


def _steadied(values: np.ndarray, floor: float, pseudocounts: np.ndarray) -> np.ndarray:
    """Between no read and one lies a leap on a log scale, which says little."""
    steadied, noisy = np.array(values, float), np.flatnonzero(pseudocounts)
    levels = np.exp2(np.maximum(steadied[:, noisy], floor))
    steadied[:, noisy] = np.log2(levels + pseudocounts[noisy])
    return steadied
