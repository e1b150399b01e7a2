"""The further columns of the sample sheet, such as batches, that a contrast allows for."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from coregulon.contrasts.linear_model import Design
from coregulon.contrasts.plan import Pair, Series, worded
from coregulon.errors import InputError, examples
from coregulon.notes import note
from coregulon.study.data import Study

_BATCH = re.compile("batch", re.IGNORECASE)
_TINY = 1e-8


def check_columns(study: Study, asked: Sequence[str] | None) -> None:
    fixed = "sample", "series", "phenotype", "sheet_order"
    known = [column for sheet in study.sheets.values() for column in sheet if column not in fixed]
    if unknown := [column for column in asked or () if column not in known]:
        remedy = f"Use one of {examples(known, 12)}" if known else "Add it to the sheet"
        raise InputError(
            f"`adjust_for` names {unknown[0]!r}, but the sample sheet has no such column besides "
            f"those that give the sample, series and phenotype. {remedy}."
        )


def designs_of(
    sheet: pd.DataFrame, series: Series, pairs: list[Pair], asked: Sequence[str] | None
) -> tuple[list[Design], list[str]]:
    """Each pair's design, and the columns used: the `asked`, or else those that say "batch"."""
    named = [name for name in sheet if _BATCH.search(name) or name in (asked or ())]
    cells = {name: sheet[name].iloc[series.rows] for name in named}
    varied = [name for name, column in cells.items() if column.nunique(dropna=False) > 1]
    used = [name for name in varied if asked is None or name in asked]
    for name in used:
        if asked and cells[name].isna().any():
            blank = examples(sheet["sample"][cells[name].index[cells[name].isna()]])
            raise InputError(f"`adjust_for` names {name}, which is blank for {blank}. Fill it in.")
    if unused := [name for name in varied if name not in used]:
        text = f"The sheet's {examples(unused)} is not allowed for, as `adjust_for` leaves it out."
        note("skipped", series.name, text)
    encoded = [_encoded(cells[name], series.name) for name in used]
    columns = np.hstack([np.empty((len(series.rows), 0)), *encoded])
    designs = [_design(series, pair, columns) for pair in pairs]
    if (confounded := np.array([design.is_confounded for design in designs])).any():
        _report_confounding(series, worded(pairs, confounded), used, is_fatal=bool(asked))
    return designs, used


def _encoded(cells: pd.Series, subject: str) -> np.ndarray:
    """Numbers with fractions are a measurement. Anything else names groups, and so does a blank."""
    numbers = pd.to_numeric(cells, errors="coerce").to_numpy(float)
    is_measured = np.isfinite(numbers).all() and (numbers % 1).any() and np.ptp(numbers) > 0
    if is_measured and not _BATCH.search(str(cells.name)):
        note("input", subject, f"Changes allow for a linear effect of {cells.name}.")
        return ((numbers - numbers.mean()) / numbers.std())[:, None]
    groups, names = pd.factorize(cells, use_na_sentinel=False)
    blanks = ", one of them the samples for which it is blank" if cells.isna().any() else ""
    note(
        "input", subject, f"Changes allow for {cells.name}, which has {len(names)} groups{blanks}."
    )
    return np.eye(len(names))[groups, 1:]


def _design(series: Series, pair: Pair, columns: np.ndarray) -> Design:
    is_reference, is_phenotype = (series.phenotypes == side for side in pair)
    samples = np.flatnonzero(is_reference | is_phenotype)
    is_phenotype, columns = is_phenotype[samples], columns[samples]
    if not columns.size:
        return Design(samples, is_phenotype, columns)
    axes, strengths, _ = np.linalg.svd(columns - columns.mean(axis=0), full_matrices=False)
    covariates, sides = axes[:, strengths > _TINY], is_phenotype - is_phenotype.mean()
    if np.abs(sides - covariates @ (covariates.T @ sides)).max() < _TINY:
        return Design(samples, is_phenotype, columns[:, :0], is_confounded=True)
    return Design(samples, is_phenotype, covariates)


def _report_confounding(series: Series, named: str, used: list[str], is_fatal: bool) -> None:
    columns = " and ".join(used)
    cause = (
        f"{columns} is confounded with the condition in {named}: the two sides differ in "
        f"{columns} as well, so its effect cannot be told from the condition's."
    )
    if is_fatal:
        raise InputError(
            f"In {series.name}, {cause} Remove it from `adjust_for`, or list other `pairs`."
        )
    remedy = "To test as if it had no effect, set `contrasts: {adjust_for: []}`."
    note("warning", series.name, f"There are no p-values where {cause} {remedy}")
