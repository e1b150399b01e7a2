"""Sets of genes as a sparse matrix, which knows that an operon's genes are not independent."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

# Between two genes of an operon. It weighs evidence; no error rate depends on its being right.
OPERON_CORRELATION = 0.5


class Counts(NamedTuple):
    """For each row of a mask of genes."""

    sizes: np.ndarray  # of the sets
    spread: np.ndarray  # the standard deviation of each set's signed sum, if each gene's is 1
    unit_sizes: np.ndarray


@dataclass(frozen=True, eq=False)
class SignedSets:
    """A unit is the genes that a set has in one operon."""

    signs: csr_array  # sets × genes: +1, or −1 for a gene that moves against its set
    units: csr_array  # units × genes: the same
    owners: csr_array  # sets × units

    @classmethod
    def of(
        cls, sets: np.ndarray, genes: np.ndarray, signs: np.ndarray, operons: np.ndarray
    ) -> Self:
        """From links, each with its set's number, its gene's place (or −1) and its sign."""
        count, width, known = sets.max(initial=-1) + 1, len(operons), genes >= 0
        sets, genes, signs = sets[known], genes[known], signs[known]
        units, keys = pd.factorize(sets * width + operons[genes])
        return cls(
            csr_array((signs, (sets, genes)), (count, width)),
            csr_array((signs, (units, genes)), (len(keys), width)),
            indicator(keys // width, count),
        )

    @property
    def sizes(self) -> np.ndarray:
        return np.diff(self.signs.indptr)

    def sums(self, values: np.ndarray) -> np.ndarray:
        """Each row's signed sum over each set."""
        return weighted_sums(self.signs, values)

    def count(self, mask: np.ndarray) -> Counts:
        unit_sizes = weighted_sums(abs(self.units), mask)
        sizes = weighted_sums(self.owners, unit_sizes)
        squares = weighted_sums(self.owners, np.square(weighted_sums(self.units, mask)))
        return Counts(sizes.astype(int), summed_spread(sizes, squares), unit_sizes)


def weighted_sums(weights: csr_array, values: np.ndarray) -> np.ndarray:
    """Rows of values × rows of weights."""
    return (weights @ values.T).T


def summed_spread(genes: np.ndarray, squared_operon_sums: np.ndarray) -> np.ndarray:
    return np.sqrt((1 - OPERON_CORRELATION) * genes + OPERON_CORRELATION * squared_operon_sums)


def indicator(groups: np.ndarray, count: int) -> csr_array:
    """Groups × items, from each item's group number."""
    return csr_array((np.ones(len(groups)), (groups, np.arange(len(groups)))), (count, len(groups)))


def operon_numbers(operons: pd.DataFrame, genes: pd.Index) -> np.ndarray:
    """A gene of several operons takes its first, and a gene of none is its own."""
    numbers, places = np.arange(len(genes)) + len(operons), genes.get_indexer(operons["gene"])
    known = np.flatnonzero(places >= 0)
    known = known[np.unique(places[known], return_index=True)[1]]
    numbers[places[known]] = pd.factorize(operons["operon"])[0][known]
    return pd.factorize(numbers)[0]
