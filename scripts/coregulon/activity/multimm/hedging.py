"""C: how sure a method is that a set changes state. Each function takes arrays, a value a set."""

import numpy as np


def by_bic(ln_k: np.ndarray, genes: np.ndarray, samples: np.ndarray, margin: float) -> np.ndarray:
    """0 where one component's BIC is lower by over `margin`: 2 lnK + (p + 1) ln N > b. Else 1."""
    return (2 * ln_k + (genes + 1) * np.log(samples) <= margin).astype(float)


def by_univariate_nbf(ln_k: np.ndarray, samples: np.ndarray) -> np.ndarray:
    """UniMM(NBF): NBF = lnK / N, A = -5 / N and B = 0."""
    return _hedge(ln_k / samples, certain=-5 / samples, never=0)


def by_multivariate_nbf(ln_k: np.ndarray, genes: np.ndarray, samples: np.ndarray) -> np.ndarray:
    """MultiMM(NBF): NBF = -exp(-2 lnK / N) / p, A = -exp(2 (2p + 3) / N) / p and B = -1 / p."""
    certain = -np.exp(2 * (2 * genes + 3) / samples) / genes
    return _hedge(-np.exp(-2 * ln_k / samples) / genes, certain, never=-1 / genes)


def _hedge(nbf: np.ndarray, certain: np.ndarray, never: np.ndarray | float) -> np.ndarray:
    """C = clip((B - NBF) / (B - A), 0, 1)."""
    return np.clip((never - nbf) / (never - certain), 0, 1)
