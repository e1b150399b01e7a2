"""The paper's three baselines, which look only at a gene's rank within each sample."""

import numpy as np
import pandas as pd

SAMPLES_AT_ONCE = 64  # bounds the memory


def mid_ranks(values: np.ndarray) -> np.ndarray:
    """Rank the genes (rows) of each sample from 1; tied genes share their mean rank."""
    ranks = np.empty(values.shape, np.float32)
    for start in range(0, values.shape[1], SAMPLES_AT_ONCE):
        block = slice(start, start + SAMPLES_AT_ONCE)
        ranks[:, block] = pd.DataFrame(values[:, block]).rank()  # scipy.stats is slow to import
    return ranks


def median_threshold(ranks: np.ndarray) -> np.ndarray:
    """MT: 1 where rank / genes >= 0.5, else 0."""
    return (2 * ranks >= len(ranks)).astype(np.float32)


def trichotomous_threshold(ranks: np.ndarray) -> np.ndarray:
    """TT: 1 where rank / genes > 0.6, 0 where it is below 0.4, else 0.5."""
    return ((5 * ranks > 3 * len(ranks)).astype(np.float32) + (5 * ranks >= 2 * len(ranks))) / 2


def rank_based(ranks: np.ndarray) -> np.ndarray:
    """RB: rank / genes."""
    return ranks / len(ranks)
