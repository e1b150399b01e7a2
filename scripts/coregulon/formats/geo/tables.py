"""The tables inside GEO's files, between `!..._table_begin` and `!..._table_end`."""

import csv
import io
import re

import numpy as np
import pandas as pd

from coregulon.errors import InputError
from coregulon.formats.cells import is_blank

_TABLE_BEGIN = re.compile(r"\n![a-z_]+_table_begin[^\n]*\n", re.IGNORECASE)
_TABLE_END = re.compile(r"\n![a-z_]+_table_end", re.IGNORECASE)


def split_table(record: str, place: str) -> tuple[str, str]:
    """A record's lines above its table, and the table; which is empty if it has no rows."""
    begin = _TABLE_BEGIN.search(record)
    if not begin:
        return record, ""
    end = _TABLE_END.search(record, begin.end() - 1)
    if not end:
        raise InputError(f"{place}: the file ends inside a table. Download it again.")
    table = record[begin.end() : end.start()].strip("\n")
    return record[: begin.start()], table if "\n" in table else ""


def read_table(table: str, place: str, only: tuple[str, ...] = ()) -> pd.DataFrame:
    """The cells as text, indexed by the first column. A quote never joins two rows."""
    if not table:
        return pd.DataFrame()
    try:
        cells = pd.read_csv(
            io.StringIO(table), sep="\t", dtype=str, na_filter=False, quoting=csv.QUOTE_NONE,
            index_col=False,
            usecols=lambda name: not only or name.strip().upper() in only,
        )  # fmt: skip
        cells.columns = cells.columns.str.strip('" ')
        cells = cells.set_index(cells.columns[0])
    except (ValueError, IndexError, AttributeError) as error:
        raise InputError(f"{place}: cannot read its table ({error}). Download it again.") from error
    cells.index = pd.Index([name.strip('" ') for name in cells.index])
    return cells


def as_numbers(cells: pd.DataFrame, place: str) -> pd.DataFrame:
    """Blanks and `null` are missing. The values of a probe that is spotted twice are averaged."""
    numbers = cells.apply(pd.to_numeric, errors="coerce").astype(float)
    for sample in numbers.columns[numbers.isna().any()]:
        unread = cells[sample][numbers[sample].isna()].str.strip('" ')
        odd = unread[~is_blank(unread) & unread.str.contains(r"\d") & ~unread.str.startswith("#")]
        for probe, cell in odd.items():
            raise InputError(f"{place}, {sample}, {probe}: {cell!r} is no number. Correct it.")
    numbers = numbers.where(np.isfinite(numbers))
    return numbers if numbers.index.is_unique else numbers.groupby(level=0, sort=False).mean()
