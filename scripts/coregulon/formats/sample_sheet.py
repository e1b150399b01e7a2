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


def find_sheet(opened: TableFile) -> pd.DataFrame | None:
    sheet = opened.select(_SAMPLE | _PHENOTYPE, _SERIES)
    if sheet is None:  # R leaves the header over the sample names out
        sheet = opened.select(_PHENOTYPE, _SAMPLE | _SERIES)
    return sheet if sheet is not None and "sample" in sheet else None
