"""A collection of gene sets. The Snakefile imports this, so it does without pandas."""

from collections.abc import Mapping
from typing import Any

Table = Any  # a DataFrame
Settings = Mapping[str, Any]
GeneSets = dict[str, list[str]]


class NoSets(Exception):
    """The annotation gives no sets of a type. The message says why."""


def group_genes(table: Table, by: str) -> GeneSets:
    """The `gene` column by the names in column `by`, in the table's order and without repeats."""
    groups: dict[str, dict[str, None]] = {}
    for name, gene in zip(table[by], table["gene"], strict=True):
        groups.setdefault(name, {})[gene] = None
    return {name: list(genes) for name, genes in groups.items()}


def distinct(sets: GeneSets) -> GeneSets:
    """Keep the first of any sets that hold the same genes."""
    first: dict[frozenset[str], str] = {}
    return {n: genes for n, genes in sets.items() if first.setdefault(frozenset(genes), n) == n}
