"""Find the column that labels a matrix's rows."""

import re
from collections.abc import Sequence

from coregulon.formats.cells import filled, simplify
from coregulon.formats.gene_cells import GeneFinder
from coregulon.formats.grid import Table
from coregulon.formats.matrix_header import LABEL_HEADERS

Column = Sequence[str]

_TAG_NUMBER = re.compile(r"\d{3}")
_ROWS_LOOKED_UP = 300


def label_column(
    table: Table, columns: list[Column], texts: list[int], leading: list[int], find_gene: GeneFinder
) -> int:
    """`texts` are the columns of text, and `leading` the first of them if no sample precedes it."""
    simple = [simplify(header) for header in table.header]
    if chosen := table.file.headers_for("gene"):
        if simplify(chosen[0]) not in simple:
            message = f"no column is called {chosen[0]!r}. Correct `columns`."
            raise table.file.error(message, table.header_line)
        return simple.index(simplify(chosen[0]))
    usual = _by_looks(simple, columns, texts, leading)
    known = {
        at: len(set(map(find_gene, columns[at][:_ROWS_LOOKED_UP])) - {None})
        for at in (usual, *texts)
    }
    best = max(known, key=known.__getitem__)
    # Labels that tell all rows apart stay, unless the annotation knows few of them.
    margin = 2 if _identifies(columns[usual]) else 1
    is_better = known[best] > margin * known[usual]
    return best if is_better and 3 * known[best] > len(columns[best][:_ROWS_LOOKED_UP]) else usual


def _by_looks(
    simple: list[str], columns: list[Column], texts: list[int], leading: list[int]
) -> int:
    named = [simple.index(name) for name in LABEL_HEADERS if name in simple]
    row_names = [at for at in leading if not simple[at]]
    trailing = [at for at in texts if simple[0] and _identifies(columns[at])]
    best = [*row_names, *(at for at in named if at in texts), *leading, *named, *trailing, 0][0]
    if _identifies(columns[best]):
        return best
    # Many genes have no name or share one, unlike a locus tag: a tag that repeats is a fault.
    if all(map(_TAG_NUMBER.search, columns[best])):
        texts = [at for at in texts if simple[at] == "transcriptid"]
    return max([best, *texts], key=lambda at: len(_names_in(columns[at])))


def _identifies(column: Column) -> bool:
    return len(_names_in(column)) == len(column)


def _names_in(column: Column) -> set[str]:
    return {cell for cell in filled(column) if " " not in cell}
