"""What the fitted samples look like, so that a new sample on another scale can be refused."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from coregulon.errors import InputError
from coregulon.expression.scale import DESCRIPTIONS, HIGHEST_LOG, Scaling, recognise_scale

# A sample's floor and ceiling: clear of the zeros below, and of saturation above.
QUANTILES = (0.25, 0.9)


@dataclass(frozen=True)
class Profile:
    """In log2 units. A sample's shifts are its floor and ceiling less those of `typical`."""

    typical: np.ndarray  # each gene's median
    least_shifts: np.ndarray
    most_shifts: np.ndarray
    lowest: float
    whole_numbers: bool  # were the values counts, or linear and rounded?

    @classmethod
    def of(cls, values: np.ndarray, scaling: Scaling) -> Self:
        """It allows the fitted samples' own shifts, and half the values' spread beyond them."""
        typical, margin = np.median(values, axis=1), values.std() / 2
        shifts = np.array([_shifts(sample, typical) for sample in values.T])
        whole = scaling.scale == "counts" or (
            scaling.scale in ("linear", "tpm") and _mostly_whole(np.exp2(values[:, 0]))
        )
        least, most = shifts.min(axis=0) - margin, shifts.max(axis=0) + margin
        return cls(typical, least, most, float(values.min()), whole)

    def to_log2(self, given: pd.DataFrame, scaling: Scaling, subject: str) -> pd.DataFrame:
        """Convert the fit's genes × new samples, and judge each sample by its own values."""
        if scaling.scale in ("linear", "tpm", "counts"):
            for name, sample in given.items():
                values = sample.to_numpy()
                if np.nanmax(values) > HIGHEST_LOG and _mostly_whole(values) != self.whole_numbers:
                    reason = "are not" if self.whole_numbers else "are"
                    raise _refusal(sample, scaling, subject, name, f"{reason} whole numbers")
        logs = scaling.to_log2(given).replace(-np.inf, self.lowest)
        for name, sample in logs.items():
            shifts = _shifts(sample.to_numpy(), self.typical)
            excess = np.maximum(self.least_shifts - shifts, shifts - self.most_shifts)
            if not excess.max() <= 0:
                worst = excess.argmax()
                reason = (
                    f"have their {100 * QUANTILES[worst]:g}th percentile {shifts[worst]:+.3g} log2 "
                    f"units from the fit's, outside {self.least_shifts[worst]:+.2f} to "
                    f"{self.most_shifts[worst]:+.2f}"
                )
                raise _refusal(given[name], scaling, subject, name, reason)
        return logs


def _shifts(sample: np.ndarray, typical: np.ndarray) -> np.ndarray:
    measured = ~np.isnan(sample)
    return np.quantile(sample[measured], QUANTILES) - np.quantile(typical[measured], QUANTILES)


def _mostly_whole(values: np.ndarray) -> bool:
    """Zeros and ones say nothing: any scale has the first, and clipping makes the second."""
    telling = values[values > 1]
    return bool(2 * (np.abs(telling - np.rint(telling)) < 1e-6).sum() > len(telling))


def _refusal(
    sample: pd.Series, scaling: Scaling, subject: str, name: object, reason: str
) -> InputError:
    looks = DESCRIPTIONS[recognise_scale(sample[np.isfinite(sample)].to_frame())]
    return InputError(
        f"{subject}: sample {name} is on another scale than the fit. Its values {reason}. They "
        f"look like {looks.partition(',')[0]}; the fit was given {scaling.describe()}. Give values "
        "that were measured and processed as the study's were, or run a study on the new samples."
    )
