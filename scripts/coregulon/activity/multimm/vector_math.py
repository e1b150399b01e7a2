"""Single-precision steps over all samples, written so that the compiler vectorises them.

A call to the C library's `exp` or `log`, or to a sequential generator, would prevent that.
"""

import numpy as np
from numpy import float32, int32, uint64

from coregulon.compiled import REORDER_SUMS, kernel

ONE = float32(1)


@kernel(fastmath=REORDER_SUMS)
def decay(size: float32) -> float32:
    """exp(-size) for size >= 0, to a relative 5e-6; it levels off at exp(-30)."""
    exponent = (size if size < float32(30) else float32(30)) * float32(-1.4426950408889634)
    whole = np.rint(exponent)
    rest = (exponent - whole) * float32(0.6931471805599453)
    series = float32(1 / 24) + rest * (float32(1 / 120) + rest * float32(1 / 720))
    series = ONE + rest * (ONE + rest * (float32(1 / 2) + rest * (float32(1 / 6) + rest * series)))
    return series * int32((int32(whole) + 127) << 23).view(float32)


@kernel(fastmath=REORDER_SUMS)
def logistic(log_odds: float32) -> float32:
    small = decay(abs(log_odds))
    return (ONE if log_odds > float32(0) else small) / (ONE + small)


@kernel(fastmath=REORDER_SUMS)
def log_one_plus(small: float32) -> float32:
    """log(1 + x) = 2 atanh(x / (2 + x)), whose series converges fast for x in 0..1."""
    ratio = small / (float32(2) + small)
    square = ratio * ratio
    series = float32(2 / 7) + square * (float32(2 / 9) + square * float32(2 / 11))
    series = float32(2) + square * (float32(2 / 3) + square * (float32(2 / 5) + square * series))
    return ratio * series


@kernel(fastmath=REORDER_SUMS)
def binary_entropy(log_odds: float32) -> float32:
    """The entropy, in nats, of a state with these log odds."""
    small = decay(abs(log_odds))
    return log_one_plus(small) + abs(log_odds) * small / (ONE + small)


@kernel(fastmath=REORDER_SUMS)
def project(values: np.ndarray, weights: np.ndarray, offset: float, result: np.ndarray) -> None:
    """result = offset + weights @ values, over the first len(result) samples."""
    weight, start = float32(weights[0]), float32(offset)
    for sample in range(len(result)):
        result[sample] = start + weight * values[0, sample]
    for gene in range(1, len(weights)):
        weight = float32(weights[gene])
        for sample in range(len(result)):
            result[sample] += weight * values[gene, sample]


@kernel(fastmath=REORDER_SUMS)
def weighted_sums(values: np.ndarray, weights: np.ndarray, sums: np.ndarray) -> float:
    """sums = values @ weights, over the first len(weights) samples. Returns the total weight."""
    for gene in range(len(sums)):
        total = float32(0)
        for sample in range(len(weights)):
            total += weights[sample] * values[gene, sample]
        sums[gene] = total
    total = float32(0)
    for sample in range(len(weights)):
        total += weights[sample]
    return np.float64(total)


@kernel(fastmath=False)
def splitmix64(state: uint64, words: np.ndarray) -> uint64:
    """Fill `words` from SplitMix64 (Steele, Lea and Flood 2014), and return the next state."""
    for index in range(len(words)):
        state += uint64(0x9E3779B97F4A7C15)
        word = (state ^ (state >> uint64(30))) * uint64(0xBF58476D1CE4E5B9)
        word = (word ^ (word >> uint64(27))) * uint64(0x94D049BB133111EB)
        words[index] = word ^ (word >> uint64(31))
    return state
