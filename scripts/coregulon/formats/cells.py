"""What a cell's text means, whatever the table."""

import re
from collections.abc import Iterable

import pandas as pd

from coregulon.formats.input_file import InputFile

BLANKS = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "-"})
COMMENT = re.compile(r"#(?!\d)")  # "#1" names a sample


def simplify(header: str) -> str:
    """A header without its case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", header.casefold())


def words_of(header: str) -> str:
    return re.sub(r"[\W_]+", " ", header.casefold()).strip()


def filled(cells: Iterable[str]) -> list[str]:
    return [cell for cell in cells if cell.lower() not in BLANKS]


def is_comment(cells: list[str]) -> bool:
    return bool(COMMENT.match(cells[0]))


def is_blank(column: pd.Series) -> pd.Series:
    return column.str.lower().isin(BLANKS)


def refuse_merged_cells(column: pd.Series, file: InputFile) -> None:
    """A name on the first row of each group and blanks below it could also mean "none"."""
    is_named = column != ""
    if is_named.sum() < 2 or (~is_named).sum() < 2 or not is_named.iloc[0]:
        return
    has_blank_below = ~is_named.shift(-1, fill_value=True)
    if column[is_named].is_unique or has_blank_below[is_named].all():
        raise file.error(
            f"the {column.name} is blank here, and stands only on the first row of each group, as "
            "with merged cells. Write it on every row, or NA where there is none.",
            column.index[~is_named][0],
        )
