"""Recognise the scale of expression values, and bring them to log2."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd

from coregulon.errors import InputError, examples
from coregulon.expression.relative import are_fold_changes, are_log_ratios, are_scaled_by_gene
from coregulon.files import PathLike, write_json

DESCRIPTIONS = {
    "log2": "log values, taken as log2",
    "ln": "natural logs, converted to log2",
    "log10": "log10 values, converted to log2",
    "linear": "linear values",
    "tpm": "transcripts per million",
    "fractions": "fractions of each sample's total, scaled to a million",
    "counts": "raw counts, normalised by the median of ratios",
    "centred": "centred log values with no absolute level",
    "relative": "values scaled gene by gene, with no absolute level",
    "ratio": "linear ratios with no absolute level",
}
LOG_FACTORS = {
    "log2": 1.0,
    "centred": 1.0,
    "relative": 1.0,
    "ln": 1 / np.log(2),
    "log10": np.log2(10),
}
# No log2 level comes near this, and every linear scale passes it.
HIGHEST_LOG = 30
SKEWED = 25  # logs never have their 99th percentile at this many times their median
EVEN_DEPTHS = 1.25  # the largest ratio between samples that were normalised already
WHOLE_BEYOND_ROUNDING = 0.25  # rounding to one decimal leaves a tenth of the values whole


@dataclass(frozen=True)
class Scaling:
    """A fixed recipe for log2 values, which treats each sample on its own."""

    scale: str
    pseudocount: float = 0.0
    # Counts only: the typical count of each gene that sets the depth, and each gene's factor.
    reference: dict[str, float] = field(default_factory=dict)
    weights: dict[str, float] = field(default_factory=dict)
    # Counts only, and no part of the recipe: the size factor of each of the study's own samples.
    depths: dict[str, float] = field(default_factory=dict, compare=False)
    # No part of it either: by sample, the genes whose missing value was filled in.
    filled: dict[str, list[str]] = field(default_factory=dict, compare=False)

    @property
    def is_absolute(self) -> bool:
        return self.scale not in ("centred", "relative", "ratio")

    def describe(self) -> str:
        if self.scale in LOG_FACTORS or self.scale == "ratio":
            return DESCRIPTIONS[self.scale]
        return f"{DESCRIPTIONS[self.scale]}, then log2({'x + 1' if self.pseudocount else 'x'})"

    def to_log2(self, values: pd.DataFrame) -> pd.DataFrame:
        if self.scale in LOG_FACTORS:
            return values if LOG_FACTORS[self.scale] == 1 else values * LOG_FACTORS[self.scale]
        if self.scale == "ratio":
            return np.log2(values.where(values > 0))
        if self.scale == "fractions":
            values = values / values.sum() * 1e6
        if self.scale == "counts":
            weights = pd.Series(self.weights).reindex(values.index)
            values = (values / size_factors(values, self.reference)).mul(weights, axis="index")
        return np.log2((values + self.pseudocount).clip(lower=1))

    def to_counts(self, matrix: pd.DataFrame) -> pd.DataFrame:
        """The raw counts behind the study's own log2 matrix, where there are `depths`."""
        weights = pd.Series(self.weights).reindex(matrix.index).to_numpy()
        depths = np.array([self.depths[sample] for sample in matrix.columns])
        return ((np.exp2(matrix) - self.pseudocount) * depths / weights[:, None]).round(6)

    def measured(self, matrix: pd.DataFrame) -> pd.DataFrame:
        """The study's own log2 matrix, with NaN where a value was filled in."""
        if not self.filled:
            return matrix
        values = matrix.to_numpy(copy=True)
        for at, sample in enumerate(matrix.columns):
            values[matrix.index.isin(self.filled.get(sample, ())), at] = np.nan
        return pd.DataFrame(values, matrix.index, matrix.columns)

    def save(self, path: PathLike) -> None:
        write_json(asdict(self), path)

    @classmethod
    def load(cls, path: PathLike) -> "Scaling":
        return cls(**json.loads(Path(path).read_bytes()))


def recognise_scale(values: pd.DataFrame, lengths: pd.Series | None = None) -> str:
    # Some hundred samples tell as much as thousands.
    sampled = values.iloc[:, :: max(1, values.shape[1] // 200)]
    finite = sampled.to_numpy()[np.isfinite(sampled.to_numpy())]
    is_large, is_positive = np.quantile(finite, 0.99) > HIGHEST_LOG, finite.min() >= 0
    if are_log_ratios(values) and not _is_per_million(np.exp2(sampled.clip(upper=HIGHEST_LOG))):
        return "centred"
    if is_positive and are_scaled_by_gene(values):
        return "ratio" if is_large else "relative"
    # Zeros are whole on every scale.
    if is_positive and finite.max() > HIGHEST_LOG and whole_share(finite[finite > 0]) > 0.5:
        return "counts"
    if is_large and _is_per_million(sampled):
        return "tpm"
    if is_positive and are_fold_changes(sampled):
        return "ratio"
    if is_large:
        return "counts" if is_positive and _are_shared_reads(sampled, lengths) else "linear"
    return "fractions" if is_positive and finite.any() and _are_fractions(sampled) else "log2"


def fit_scaling(values: pd.DataFrame, scale: str, lengths: pd.Series | None = None) -> Scaling:
    """The recipe for `scale`, which may be `auto`. Counts are put per gene length where known."""
    if scale == "auto":
        scale = recognise_scale(values, lengths)
        if scale == "counts" and _grows_with_length(values, lengths) is False:
            # Rounded TPM, FPKM or intensities, or else counts of transcripts' ends.
            depths, lengths = size_factors(values, _reference_counts(values)), None
            if _is_per_million(values):
                scale = "tpm"
            elif depths.max() < EVEN_DEPTHS * depths.min():
                scale = "linear"
    if scale in ("linear", "tpm", "fractions"):
        return Scaling(scale, pseudocount=float(scale == "fractions" or values.min(axis=None) < 1))
    if scale != "counts":
        return Scaling(scale)
    reference = _reference_counts(values)
    known = pd.Series(1.0, values.index) if lengths is None else lengths.where(lengths > 0)
    per_base = 1 / known.reindex(values.index).fillna(known.median())
    depths = size_factors(values, reference)
    typical = (values / depths).median(axis="columns") * per_base
    # A typical sample sums to a million, as in TPM, but a few rRNAs cannot take the whole sum.
    total = typical.clip(upper=typical.quantile(0.995)).sum() or 1.0
    return Scaling(scale, 1.0, reference, (per_base * 1e6 / total).to_dict(), depths.to_dict())


def size_factors(counts: pd.DataFrame, reference: dict[str, float]) -> pd.Series:
    """Each sample's median ratio to the reference (Anders and Huber 2010, as in DESeq2)."""
    typical = pd.Series(reference, dtype=float)
    counted = counts.reindex(typical.index)
    factors = np.exp(np.log(counted.where(counted > 0)).sub(np.log(typical), axis="index").median())
    if factors.isna().any():
        empty = examples(factors.index[factors.isna()])
        raise InputError(f"The samples {empty} have no reads. Remove them from the counts.")
    return factors


def _reference_counts(counts: pd.DataFrame) -> dict[str, float]:
    """Geometric means of the genes seen in every sample, or else of those seen most often."""
    seen = (counts > 0).sum(axis="columns")
    steady = counts[seen >= max(1, min(counts.shape[1], seen.quantile(0.75)))]
    return np.exp(np.log(steady.where(steady > 0)).mean(axis="columns")).to_dict()


def _is_per_million(values: pd.DataFrame) -> bool:
    return np.allclose(values.sum(), 1e6, rtol=0.02)


def whole_share(values: np.ndarray) -> float:
    return np.count_nonzero(values % 1 == 0) / max(1, len(values))


def are_often_whole(values: pd.DataFrame) -> bool:
    """Large numbers are often rounded on any scale, so only small ones tell."""
    cells = values.to_numpy()
    return whole_share(cells[(cells > 1) & (cells < HIGHEST_LOG)]) > WHOLE_BEYOND_ROUNDING


def _are_fractions(values: pd.DataFrame) -> bool:
    """Small values that are skewed as no logs are, or that sum to 1 or 100."""
    cells, totals = values.to_numpy(), values.sum()
    middle, high = np.quantile(cells[cells > 0], [0.5, 0.99])
    is_whole = any(np.allclose(totals, total, rtol=0.02) for total in (1, 100))
    return bool(high > (SKEWED / 5 if is_whole else SKEWED) * middle)


def _are_shared_reads(values: pd.DataFrame, lengths: pd.Series | None) -> bool:
    """Are fractions counts, in which a read that fits several genes was shared among them?

    Counts grow with gene length. Where that cannot be seen, they are whole far more often than
    rounding makes them, or a sample's total and its typical gene rise together with its depth.
    """
    if (grows := _grows_with_length(values, lengths)) is not None:
        return grows
    if are_often_whole(values):
        return True
    totals, depths = values.sum(), size_factors(values, _reference_counts(values))
    deepest, shallowest = totals.argmax(), totals.argmin()
    return all(one.iloc[deepest] > EVEN_DEPTHS * one.iloc[shallowest] for one in (totals, depths))


def _grows_with_length(values: pd.DataFrame, lengths: pd.Series | None) -> bool | None:
    """Log counts rise with log length at a slope of 1, and levels at about 0. None if unclear."""
    if lengths is None:
        return None
    pairs = pd.DataFrame({"level": values.mean(axis="columns"), "length": lengths})
    level, length = np.log(pairs[(pairs > 0).all(axis="columns")]).to_numpy().T
    if len(length) < 100 or np.ptp(length) == 0:
        return None
    (slope, _), covariance = np.polyfit(length, level, 1, cov=True)
    return bool(slope > 0.5) if abs(slope - 0.5) > 3 * np.sqrt(covariance[0, 0]) else None
