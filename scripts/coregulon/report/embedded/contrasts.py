"""The tables of the comparisons. Numbers are whole thousandths, which pack far better."""

from typing import Any

import numpy as np
import pandas as pd

from coregulon.contrasts.tables import CONTRAST, FDR, shown_contrasts, shown_rows
from coregulon.report import changes
from coregulon.report.embedded.columns import cells_of, columns_of
from coregulon.report.parts import Finding
from coregulon.report.results import Results
from coregulon.study.data import Study

MOST_REGULATOR_ROWS = 20_000


def contrast_data(
    results: Results, study: Study, genes: pd.Index, regulators: pd.Index
) -> dict[str, Any]:
    if not results.has("contrasts") or (summary := results.table("contrasts/summary")).empty:
        return {"contrasts": [], "changes": {}, "cut": {}}
    causes, whole = changes.causes_by_contrast(results), set(shown_contrasts(summary).index)
    contrasts = [
        {key: one[key] for key in CONTRAST}
        | {"headline": Finding(changes.headline_of(results, one, causes), "").plain}
        | {"is_whole": at in whole}
        for at, one in enumerate(summary.to_dict("records"))
    ]
    keys = pd.MultiIndex.from_frame(summary[CONTRAST])

    def packed(table: pd.DataFrame, item: np.ndarray, *numbers: str) -> dict[str, Any]:
        contrast = keys.get_indexer(pd.MultiIndex.from_frame(table[CONTRAST].astype(object)))
        logs = np.log10(table[["p_value", "q_value"]].astype(float).clip(lower=1e-300))
        return {
            "contrast": contrast.tolist(),
            "item": item.tolist(),
            "is_clear": (table["q_value"] < FDR).astype(int).tolist(),
            "logs": {name: _thousandths(column) for name, column in logs.items()},
            "numbers": {name: _thousandths(table[name]) for name in numbers},
        }

    of_genes = results.table("work/contrasts/shown_genes")
    of_sets = results.table("work/contrasts/shown_sets")
    ranked = results.table("contrasts/regulators")
    ranked = ranked.assign(rank=ranked.groupby(CONTRAST).cumcount() + 1)
    of_regulators = shown_rows(ranked, summary, MOST_REGULATOR_ROWS, ranked["rank"])
    every_set = ((kind, name) for kind, sets in study.gene_sets.items() for name in sets)
    set_place = {key: at for at, key in enumerate(every_set)}
    set_places = [set_place[key] for key in zip(of_sets["gene_sets"], of_sets["id"], strict=True)]
    worded = ["signed", "leading_targets", "explained_by", "indistinguishable_from"]
    tables = {
        "genes": packed(of_genes, genes.get_indexer(of_genes["gene"]), "log2_change", "low", "high")
        | {"words": columns_of(of_genes[["switched"]])},
        "sets": packed(of_sets, np.array(set_places, int), "log2_change") | {"words": {}},
        "regulators": packed(
            of_regulators,
            regulators.get_indexer(of_regulators["regulator"]),
            *("rank", "score", "share", "own_log2_change"),
        )
        | {"words": columns_of(of_regulators[worded])},
    }
    held = {"genes": of_genes, "sets": of_sets, "regulators": of_regulators}
    cut = {kind: bool(table["is_cut"].any()) for kind, table in held.items()}
    return {"contrasts": contrasts, "changes": tables, "cut": cut}


def _thousandths(column: pd.Series) -> list[int | None]:
    return cells_of((column.astype(float) * 1000).round().astype("Int64"))
