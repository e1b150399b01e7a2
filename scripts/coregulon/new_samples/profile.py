"""What the fitted samples look like, so that a new sample can be converted or refused."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from coregulon.correlation import unit_rows
from coregulon.expression.detection import shown_pseudocount
from coregulon.expression.scale import Scaling
from coregulon.expression.unrelated import UNRELATED
from coregulon.formats.matrix_evidence import RELATED

# A sample's floor and ceiling: clear of the zeros below, and of saturation above.
QUANTILES = (0.25, 0.9)
MOST_UNUSUAL = 20


@dataclass(frozen=True)
class Profile:
    """In log2 units. A sample's shifts are its floor and ceiling less those of `typical`."""

    typical: np.ndarray  # each gene's median
    least_shifts: np.ndarray
    most_shifts: np.ndarray
    lowest: float
    whole_numbers: bool  # were the values counts, or linear and rounded?
    pseudocount: float  # 0 if the values have no zeros, as an array's have none
    unusual: list[np.ndarray]  # the samples that `typical` does not stand for, such as spores
    least_correlation: float  # of a new sample, with `typical` or one of those

    @classmethod
    def of(cls, matrix: pd.DataFrame, scaling: Scaling) -> Self:
        """It allows the fitted samples' own shifts, and half the values' spread beyond them."""
        values = matrix.to_numpy()
        typical, margin = np.median(values, axis=1), values.std() / 2
        shifts = np.quantile(values, QUANTILES, axis=0).T - np.quantile(typical, QUANTILES)
        first = matrix.iloc[:, :1]
        given = scaling.to_counts(first) if scaling.depths else np.exp2(first)
        unusual, least_correlation = _unusual(values, typical)
        return cls(
            typical,
            shifts.min(axis=0) - margin,
            shifts.max(axis=0) + margin,
            float(values.min()),
            scaling.scale in ("counts", "linear", "tpm") and mostly_whole(np.ravel(given)),
            shown_pseudocount(values) or scaling.pseudocount,
            unusual,
            least_correlation,
        )

    def is_in_range(self, sample: np.ndarray) -> bool:
        measured = ~np.isnan(sample)
        own, typical = (np.quantile(one[measured], QUANTILES) for one in (sample, self.typical))
        shifts = own - typical
        return bool(((self.least_shifts <= shifts) & (shifts <= self.most_shifts)).all())

    def correlation(self, sample: np.ndarray) -> float:
        """With the most alike of the fitted samples."""
        measured = ~np.isnan(sample)
        rows = unit_rows(np.array([sample, self.typical, *self.unusual])[:, measured])
        return float((rows[1:] @ rows[0]).max())


def mostly_whole(values: np.ndarray) -> bool:
    """Zeros and ones say nothing: any scale has the first, and clipping makes the second."""
    telling = values[values > 1]
    return bool(2 * (np.abs(telling - np.rint(telling)) < 1e-6).sum() > len(telling))


def _unusual(values: np.ndarray, typical: np.ndarray) -> tuple[list[np.ndarray], float]:
    """Add the worst-matched sample until all have a match. If that fails, nothing is refused."""
    samples, found = unit_rows(values.T), list[np.ndarray]()
    best = samples @ unit_rows(typical[None])[0]
    while best.min() < RELATED:
        if len(found) == MOST_UNUSUAL:
            return [], -1.0
        worst = best.argmin()
        found.append(values[:, worst].round(2))
        best = np.maximum(best, samples @ samples[worst])
        best[worst] = 1
    return found, UNRELATED
