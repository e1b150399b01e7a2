"""The study's genes, from a genome annotation or from tables of names."""

from collections.abc import Sequence

import pandas as pd

from coregulon.formats.input_file import InputFile, read_each
from coregulon.formats.known import readers_for
from coregulon.formats.table import TableFile
from coregulon.identifiers import GENE_COLUMNS, MIN_MATCH_RATE, Resolver
from coregulon.notes import note

_NAME_COLUMNS = ["gene", "name", "old_ids", "synonyms"]


def read_genes(files: Sequence[InputFile], min_match_rate: float = MIN_MATCH_RATE) -> pd.DataFrame:
    """The first file's genes. A later file adds a replicon, or else synonyms and products."""
    if not files:
        return pd.DataFrame(columns=GENE_COLUMNS)
    genes, *later = read_each(files, _read_one)
    for file, more in zip(files[1:], later, strict=True):
        names = list(zip(more["gene"], more["name"], strict=True))
        if _is_another_replicon(more, genes):
            genes = pd.concat([genes, more], ignore_index=True)
            continue
        targets = Resolver(genes, min_match_rate).translate(names, file.name, one_to_one=True)
        added = _joined(more[_NAME_COLUMNS].agg("|".join, axis="columns"), targets)
        synonyms = genes["synonyms"] + "|" + genes["gene"].map(added).fillna("")
        genes["synonyms"] = synonyms.map(_distinct)
        products = genes["gene"].map(dict(zip(targets, more["product"], strict=True)))
        genes["product"] = (
            genes["product"].astype(object).where(genes["product"].fillna("") != "", products)
        )
    return genes


def genes_of_matrix(matrix: pd.DataFrame) -> pd.DataFrame:
    """With no file of genes, a source's rows define them."""
    return pd.DataFrame({"gene": matrix.index}).reindex(columns=GENE_COLUMNS)


def _is_another_replicon(more: pd.DataFrame, genes: pd.DataFrame) -> bool:
    """A plasmid may share a few names with the chromosome; another annotation of it shares most."""
    contigs = set(more["contig"].fillna(""))
    if "" in contigs or more["start"].isna().all() or not contigs.isdisjoint(genes["contig"]):
        return False
    resolve = Resolver(genes).resolve
    tags = zip(more["gene"], more["old_ids"], strict=True)
    if any(resolve(gene, *old.split("|")) for gene, old in tags):
        return False
    return 2 * sum(bool(resolve(name)) for name in more["name"]) <= (more["name"] != "").sum()


def _read_one(file: InputFile) -> pd.DataFrame:
    opened = TableFile(file)
    table = opened.read_with(*readers_for("genes"))
    table = table.reindex(columns=GENE_COLUMNS)
    table[_NAME_COLUMNS] = table[_NAME_COLUMNS].fillna("").astype(str)
    genes = table.drop_duplicates("gene").reset_index(drop=True)
    if len(genes) < len(table):  # a table of synonyms may give each its own row
        synonyms = _joined(table["synonyms"] + "|" + table["name"], table["gene"].tolist())
        genes["synonyms"] = genes["gene"].map(synonyms).map(_distinct)
    named, placed = (genes["name"] != "").sum(), genes["start"].notna().sum()
    note(
        "input",
        file.name,
        f"{len(genes):,} genes, {named:,} with a name, {placed:,} with a position.",
    )
    return genes


def _joined(names: pd.Series, genes: list[str]) -> pd.Series:
    return names.set_axis(genes).groupby(level=0).agg("|".join)


def _distinct(names: str) -> str:
    return "|".join(filter(None, dict.fromkeys(names.split("|"))))
