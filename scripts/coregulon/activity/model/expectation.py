"""EM's expectation step: share each gene's values among its two modes and the outliers."""

from dataclasses import dataclass

import numpy as np
from numpy import float32

from coregulon.activity.multimm.vector_math import ONE, logistic, softplus
from coregulon.compiled import REORDER_SUMS, kernel
from coregulon.parallel import parallel_map


@dataclass(frozen=True)
class Mixtures:
    """Row r is about gene r modulo the number of genes. Rows of one set share their mode."""

    sets: np.ndarray  # numbered from 0
    means: np.ndarray  # 2 modes × rows
    variance: np.ndarray
    high_share: np.ndarray


@dataclass(frozen=True)
class Sums:
    """Per row. Moments are 2 modes × rows, and are taken about the modes' present means."""

    counts: np.ndarray
    first: np.ndarray
    second: np.ndarray
    high_samples: np.ndarray


def expect(values: np.ndarray, mixtures: Mixtures, outlier_share: float, threads: int) -> Sums:
    """`values` are standardised, in single precision, so that an outlier is N(0, 1)."""
    rows, ends = np.argsort(mixtures.sets, kind="stable"), np.bincount(mixtures.sets).cumsum()
    peak = np.log((1 / outlier_share - 1) / np.sqrt(mixtures.variance))
    shapes = np.column_stack([*mixtures.means, 0.5 / mixtures.variance, peak]).astype(float32, "C")
    sums = np.empty((len(rows), 7))

    def work(first_set: int) -> None:
        _sum_sets(values, rows, ends, first_set, threads, shapes, mixtures.high_share, sums)

    parallel_map(work, range(threads), threads, "Fitting modes")
    columns = np.ascontiguousarray(sums.T)
    return Sums(columns[:2], columns[2:4], columns[4:6], columns[6])


@kernel(fastmath=REORDER_SUMS)
def _sum_sets(
    values: np.ndarray,
    rows: np.ndarray,
    ends: np.ndarray,
    first_set: int,
    step: int,
    shapes: np.ndarray,
    high_share: np.ndarray,
    sums: np.ndarray,
) -> None:
    genes, samples = values.shape
    for number in range(first_set, len(ends), step):
        members = rows[ends[number - 1] if number else 0 : ends[number]]
        share = high_share[members[0]]
        # The log odds of the high mode, and then its probability.
        high = np.empty(samples, float32)
        for sample in range(samples):
            high[sample] = np.log(share / (1 - share))
        in_mode = np.empty((len(members), 2, samples), float32)
        for at in range(len(members)):
            row = members[at]
            _add_evidence(values[row % genes], shapes[row], high, in_mode[at])
        high_samples = float32(0)
        for sample in range(samples):
            high[sample] = logistic(high[sample])
            high_samples += high[sample]
        for at in range(len(members)):
            row = members[at]
            _moments(values[row % genes], shapes[row], high, in_mode[at], sums[row])
            sums[row, 6] = high_samples


@kernel(fastmath=REORDER_SUMS)
def _add_evidence(
    values: np.ndarray, shape: np.ndarray, log_odds: np.ndarray, in_mode: np.ndarray
) -> None:
    """Add a gene to its set's log odds, and find each value's chance of being no outlier."""
    low_mean, high_mean, sharpness, peak = shape[0], shape[1], shape[2], shape[3]
    for sample in range(len(values)):
        value = values[sample]
        against_outlier = peak + float32(0.5) * value * value
        low = against_outlier - sharpness * (value - low_mean) * (value - low_mean)
        high = against_outlier - sharpness * (value - high_mean) * (value - high_mean)
        log_odds[sample] += softplus(high) - softplus(low)
        in_mode[0, sample], in_mode[1, sample] = logistic(low), logistic(high)


@kernel(fastmath=REORDER_SUMS)
def _moments(
    values: np.ndarray, shape: np.ndarray, high: np.ndarray, in_mode: np.ndarray, sums: np.ndarray
) -> None:
    for mode in range(2):
        mean = shape[mode]
        count = first = second = float32(0)
        for sample in range(len(values)):
            weight = (high[sample] if mode else ONE - high[sample]) * in_mode[mode, sample]
            residual = values[sample] - mean
            count += weight
            first += weight * residual
            second += weight * residual * residual
        sums[mode], sums[2 + mode], sums[4 + mode] = count, first, second
