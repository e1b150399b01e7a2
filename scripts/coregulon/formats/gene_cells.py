"""Find genes in a table by what the annotation knows."""

import re
from collections.abc import Callable, Iterable

from coregulon.formats.cells import BLANKS, filled

# The study's identifier for a name, or None if it knows no such gene.
GeneFinder = Callable[[str], str | None]

_BETWEEN_NAMES = re.compile(r"[,;\s]|//|(?<!\bfig)\|")  # BV-BRC's identifiers start with fig|


def no_gene(name: str) -> None:
    """The finder of a study with no annotation."""


def split_list(cell: str) -> list[str]:
    return [part for part in _BETWEEN_NAMES.split(cell) if part.lower() not in BLANKS]


def genes_in(cell: str, find_gene: GeneFinder) -> set[str]:
    """The known genes of a cell that is a name or a list; none for a sentence about a gene."""
    genes = [find_gene(part) for part in split_list(cell)]
    known = list(filter(None, genes))
    return set(known) if 2 * len(known) >= len(genes) else set()


def genes_in_column(cells: Iterable[str], find_gene: GeneFinder) -> set[str]:
    """Its known genes, if at least half of its distinct cells hold some."""
    genes = [genes_in(cell, find_gene) for cell in set(filled(cells))]
    return set().union(*genes) if 2 * sum(map(bool, genes)) >= len(genes) else set()
