"""GMT: a set's name, its description and its genes on each line."""

import re

import pandas as pd

from coregulon.formats.cells import BLANKS, is_comment
from coregulon.formats.grid import Row
from coregulon.formats.memberships import set_members
from coregulon.formats.table import TableFile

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
    return set_members([
        (line, cells[0], (gene,))
        for line, cells in table.rows()
        for gene in cells[2:]
        if gene.lower() not in BLANKS
    ])  # fmt: skip


def is_named_gmt(opened: TableFile) -> bool:
    return ".gmt" in opened.file.name.lower()
