"""A table with a row for each gene in each sample, as the tidyverse writes it."""

import re
from dataclasses import replace

import pandas as pd

from coregulon.formats.cells import simplify
from coregulon.formats.input_file import InputFile
from coregulon.formats.matrix import ValueTable
from coregulon.notes import note

_SAMPLE = re.compile(r"(sample|library|run)(id|name)?|name|variable|key")


def widened(table: ValueTable, file: InputFile) -> ValueTable:
    """The table with a column for each sample; or as it is, if it is not in long form."""
    genes = table.values.index
    if 2 * genes.nunique() > len(genes):
        return table
    headers = sorted(table.other_labels, key=lambda header: not _SAMPLE.fullmatch(simplify(header)))
    for header in headers:
        samples = table.other_labels[header]
        pairs = pd.MultiIndex.from_arrays([genes, samples])
        if not pairs.is_unique or 2 * len(set(samples)) > len(samples):
            continue
        if not _SAMPLE.fullmatch(simplify(header)) or table.values.shape[1] > 1:
            raise file.error(
                f"the table is in long form, with a row for each gene and {header}. Give each "
                "sample a column, or keep one column of values and call the samples' `sample`."
            )
        note("input", file.name, f"It is in long form, with the samples in the column {header}.")
        values = table.values.iloc[:, 0].set_axis(pairs).unstack()
        first = ~genes.duplicated()
        return replace(
            table,
            values=values.loc[genes[first], list(dict.fromkeys(samples))],
            lines=pd.Index(table.lines)[first].tolist(),
            other_labels={},
            lengths=None if table.lengths is None else table.lengths[first],
            set_aside=[],
        )
    return table
