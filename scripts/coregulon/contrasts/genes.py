"""Moderated t-tests of every gene, for all the contrasts of one series."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from coregulon.contrasts import voom
from coregulon.contrasts.linear_model import Design, LinearFit, fit_linear
from coregulon.contrasts.moderation import moderate
from coregulon.contrasts.significance import q_values, two_sided
from coregulon.expression.scale import Scaling

FEWEST_READS = 10
FEWEST_GENES = 3
NORMAL_QUARTILE = 0.6745


@dataclass(frozen=True, eq=False)
class GeneTests:
    """Arrays are contrasts × genes. All but `every_change` cover the `modelled` genes alone."""

    every_change: np.ndarray
    modelled: np.ndarray
    error: np.ndarray  # NaN where there is no test
    df: float
    # For tests of sets, in units of the standard deviation that a gene's level predicts:
    effects: np.ndarray
    residuals: np.ndarray  # genes × samples
    residual_df: int

    @cached_property
    def change(self) -> np.ndarray:
        return self.every_change.compress(self.modelled, axis=1)

    @cached_property
    def is_tested(self) -> np.ndarray:
        """For each contrast."""
        return np.isfinite(self.error).any(axis=1)

    @cached_property
    def shift(self) -> np.ndarray:
        """The median gene's change."""
        return _medians(self.change)

    @cached_property
    def evidence(self) -> np.ndarray:
        """Each change beyond the median gene's, over its standard error plus the median one.

        Large, sure changes lead; a small one cannot by a lucky variance (Tusher et al. 2001).
        """
        error = np.where(self.is_tested[:, None], self.error, 1)
        error[np.isnan(error)] = np.inf
        return (self.change - self.shift) / (error + _medians(error))

    @cached_property
    def standardised(self) -> np.ndarray:
        """`evidence`, scaled so that the bulk of the genes have a standard deviation of 1."""
        return self.evidence / np.maximum(_medians(np.abs(self.evidence)) / NORMAL_QUARTILE, 1e-9)

    def columns(self) -> dict[str, np.ndarray]:
        """For every gene."""
        margin, p = (
            stdtrit(self.df, 0.975) * self.error,
            two_sided(self.change / self.error, self.df),
        )
        tested = {"low": self.change - margin, "high": self.change + margin}
        tested |= {"p_value": p, "q_value": q_values(p)}
        return {"log2_change": self.every_change} | {k: self._spread(v) for k, v in tested.items()}

    def _spread(self, values: np.ndarray) -> np.ndarray:
        if self.modelled.all():
            return values
        every = np.full(self.every_change.shape, np.nan)
        every[:, self.modelled] = values
        return every


def compare_genes(
    matrix: pd.DataFrame, scaling: Scaling, design: Design, pairs: np.ndarray, testable: np.ndarray
) -> GeneTests:
    """Counts go through voom, and other values get a trend in their variance."""
    values = np.asfortranarray(matrix.to_numpy(float))
    modelled, plain = np.ptp(values, axis=1) > 0, fit_linear(values, design)
    every_change, unscaled = plain.differences(pairs)
    if scaling.depths:
        counts, depths = scaling.to_counts(matrix).to_numpy(), _depths(matrix, scaling)
        modelled &= _has_reads(counts / depths * np.median(depths), design)
    if not (design.df and testable.any() and modelled.sum() >= FEWEST_GENES):
        blank = np.full((len(pairs), modelled.sum()), np.nan)
        return GeneTests(every_change, modelled, blank, np.nan, blank, np.empty((0, 0)), 0)
    if scaling.depths:
        # Each sample's depth, in the reads of a typical one.
        sizes = depths * np.exp(np.log(np.nansum(counts, axis=0) / depths).mean())
        levels = voom.log_cpm(counts[modelled], sizes)
        fit = fit_linear(levels, design, voom.precision_weights(levels, sizes, design))
        every_change[:, modelled], unscaled = fit.differences(pairs)
        unscaled[_is_below_detection(fit, sizes, design, pairs)] = np.nan
        residuals, moderated = fit.residuals, moderate(fit.variance, design.df)
    else:
        residuals, levels = plain.residuals[modelled], values.mean(axis=1)[modelled]
        moderated = moderate(plain.variance[modelled], design.df, levels)
    unscaled[~testable] = np.nan
    expected = np.sqrt(moderated.prior)
    return GeneTests(
        every_change,
        modelled,
        unscaled * np.sqrt(moderated.variance),
        moderated.df,
        np.nan_to_num(every_change.compress(modelled, axis=1) / unscaled / expected, copy=False),
        residuals / expected[:, None],
        design.df,
    )


def rescaled(matrix: pd.DataFrame, scaling: Scaling) -> pd.DataFrame:
    """Linear values by the median of ratios: in TPM, a few genes that rise push all others down."""
    detected = matrix[(matrix > 0).all(axis="columns")]
    offsets = detected.sub(detected.mean(axis="columns"), axis="index").median().fillna(0)
    return np.log2((np.exp2(matrix) - scaling.pseudocount) / np.exp2(offsets) + scaling.pseudocount)


def _depths(matrix: pd.DataFrame, scaling: Scaling) -> np.ndarray:
    return np.array([scaling.depths[sample] for sample in matrix.columns])


def _has_reads(counts: np.ndarray, design: Design) -> np.ndarray:
    """In as many samples as the smallest replicated phenotype has, much as edgeR filters."""
    needed = min(design.sizes[design.sizes > 1], default=1)
    return (counts >= FEWEST_READS).sum(axis=1) >= needed


def _is_below_detection(
    fit: LinearFit, sizes: np.ndarray, design: Design, pairs: np.ndarray
) -> np.ndarray:
    """Where neither side's level would give the shallower side a read, depth makes the change."""
    member = design.membership / design.sizes
    levels, millions = (fit.fitted @ member).T, np.log2(sizes / 1e6) @ member
    return levels[pairs].max(axis=1) + millions[pairs].min(axis=1)[:, None] < 0


def _medians(values: np.ndarray) -> np.ndarray:
    """Each row's upper median. A full sort is faster than `np.median`'s partition."""
    if not values.size:
        return np.zeros((len(values), 1))
    return np.sort(values, axis=1)[:, values.shape[1] // 2, None]
