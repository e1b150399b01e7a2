"""Operons, regulons and sets in any plain shape: a group to a row, a line, a column or a block."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

import pandas as pd

from coregulon.errors import examples
from coregulon.formats.cells import filled, words_of
from coregulon.formats.gene_cells import genes_in, split_list
from coregulon.formats.gene_rows import GeneRows, gene_rows
from coregulon.formats.input_file import InputFile
from coregulon.formats.memberships import one_gene_a_row
from coregulon.formats.numbers import is_number
from coregulon.formats.table import TableFile
from coregulon.notes import note

# Each kind of group by its column, with the words that speak of it.
WORDS = {
    "unit": re.compile(r"transcription(al)? ?unit|\btus?\b"),
    "operon": re.compile(r"operon"),
    "regulator": re.compile(r"regul(on|at(or|ion))|network|\b(net|trn|grn|tfs?)\b"),
    "set": re.compile(r"func|categor|pathway|ontolog|subsystem|kegg|\b(cog|go|terms?|sets?)\b"),
}
PROTEIN_NAME = re.compile(r"[A-Z][a-z]{2}[A-Z0-9]?\w?")
LONGEST_MEAN_OPERON = 10
_TRUTH = {
    **dict.fromkeys(("true", "yes", "y", "t", "1"), True),
    **dict.fromkeys(("false", "no", "n", "f", "0"), False),
}
_SIGNS = {"+", "-", "+-", "?", "-1", "forward", "reverse", "activation", "repression"}
_HEADING = re.compile(r"#+\s*(?:(?P<remark>\w+) - )?(?P<group>[^:]+)")

# A line, the group, its genes as the file lists them, and the row's other cells.
Member = tuple[int, str, str, list[str]]


def read_groups(opened: TableFile, group: str) -> pd.DataFrame | None:
    """The columns `group` and `names`, and the other cells under their numbers."""
    found = None if opened.file.columns else gene_rows(opened)
    if found is None:
        return None
    for shape, read in _SHAPES.items():
        if members := list(read(found, group, opened.file)):
            note("input", opened.file.name, f"By its genes, it has {shape.format(group)}.")
            lines, groups, genes, others = zip(*members, strict=True)
            table = pd.DataFrame(list(others), list(lines)).rename(columns=str)
            return one_gene_a_row(table.assign(**{group: groups, "gene": genes}))
    return None


def _in_blocks(found: GeneRows, group: str, file: InputFile) -> Iterator[Member]:
    """RegPrecise heads each regulon with `# TF - AraR: BSU33970`."""
    rows = dict(found.rows)
    blocks = {
        line: _HEADING.match(text) for line, text in found.headings.items() if line + 1 in rows
    }
    if len(blocks) < 2 or min(blocks) > min(rows):
        return
    heading = None
    for line, cells in found.rows:
        if heading := blocks.get(line - 1, heading):
            genes = cells[found.gene_columns[0]]
            yield line, heading["group"].strip(), genes, [heading["remark"] or ""]


def _in_pairs(found: GeneRows, group: str, file: InputFile) -> Iterator[Member]:
    """Where a row's second gene is the next row's first, neighbours are chained."""
    if group not in ("operon", "unit") or len(found.gene_columns) < 2:
        return
    left, right = map(found.column, sorted(found.gene_columns[:2]))
    follows = [False, *(one == other for one, other in zip(left[1:], right, strict=False))]
    if 5 * sum(follows) < len(follows) or found.has_lists(found.gene_columns[0]):
        return
    columns = ([_TRUTH.get(c.lower()) for c in found.column(at)] for at in range(len(found.header)))
    verdicts = [column for column in columns if set(column) == {True, False}]
    together = verdicts[0] if verdicts else [True] * len(left)
    starts = [
        at for at in range(len(left)) if together[at] and not (follows[at] and together[at - 1])
    ]
    if len(verdicts) > 1 or sum(map(bool, together)) > LONGEST_MEAN_OPERON * len(starts):
        raise file.error(
            "it lists pairs of neighbours, but which of them share an operon is not clear. Head "
            "the genes SysName1 and SysName2, and a column of TRUE and FALSE bOp."
        )
    for start, stop in pairwise([*starts, len(left)]):
        genes = [left[start], *(right[at] for at in range(start, stop) if together[at])]
        yield found.rows[start][0], left[start], " ".join(genes), []


def _in_columns(found: GeneRows, group: str, file: InputFile) -> Iterator[Member]:
    if not _is_all_genes(found, 0):
        return
    header, rows = found.header, found.rows
    if not any(header) and all(map(PROTEIN_NAME.fullmatch, rows[0][1])):  # AraC passed for araC
        header, rows = rows[0][1], rows[1:]
    columns = [filled(column) for column in zip(*(cells for _, cells in rows), strict=True)]
    have_repeats = any(len(set(column)) < len(column) for column in columns)
    is_numbered = all(re.fullmatch(r"gene ?\w", words_of(name)) for name in header)
    if all(header) and not have_repeats and not is_numbered and not _are_aliases(found):
        for line, cells in rows:
            yield from ((line, name, cell, []) for name, cell in zip(header, cells, strict=True))


def _in_lines(found: GeneRows, group: str, file: InputFile) -> Iterator[Member]:
    """The first cell names the group, unless it is one of its genes."""
    is_named = group == "regulator" or 0 not in found.gene_columns
    if not _is_all_genes(found, is_named) or _are_aliases(found):
        return
    if len(found.header) == 2 and len(set(found.column(0))) < len(found.rows):
        return  # a table of links
    for line, cells in found.rows:
        yield line, cells[0].rstrip(":"), " ".join(cells[is_named:]), []


def _in_rows(found: GeneRows, group: str, file: InputFile) -> Iterator[Member]:
    genes = found.gene_columns[0]
    naming = _naming_column(found, group, file)
    if naming is None and (not found.has_lists(genes) or group not in ("operon", "unit")):
        return
    others = [at for at in range(len(found.header)) if at not in (naming, *found.gene_columns)]
    signs = [at for at in others if "strand" not in words_of(found.header[at])]
    for line, cells in found.rows:
        name = "-".join(split_list(cells[genes])) if naming is None else cells[naming]
        if filled([name]):
            yield line, name, cells[genes], [cells[at] for at in signs]


def _naming_column(found: GeneRows, group: str, file: InputFile) -> int | None:
    """The one that its header points to, or the first column, or the only one that could."""
    genes, has_lists = found.gene_columns[0], found.has_lists(found.gene_columns[0])

    def could_name(at: int) -> bool:
        cells = filled(found.column(at))
        names = set(cells)
        if not names or {name.lower() for name in names} <= {*_TRUTH, *_SIGNS}:
            return False
        if at in found.gene_columns and group != "regulator":
            return False
        if all(map(is_number, names)):  # operons are numbered along the genome
            is_in_runs = len(list(groupby(cells))) == len(names) < len(cells)
            return group in ("operon", "unit") and is_in_runs and not has_lists
        if has_lists:
            return 2 * len(names) > len(cells) or (at == 0 and len(names) > 1)
        return len(names) < 0.9 * len(cells) and (len(names) > 1 or group == "regulator")

    able = [at for at in range(len(found.header)) if at != genes and could_name(at)]
    pointed = [at for at in able if WORDS[group].search(words_of(found.header[at]))]
    if pointed or len(able) < 2 or able[0] == 0:
        return next(iter(pointed or able), None)
    raise file.error(
        f"its genes are in the column {found.title(genes)}, but any of "
        f"{examples(map(found.title, able))} could give the {group}. Give it a header if it has "
        f"none, and name the column, as in {{path: {file.name}, columns: {{{group}: My header}}}}."
    )


def _is_all_genes(found: GeneRows, start: int) -> bool:
    """Whether several columns from this one on hold a gene a cell, and nothing else."""
    cells = filled(cell for _, row in found.rows[:500] for cell in row[start:])
    known = sum(len(genes_in(cell, found.find_gene)) == 1 for cell in cells)
    is_wide = len(found.header) - start > 1
    return is_wide and {start, start + 1} <= set(found.gene_columns) and known > 0.8 * len(cells)


def _are_aliases(found: GeneRows) -> bool:
    """A gene's tag beside its name is one gene, not a group of two."""
    rows = [filled(cells) for _, cells in found.rows[:500]]
    twice = sum(len(set(map(found.find_gene, cells))) < len(cells) for cells in rows)
    return 2 * twice > len(rows)


_SHAPES = {
    "a block of rows for each {}": _in_blocks,
    "pairs of neighbours, which were chained": _in_pairs,
    "a column for each {}": _in_columns,
    "a line for each {}": _in_lines,
    "the genes of each {} in rows": _in_rows,
}
