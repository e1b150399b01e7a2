"""Genes from a genome's features, whichever format listed them."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

import pandas as pd

from coregulon.formats.input_file import InputFile

_GENES = {"gene", "pseudogene", "ncRNA_gene"}
_PRODUCTS = {"CDS", "rRNA", "tRNA", "tmRNA", "ncRNA"}
_ENTREZ_ID = re.compile(r"GeneID:(\d+)")
# Parts further apart lie on both sides of the origin, and have no span between them.
WIDEST_GAP = 10_000


class Feature(NamedTuple):
    line: int
    contig: str
    type: str
    start: int  # from 1, as in GFF3
    end: int
    strand: str
    tags: dict[str, str]  # under GFF3's keys, with commas between the values of each


def genes_of(features: Iterable[Feature], file: InputFile) -> pd.DataFrame:
    genes: dict[str, dict[str, Any]] = {}
    gene_of: dict[str, str] = {}
    for feature in features:
        tags = feature.tags
        parent = gene_of.get(tags.get("Parent", ""))
        gene = parent or tags.get("locus_tag") or tags.get("gene_id") or tags.get("ID", "")
        if gene and (parent or feature.type in _GENES | _PRODUCTS):
            gene_of[tags.get("ID", gene)] = gene
            _add_feature(genes.setdefault(gene, {"gene": gene, "line": feature.line}), feature)
    if not genes:
        raise file.error("it has no gene or CDS rows. Use the annotated genome.")
    for found in genes.values():
        if found["name"] == found["gene"]:  # RefSeq's stand-in for a name
            found["name"] = ""
        for column in ("old_ids", "synonyms"):
            names = sorted(found[column] - {found["gene"], found["name"]})
            found[column] = "|".join(name.replace("|", ":") for name in names)
    return pd.DataFrame(genes.values()).set_index("line")


def _is_further_part(gene: dict[str, Any], feature: Feature) -> bool:
    gap = max(feature.start - gene["end"], gene["start"] - feature.end)
    return (feature.contig, feature.type) == (gene["contig"], gene["type"]) and gap < WIDEST_GAP


def _add_feature(gene: dict[str, Any], feature: Feature) -> None:
    """A gene's first row and its further parts give its position; its products add names."""
    _, contig, kind, start, end, strand, tags = feature

    def listed(*keys: str) -> set[str]:
        return {name for key in keys for name in tags.get(key, "").split(",") if name}

    if "start" not in gene:
        gene |= {"contig": contig, "start": start, "end": end, "strand": strand, "type": kind}
    elif _is_further_part(gene, feature):
        gene |= {"start": min(start, gene["start"]), "end": max(end, gene["end"])}
    name = tags.get("gene") or tags.get("gene_name") or (kind in _GENES and tags.get("Name"))
    gene["name"] = gene.get("name") or name or ""
    gene["product"] = gene.get("product") or tags.get("product", "")
    gene.setdefault("old_ids", set()).update(listed("old_locus_tag"))
    gene.setdefault("synonyms", set()).update(listed("gene_synonym", "Alias", "protein_id"))
    gene["synonyms"].update(_ENTREZ_ID.findall(tags.get("Dbxref") or tags.get("db_xref", "")))
    if not gene["gene"].endswith(tags.get("ID", "").rpartition("-")[2]):
        gene["synonyms"].update(listed("ID"))
