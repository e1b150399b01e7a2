"""The files that hold collections of gene sets."""

import pandas as pd

from coregulon.files import PathLike, write_text
from coregulon.gene_sets.collection import GeneSets, group_genes
from coregulon.spreadsheets import as_text
from coregulon.store import load_table, write_table


def save_collections(collections: dict[str, GeneSets], path: PathLike) -> None:
    rows = [
        (kind, name, gene)
        for kind, sets in collections.items()
        for name, genes in sets.items()
        for gene in genes
    ]
    write_table(pd.DataFrame(rows, columns=["gene_sets", "set", "gene"]), path)


def load_collections(path: PathLike) -> dict[str, GeneSets]:
    types = load_table(path).groupby("gene_sets", sort=False)
    return {kind: group_genes(table, "set") for kind, table in types}


def write_gmt(sets: GeneSets, description: str, path: PathLike) -> None:
    rows = ([name, description, *genes] for name, genes in sets.items())
    # GMT has no quoting, so a tab or a line break in a name has to go.
    lines = ("\t".join(str(as_text(" ".join(cell.split()))) for cell in row) + "\n" for row in rows)
    write_text("".join(lines), path)
