"""The genes' fits for several contrasts side by side. Arrays are contrasts × genes."""

from functools import cached_property

import numpy as np
from scipy.special import stdtrit

from coregulon.contrasts.genes import GeneFit
from coregulon.contrasts.significance import q_values, two_sided

NORMAL_QUARTILE = 0.6745


class GeneTests:
    def __init__(self, fits: list[GeneFit]) -> None:
        self.change = np.array([fit.change for fit in fits])
        self.modelled = np.array([fit.modelled for fit in fits])
        self.error = np.array([fit.error for fit in fits])
        self.effects = np.array([fit.effects for fit in fits])
        self.df = np.array([[fit.df] for fit in fits])
        self.residuals = [fit.residuals for fit in fits]
        self.residual_df = np.array([fit.residual_df for fit in fits])
        self.is_tested = self.residual_df > 0

    @cached_property
    def shift(self) -> np.ndarray:
        """The median gene's change."""
        return self._medians(self.change)

    @cached_property
    def evidence(self) -> np.ndarray:
        """Each change beyond the median gene's, over its standard error plus the median one.

        Large, sure changes lead; a small one cannot by a lucky variance (Tusher et al. 2001).
        """
        error = np.where(self.is_tested[:, None], self.error, 1)
        return np.where(
            self.modelled, (self.change - self.shift) / (error + self._medians(error)), 0
        )

    @cached_property
    def standardised(self) -> np.ndarray:
        """`evidence`, scaled so that the bulk of the genes have a standard deviation of 1."""
        return self.evidence / np.fmax(self._medians(np.abs(self.evidence)) / NORMAL_QUARTILE, 1e-9)

    @cached_property
    def statistics(self) -> dict[str, np.ndarray]:
        margin = stdtrit(self.df, 0.975) * self.error
        p = two_sided(self.change / self.error, self.df)
        interval = {"low": self.change - margin, "high": self.change + margin}
        return {"log2_change": self.change, **interval, "p_value": p, "q_value": q_values(p)}

    def _medians(self, values: np.ndarray) -> np.ndarray:
        """The modelled genes' upper median. A full sort is faster than `np.nanmedian`."""
        ordered = np.sort(np.where(self.modelled, values, np.nan), axis=1)
        return np.take_along_axis(ordered, self.modelled.sum(axis=1, keepdims=True) // 2, 1)
