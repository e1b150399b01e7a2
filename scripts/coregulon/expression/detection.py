"""What a sample could detect: its zeros, the worth of one read, and whether its library failed."""

import numpy as np

FEWEST_ZEROS = 3  # fewer values that tie for a sample's lowest may be chance
NEAR_ZERO = 0.5
ONE_READ = 0.01  # about this share of the detected genes, or more, has the fewest reads possible
FAILED = 0.75  # as a share of the genes that the typical sample detects


def has_zeros(logs: np.ndarray) -> np.ndarray:
    """For each sample: do several genes tie for its lowest value, as zeros do on any scale?"""
    return (logs == np.nanmin(logs, axis=0)).sum(axis=0) >= FEWEST_ZEROS


def shown_pseudocount(logs: np.ndarray) -> float:
    """What the matrix's lowest value stands for, if that is a zero; 1 if it is just above 0."""
    lowest = np.nanmin(logs, axis=0)
    if has_zeros(logs)[lowest == lowest.min()].any():
        return float(np.exp2(lowest.min()))
    return float(0 <= lowest.min() < NEAR_ZERO)


def amounts(logs: np.ndarray, pseudocount: float = 0.0) -> np.ndarray:
    """Linear values, less the pseudocount that each sample's zeros show, or else the known one."""
    linear = np.exp2(logs)
    linear -= np.where(has_zeros(logs), np.nanmin(linear, axis=0), pseudocount)
    return np.maximum(linear, 0, out=linear)


def one_read(linear: np.ndarray) -> np.ndarray:
    """For each sample, the amount that one read stands for. It is 0 where nothing is undetected."""
    found = np.zeros(linear.shape[1])
    for at in np.flatnonzero((linear == 0).any(axis=0) & (linear > 0).any(axis=0)):
        found[at] = np.quantile(linear[linear[:, at] > 0, at], ONE_READ)
    return found


def detected_genes(logs: np.ndarray) -> np.ndarray:
    return (logs > np.where(has_zeros(logs), np.nanmin(logs, axis=0), -np.inf)).sum(axis=0)


def failed_libraries(logs: np.ndarray) -> np.ndarray:
    """Which samples detect a far smaller share of their genes than the typical sample does?"""
    shares = detected_genes(logs) / np.count_nonzero(~np.isnan(logs), axis=0)
    return shares < FAILED * np.quantile(shares, 0.5, method="higher")
