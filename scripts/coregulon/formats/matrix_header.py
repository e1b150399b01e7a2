"""Find a matrix's header, which has no fixed words: it is the last full row above the numbers."""

from collections import Counter
from dataclasses import replace
from itertools import islice, takewhile

import pandas as pd

from coregulon.formats.cells import BLANKS, is_comment, simplify
from coregulon.formats.grid import Row, Table
from coregulon.formats.numbers import is_number

LABEL_HEADERS = (
    "locustag", "locustags", "geneid", "gene", "genes", "locus", "idref", "id", "featureid",
    "targetid", "probesetid", "probeset", "sample", "sampleid", "samplename", "samples",
)  # fmt: skip
# These head a header too, but another column may hold better labels.
_NAME_HEADERS = ("name", "genename", "symbol", "genesymbol", "orf", "feature", "oldlocustag")
SMALLEST_GENOME = 400
_MANY_ROWS = 150


def header_above_a_genome(rows: list[Row]) -> int | None:
    """Passes over a workbook's notes and sample sheet, which may hold numbers too."""
    is_large = len(rows) > _MANY_ROWS or any(len(cells) > SMALLEST_GENOME for _, cells in rows)
    return header_above_numbers(rows) if is_large else None


def header_above_numbers(rows: list[Row]) -> int | None:
    first = _first_row_of_numbers(rows)
    if first is None:
        return None
    data = rows[first][1]
    is_one_short = {len(cells) for _, cells in rows[first + 1 : first + 6]} == {len(data) + 1}
    has_no_label = not data[0] or (is_one_short and is_number(data[0]))
    if _names_the_labels(data) or (has_no_label and all(map(is_number, data[1:]))):
        return first  # samples may be called 1, 2, 3
    above = [at for at in range(first) if _could_head(rows[at][1], data)]
    plain = [at for at in above if not is_comment(rows[at][1])]
    named = [at for at in above if _names_the_labels(rows[at][1])]
    return max(named or plain or above, default=None)


def with_whole_header(table: Table) -> Table:
    """Complete a header that is stacked over several rows, or is shorter than the rows below."""
    below = (cells for line, cells in table.grid.rows() if line > table.header_line)
    width = min(map(len, islice(below, 20)), default=0)
    header = table.header + [""] * (width - len(table.header))
    rows = takewhile(lambda row: row[0] < table.header_line, table.grid.rows())
    stacked = [cells for _, cells in rows if sum(map(bool, cells)) > 1 and not is_comment(cells)]
    for level, cells in enumerate(reversed(stacked[-3:])):
        above = (cells + [""] * len(header))[: len(header)]
        uses = Counter(filter(None, header))
        spread = pd.Series(above).mask(lambda row: row == "").ffill().fillna("")  # merged cells
        header = [
            f"{group} {name}".strip() if level == 0 and uses[name] > 1 else name or own
            for name, own, group in zip(header, above, spread, strict=True)
        ]
    return replace(table, header=header)


def numbers_with_no_header(rows: list[Row]) -> int | None:
    first = _first_row_of_numbers(rows)
    return -1 if first is not None and all(is_comment(row[1]) for row in rows[:first]) else None


def _first_row_of_numbers(rows: list[Row]) -> int | None:
    counts = [0 if is_comment(cells) else sum(map(is_number, cells[1:][-50:])) for _, cells in rows]
    numeric = Counter(filter(None, counts))
    lower_half = sum(not is_comment(cells) for _, cells in rows[len(rows) // 2 :])
    if not numeric or 2 * numeric.total() < lower_half:
        return None
    usual = numeric.most_common(1)[0][0]
    return next(at for at, count in enumerate(counts) if 2 * count > usual)


def _names_the_labels(cells: list[str]) -> bool:
    return simplify(cells[0]) in (*LABEL_HEADERS, *_NAME_HEADERS)


def _could_head(cells: list[str], data: list[str]) -> bool:
    """Not a title, and not a gene whose values are all missing."""
    if len(cells) == 1:  # R's header for a single sample
        return len(data) == 2 and len(cells[0].split()) == 1 and not is_comment(cells)
    names = [cell for cell in cells[1:] if cell.lower() not in BLANKS]
    return len(cells) >= len(data) - 1 and 2 * len(names) >= max(1, sum(map(bool, data[1:])))
