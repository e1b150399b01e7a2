"""Co-expression neighbours: the genes outside a gene's set that rise and fall most as it does."""

from dataclasses import dataclass

import numpy as np

from coregulon.activity.model.confidence import FEWEST_SAMPLES
from coregulon.correlation import unit_rows
from coregulon.parallel import parallel_map

NEIGHBOURS = 20
MOST_CANDIDATES = 5_000  # about a genome; beyond it, time grows only in step with the genes
GENES_AT_ONCE = 256
LEAST_TOTAL = 1e-4  # so that leads which are only rounding errors carry no weight


@dataclass(frozen=True)
class Neighbours:
    """Both arrays are genes × neighbours. A gene's weights sum to 1, or to 0 if it has none."""

    rows: np.ndarray
    weights: np.ndarray

    def share(self, probability: np.ndarray) -> np.ndarray:
        """The neighbours' mean of something per gene (last axis), or one half without any."""
        return 0.5 + ((probability[..., self.rows] - 0.5) * self.weights).sum(axis=-1)


def find_neighbours(values: np.ndarray, set_of_gene: np.ndarray, threads: int) -> Neighbours:
    """A neighbour weighs its lead in correlation over the best gene that was left out.

    The weights so change smoothly with the values, and a tie never has to be broken.
    """
    genes, samples = values.shape
    if samples < FEWEST_SAMPLES:
        return Neighbours(np.empty((genes, 0), int), np.empty((genes, 0)))
    ranks = np.linspace(0, genes - 1, min(genes, MOST_CANDIDATES)).round().astype(int)
    candidates = np.argsort(values.mean(axis=1, dtype=float), kind="stable")[ranks]
    directions = unit_rows(values).astype(np.float32)
    others, count = directions[candidates].T, min(NEIGHBOURS + 1, len(candidates))

    def closest(start: int) -> tuple[np.ndarray, np.ndarray]:
        block = slice(start, start + GENES_AT_ONCE)
        correlation = directions[block] @ others
        correlation[set_of_gene[block, None] == set_of_gene[candidates]] = 0
        best = np.argpartition(correlation, -count, axis=1)[:, -count:]
        return candidates[best], np.take_along_axis(correlation, best, axis=1)

    blocks = parallel_map(closest, range(0, genes, GENES_AT_ONCE), threads, "Finding neighbours")
    rows, correlation = (np.concatenate(parts) for parts in zip(*blocks, strict=True))
    leads = np.maximum(correlation, 0, dtype=float)
    leads -= leads.min(axis=1, keepdims=True)
    return Neighbours(rows, leads / (leads.sum(axis=1, keepdims=True) + LEAST_TOTAL))
