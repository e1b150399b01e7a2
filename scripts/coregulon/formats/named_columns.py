"""Find our columns among a file's headers, and give them our names."""

from collections.abc import Collection

import pandas as pd

from coregulon.formats.cells import is_comment, refuse_merged_cells, simplify
from coregulon.formats.grid import Row, Table
from coregulon.formats.text import too_large
from coregulon.spreadsheets import as_typed

MAX_CELLS = 20_000_000

# Each of our columns, with the headers that stand for it, best first and in `simplify`'s form.
Columns = dict[str, tuple[str, ...]]


def header_with(needed: Columns, rows: list[Row]) -> int | None:
    fitting = [
        at for at, (_, cells) in enumerate(rows) if len(_places(needed, cells)) == len(needed)
    ]
    # A title may use the same words as the header, but is seldom as wide as the rows below it.
    for at in fitting:
        below = [len(cells) for _, cells in rows[at + 1 : at + 6] if not is_comment(cells)]
        if not below or any(0 <= width - len(rows[at][1]) <= 1 for width in below):
            return at
    return fitting[0] if fitting else None


def named_frame(table: Table, wanted: Columns) -> pd.DataFrame:
    cells = _all_cells(table)
    sources = _sources(table, wanted)
    _refuse_twins(table, cells, [at for places in sources.values() for at in places])
    columns = {ours: _joined(cells, places, table) for ours, places in sources.items()}
    for at, theirs in enumerate(table.header):
        if theirs and [at] not in sources.values():
            columns.setdefault(theirs, cells[at])
    frame = pd.DataFrame(columns)
    frame.attrs["headers"] = {ours: [table.header[at] for at in sources[ours]] for ours in sources}
    return frame


def _all_cells(table: Table) -> pd.DataFrame:
    rows = {}
    for line, cells in table.rows():
        rows[line] = table.padded(cells)
        if len(rows) * len(table.header) > MAX_CELLS:
            raise too_large(table.file.path, f"{MAX_CELLS:,} cells")
    if not rows:
        raise table.file.error("no rows follow the header. Save it again.", table.header_line)
    return pd.DataFrame(list(rows.values()), index=list(rows)).map(as_typed)


def _sources(table: Table, wanted: Columns) -> dict[str, list[int]]:
    """The places behind each of our columns: those that the study names, then those we know."""
    simple = [simplify(header) for header in table.header]
    named = {
        ours: [simple.index(simplify(theirs)) for theirs in table.file.headers_for(ours)]
        for ours in table.file.columns
    }
    taken = {at for places in named.values() for at in places}
    return named | {ours: [at] for ours, at in _places(wanted, table.header, taken).items()}


def _places(wanted: Columns, header: list[str], taken: Collection[int] = ()) -> dict[str, int]:
    """Where each of our columns is. A blank header stands only for the first column."""
    simple = [simplify(cell) for cell in header]
    places: dict[str, int] = {}
    for ours, names in wanted.items():
        matches = (
            at
            for name in names
            for at, cell in enumerate(simple)
            if cell == name and at not in (*taken, *places.values()) and (name or at == 0)
        )
        if (place := next(matches, None)) is not None:
            places[ours] = place
    return places


def _refuse_twins(table: Table, cells: pd.DataFrame, used: list[int]) -> None:
    for at in used:
        name = table.header[at]
        twins = [other for other, header in enumerate(table.header) if header == name]
        # BioCyc heads a gene's accession and its list of neighbours' accessions alike.
        rivals = [twin for twin in twins if not cells[twin].str.contains(" // ").any()]
        if name and not all(cells[at].equals(cells[twin]) for twin in rivals):
            message = f"two different columns are called {name!r}. Rename one."
            raise table.file.error(message, table.header_line)


def _joined(cells: pd.DataFrame, places: list[int], table: Table) -> pd.Series:
    if len(places) == 1:
        return cells[places[0]]
    for at in places:
        refuse_merged_cells(cells[at].rename(table.header[at]), table.file)
    return cells[places].agg(lambda row: " / ".join(filter(None, row)), axis="columns")
