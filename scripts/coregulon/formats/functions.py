"""Functional sets: plain tables, GAF, eggNOG-mapper and KEGG's links."""

import re
from collections.abc import Callable

import pandas as pd

from coregulon.formats.cells import is_blank, refuse_merged_cells
from coregulon.formats.gmt import is_named_gmt
from coregulon.formats.grid import Row, Table
from coregulon.formats.memberships import GENE, GENE_NAME, one_gene_a_row, set_members, split_list
from coregulon.formats.named_columns import Columns
from coregulon.formats.table import TableFile

_SET: Columns = {
    "set": (
        "set", "geneset", "setname", "setid", "term", "goid", "goterm", "go", "geneontology",
        "geneontologyids", "goterms", "goids", "pathway", "pathways", "pathwayid", "keggid", "kegg",
        "function", "category",
    )
}  # fmt: skip
_EGGNOG: Columns = {"gene": ("queryname", "query"), "go": ("gos", "goterms")}
_PATHWAY = re.compile(r"(?:path:)?([a-z]{2,4}\d{5})")
_KEGG_GENE = re.compile(r"(?!path:)[a-z]{3,4}:(\S+)")
_GO_TERM = re.compile(r"GO:\d{7}")


def read_set_table(opened: TableFile) -> pd.DataFrame | None:
    table = None if is_named_gmt(opened) else opened.select(_SET | GENE, GENE_NAME)
    if table is None:
        return None
    refuse_merged_cells(table["set"], opened.file)
    table = table[~is_blank(table["set"])]
    return one_gene_a_row(table.assign(set=table["set"].map(_listed_sets)).explode("set"))


def read_term_lists(opened: TableFile) -> pd.DataFrame | None:
    """A gene and its GO terms on each line, with no header, as topGO takes them."""
    table = _rows_that(opened, lambda cells: len(cells) == 2 and bool(_GO_TERM.match(cells[1])))
    if table is None:
        return None
    return set_members([
        (line, term, (gene,))
        for line, (gene, *terms) in table.rows()
        for term in _GO_TERM.findall(" ".join(terms))
    ])  # fmt: skip


def read_eggnog(opened: TableFile) -> pd.DataFrame | None:
    table = opened.select(_EGGNOG, {"kegg": ("keggpathway", "keggpathways")}, ragged=True)
    if table is None:
        return None
    lists = table["go"] + "," + table.get("kegg", "")
    # Each pathway is listed twice, as ko00260 and as map00260.
    rows = [
        (line, name, (gene,))
        for line, gene, cell in zip(table.index, table["gene"], lists, strict=True)
        for name in dict.fromkeys(split_list(cell.replace("ko", "map")))
    ]
    return set_members(rows)


def read_gaf(opened: TableFile) -> pd.DataFrame | None:
    table = _rows_that(opened, lambda cells: len(cells) > 10 and bool(_GO_TERM.fullmatch(cells[4])))
    if table is None:
        return None
    rows = []
    for line, cells in table.rows():
        if cells[0].startswith("!"):
            continue
        if len(cells) <= 10:
            raise table.file.error("this GAF row is cut short. Download the file again.", line)
        if "NOT" not in cells[3].split("|"):
            rows.append((line, cells[4], (cells[2], *split_list(cells[10]), cells[1])))
    return set_members(rows)


def read_kegg_links(opened: TableFile) -> pd.DataFrame | None:
    table = _rows_that(opened, lambda cells: _kegg_link(cells) is not None)
    if table is None:
        return None
    links = ((line, _kegg_link(cells)) for line, cells in table.rows())
    return set_members([(line, link[0], (link[1],)) for line, link in links if link])


def read_kegg_titles(opened: TableFile) -> dict[str, str] | None:
    """KEGG's list of pathways, without the organism's name that ends each title."""

    def is_title(cells: list[str]) -> bool:
        return len(cells) == 2 and bool(_PATHWAY.fullmatch(cells[0])) and " " in cells[1]

    table = _rows_that(opened, is_title)
    if table is None:
        return None
    return {
        cells[0].removeprefix("path:"): cells[1].rsplit(" - ", 1)[0]
        for _, cells in table.rows()
        if is_title(cells)
    }


def _listed_sets(cell: str) -> list[str]:
    """A set's name may hold commas, so only a list of accessions is split."""
    if cell.count("GO:") > 1:
        return _GO_TERM.findall(cell)
    parts = split_list(cell)
    return parts if all(map(_PATHWAY.fullmatch, parts)) else [cell]


def _kegg_link(cells: list[str]) -> tuple[str, str] | None:
    for pathway, gene in (cells, cells[::-1]) if len(cells) == 2 else ():
        if (name := _PATHWAY.fullmatch(pathway)) and (locus := _KEGG_GENE.fullmatch(gene)):
            return name[1], locus[1]
    return None


def _rows_that(opened: TableFile, fits: Callable[[list[str]], bool]) -> Table | None:
    def first_row_fits(rows: list[Row]) -> int | None:
        body = (cells for _, cells in rows if not cells[0].startswith(("!", "#")))
        return -1 if fits(next(body, [])) else None

    return opened.find(first_row_fits)
