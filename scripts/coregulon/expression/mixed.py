"""Refuse a table whose samples are on different scales, or from different platforms."""

import numpy as np
import pandas as pd

from coregulon.errors import InputError
from coregulon.expression.detection import failed_libraries, has_zeros
from coregulon.expression.scale import HIGHEST_LOG, whole_share

FEWEST_GENES = 500
SPREADS = 2.2  # the samples of a compendium differ in spread by up to about 1.7 times
OTHER_BASE = 0.75  # a natural log is 0.69 of log2
BACKGROUND = 2.0  # log2 units


def refuse_mixed_units(values: pd.DataFrame, subject: str) -> None:
    """Among linear values: a column of logs, say, or counts and TPM pasted together."""
    cells, highest = values.to_numpy(), values.max().to_numpy()
    telling = [sample[sample > 0] for sample in cells.T]
    whole = np.array([whole_share(one) for one in telling])
    is_log = (highest <= HIGHEST_LOG) & (whole < 1)  # few reads are no logs
    _refuse(values, subject, is_log, "logs", highest > 10 * HIGHEST_LOG, "linear values")
    if len(values) >= FEWEST_GENES:
        _refuse(values, subject, whole > 0.95, "counts", whole < 0.05, "normalised values")


def refuse_mixed_logs(logs: pd.DataFrame, subject: str) -> None:
    values = logs.to_numpy()
    if np.count_nonzero(~np.isnan(values), axis=0).min() < FEWEST_GENES:
        return
    lowest, zeros = np.nanmin(values, axis=0), has_zeros(values)
    middle, high = logs.quantile([0.5, 0.9]).to_numpy()
    sound = ~failed_libraries(values) & (middle > lowest)
    if not sound.any():
        return
    spreads = np.where(sound, high - middle, np.nan)
    narrow, wide = spreads * SPREADS < np.nanmax(spreads), spreads == np.nanmax(spreads)
    _refuse(logs, subject, narrow, "ratios or logs to another base", wide, "log2 levels")
    if (zeros := zeros & sound).any():
        # Another base narrows the spread and the height above zero alike, as biology does not.
        heights = np.where(zeros, high - lowest, np.nan)
        tall = heights == np.nanmax(heights)
        squeezed = np.maximum(heights / heights[tall][0], spreads / spreads[tall][0]) < OTHER_BASE
        _refuse(logs, subject, squeezed, "logs to another base", tall, "log2 levels")
        raised = (lowest > lowest[zeros].max() + BACKGROUND) & (
            middle > np.median(middle[zeros]) + BACKGROUND
        )
        _refuse(logs, subject, zeros, "RNA-seq", raised, "an array, with a background and no zeros")


def _refuse(
    values: pd.DataFrame, subject: str, one: np.ndarray, kind: str, other: np.ndarray, rival: str
) -> None:
    if one.any() and other.any():
        raise InputError(
            f"{subject}: column {values.columns[one][0]} looks like {kind}, but column "
            f"{values.columns[other][0]} like {rival}. Put all samples on one scale, or give each "
            "kind as a source of its own. List a column that is no sample under `ignore_columns`. "
            "If all is right, set `scale` in the study file."
        )
