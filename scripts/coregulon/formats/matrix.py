"""Tables of values, as labelled rows and columns with any annotation columns set aside."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from operator import itemgetter

import numpy as np
import pandas as pd

from coregulon.formats.grid import Row, Table
from coregulon.formats.matrix_columns import Layout, layout_of
from coregulon.formats.matrix_header import (
    header_above_a_genome,
    header_above_numbers,
    numbers_with_no_header,
    with_whole_header,
)
from coregulon.formats.numbers import NumberStyle, is_number
from coregulon.formats.quantifiers import STAR_COLUMNS, on_the_read_strand
from coregulon.formats.table import TableFile
from coregulon.formats.text import MIB, too_large

MAX_BYTES = 1024 * MIB
MAX_ROWS = 500_000
MAX_VALUES = 60_000_000

# What counting programs and spreadsheets add to the genes.
_SUMMARY_ROW = re.compile(
    r"__\w+|N_(unmapped|multimapping|noFeature|ambiguous)|no_feature|ambiguous|too_low_aQual"
    r"|not_aligned|alignment_not_unique|(?i:(grand )?totals?:?|sum|mean|average)"
)


@dataclass(frozen=True)
class ValueTable:
    values: pd.DataFrame  # row and column labels may repeat
    corner: str  # the header over the row labels
    lines: list[int]
    header_line: int
    other_labels: dict[str, list[str]]  # each further text column, such as gene names
    lengths: np.ndarray | None
    set_aside: list[str]
    unit: str  # empty unless the headers state it


def values_in(opened: TableFile, ignored: Collection[str] = (), scale: str = "auto") -> ValueTable:
    """Read a table of numbers. `scale` chooses where the samples come in several units."""
    table = _table_of_numbers(opened)
    layout = layout_of(table, ignored, scale, opened.find_gene)
    read_samples = _NumberReader(table, layout.style, list(layout.samples))
    read_length = _NumberReader(table, layout.style, [layout.length or 0])
    lines, labels, rows, lengths = [], [], [], []
    for line, cells in _gene_rows(table, layout):
        lines.append(line)
        labels.append([cells[at] for at in (layout.label, *layout.other_labels)])
        rows.append(read_samples(cells, line))
        if layout.length is not None:
            lengths.append(read_length(cells, line))
        if len(rows) > MAX_ROWS or len(rows) * len(layout.samples) > MAX_VALUES:
            raise too_large(table.file.path, f"{MAX_ROWS:,} rows and {MAX_VALUES:,} values")
    if not rows:
        raise table.file.error("only summary rows follow the header. Check the file.")
    first, *others = map(list, zip(*labels, strict=True))
    values = pd.DataFrame(np.array(rows), index=first, columns=list(layout.samples.values()))
    if not table.header_line and tuple(values) == STAR_COLUMNS:
        values = on_the_read_strand(values, table.file)
    used = {layout.label, *layout.samples}
    return ValueTable(
        values=values,
        corner=table.header[layout.label],
        lines=lines,
        header_line=table.header_line,
        other_labels={
            table.header[at] or str(at): cells
            for at, cells in zip(layout.other_labels, others, strict=True)
        },
        lengths=np.concatenate(lengths) if lengths else None,
        set_aside=[name for at, name in enumerate(table.header) if name and at not in used],
        unit=layout.unit,
    )


def _table_of_numbers(opened: TableFile) -> Table:
    for find_header in (header_above_a_genome, header_above_numbers):
        if table := opened.find(find_header):
            return with_whole_header(table)
    if table := opened.find(numbers_with_no_header):
        _, cells = next(table.rows())
        return replace(table, header=[""] * len(cells))
    raise opened.unrecognised(
        "found no header followed by rows of numbers",
        "A matrix has a header of sample names, then a row of values for each gene.",
    )


def _gene_rows(table: Table, layout: Layout) -> Iterator[Row]:
    last_sample = max(layout.samples)
    for line, cells in table.rows():
        if _is_no_gene(cells, layout.label):
            continue
        if len(cells) <= last_sample and table.grid.separator:
            raise table.file.error(
                f"{len(cells)} cells under a header of {len(table.header)}. The row is cut short; "
                "write NA for a missing value.",
                line,
            )
        cells = table.padded(cells)
        if not cells[layout.label]:
            raise table.file.error("this row has values but no name. Name it or remove it.", line)
        yield line, cells


def _is_no_gene(cells: list[str], label: int) -> bool:
    """A footnote, a row of units, or a summary such as HTSeq's `__no_feature`."""
    name = cells[label] if label < len(cells) else ""
    if _SUMMARY_ROW.fullmatch(name) or not (name or any(map(is_number, cells))):
        return True
    filled = filter(None, cells)
    next(filled, None)
    return not any(filled)


class _NumberReader:
    """Reads some columns of each row as numbers."""

    def __init__(self, table: Table, style: NumberStyle, columns: list[int]) -> None:
        self._table, self._style, self._columns = table, style, columns
        are_adjacent = columns[-1] - columns[0] == len(columns) - 1
        adjacent = slice(columns[0], columns[-1] + 1)
        self._pick = itemgetter(adjacent) if are_adjacent else itemgetter(*columns)

    def __call__(self, cells: list[str], line: int) -> np.ndarray:
        try:
            return self._style.parse_row(self._pick(cells))
        except ValueError as error:
            cell = error.args[0]
            at = next(at for at in self._columns if cells[at] == cell)
            raise self._table.file.error(
                f"{cell!r} in column {self._table.header[at] or at + 1} is not a number with the "
                f"decimal mark {self._style.decimal!r}. Correct it, or write NA for a missing "
                "value.",
                line,
            ) from error
