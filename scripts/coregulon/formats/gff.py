"""Genes from GFF3, as RefSeq, Ensembl, Prokka and Bakta write it, and from GTF and BED."""

import re
from collections.abc import Callable, Iterator
from urllib.parse import unquote

import pandas as pd

from coregulon.formats.cells import is_comment
from coregulon.formats.features import Feature, genes_of
from coregulon.formats.grid import Table
from coregulon.formats.table import TableFile

_ATTRIBUTE = re.compile(r'([^=; ]+)[= ](?:"([^"]*)"(?=;|$)|([^;]*))')
_BED_SETTINGS = ("track", "browser")


def read_gff(opened: TableFile) -> pd.DataFrame | None:
    table = _starting_with(opened, _is_gff_row)
    return None if table is None else genes_of(_gff_features(table), table.file)


def read_bed(opened: TableFile) -> pd.DataFrame | None:
    table = _starting_with(opened, _is_bed_row)
    return None if table is None else genes_of(_bed_features(table), table.file)


def _gff_features(table: Table) -> Iterator[Feature]:
    for line, cells in table.rows():
        if cells[0].startswith(">"):  # the sequences follow
            return
        if not _is_gff_row(cells):
            raise table.file.error("this is no GFF3 row of nine columns. Download it again.", line)
        tags = _attributes(cells[8])
        if numbered := re.fullmatch(r"\d+(_\d+)", tags.get("ID", "")):
            # Prodigal numbers the contig here, but names it in its file of proteins.
            tags.setdefault("Alias", cells[0] + numbered[1])
        yield Feature(line, cells[0], cells[2], int(cells[3]), int(cells[4]), cells[6], tags)


def _bed_features(table: Table) -> Iterator[Feature]:
    for line, cells in table.rows():
        if cells[0].startswith(_BED_SETTINGS):
            continue
        if not _is_bed_row(cells):
            raise table.file.error("this is no BED row of six columns. Make it again.", line)
        # BEDOPS keeps a GFF3's type and attributes in further columns.
        has_attributes = len(cells) == 10
        kind, tags = (
            (cells[7], _attributes(cells[9])) if has_attributes else ("gene", {"ID": cells[3]})
        )
        yield Feature(line, cells[0], kind, int(cells[1]) + 1, int(cells[2]), cells[5], tags)


def _starting_with(opened: TableFile, fits: Callable[[list[str]], bool]) -> Table | None:
    def is_data(cells: list[str]) -> bool:
        return not is_comment(cells) and not cells[0].startswith(_BED_SETTINGS)

    return opened.find(
        lambda rows: -1 if fits(next((c for _, c in rows if is_data(c)), [])) else None
    )


def _attributes(cell: str) -> dict[str, str]:
    """GTF repeats a key where GFF3 lists its values with commas."""
    tags: dict[str, str] = {}
    for key, quoted, bare in _ATTRIBUTE.findall(cell):
        value = unquote(quoted or bare)
        tags[key] = f"{tags[key]},{value}" if key in tags else value
    return tags


def _is_gff_row(cells: list[str]) -> bool:
    return len(cells) >= 9 and cells[3].isdecimal() and cells[4].isdecimal() and cells[6] in "+-.?"


def _is_bed_row(cells: list[str]) -> bool:
    is_placed = len(cells) >= 6 and cells[1].isdecimal() and cells[2].isdecimal()
    return is_placed and cells[5] in ("+", "-", ".") and not cells[3].isdecimal()
