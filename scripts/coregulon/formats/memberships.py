"""What every annotation reader returns: a row for each gene of each group, indexed by line.

The column `names` holds the names that the file gives the gene, as a tuple with the best first.
"""

from collections.abc import Sequence

import pandas as pd

from coregulon.formats.cells import BLANKS, is_blank
from coregulon.formats.gene_cells import GeneFinder, genes_in, genes_in_column, split_list
from coregulon.formats.named_columns import Columns
from coregulon.formats.table import TableFile
from coregulon.notes import note

# "" is the nameless first column that R and pandas write.
GENE: Columns = {
    "gene": (
        "locustag", "locus", "locusname", "sysname", "bnumber", "accession1",
        "genenamesorderedlocus", "geneid", "idgene", "gene", "genes", "target", "targetgene",
        "targetgenes", "targets", "regulatedgene", "synonym", "members", "genesofpathway",
        "genesoftranscriptionunit",
        "", "genename", "genenames", "symbol", "genesymbol", "id",
    )
}  # fmt: skip
GENE_NAME: Columns = {"gene_name": ("genename", "gene", "symbol", "genesymbol")}
_ACCESSION = r"\S*\d\S*|[A-Z]"
_ROWS_LOOKED_UP = 2_000


def group_table(
    opened: TableFile, group: Columns, optional: Columns | None = None
) -> pd.DataFrame | None:
    """A table with a header for its groups. Its genes are where the annotation finds them."""
    optional = GENE_NAME | (optional or {})
    table = opened.select(group | GENE, optional)
    if table is None:
        table = opened.select(group, optional)
    if table is None or "gene" in opened.file.columns:
        return table
    some = table.iloc[:: 1 + len(table) // _ROWS_LOOKED_UP]
    headed = some.columns.intersection([*GENE, *GENE_NAME])
    is_known = any(genes_in_column(some[column], opened.find_gene) for column in headed)
    if not is_known and (column := _column_of_genes(some, next(iter(group)), opened.find_gene)):
        note("input", opened.file.name, f"Its genes are in the column {column}.")
        return table.assign(gene=table[column])
    return table if "gene" in table else None


def _column_of_genes(table: pd.DataFrame, group: str, find_gene: GeneFinder) -> str | None:
    counts = {}
    for column in table.columns.drop(group):
        genes = genes_in_column(table[column], find_gene)
        # A regulator's own locus tag is the same on all its rows, and a gene is no header.
        varies = (
            len(genes) > table[column].nunique() or table.groupby(group)[column].nunique().max() > 1
        )
        if genes and varies and not genes_in(column, find_gene):
            counts[column] = len(genes)
    return max(counts, key=counts.__getitem__, default=None)


def one_gene_a_row(table: pd.DataFrame) -> pd.DataFrame:
    """Turn the columns `gene`, which may list several genes, and `gene_name` into `names`."""
    spare = table["gene_name"] if "gene_name" in table else [""] * len(table)
    names = [_names(*pair) for pair in zip(table["gene"], spare, strict=True)]
    listed = table.assign(names=pd.Series(names, table.index, object))
    return listed.explode("names").dropna(subset="names")


def set_members(rows: Sequence[tuple[int, str, tuple[str, ...]]]) -> pd.DataFrame:
    return pd.DataFrame(rows, columns=["line", "set", "names"]).set_index("line")


def _names(identifiers: str, name: str) -> list[tuple[str, ...]]:
    listed = split_list(identifiers) or split_list(name)
    if len(listed) == 1 and name.lower() not in BLANKS:
        return [(name, listed[0]) if listed[0].isdecimal() else (listed[0], name)]  # a row number
    return [(gene,) for gene in listed]


def titles_of(table: pd.DataFrame) -> pd.Series:
    """Where sets go by accessions, the column of words that changes with them."""
    sets = table["set"]
    if sets.str.fullmatch(_ACCESSION).all():
        for column in table.columns.difference(["set", "gene", "gene_name", "names"], sort=False):
            titles = table[column]
            is_tied = titles.groupby(sets.to_numpy()).nunique().max() == 1
            is_words = not titles.str.fullmatch(rf"{_ACCESSION}|http\S+|").all()
            if is_tied and is_words and titles.nunique() > 0.8 * sets.nunique():
                return titles.mask(is_blank(titles), "")
    return pd.Series("", table.index)
