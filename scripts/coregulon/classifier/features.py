"""The classifier's features: levels above the noise of counting, pooled with co-regulated genes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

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
        pooled = _steadied(values, self.floor, self.pseudocounts) - self.centre
        for row in pooled:
            is_measured = ~np.isnan(row)
            own = np.where(is_measured, row, 0)
            for numbers in self.groups + 1:
                means = np.bincount(numbers, own) / np.maximum(np.bincount(numbers, is_measured), 1)
                means[0] = 0  # of the genes in no set
                row += POOLING * means[numbers]
        return pooled


def _steadied(values: np.ndarray, floor: float, pseudocounts: np.ndarray) -> np.ndarray:
    """Between no read and one lies a leap on a log scale, which says little."""
    steadied, noisy = np.array(values, float), np.flatnonzero(pseudocounts)
    levels = np.exp2(np.maximum(steadied[:, noisy], floor))
    steadied[:, noisy] = np.log2(levels + pseudocounts[noisy])
    return steadied
