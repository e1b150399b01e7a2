"""Functional sets: plain tables, GAF, eggNOG-mapper and KEGG's links."""

import re
from collections.abc import Callable
from itertools import pairwise

import pandas as pd

from coregulon.formats.cells import is_blank, refuse_merged_cells, simplify
from coregulon.formats.gene_cells import genes_in_column, split_list
from coregulon.formats.gmt import is_named_gmt
from coregulon.formats.grid import Row, Table
from coregulon.formats.groups import read_groups
from coregulon.formats.memberships import group_table, one_gene_a_row, set_members, titles_of
from coregulon.formats.named_columns import Columns
from coregulon.formats.table import PREVIEW_ROWS, TableFile

_SET: Columns = {
    "set": (
        "set", "geneset", "setname", "setid", "term", "goid", "goterm", "go", "geneontology",
        "geneontologygo", "geneontologyids", "goterms", "goids", "pathway", "pathways", "pathwayid",
        "keggid", "kegg", "function", "category", "cogcategory", "cogcategories", "cog",
    )
}  # fmt: skip
_EGGNOG: Columns = {"gene": ("queryname", "query"), "go": ("gos", "goterms")}
_PATHWAY = re.compile(r"(?:path:)?([a-z]{2,4}\d{5})")
_KEGG_GENE = re.compile(r"(?!path:)[a-z]{3,4}:(\S+)")
_GO_TERM = re.compile(r"GO:\d{7}")
_TITLED_TERM = re.compile(r"\s*([^;]+?) \[(GO:\d{7})\]")  # as UniProt writes them
_COG = re.compile(r"[A-Z]{1,6}")  # each letter is a category


def read_set_table(opened: TableFile) -> pd.DataFrame | None:
    table = None if is_named_gmt(opened) else group_table(opened, _SET)
    if table is None:
        return None
    refuse_merged_cells(table["set"], opened.file)
    is_cog = simplify(table.attrs["headers"]["set"][0]).startswith("cog")
    table = table[~is_blank(table["set"])]
    sets = [
        [(one, "") for one in cell] if is_cog and _COG.fullmatch(cell) else _listed_sets(cell)
        for cell in table["set"]
    ]
    table = table.assign(set=pd.Series(sets, table.index, object), title=titles_of(table))
    table = table.explode("set")
    names, titles = table["set"].str[0], table["set"].str[1]
    return one_gene_a_row(table.assign(set=names, title=titles.mask(titles == "", table["title"])))


def read_set_groups(opened: TableFile) -> pd.DataFrame | None:
    table = read_groups(opened, "set")
    return None if table is None else table.assign(title=titles_of(table))


def read_term_lists(opened: TableFile) -> pd.DataFrame | None:
    """A gene and its GO terms on each line, as topGO takes them and InterProScan gives them.

    They may run on past the header. Terms that keep under a known header are a table of sets.
    """

    def fits(rows: list[Row]) -> int | None:
        body = [cells for _, cells in rows if not cells[0].startswith(("!", "#"))]
        listing = [cells for cells in body if len(cells) > 1 and _GO_TERM.search(" ".join(cells))]
        if not listing:
            return None
        has_header = body[0] not in listing and any(simplify(c) in _SET["set"] for c in body[0])
        runs_on = any(_GO_TERM.match(cell) for cells in listing for cell in cells[len(body[0]) :])
        return -1 if runs_on or not has_header else None

    table = None if is_named_gmt(opened) or opened.file.columns else opened.find(fits)
    if table is None:
        return None
    rows = [row for row in table.rows() if len(row[1]) > 1 and _GO_TERM.search(" ".join(row[1]))]
    columns = list(zip(*(cells for _, cells in rows[:PREVIEW_ROWS]), strict=False))
    known = [len(genes_in_column(cells, opened.find_gene)) for cells in columns]
    at = known.index(max(known))
    if _GO_TERM.match(columns[0][0]) and (not at or any(len(cells) > 2 for _, cells in rows)):
        return None  # a line for each term, as in a GMT file
    members = [
        (line, term, (gene,), following)
        for line, cells in rows
        for cell, following in pairwise([*cells, ""])
        for term in _GO_TERM.findall(cell)
        for gene in split_list("".join(cells[at : at + 1]))
    ]
    found = set_members([member[:3] for member in members])
    return found.assign(title=titles_of(found.assign(next=[member[3] for member in members])))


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


def _listed_sets(cell: str) -> list[tuple[str, str]]:
    """Each set and its title. A name may hold commas, so only a list of accessions is split."""
    if cell.count("GO:") > 1 or _TITLED_TERM.fullmatch(cell):
        titles = {term: title for title, term in _TITLED_TERM.findall(cell)}
        return [(term, titles.get(term, "")) for term in _GO_TERM.findall(cell)]
    parts = split_list(cell)
    return [(name, "") for name in (parts if all(map(_PATHWAY.fullmatch, parts)) else [cell])]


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
