"""What every annotation reader returns: a row for each gene of each group, indexed by line.

The column `names` holds the names that the file gives the gene, as a tuple with the best first.
"""

import re
from collections.abc import Sequence

import pandas as pd

from coregulon.formats.cells import BLANKS
from coregulon.formats.named_columns import Columns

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
_BETWEEN_NAMES = re.compile(r"[,;|\s]|//")


def one_gene_a_row(table: pd.DataFrame) -> pd.DataFrame:
    """Turn the columns `gene`, which may list several genes, and `gene_name` into `names`."""
    spare = table["gene_name"] if "gene_name" in table else [""] * len(table)
    names = [_names(*pair) for pair in zip(table["gene"], spare, strict=True)]
    listed = table.assign(names=pd.Series(names, table.index, object))
    return listed.explode("names").dropna(subset="names")


def set_members(rows: Sequence[tuple[int, str, tuple[str, ...]]]) -> pd.DataFrame:
    return pd.DataFrame(rows, columns=["line", "set", "names"]).set_index("line")


def split_list(cell: str) -> list[str]:
    return [part for part in _BETWEEN_NAMES.split(cell) if part.lower() not in BLANKS]


def _names(identifiers: str, name: str) -> list[tuple[str, ...]]:
    listed = split_list(identifiers) or split_list(name)
    if len(listed) == 1 and name.lower() not in BLANKS:
        return [(name, listed[0]) if listed[0].isdecimal() else (listed[0], name)]  # a row number
    return [(gene,) for gene in listed]
