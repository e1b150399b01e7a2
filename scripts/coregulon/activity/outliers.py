"""The paper's two treatments of values beyond a gene's mean ± d standard deviations."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

import numpy as np


@dataclass(frozen=True)
class Outliers:
    """`sd` is the paper's SD(d), and `wins` its Wins(d), with d = `deviations`."""

    handling: Literal["none", "sd", "wins"] = "none"
    deviations: float = np.inf

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> Self:
        """From a study's `activity` settings."""
        return cls(settings["outliers"], settings["outlier_deviations"])

    def clip(self, values: np.ndarray) -> np.ndarray:
        """Under Wins(d), move values (genes × samples) to their gene's bounds."""
        if self.handling != "wins":
            return values
        centres, spreads = _centres_and_spreads(values)
        reach = self.deviations * spreads
        return np.clip(values, centres - reach, centres + reach)

    def dropped(self, values: np.ndarray) -> np.ndarray:
        """Under SD(d), mark each set's high samples 1 and its low ones -1; 0 is a kept sample.

        `values` is sets × genes × samples. The most extreme gene gives the side, and a set that
        would keep fewer than two samples keeps them all.
        """
        if self.handling != "sd":
            return np.zeros((len(values), values.shape[2]), np.int8)
        centres, spreads = _centres_and_spreads(values)
        scores = values - centres
        scores /= np.where(spreads > 1e-12, spreads, np.inf)
        highest, lowest = scores.max(axis=1), -scores.min(axis=1)
        outside = np.maximum(highest, lowest) > self.deviations
        outside[(~outside).sum(axis=1) < 2] = False
        return np.where(highest >= lowest, np.int8(1), np.int8(-1)) * outside


def fill_dropped(activity: np.ndarray, dropped: np.ndarray) -> np.ndarray:
    """In place, give each row's high samples its highest kept activity, and low ones its lowest."""
    rows = np.flatnonzero(dropped.any(axis=1))
    own, sides = activity[rows], dropped[rows]
    highest = own.max(axis=1, where=sides == 0, initial=-np.inf, keepdims=True)
    lowest = own.min(axis=1, where=sides == 0, initial=np.inf, keepdims=True)
    np.copyto(own, highest, where=sides > 0)
    np.copyto(own, lowest, where=sides < 0)
    activity[rows] = own
    return activity


def _centres_and_spreads(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    lost_freedom = min(1, values.shape[-1] - 1)
    return values.mean(-1, keepdims=True), values.std(-1, ddof=lost_freedom, keepdims=True)
