"""Genes, sets and regulators. Each refers to a gene by its place among all genes."""

from typing import Any

import pandas as pd

from coregulon.contrasts.tables import OPERONS
from coregulon.gene_sets.names import operon_names
from coregulon.report.embedded.columns import columns_of
from coregulon.report.results import Results
from coregulon.report.wording import TYPE_NAMES
from coregulon.study.data import Study

_FITTED = ["class", "active_share"]


def gene_columns(results: Results, study: Study, genes: pd.Index) -> dict[str, list[Any]]:
    levels = results.table("activity/genes") if results.has("activity") else pd.DataFrame()
    levels = levels.reindex(columns=["gene", *_FITTED]).set_index("gene").reindex(genes)
    known = study.genes.set_index("gene").reindex(genes)[["name", "old_ids", "synonyms", "product"]]
    return {"id": genes.tolist(), **columns_of(known), **columns_of(levels.round(3))}


def set_types(results: Results, study: Study, genes: pd.Index) -> list[dict[str, Any]]:
    place = {gene: at for at, gene in enumerate(genes)}
    types = []
    for kind, sets in study.gene_sets.items():
        one: dict[str, Any] = {"kind": kind, "title": TYPE_NAMES[kind], "ids": list(sets)}
        one["genes"] = [[place[gene] for gene in members] for members in sets.values()]
        if kind == OPERONS:
            one["names"] = operon_names(sets, study.genes)
            if results.has("activity"):
                support = results.table("activity/operons").set_index("operon")
                support = support[~support.index.duplicated()].reindex(list(sets))
                one |= columns_of(support[["confidence", "class"]])
        types.append(one)
    return types


def regulator_list(results: Results, study: Study, genes: pd.Index) -> list[dict[str, Any]]:
    links = study.annotation["regulation"].drop_duplicates(["regulator", "gene"])
    kinds = dict(zip(links["regulator"], links["kind"], strict=True))
    if results.has("regulators"):  # which has the kinds that the study file states
        kinds |= results.table("regulators/regulators").set_index("regulator")["kind"].to_dict()
    places, effects = genes.get_indexer(links["gene"]), links["effect"].fillna("").to_numpy()
    return [
        {
            "name": name,
            "kind": kinds[name],
            "genes": places[rows].tolist(),
            "effects": effects[rows].tolist(),
        }
        for name, rows in links.groupby("regulator").indices.items()
    ]
