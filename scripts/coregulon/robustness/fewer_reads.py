"""A source's samples as they would be with fewer reads."""

import numpy as np
import pandas as pd

from coregulon.seeds import stream
from coregulon.study.data import Study

THINNED, DRAWN = "counts", "levels"


def origin_of_reads(study: Study, source: str) -> str | None:
    """Counts are thinned, and other levels have reads drawn from them. Ratios give none."""
    scaling = study.scalings[source]
    return THINNED if scaling.depths else DRAWN if scaling.is_absolute else None


def with_fewer_reads(study: Study, source: str, depth: int) -> pd.DataFrame:
    """Simulated counts of genes × samples. A sample that has fewer reads keeps them all."""
    matrix, scaling = study.matrices[source].sort_index(), study.scalings[source]
    if origin_of_reads(study, source) == THINNED:
        amounts, draw = scaling.to_counts(matrix).round().clip(lower=0), _thinned
    else:
        lengths = study.genes.set_index("gene").eval("end - start + 1").reindex(matrix.index)
        lengths = lengths.astype(float).where(lengths > 0)
        levels = np.exp2(matrix) - np.exp2(matrix.min(axis=None))  # less any pseudocount
        amounts, draw = levels.mul(lengths.fillna(lengths.median()).fillna(1), axis="index"), _drawn
    seed = study.settings["seed"]
    counts = {
        sample: draw(own.fillna(0).to_numpy(), depth, stream(seed, "reads", depth, source, sample))
        for sample, own in amounts.items()
    }
    return pd.DataFrame(counts, matrix.index).where(matrix.notna())


def _thinned(amounts: np.ndarray, depth: int, random: np.random.Generator) -> np.ndarray:
    return random.binomial(amounts.astype(np.int64), min(1, depth / max(amounts.sum(), 1)))


def _drawn(amounts: np.ndarray, depth: int, random: np.random.Generator) -> np.ndarray:
    return random.multinomial(depth, amounts / amounts.sum()) if amounts.any() else amounts
