"""From measurements on any scale to the log2 matrix that the analyses use."""

from dataclasses import replace

import numpy as np
import pandas as pd

from coregulon.errors import InputError, examples
from coregulon.expression.missing import fill_missing, filled_genes
from coregulon.expression.mixed import refuse_mixed_logs, refuse_mixed_units
from coregulon.expression.scale import (
    HIGHEST_LOG,
    LOG_FACTORS,
    Scaling,
    are_often_whole,
    fit_scaling,
)
from coregulon.notes import note


def normalise(
    values: pd.DataFrame,
    subject: str,
    scale: str = "auto",
    lengths: pd.Series | None = None,
    rows: str = "genes",
) -> tuple[pd.DataFrame, Scaling]:
    """The log2 matrix, and the recipe that made it. `subject` names the source in messages."""
    values = _without_infinities(values, subject)
    _refuse_empty_samples(values, subject)
    scaling = fit_scaling(values, scale, lengths)
    if scale == "auto" and scaling.scale in LOG_FACTORS:
        _refuse_cells(
            values,
            values.abs() > 2 * HIGHEST_LOG,
            subject,
            "is far beyond the other values, which look like logs. Correct it, list a column that "
            "is no sample under `ignore_columns`, or set `scale` in the study file",
        )
    elif scale in LOG_FACTORS:
        _refuse_unlogged(values, subject, scale)
    elif scale == "auto" and scaling.is_absolute:
        refuse_mixed_units(values, subject)
    elif scale == "counts":
        _refuse_cells(values, values < 0, subject, "is no count. Correct it, or change `scale`")
    logs = scaling.to_log2(values)
    if scale == "auto" and scaling.is_absolute:
        if scaling.scale != "counts":
            refuse_mixed_logs(logs, subject)
        elif not are_often_whole(values):  # their depths may be those of two platforms
            refuse_mixed_logs(np.log2(values + 1), subject)
    matrix = fill_missing(logs, subject)
    scaling = replace(scaling, filled=filled_genes(logs, matrix))
    how = "recognised as" if scale == "auto" else "declared as"
    size = f"{len(matrix):,} {rows} × {matrix.shape[1]:,} samples"
    note("input", subject, f"{size}, {how} {scaling.describe()}.", scale=scaling.scale)
    return matrix, scaling


def _without_infinities(values: pd.DataFrame, subject: str) -> pd.DataFrame:
    if not np.isinf(values.to_numpy()).any():
        return values
    finite = values.where(np.isfinite(values))
    _refuse_cells(
        values,
        np.isinf(values) & ((values > 0) | finite.isna().all(axis=None)),
        subject,
        "is no measurement. Correct it, or write NA",
    )
    note("input", subject, "Logs of zero (-inf) were set to the lowest value in the matrix.")
    return values.clip(lower=finite.min(axis=None))


def _refuse_cells(values: pd.DataFrame, bad: pd.DataFrame, subject: str, problem: str) -> None:
    rows, columns = np.nonzero(bad.to_numpy())
    if len(rows):
        row, column = rows[0], columns[0]
        raise InputError(
            f"{subject}, gene {values.index[row]}, sample {values.columns[column]}: "
            f"{values.iat[row, column]:g} {problem}."
        )


def _refuse_empty_samples(values: pd.DataFrame, subject: str) -> None:
    """Among log ratios, a sample of zeros is the reference."""
    empty = values.columns[values.max() == 0]
    if len(empty) and values.min(axis=None) >= 0:
        raise InputError(
            f"{subject}: the samples {examples(empty)} have no reads or signal. Remove them, or "
            "list them under `ignore_columns`."
        )


def _refuse_unlogged(values: pd.DataFrame, subject: str, scale: str) -> None:
    if (values > 2 * HIGHEST_LOG).mean(axis=None) > 0.01:
        raise InputError(
            f"{subject}: its `scale` is {scale}, but values up to {values.max(axis=None):g} are no "
            "logs. Give the scale that the file is on, or `auto`; the log is taken for you."
        )
