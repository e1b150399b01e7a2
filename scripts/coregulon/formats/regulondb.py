"""RegulonDB's files, from release 8 on.

From release 12 a row of numbered headers follows the comments. Earlier files have no header, and
are known by the look of their rows.
"""

import re
from collections.abc import Mapping

import pandas as pd

from coregulon.formats.cells import is_comment
from coregulon.formats.gene_table import STRANDS
from coregulon.formats.grid import Row
from coregulon.formats.memberships import one_gene_a_row, split_list
from coregulon.formats.network import parse_effect
from coregulon.formats.operons import EVIDENCE_LEVELS, told_apart
from coregulon.formats.regulator_kinds import OTHER, parse_kind
from coregulon.formats.table import TableFile

_ID = r"(?:ECK\d+|RDB\w+)"
_STRAND = "(?:forward|reverse)"
_EFFECT = r"(?:[-+?]{1,2})"
_FACTOR_PREFIX = "RDBECOLITFC"


def read_operons(opened: TableFile) -> pd.DataFrame | None:
    table = _numbered(opened, operon="operonName", gene="operonGenes", level="confidenceLevel")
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
    table = _numbered(opened, unit="tuId", gene="tuGenes")
    if table is None:
        table = _headerless(opened, rf"{_ID}\t[^\t]*\t[^\t]*\t[^\t]+", unit=0, gene=3)
    return None if table is None else one_gene_a_row(table)


def read_network(opened: TableFile) -> pd.DataFrame | None:
    columns = {"regulator": "regulatorName", "gene": "regulatedName", "effect": "function"}
    table = _numbered(opened, id="regulatorId", **columns)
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


def read_genes(opened: TableFile) -> pd.DataFrame | None:
    place = {"start": "leftEndPos", "end": "rightEndPos", "strand": "strand"}
    table = _numbered(
        opened, name="geneName", synonyms="geneSynonyms", tag="otherDbsGeneIds", **place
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


def _numbered(opened: TableFile, **headers: str) -> pd.DataFrame | None:
    """The named columns of a file whose headers read `1)operonId`."""
    numbered = {
        ours: tuple(f"{number}{theirs.lower()}" for number in range(1, 20))
        for ours, theirs in headers.items()
    }
    table = opened.select(numbered)
    return None if table is None else table[list(headers)].copy()


def _headerless(opened: TableFile, row_pattern: str, **places: int) -> pd.DataFrame | None:
    """The columns at these places, if every row starts as the pattern does."""

    def fits(rows: list[Row]) -> int | None:
        body = ["\t".join(cells) + "\t" for _, cells in rows if not is_comment(cells)]
        matches = [bool(re.match(row_pattern, row)) for row in body]
        return -1 if body and matches[0] and sum(matches) >= 0.9 * len(body) else None

    table = opened.find(fits)
    if table is None:
        return None
    rows = {line: _picked(cells, places) for line, cells in table.rows()}
    return pd.DataFrame(rows.values(), index=list(rows))


def _picked(cells: list[str], places: Mapping[str, int]) -> dict[str, str]:
    return {name: cells[at] if at < len(cells) else "" for name, at in places.items()}
