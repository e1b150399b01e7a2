"""Each source's samples and matrices, in steps between each row's lowest and highest value."""

from typing import Any

import numpy as np
import pandas as pd

from coregulon.report.embedded.columns import columns_of
from coregulon.report.results import Results
from coregulon.report.samples import FLAGS
from coregulon.store import load_matrix
from coregulon.study.data import Study

STATES = "work/activity/states.npz"
MOST_VALUES = 8_000_000  # both papers' data fit
PARTIAL_VALUES = 3_000_000  # of a larger study, whose other tables take room too
MOST_FINE_VALUES = 400_000  # up to here a value gets two bytes, and beyond it one
_UNDERSTOOD = ["sample", "series", "phenotype", "sheet_order"]
_QUALITY = ["pc1", "pc2", "pc1_share", "pc2_share", "replicate_distance", "reads", "detected_genes"]


def source_list(
    results: Results, study: Study, genes: pd.Index, regulators: pd.Index, blocks: bytearray
) -> list[dict[str, Any]]:
    total = sum(matrix.size for matrix in study.matrices.values())
    width = 2 if total <= MOST_FINE_VALUES else 1
    room = total if total <= MOST_VALUES else PARTIAL_VALUES
    scores, start, sources = _regulator_scores(results), 0, []
    for name, matrix in study.matrices.items():
        sheet = study.sheets[name].reset_index(drop=True)
        quality = results.table("expression/quality", source=name)
        conditions = _conditions(sheet)
        held = _held_columns(conditions, len(sheet) * room // total)
        matrices = {"values": (matrix, genes)}
        if name == study.activity_source and results.has("activity"):
            matrices["states"] = load_matrix(results.paths[STATES]), genes
        if len(scores):
            matrices["scores"] = scores.iloc[:, start : start + len(sheet)], regulators
        start += len(sheet)
        source = {
            "name": name,
            "samples": sheet["sample"].tolist(),
            "sheet": columns_of(sheet.drop(columns=_UNDERSTOOD, errors="ignore")),
            "quality": columns_of(quality[_QUALITY].assign(doubt=quality["flag"].map(FLAGS))),
            "conditions": conditions,
            "held": held,
        }
        for key, (table, rows) in matrices.items():
            block = _packed(table.to_numpy()[:, held], 1 if key == "states" else width, blocks)
            source[key] = block | {"rows": rows.get_indexer(table.index).tolist()}
        sources.append(source)
    return sources


def _packed(values: np.ndarray, width: int, blocks: bytearray) -> dict[str, Any]:
    """The step above the last marks a missing value."""
    steps = 256**width - 2
    low = np.nan_to_num(np.floor(np.fmin.reduce(values, axis=1).astype(float) * 100) / 100)
    high = np.nan_to_num(np.ceil(np.fmax.reduce(values, axis=1).astype(float) * 100) / 100)
    counts = np.rint((values - low[:, None]) * (steps / np.maximum(high - low, 1e-9))[:, None])
    block = {"start": len(blocks), "width": width, "low": low.tolist(), "high": high.tolist()}
    blocks.extend(np.nan_to_num(counts, copy=False, nan=steps + 1).astype(f"<u{width}").tobytes())
    return block


def _regulator_scores(results: Results) -> pd.DataFrame:
    if not results.has("regulators"):
        return pd.DataFrame()
    return results.table("regulators/activity").set_index("regulator")


def _conditions(sheet: pd.DataFrame) -> list[dict[str, Any]]:
    """In the order of the user's sheet. A sample with no condition is one of its own."""
    if "sheet_order" in sheet:
        sheet = sheet.sort_values("sheet_order", key=pd.to_numeric)
    columns: dict[tuple[str, str, bool], list[int]] = {}
    for at, sample, series, name in sheet[["sample", "series", "phenotype"]].itertuples():
        alone = pd.isna(name)
        columns.setdefault((series, sample if alone else name, alone), []).append(at)
    return [
        {"series": key[0], "name": key[1], "columns": places} for key, places in columns.items()
    ]


def _held_columns(conditions: list[dict[str, Any]], room: int) -> list[int]:
    """The samples of the first conditions, as far as there is room."""
    return [at for one in conditions for at in one["columns"]][: max(room, 1)]
