"""The one treatment of missing values."""

import numpy as np
import pandas as pd

from coregulon.notes import note

MOST_FILLED = 0.2


def fill_missing(matrix: pd.DataFrame, subject: str) -> pd.DataFrame:
    """Fill a gene's gaps with its median if they are few. A gene with no value at all is dropped.

    Wider gaps stay, so the gene sits out of the series that have them, and out of activity.
    """
    share = matrix.isna().mean(axis="columns")
    if not share.any():
        return matrix
    few = ((share > 0) & (share <= MOST_FILLED)).to_numpy()
    values = matrix.to_numpy(copy=True)
    gaps = np.isnan(values[few])
    values[few] = np.where(gaps, np.nanmedian(values[few], axis=1, keepdims=True), values[few])
    note(
        "input",
        subject,
        f"Missing values: {gaps.sum():,} were set to their gene's median, and have no activity. "
        f"Genes missing in over {MOST_FILLED:.0%} of samples ({(share > MOST_FILLED).sum():,}) are "
        "left out wherever they have gaps.",
    )
    return pd.DataFrame(values, matrix.index, matrix.columns)[share.to_numpy() < 1]


def filled_genes(before: pd.DataFrame, after: pd.DataFrame) -> dict[str, list[str]]:
    """By sample, the genes that got a value though none of their rows, or probes, had one."""
    if not np.isnan(before.to_numpy()).any():
        return {}
    had, has = (one.notna().groupby(level=0, sort=False).any() for one in (before, after))
    filled = has & ~had.loc[has.index]
    return {name: has.index[cells].tolist() for name, cells in filled.items() if cells.any()}
