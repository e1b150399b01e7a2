"""A plain table of genes."""

import pandas as pd

from coregulon.formats.cells import is_blank
from coregulon.formats.gene_cells import split_list
from coregulon.formats.memberships import GENE
from coregulon.formats.named_columns import Columns
from coregulon.formats.table import TableFile
from coregulon.formats.wiki_markup import without_markup

_DETAILS: Columns = {
    "name": ("genename", "symbol", "genesymbol", "gene", "name"),
    "old_ids": ("oldlocustag", "oldlocustags", "oldids", "oldid"),
    "synonyms": ("synonyms", "synonym", "genesynonym", "genesynonyms", "aliases", "alias"),
    "product": ("product", "geneproduct", "description", "name"),
    "contig": (
        "contig", "seqid", "sequenceid", "genomicaccession", "accession", "chromosome", "chr",
        "chrom",
    ),
    "start": ("start", "left", "begin", "startposition", "leftendposition"),
    "end": ("end", "stop", "right", "endposition", "rightendposition"),
    "strand": ("strand", "orientation", "direction"),
}  # fmt: skip
STRANDS = {
    **dict.fromkeys(("+", "1", "+1", "forward", "plus"), "+"),
    **dict.fromkeys(("-", "-1", "reverse", "minus"), "-"),
}
_THOUSANDS_MARK = r"[,.'\s](?=\d{3}\b)"


def read_gene_table(opened: TableFile) -> pd.DataFrame:
    table = opened.select({"gene": tuple(filter(None, GENE["gene"]))}, _DETAILS | {"first": ("",)})
    if table is None:
        table = opened.require(GENE, _DETAILS)
    elif "first" in table and not table["first"].str.fullmatch(r"\d*").all():
        # R and pandas leave the identifiers' header blank.
        table = opened.require({"gene": ("",)}, _DETAILS)
    if table["gene"].str.contains(r"[,;]|//").mean() > 0.5:
        raise opened.file.error("its rows list several genes each. Give one gene a row.")
    table = table.reindex(columns=["gene", *_DETAILS], fill_value="")
    table["strand"] = table["strand"].str.lower().map(STRANDS)
    for column in ("old_ids", "synonyms"):
        table[column] = ["|".join(split_list(cell)) for cell in table[column]]
    table["name"] = table["name"].mask(is_blank(table["name"]), "")
    table["product"] = table["product"].map(without_markup)
    for column in ("start", "end"):
        digits = table[column].str.replace(_THOUSANDS_MARK, "", regex=True)
        table[column] = pd.to_numeric(digits, errors="coerce")
    # Some tables start a gene at its start codon, which on the minus strand lies to the right.
    is_turned = (table["start"] > table["end"]) & (table["strand"] != "+")
    table.loc[is_turned, ["start", "end"]] = table.loc[is_turned, ["end", "start"]].to_numpy()
    table["strand"] = table["strand"].mask(is_turned, "-")
    return table[~is_blank(table["gene"])]
