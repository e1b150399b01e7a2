"""Rows and columns that a matrix has twice: exact repeats count once, and others are refused."""

import numpy as np
import pandas as pd

from coregulon.errors import examples
from coregulon.formats.cells import filled
from coregulon.formats.input_file import InputFile
from coregulon.formats.matrix import ValueTable
from coregulon.notes import note


def repeated_rows(table: ValueTable, file: InputFile, are_genes: bool) -> np.ndarray:
    """Mark the rows that repeat an earlier one exactly, or that share a stand-in for a name.

    Any other repeated name is an error.
    """
    labels = table.values.index
    stand_ins = labels.duplicated(keep=False)
    stand_ins[stand_ins] = [not filled([label]) or " " in label for label in labels[stand_ins]]
    if not are_genes or 2 * stand_ins.sum() > len(labels):
        stand_ins[:] = False
    if stand_ins.any():
        names = examples(map(repr, labels[stand_ins].unique()))
        note("skipped", file.name, f"{stand_ins.sum():,} rows name no one gene: {names}.")
    named = np.flatnonzero(~stand_ins)
    repeated = labels.duplicated() & ~stand_ins
    if repeated.any() and (clash := _first_clash(table.values.iloc[named])):
        first, again = (table.lines[named[at]] for at in clash)
        raise file.error(
            f"{labels[named[clash[0]]]!r} is also on line {first}, with other values. Keep "
            "one row, or give each its own identifier, such as its locus tag.",
            again,
        )
    if repeated.any():
        names = examples(labels[repeated])
        note("input", file.name, f"Rows that are there twice count once: {names}.")
    return repeated | stand_ins


def without_repeated_columns(table: ValueTable, file: InputFile) -> pd.DataFrame:
    values = table.values
    if not values.columns.has_duplicates:
        return values
    if clash := _first_clash(values.T):
        message = f"two different columns are called {values.columns[clash[0]]!r}."
        raise file.error(f"{message} Give each sample its own name, in one row.", table.header_line)
    repeated = values.columns.duplicated()
    names = examples(values.columns[repeated])
    note("input", file.name, f"Columns that are there twice count once: {names}.")
    return values.loc[:, ~repeated]


def _first_clash(values: pd.DataFrame) -> tuple[int, int] | None:
    """The positions of the first two rows with one label but different values."""
    numbers, first_at = values.to_numpy(), dict[str, int]()
    for at, label in enumerate(values.index):
        first = first_at.setdefault(label, at)
        if first != at and not np.array_equal(numbers[first], numbers[at], equal_nan=True):
            return first, at
    return None
