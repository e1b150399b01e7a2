"""Find a sample sheet by the matrix's names, and the columns that give its phenotypes."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

import pandas as pd

from coregulon.errors import InputError, examples
from coregulon.expression.factors import crossed_factors, likely_factors
from coregulon.expression.sample_names import best_column
from coregulon.formats.cells import is_comment, simplify
from coregulon.formats.grid import Row
from coregulon.formats.matrix_header import SMALLEST_GENOME
from coregulon.formats.named_columns import named_frame
from coregulon.formats.numbers import is_number
from coregulon.formats.sample_sheet import ROW_NAMES, find_sheet
from coregulon.formats.table import PREVIEW_ROWS, TableFile

_SINGLE_FACTORS = ("treatment", "genotype", "strain")


def listing(opened: TableFile, samples: Sequence[str]) -> pd.DataFrame | None:
    """The table, if one of its columns has a row for most of these samples."""

    def header(rows: list[Row]) -> int | None:
        widths = Counter(len(cells) for _, cells in rows if not is_comment(cells))
        usual = max(widths, key=widths.__getitem__, default=0)
        is_too_long = len(rows) == PREVIEW_ROWS and 10 * len(samples) < PREVIEW_ROWS
        if not 1 < usual < SMALLEST_GENOME or is_too_long:
            return None
        return next((at for at, row in enumerate(rows) if any(row[1][1:])), None)

    with suppress(InputError):
        for table in opened.find_all(header):
            sheet = named_frame(table, {ROW_NAMES: ("",)})
            named = [column for column in sheet if not all(map(is_number, sheet[column][:20]))]
            _, names = best_column(sheet[named], samples)
            listed = names[names.isin(samples)]
            if 2 * listed.nunique() > max(2, len(samples), len(listed) / 4):
                return sheet
    return None


def phenotype_columns(opened: TableFile, sheet: pd.DataFrame | None) -> list[str]:
    """The headers for the study file to name; none if the sheet needs no help."""
    if (headed := find_sheet(opened)) is None:
        if sheet is not None and (factors := likely_factors(sheet)):
            return factors
        raise opened.file.error(
            "it lists the samples, but has no phenotype column: none of "
            f"{examples([] if sheet is None else sheet, 8)} puts them into conditions. Add a "
            "column `condition`, and give the file as `samples`."
        )
    header, *_ = headed.attrs["headers"]["phenotype"]
    others = crossed_factors(headed)
    if simplify(header) in _SINGLE_FACTORS:
        plain = headed.drop(columns=["sample", ROW_NAMES], errors="ignore")
        others += likely_factors(plain.rename(columns={"phenotype": header}))
    varies = headed["phenotype"].nunique() > 1
    return list(dict.fromkeys(others + [header] * varies)) if set(others) - {header} else []
