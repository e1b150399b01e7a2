"""Recognise values that compare samples, and so say nothing of how much a gene is expressed."""

import numpy as np
import pandas as pd

NEAR_ZERO = 0.5  # log2 units
NEAR_CONTROL = 1.5  # the typical gene's change from a control is less
EITHER_WAY = 0.1  # and at least this share of the genes rise, and fall
# Genes' levels spread widely and evenly. Their changes are mostly small, with long tails.
LEAST_QUARTILE_RANGE, LONGEST_TAILS = 2.2, 3.05
# The log2 of values that are logs already spreads widely, yet ends soon above its median.
LOG_QUARTILE_RANGE, LOG_TOP = 0.8, 2.2
LARGEST_COMMON_CHANGE = 30
MOST_ZEROS = 0.2
FEWEST_GENES = 50


def are_log_ratios(values: pd.DataFrame) -> bool:
    """The values lie about zero, and are not levels from which each sample's median was taken."""
    cells = values.to_numpy()
    share_negative = float(np.mean(cells[~np.isnan(cells)] < 0))
    if share_negative < EITHER_WAY:
        return False
    nearest_sample, gene_means = values.abs().median().min(), values.mean(axis="columns")
    if share_negative >= 0.2 and min(nearest_sample, gene_means.abs().median()) < NEAR_ZERO:
        return True
    middles = values.median()
    is_centred_by_sample = np.fmin(middles.abs(), values.mean().abs()).max() < 0.01
    return (
        share_negative <= 1 - EITHER_WAY
        and bool(abs(middles.median()) < NEAR_CONTROL)
        and not (is_centred_by_sample and _spread_as_levels(values))
    )


def are_fold_changes(values: pd.DataFrame) -> bool:
    """Their logs are ratios. Levels in a unit near their median, and logs to base 10, are not."""
    logs = np.log2(values.where(values > 0)).dropna(axis="columns", how="all")
    totals = values.sum()
    if logs.empty or (len(totals) > 1 and np.ptp(totals) < 1e-4 * totals.mean()):
        return False
    if (values == 0).mean(axis=None) > MOST_ZEROS or not are_log_ratios(logs):
        return False
    low, middle, high, highest = logs.quantile([0.25, 0.5, 0.75, 0.999]).median(axis="columns")
    if highest - middle < LOG_TOP and high - low > LOG_QUARTILE_RANGE:
        return False
    is_small = np.nanquantile(values, 0.99) < LARGEST_COMMON_CHANGE
    return bool(is_small or abs(middle) < NEAR_ZERO or not _spread_as_levels(logs))


def are_scaled_by_gene(values: pd.DataFrame) -> bool:
    """Nearly every gene has the same highest value, or the same total."""
    varying = values[values.max(axis="columns") > values.min(axis="columns")]
    return len(varying) >= FEWEST_GENES and any(
        np.isclose(of_gene, of_gene.median(), rtol=1e-3, atol=0).mean() > 0.9
        for of_gene in (varying.max(axis="columns"), varying.sum(axis="columns"))
    )


def _spread_as_levels(logs: pd.DataFrame) -> bool:
    lowest, low, high, highest = logs.quantile([0.025, 0.25, 0.75, 0.975]).median(axis="columns")
    return bool(
        high - low > LEAST_QUARTILE_RANGE and highest - lowest < LONGEST_TAILS * (high - low)
    )
