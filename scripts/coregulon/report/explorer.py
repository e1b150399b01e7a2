"""The data behind the page's look-ups, packed small: one byte a value, gzipped, in base64."""

import base64
import gzip
import json
from typing import Any

import numpy as np
import pandas as pd

from coregulon.classification.folds import LEAVE_PAIR_OUT
from coregulon.gene_sets.scores import describe_sets
from coregulon.report.results import Results
from coregulon.report.wording import TYPE_NAMES, type_label
from coregulon.robustness.spread import SPREAD_FLOOR
from coregulon.store import load_matrix
from coregulon.study.data import Study

STEPS = 254  # the byte above it marks a missing value
STATES = "work/activity/states.npz"


def explorer_data(results: Results, study: Study) -> str:
    """A JSON header, a newline, then the blocks of bytes that the header points into."""
    known = study.genes.set_index("gene")
    measured = (gene for matrix in study.matrices.values() for gene in matrix.index)
    members = (gene for sets in study.gene_sets.values() for one in sets.values() for gene in one)
    genes = pd.Index(dict.fromkeys([*measured, *known.index, *members]))
    blocks = bytearray()

    def packed(matrix: pd.DataFrame, low: Any, high: Any) -> dict[str, Any]:
        start = len(blocks)
        blocks.extend(_to_bytes(matrix.to_numpy(), low, high))
        return {"start": start, "genes": genes.get_indexer(matrix.index).tolist()}

    header: dict[str, Any] = {"spreadFloor": SPREAD_FLOOR, "steps": STEPS, "sources": []}
    for name, matrix in study.matrices.items():
        low, high = (
            np.floor(matrix.min(axis=1) * 100) / 100,
            np.ceil(matrix.max(axis=1) * 100) / 100,
        )
        values = packed(matrix, low.to_numpy()[:, None], high.to_numpy()[:, None])
        source = {
            "name": name,
            "samples": matrix.shape[1],
            "conditions": _conditions(results, name),
        }
        source["values"] = values | {"low": low.tolist(), "high": high.tolist()}
        if name == study.activity_source and results.has("activity"):
            source["states"] = packed(load_matrix(results.paths[STATES]), 0, 1)
        header["sources"].append(source)
    header |= {
        "genes": _genes(results, known.reindex(genes)),
        "types": _types(results, study, genes),
    }
    content = json.dumps(header, separators=(",", ":"), allow_nan=False).encode() + b"\n" + blocks
    return base64.b64encode(gzip.compress(content, compresslevel=4, mtime=0)).decode()


def _to_bytes(values: np.ndarray, low: Any, high: Any) -> bytes:
    steps = np.rint((values - low) * (STEPS / np.maximum(high - low, 1e-9)))
    return np.nan_to_num(steps, copy=False, nan=STEPS + 1).astype(np.uint8).tobytes()


def _conditions(results: Results, source: str) -> list[dict[str, Any]]:
    """A sample with no phenotype is a condition of its own."""
    sheet = results.table("expression/quality", source=source)
    columns: dict[tuple[str, str, bool], list[int]] = {}
    for at, (sample, series, phenotype) in enumerate(
        sheet[["sample", "series", "phenotype"]].to_numpy()
    ):
        alone = pd.isna(phenotype)
        columns.setdefault((series, sample if alone else phenotype, alone), []).append(at)
    return [
        {"series": key[0], "name": key[1], "columns": places} for key, places in columns.items()
    ]


def _genes(results: Results, known: pd.DataFrame) -> dict[str, list[Any]]:
    fitted = ["class", "active_share", "off_level", "off_spread", "on_level", "on_spread"]
    levels = results.table("activity/genes") if results.has("activity") else pd.DataFrame()
    levels = levels.reindex(columns=["gene", *fitted]).set_index("gene")
    table = known[["name", "old_ids", "synonyms", "product"]].join(levels.round(3))
    table = table.astype(object).where(table.notna(), None)
    return {"id": table.index.tolist(), **table.to_dict("list")}


def _types(results: Results, study: Study, genes: pd.Index) -> list[dict[str, Any]]:
    place = {gene: at for at, gene in enumerate(genes)}
    described = describe_sets(study.gene_sets, study.genes, study.annotation["regulation"])
    regulators = described.set_index(["gene_sets", "set"])["regulators"].to_dict()
    chosen = set()
    if results.has("classification"):
        best = results.table("classification/selection", protocol=LEAVE_PAIR_OUT, selected=True)
        chosen = set(best["gene_sets"])
    return [
        {
            "label": type_label(kind),
            "name": TYPE_NAMES[kind],
            "selected": kind in chosen,
            "sets": [
                [name, [place[gene] for gene in members], regulators[kind, name]]
                for name, members in sets.items()
            ],
        }
        for kind, sets in study.gene_sets.items()
    ]
