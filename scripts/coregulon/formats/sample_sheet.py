"""A plain sample sheet."""

import pandas as pd

from coregulon.formats.named_columns import Columns
from coregulon.formats.table import TableFile

_SAMPLE: Columns = {
    "sample": (
        "sample", "sampleid", "samplename", "samples", "name", "id", "run", "library", "array",
        "filename", "file", "",
    )
}  # fmt: skip
_PHENOTYPE: Columns = {
    "phenotype": (
        "phenotype", "phenotypes", "condition", "conditions", "group", "class", "treatment",
        "genotype", "strain",
    )
}  # fmt: skip
_SERIES: Columns = {"series": ("series",)}


# What else may hold the matrix's names: the first column, which R and pandas leave unnamed.
ROW_NAMES = "row names"


def find_sheet(opened: TableFile) -> pd.DataFrame | None:
    sheet = opened.select(_SAMPLE | _PHENOTYPE, _SERIES | {ROW_NAMES: ("",)})
    if sheet is None:
        sheet = opened.select(_PHENOTYPE, _SAMPLE | _SERIES)
    return sheet


def names_its_samples(opened: TableFile) -> pd.DataFrame | None:
    sheet = find_sheet(opened)
    return sheet if sheet is not None and "sample" in sheet else None
