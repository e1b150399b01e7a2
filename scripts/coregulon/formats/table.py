"""The one reader behind every table: it finds the header, and with it the separator or sheet."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any

import pandas as pd

from coregulon.errors import InputError, examples
from coregulon.formats.cells import is_comment, simplify
from coregulon.formats.gene_cells import GeneFinder, no_gene
from coregulon.formats.grid import Grid, Row, Table, read_grids
from coregulon.formats.input_file import InputFile
from coregulon.formats.named_columns import Columns, header_with, named_frame
from coregulon.formats.row_names import lacks_the_first_cell
from coregulon.formats.text import MAX_BYTES

PREVIEW_ROWS = 200

# Given a file's first rows, the header's position among them. -1: data, but no header.
HeaderFinder = Callable[[list[Row]], int | None]


class TableFile:
    """A file that is opened once, on first use, and can then be tried against several layouts."""

    def __init__(
        self, file: InputFile, limit: int = MAX_BYTES, find_gene: GeneFinder = no_gene
    ) -> None:
        self.file, self._limit, self.find_gene = file, limit, find_gene
        self._failure: InputError | None = None
        self._unreadable: InputError | None = None

    @cached_property
    def _previews(self) -> list[tuple[Grid, list[Row]]]:
        if self._unreadable:
            raise self._unreadable
        try:
            grids, previews = read_grids(self.file, self._limit), []
        except InputError as error:  # kept, so that each further layout does not read it again
            self._unreadable = error
            raise
        for grid in grids:
            try:
                previews.append((grid, list(islice(grid.rows(), PREVIEW_ROWS))))
            except InputError as error:  # it matters only if no other separator fits
                self._failure = self._failure or error
        # Spaces and commas within tabbed cells would only cut headers into misleading words.
        return previews[:1] if any(_is_tabbed(*preview) for preview in previews) else previews

    @property
    def sheets(self) -> list[str]:
        return [grid.sheet for grid, _ in self._previews if grid.sheet]

    def find_all(self, find_header: HeaderFinder) -> list[Table]:
        return [
            self._table(grid, rows, position)
            for grid, rows in self._previews
            if (position := find_header(rows)) is not None
        ]

    def find(self, find_header: HeaderFinder) -> Table | None:
        found = self.find_all(find_header)
        if len(found) > 1 and found[0].grid.sheet:
            names = examples(table.grid.sheet for table in found)
            raise self.file.error(
                f"several sheets could be meant ({names}). Name one in the study file, as in "
                f"{{path: {self.file.name}, sheet: {found[0].grid.sheet}}}."
            )
        return found[0] if found else None

    def select(
        self, required: Columns, optional: Columns | None = None, ragged: bool = False
    ) -> pd.DataFrame | None:
        """The table as text, indexed by line, if a row holds all the required headers.

        Our columns come first under our names, and then the file's under theirs; `attrs["headers"]`
        says where ours came from. With `ragged`, rows may run on past the header.
        """
        named = {f"their {theirs}": (simplify(theirs),) for theirs in self.file.named_headers}
        wanted = {
            ours: names
            for ours, names in (required | (optional or {})).items()
            if ours not in self.file.columns
        }
        needed = {**named, **{ours: wanted[ours] for ours in required if ours in wanted}}
        table = self.find(lambda rows: header_with(needed, rows))
        return named_frame(replace(table, ragged=ragged), wanted) if table else None

    def read_with(
        self, *readers: Callable[["TableFile"], Any], expected: Sequence[str] = ()
    ) -> Any:
        """The result of the first reader that knows the layout; the others return None."""
        for read in readers:
            if (table := read(self)) is not None:
                return table
        raise self.lacks(list(expected))

    def require(self, required: Columns, optional: Columns | None = None) -> pd.DataFrame:
        frame = self.select(required, optional)
        if frame is None:
            raise self.lacks(list(required))
        return frame

    def lacks(self, columns: list[str]) -> InputError:
        names = {*columns} - self.file.columns.keys() | {*self.file.named_headers}
        return self.unrecognised(
            f"found no header with the columns {', '.join(sorted(names))}",
            "Rename the headers, or name them in the study file, as in "
            f"{{path: {self.file.name}, columns: {{{columns[-1]}: My header}}}}.",
        )

    def unrecognised(self, problem: str, remedy: str) -> InputError:
        rows = [row for _, preview in self._previews[:1] for row in preview]
        line, cells = max(rows[:10], key=lambda row: len(row[1]), default=(0, []))
        shown = f" (line {line} has: {examples((cell[:30] for cell in cells), 8)})" if line else ""
        return self._failure or self.file.error(f"{problem}{shown}. {remedy}")

    def _table(self, grid: Grid, rows: list[Row], position: int) -> Table:
        body = [cells for _, cells in rows[position + 1 :] if not is_comment(cells)]
        if position < 0:
            return Table(self.file, grid, [], 0)
        line, header = rows[position]
        if lacks_the_first_cell(header, body):
            header = ["", *header]
        return Table(self.file, grid, header, line)


def _is_tabbed(grid: Grid, rows: list[Row]) -> bool:
    body = [cells for _, cells in rows if not is_comment(cells)]
    is_even = len(set(map(len, body))) == 1
    return grid.separator == "\t" and is_even and any(cells[0] and any(cells[1:]) for cells in body)
