"""Sets of genes as a sparse matrix, which knows that an operon's genes are not independent."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

# Between two genes of an operon. It weighs evidence; no error rate depends on its being right.
OPERON_CORRELATION = 0.5


@dataclass(frozen=True, eq=False)
class SignedSets:
    rows: np.ndarray  # each set's place in the list that it was first made from
    signs: csr_array  # sets × genes: +1, or −1 for a gene that moves against its set
    operons: np.ndarray  # each gene's operon, as a number

    @classmethod
    def of(
        cls, sets: np.ndarray, genes: np.ndarray, signs: np.ndarray, operons: np.ndarray
    ) -> Self:
        """From links, each with its set's number, its gene's place (or −1) and its sign."""
        count, known = sets.max(initial=-1) + 1, genes >= 0
        matrix = csr_array((signs[known], (sets[known], genes[known])), (count, len(operons)))
        return cls(np.arange(count), matrix, operons)

    def among(self, genes: np.ndarray, fewest: int) -> Self:
        """Over the genes of a mask alone, without the sets that keep fewer than `fewest`."""
        signs = self.signs if genes.all() else self.signs[:, genes]
        kept = np.diff(signs.indptr) >= fewest
        if genes.all() and kept.all():
            return self
        return type(self)(self.rows[kept], signs[kept], self.operons[genes])

    @cached_property
    def sizes(self) -> np.ndarray:
        return np.diff(self.signs.indptr)

    @cached_property
    def spread(self) -> np.ndarray:
        """The standard deviation of each set's signed sum, if each gene's is 1."""
        by_operon = self.signs @ indicator(self.operons)
        return summed_spread(self.sizes, by_operon.power(2).sum(axis=1))


def summed_spread(genes: np.ndarray, squared_operon_sums: np.ndarray) -> np.ndarray:
    return np.sqrt((1 - OPERON_CORRELATION) * genes + OPERON_CORRELATION * squared_operon_sums)


def indicator(groups: np.ndarray) -> csr_array:
    """Items × groups, from each item's group number."""
    shape = len(groups), groups.max(initial=-1) + 1
    return csr_array((np.ones(len(groups)), groups, np.arange(len(groups) + 1)), shape)


def operon_numbers(operons: pd.DataFrame, genes: pd.Index) -> np.ndarray:
    """A gene of several operons takes its first, and a gene of none is its own."""
    numbers, places = np.arange(len(genes)) + len(operons), genes.get_indexer(operons["gene"])
    known = np.flatnonzero(places >= 0)
    known = known[np.unique(places[known], return_index=True)[1]]
    numbers[places[known]] = pd.factorize(operons["operon"])[0][known]
    return pd.factorize(numbers)[0]
