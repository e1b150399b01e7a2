"""A table with no known header, understood by where the annotation's genes stand in it."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice

from coregulon.formats.cells import is_comment
from coregulon.formats.gene_cells import GeneFinder, genes_in, genes_in_column
from coregulon.formats.grid import Row, Table
from coregulon.formats.table import PREVIEW_ROWS, TableFile
from coregulon.spreadsheets import as_typed

FEWEST_GENES = 3
_ROWS_LOOKED_UP = 2_000


@dataclass(frozen=True)
class GeneRows:
    """Columns go by their places."""

    header: list[str]  # blank where the file has none
    rows: list[Row]  # all of one width
    headings: dict[int, str]  # the comments among the rows, by line
    find_gene: GeneFinder

    def column(self, at: int) -> list[str]:
        return [cells[at] for _, cells in self.rows]

    def title(self, at: int) -> str:
        return self.header[at] or f"number {at + 1}"

    @cached_property
    def gene_columns(self) -> list[int]:
        """The one with the most genes comes first, and lists come before single names."""
        rows = [cells for _, cells in self.rows[:: 1 + len(self.rows) // _ROWS_LOOKED_UP]]
        genes = [genes_in_column(cells, self.find_gene) for cells in zip(*rows, strict=True)]
        places = [at for at, known in enumerate(genes) if known]
        return sorted(places, key=lambda at: (not self.has_lists(at), -len(genes[at])))

    def has_lists(self, at: int) -> bool:
        cells = self.column(at)[:_ROWS_LOOKED_UP]
        return 10 * sum(len(genes_in(cell, self.find_gene)) > 1 for cell in cells) > len(cells)


def gene_rows(opened: TableFile) -> GeneRows | None:
    """None if the annotation knows next to nothing in the file."""
    find_gene = cache(opened.find_gene)

    def has_genes(cells: list[str]) -> bool:
        return not is_comment(cells) and any(genes_in(cell, find_gene) for cell in cells)

    def fits(rows: list[Row]) -> int | None:
        genes = (genes_in(cell, find_gene) for _, cells in rows for cell in cells[:50])
        return -1 if len(set().union(*genes)) >= FEWEST_GENES else None

    tables = opened.find_all(fits)
    table = opened.find(fits) if opened.sheets else min(tables, key=_unevenness, default=None)
    if table is None:
        return None
    rows = [(line, [str(as_typed(cell)) for cell in cells]) for line, cells in table.grid.rows()]
    first = next((at for at, (_, cells) in enumerate(rows) if has_genes(cells)), None)
    if first is None:
        return None
    body = [row for row in rows[first:] if not is_comment(row[1])]
    width = max(len(cells) for _, cells in body)
    above = rows[first - 1][1] if first else []
    header = above if len(above) > 1 or (width == 1 and above and not is_comment(above)) else []
    found = GeneRows(
        header=(header + [""] * width)[:width],
        rows=[(line, cells + [""] * (width - len(cells))) for line, cells in body],
        headings={line: " ".join(cells) for line, cells in rows if is_comment(cells)},
        find_gene=find_gene,
    )
    return found if found.gene_columns else None


def _unevenness(table: Table) -> int:
    """The separator of the columns cuts every row alike; that of a list within a cell does not."""
    widths = {len(cells) for _, cells in islice(table.rows(), PREVIEW_ROWS)}
    if widths == {1}:
        return 3
    if table.grid.separator == "\t":
        return 0
    return 1 if len(widths) == 1 and table.grid.separator != " " else 2
