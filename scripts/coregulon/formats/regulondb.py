"""RegulonDB's files, from release 8 on.

From release 12 a row of numbered headers follows the comments. Their names change between
releases, so a column is known by its cells, and then by a word of its header or by its number.
Earlier files have no header, and are known by the look of their rows.
"""

import re
import sys
from collections.abc import Mapping
from typing import NamedTuple

import pandas as pd

from coregulon.formats.cells import is_comment
from coregulon.formats.gene_cells import split_list
from coregulon.formats.gene_table import STRANDS
from coregulon.formats.grid import Row, Table
from coregulon.formats.memberships import one_gene_a_row
from coregulon.formats.network import parse_effect
from coregulon.formats.operons import EVIDENCE_LEVELS, told_apart
from coregulon.formats.regulator_kinds import OTHER, SIGMA, parse_kind
from coregulon.formats.table import TableFile

_ID = r"(?:ECK\d+|RDB\w+)"
_STRAND = "(?:forward|reverse)"
_EFFECT = r"(?:[-+?]{1,2})"
_FACTOR_PREFIX = "RDBECOLITFC"
_NAME = rf"(?!{_ID}$|\d+$|{_EFFECT}$|{_STRAND}$).+"


class _Column(NamedTuple):
    header: str  # a pattern for its name, in small letters
    number: int
    cells: str = _NAME
    optional: bool = False
    confirms: bool = False  # it is needed only to confirm a layout that was found by number

    def place_in(self, header: list[str], body: list[list[str]], by_number: bool) -> int | None:
        def has_our_cells(at: int) -> bool:
            filled = [cells[at] for cells in body if at < len(cells) and cells[at]]
            fitting = sum(bool(re.fullmatch(self.cells, cell)) for cell in filled)
            return fitting >= 0.9 * len(filled) if filled else at in named

        named = [at for at, name in enumerate(header) if re.search(self.header, name.lower())]
        return next(filter(has_our_cells, [*named, *[self.number - 1] * by_number]), None)


_STRAND_COLUMN = _Column("strand", 5, _STRAND, confirms=True)


def read_operons(opened: TableFile) -> pd.DataFrame | None:
    table = _numbered(
        opened,
        operon=_Column("(operon|[)])name", 2),
        strand=_STRAND_COLUMN,
        count=_Column("numberof|count", 6, r"\d+", confirms=True),
        gene=_Column("operon.*genes$", 7),
        level=_Column("confidence", 9, "(?i)c|s|w|confirmed|strong|weak|[?]", optional=True),
    )
    if table is None:
        table = _headerless(
            opened, rf"[^\t]+\t\d+\t\d+\t{_STRAND}\t\d+\t", operon=0, gene=5, level=7
        )
    if table is None:
        return None
    table["operon"] = told_apart(table["operon"])
    level = table["level"].str.lower().map(EVIDENCE_LEVELS)
    # Among graded operons, one with no grade has no evidence to speak of.
    confidence = level.fillna(EVIDENCE_LEVELS["weak"]) if level.notna().any() else level
    return one_gene_a_row(table.assign(confidence=confidence))


def read_units(opened: TableFile) -> pd.DataFrame | None:
    table = _numbered(
        opened,
        unit=_Column("(tu|unit|[)])id$", 1, _ID),
        operon=_Column("operonid", 3, _ID, confirms=True),
        gene=_Column("(tu|unit|[)])genes$", 5),
    )
    if table is None:
        table = _headerless(opened, rf"{_ID}\t[^\t]*\t[^\t]*\t[^\t]+", unit=0, gene=3)
    return None if table is None else one_gene_a_row(table)


def read_network(opened: TableFile) -> pd.DataFrame | None:
    table = _numbered(
        opened,
        id=_Column("regulatorid", 1, _ID),
        regulator=_Column("regulatorname", 2),
        gene=_Column("(regulated|target).*name", 5),
        effect=_Column("function|effect", 6, _EFFECT),
    )
    if table is None:
        row = rf"{_ID}\t[^\t]+\t{_ID}\t[^\t]+\t"
        table = _headerless(opened, row, regulator=1, gene=3, effect=4)
    if table is None:
        row = rf"[^\t]+\t[^\t]+\t{_EFFECT}\t"
        table = _headerless(opened, row, regulator=0, gene=1, effect=2)
    if table is None:
        return None
    table = table.assign(
        effect=table["effect"].map(parse_effect), kind=table["effect"].map(parse_kind)
    )
    if "id" in table:
        table.loc[~table["id"].str.startswith(_FACTOR_PREFIX), "kind"] = OTHER
    return one_gene_a_row(table)


def read_sigma_network(opened: TableFile) -> pd.DataFrame | None:
    table = _numbered(
        opened,
        regulator=_Column("sigma", 1, "(?i)(sigma|rpo).*"),
        gene=_Column("(regulated|target).*name", 2),
    )
    return None if table is None else one_gene_a_row(table.assign(effect="+", kind=SIGMA))


def read_genes(opened: TableFile) -> pd.DataFrame | None:
    table = _numbered(
        opened,
        name=_Column("(gene|[)])name", 2),
        start=_Column("left|start", 3, r"\d+"),
        end=_Column("right|[)]end", 4, r"\d+"),
        strand=_STRAND_COLUMN,
        synonyms=_Column("synonym", 6, optional=True),
        tag=_Column("otherdb", 7, r".*\[\w+:.*"),
    )
    if table is not None:
        table["tag"] = table["tag"].str.extract(r"\[REFSEQ:([A-Za-z]\d{4})\]")[0].fillna("")
        table["synonyms"] = ["|".join(split_list(cell)) for cell in table["synonyms"]]
    else:
        row = rf"{_ID}\t[^\t]*\t\w*\t\d*\t\d*\t{_STRAND}?\t"
        table = _headerless(opened, row, name=1, tag=2, start=3, end=4, strand=5, product=6)
    if table is None:
        return None
    table["gene"] = table["tag"].where(table["tag"] != "", table["name"])
    table["strand"] = table["strand"].map(STRANDS)
    table[["start", "end"]] = table[["start", "end"]].apply(pd.to_numeric, errors="coerce")
    return table[table["gene"] != ""].drop_duplicates("gene")


def _numbered(opened: TableFile, **wanted: _Column) -> pd.DataFrame | None:
    """The wanted columns of a file whose headers read `1)operonId`."""
    places: dict[str, int] = {}

    def fits(rows: list[Row]) -> int | None:
        start = next((at for at, (_, cells) in enumerate(rows) if cells[0].startswith("1)")), None)
        if start is None:
            return None
        header, *body = (cells for _, cells in rows[start:] if not is_comment(cells))
        for by_number in False, True:
            found = {ours: one.place_in(header, body, by_number) for ours, one in wanted.items()}
            lacking = [wanted[ours] for ours, at in found.items() if at is None]
            if all(one.optional or (one.confirms and not by_number) for one in lacking):
                places.update(
                    {ours: sys.maxsize if at is None else at for ours, at in found.items()}
                )
                return start
        return None

    table = opened.find(fits)
    return None if table is None else _frame(table, places)


def _headerless(opened: TableFile, row_pattern: str, **places: int) -> pd.DataFrame | None:
    """The columns at these places, if every row starts as the pattern does."""

    def fits(rows: list[Row]) -> int | None:
        body = ["\t".join(cells) + "\t" for _, cells in rows if not is_comment(cells)]
        matches = [bool(re.match(row_pattern, row)) for row in body]
        return -1 if body and matches[0] and sum(matches) >= 0.9 * len(body) else None

    table = opened.find(fits)
    return None if table is None else _frame(table, places)


def _frame(table: Table, places: Mapping[str, int]) -> pd.DataFrame:
    rows = {
        line: [cells[at] if at < len(cells) else "" for at in places.values()]
        for line, cells in table.rows()
    }
    return pd.DataFrame(list(rows.values()), list(rows), list(places))
