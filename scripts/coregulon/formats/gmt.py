"""GMT: a set's name, its description and its genes on each line."""

import re

import pandas as pd

from coregulon.formats.cells import BLANKS, is_comment
from coregulon.formats.gene_cells import genes_in_column
from coregulon.formats.grid import Row
from coregulon.formats.memberships import set_members, titles_of
from coregulon.formats.table import TableFile
from coregulon.spreadsheets import as_typed

_GENE_LIST = re.compile(r"\S+(\t\S+)*")


def read_gmt(opened: TableFile, is_declared: bool = False) -> pd.DataFrame | None:
    """Much would fit, so a file that is not declared or named as GMT must have ragged lines."""
    is_declared = is_declared or is_named_gmt(opened)

    def fits(rows: list[Row]) -> int | None:
        lists = ["\t".join(cells[2:]).rstrip() for _, cells in rows if not is_comment(cells)]
        if is_declared:
            return -1 if any(lists) else None
        is_ragged = len({genes.count("\t") for genes in lists}) > 1
        return -1 if is_ragged and all(map(_GENE_LIST.fullmatch, lists)) else None

    table = opened.find(fits)
    if table is None or not (table.grid.separator == "\t" or is_declared):
        return None
    rows = [(line, [str(as_typed(cell)) for cell in cells]) for line, cells in table.rows()]
    # Lines that have genes where the descriptions belong are plain lists.
    descriptions = [cells[1] for _, cells in rows if cells[1:] and cells[1] != cells[0]]
    first = 1 if genes_in_column(descriptions, opened.find_gene) else 2
    if first == 1 and not is_declared:
        return None
    members = set_members([
        (line, cells[0], (gene,))
        for line, cells in rows
        for gene in cells[first:]
        if gene.lower() not in BLANKS
    ])  # fmt: skip
    titles = {cells[0]: cells[1] for _, cells in rows if first == 2 and cells[1:]}
    return members.assign(
        title=titles_of(members.assign(title=members["set"].map(titles).fillna("")))
    )


def is_named_gmt(opened: TableFile) -> bool:
    return ".gmt" in opened.file.name.lower()
