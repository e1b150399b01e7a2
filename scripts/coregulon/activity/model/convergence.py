"""Repeat a step until it changes nothing, and keep the record."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

MOST_STEPS = 500


@dataclass(frozen=True)
class Convergence:
    steps: int
    converged: bool


def iterate(
    step: Callable[[np.ndarray], np.ndarray], start: np.ndarray, tolerance: float
) -> tuple[np.ndarray, Convergence]:
    for count in range(1, MOST_STEPS + 1):
        start, before = step(start), start
        if np.abs(start - before).max() < tolerance:
            return start, Convergence(count, True)
    return start, Convergence(MOST_STEPS, False)
