"""The further columns of the sample sheet, such as batches, that a series' model allows for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from coregulon.contrasts.linear_model import Design
from coregulon.contrasts.plan import Pair, Series, worded
from coregulon.errors import InputError, examples
from coregulon.notes import note
from coregulon.study.data import Study

_BATCH = re.compile("batch", re.IGNORECASE)
_TINY = 1e-8


@dataclass(frozen=True)
class Adjustment:
    design: Design
    columns: list[str]
    confounded: np.ndarray  # for each pair: whether those columns could explain its changes


def check_columns(study: Study, asked: Sequence[str] | None) -> None:
    fixed = "sample", "series", "phenotype", "sheet_order"
    known = [column for sheet in study.sheets.values() for column in sheet if column not in fixed]
    if unknown := [column for column in asked or () if column not in known]:
        remedy = f"Use one of {examples(known, 12)}" if known else "Add it to the sheet"
        raise InputError(
            f"`adjust_for` names {unknown[0]!r}, but the sample sheet has no such column besides "
            f"those that give the sample, series and phenotype. {remedy}."
        )


def adjust(
    sheet: pd.DataFrame, series: Series, pairs: list[Pair], asked: Sequence[str] | None
) -> Adjustment:
    """For the columns that were `asked` for, or else for any whose header says "batch"."""
    batches = [column for column in sheet if _BATCH.search(column)]
    cells = {
        name: sheet[name].iloc[series.rows] for name in (*batches, *(asked or ())) if name in sheet
    }
    varied = [name for name, column in cells.items() if column.nunique(dropna=False) > 1]
    used = [name for name in varied if asked is None or name in asked]
    for name in used:
        if asked and cells[name].isna().any():
            blank = examples(sheet["sample"][cells[name].index[cells[name].isna()]])
            raise InputError(f"`adjust_for` names {name}, which is blank for {blank}. Fill it in.")
    if unused := [name for name in varied if name not in used]:
        text = f"The sheet's {examples(unused)} is not allowed for, as `adjust_for` leaves it out."
        note("skipped", series.name, text)
    if not used:
        plain = Design(series.groups, np.empty((len(series.groups), 0)))
        return Adjustment(plain, [], np.zeros(len(pairs), bool))
    columns = np.hstack([_encoded(cells[name], series.name) for name in used])
    design, confounded = _identifiable(columns, series, pairs)
    if confounded.any():
        _report_confounding(series, worded(pairs, confounded), used, is_fatal=bool(asked))
    return Adjustment(design, used, confounded)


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


def _identifiable(
    columns: np.ndarray, series: Series, pairs: list[Pair]
) -> tuple[Design, np.ndarray]:
    """Keep what varies within phenotypes. A pair that differs in the rest is confounded."""
    means = pd.DataFrame(columns).groupby(series.groups).mean().set_axis(series.phenotypes)
    _, strengths, axes = np.linalg.svd(columns - means.to_numpy()[series.groups], False)
    within = axes[strengths > _TINY].T
    first, second = (means.loc[list(side)].to_numpy() for side in zip(*pairs, strict=True))
    apart = second - first
    confounded = np.abs(apart - apart @ within @ within.T).max(axis=1) > _TINY
    return Design(series.groups, columns @ within), confounded


def _report_confounding(series: Series, named: str, used: list[str], is_fatal: bool) -> None:
    columns = " and ".join(used)
    cause = (
        f"{columns} is confounded with the phenotype in {named}: no samples that are alike in "
        f"{columns} link the two sides, so its effect cannot be told from theirs."
    )
    if is_fatal:
        raise InputError(
            f"In {series.name}, {cause} Remove it from `adjust_for`, or list other `pairs`."
        )
    remedy = "To test as if it had no effect, set `contrasts: {adjust_for: []}`."
    note("warning", series.name, f"There are no p-values where {cause} {remedy}")
