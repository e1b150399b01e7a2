"""The moderated t-test of every gene in one contrast. Arrays are samples × genes."""

from typing import NamedTuple

import numpy as np

from coregulon.contrasts import voom
from coregulon.contrasts.linear_model import Design, fit_linear
from coregulon.contrasts.moderation import moderate

FEWEST_READS = 10
FEWEST_GENES = 3


class Reads(NamedTuple):
    counts: np.ndarray
    depths: np.ndarray  # samples × 1: the size factors


class GeneFit(NamedTuple):
    change: np.ndarray
    modelled: np.ndarray  # whether a gene has no gap, varies, and has enough reads
    error: np.ndarray  # NaN where there is no test
    df: float
    # For tests of sets, in units of the standard deviation that a gene's level predicts:
    effects: np.ndarray
    residuals: np.ndarray
    residual_df: int  # 0 if nothing is tested


def fit_genes(values: np.ndarray, design: Design, reads: Reads | None) -> GeneFit:
    """Counts go through voom, and other values get a trend in their variance."""
    modelled, fit = np.ptp(values, axis=0) > 0, fit_linear(values, design)
    change, error = fit.change, np.full(len(modelled), np.nan)
    if (has_gap := np.isnan(change)).any():
        change[has_gap] = _measured_change(values[:, has_gap], design)
    effects, residuals = np.zeros(len(modelled)), np.zeros(values.shape)
    if reads:
        modelled &= _has_reads(reads, design)
    if not design.df or design.is_confounded or modelled.sum() < FEWEST_GENES:
        return GeneFit(change, modelled, error, np.nan, effects, residuals, 0)
    if reads:
        # Each sample's depth, in the reads of a typical one.
        totals = np.nansum(reads.counts, axis=1, keepdims=True)
        sizes = reads.depths * np.exp(np.log(totals / reads.depths).mean())
        levels = voom.log_cpm(reads.counts[:, modelled], sizes)
        fit = fit_linear(levels, design, voom.precision_weights(levels, sizes, design))
        change[modelled], moderated = fit.change, moderate(fit.variance, design.df)
        own = fit.residuals
    else:
        moderated = moderate(fit.variance[modelled], design.df, values.mean(axis=0)[modelled])
        own = fit.residuals.compress(modelled, axis=1)
    error[modelled] = fit.unit_error * np.sqrt(moderated.variance)
    effects[modelled] = change[modelled] / fit.unit_error / np.sqrt(moderated.prior)
    residuals[:, modelled] = own / np.sqrt(moderated.prior)
    if reads:
        unseen = np.flatnonzero(modelled)[_is_below_detection(fit.fitted, sizes, design)]
        modelled[unseen], error[unseen], effects[unseen], residuals[:, unseen] = False, np.nan, 0, 0
    return GeneFit(change, modelled, error, moderated.df, effects, residuals, design.df)


def rescaled(values: np.ndarray, pseudocount: float) -> np.ndarray:
    """Linear values by the median of ratios: in TPM, a few genes that rise push all others down."""
    if not (detected := values[:, (values > 0).all(axis=0)]).size:
        return values
    offsets = np.median(detected - detected.mean(axis=0), axis=1, keepdims=True)
    return np.log2((np.exp2(values) - pseudocount) / np.exp2(offsets) + pseudocount)


def _measured_change(values: np.ndarray, design: Design) -> np.ndarray:
    """The plain difference of the sides' means, over the values that they have."""
    sides = np.array([~design.is_phenotype, design.is_phenotype], float)
    with np.errstate(invalid="ignore"):
        before, after = sides @ np.nan_to_num(values) / (sides @ np.isfinite(values))
    return after - before


def _has_reads(reads: Reads, design: Design) -> np.ndarray:
    """At the median depth, in as many samples as the smaller side has, much as edgeR filters."""
    enough = reads.counts / reads.depths * np.median(reads.depths) >= FEWEST_READS
    return enough.sum(axis=0) >= design.sizes.min()


def _is_below_detection(fitted: np.ndarray, sizes: np.ndarray, design: Design) -> np.ndarray:
    """Where neither side's level would give the shallower side a read, depth makes the change."""
    sides = design.is_phenotype, ~design.is_phenotype
    highest = np.maximum(*(fitted[side].mean(axis=0) for side in sides))
    return highest + min(np.log2(sizes[side] / 1e6).mean() for side in sides) < 0
