"""The model of two modes a gene, which saved fits of versions 1 and 2 hold."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from coregulon.activity.model.odds import bounded_exp, logistic, logit
from coregulon.activity.sets import set_totals
from coregulon.new_samples.numbers import numbers

CELLS_AT_ONCE = 1 << 16  # keeps the temporary arrays in the processor's cache
FAR_BELOW = 2  # in standard deviations of the typical gene


@dataclass(frozen=True)
class Genome:
    """What all genes share, in log2 units."""

    mean: float
    spread: float
    off_level: float
    on_level: float
    level_spread: float
    stray_share: float  # of outliers


@dataclass(frozen=True)
class Modes:
    """Each gene's low and high mode. Every array has a row for each gene."""

    means: np.ndarray  # genes × 2
    on: np.ndarray  # genes × 2: the probability that the mode is an on state
    spread: np.ndarray
    high_share: np.ndarray
    cut: np.ndarray  # by its level alone, a value's log odds of being on are slope (value - cut)
    slope: np.ndarray
    graded: np.ndarray  # how far the level counts even for a value that lies in a mode


@dataclass(frozen=True)
class ModesModel:
    genome: Genome
    alone: Modes  # if each gene changes mode by itself
    together: Modes  # if the genes of a set change mode as one
    set_of_gene: np.ndarray
    confidence: np.ndarray  # per gene: the probability that its set does

    def activity(self, values: np.ndarray) -> np.ndarray:
        """P(active) for genes × samples, each sample on its own. A missing value gives NaN."""
        result = np.empty(values.shape, np.float32)
        step, weight = max(1, CELLS_AT_ONCE // len(values)), self.confidence[:, None]
        for start in range(0, values.shape[1], step):
            block = np.ascontiguousarray(values[:, start : start + step], float)
            alone = _activity(block, self.genome, self.alone, None)
            together = _activity(block, self.genome, self.together, self.set_of_gene)
            result[:, start : start + step] = alone + weight * (together - alone)
        return result


def parse_modes(model: dict[str, Any], count: int, version: int) -> ModesModel:
    shared = model["genome"]
    genome = Genome(**{key: float(numbers(shared, key, ())) for key in shared})

    def modes(saved: dict[str, Any]) -> Modes:
        means, on = numbers(saved, "means", (count, 2)), numbers(saved, "on", (count, 2), 0, 1)
        spread = numbers(saved, "spread", (count,), np.finfo(float).tiny)
        if version == 1:
            saved = saved | _implied_by_version_1(genome, means, on, spread)
        return Modes(
            means,
            on,
            spread,
            numbers(saved, "high_share", (count,), 0, 1),
            numbers(saved, "cut", (count,)),
            numbers(saved, "slope", (count,), 0),
            numbers(saved, "graded", (count,), 0, 1),
        )

    if not (genome.spread > 0 and 0 < genome.stray_share < 1):
        raise ValueError("`genome` is wrong")
    return ModesModel(
        genome,
        modes(model["alone"]),
        modes(model["together"]),
        numbers(model, "set_of_gene", (count,), 0, count).astype(np.intp),
        numbers(model, "confidence", (count,), 0, 1),
    )


def _implied_by_version_1(
    genome: Genome, means: np.ndarray, on: np.ndarray, spread: np.ndarray
) -> dict[str, np.ndarray]:
    """It judged only outliers by level: between a switching gene's modes, or else the genome's."""
    off_level = genome.off_level + (1 - on[:, 0]) * (means[:, 0] - genome.off_level)
    on_level = genome.on_level + (on[:, 1] - on[:, 0]) * (means[:, 1] - genome.on_level)
    slope = np.maximum(on_level - off_level, 0) / (genome.level_spread**2 + spread**2)
    return {"cut": (off_level + on_level) / 2, "slope": slope, "graded": np.zeros_like(spread)}


def _activity(
    values: np.ndarray, genome: Genome, modes: Modes, sets: np.ndarray | None
) -> np.ndarray:
    spread = modes.spread[:, None]
    outlier = ((values - genome.mean) / genome.spread) ** 2 / 2
    outlier += np.log(genome.spread / spread * (1 / genome.stray_share - 1))
    # Each mode's density, as a multiple of an outlier's.
    low, high = (
        bounded_exp(outlier - ((values - means[:, None]) / spread) ** 2 / 2)
        for means in modes.means.T
    )
    evidence = np.log((1 + high) / (1 + low))
    if sets is not None:
        evidence = set_totals(np.where(np.isnan(evidence), 0, evidence), sets)[sets]
    is_high = logistic(logit(modes.high_share)[:, None] + evidence)

    by_level = logistic(modes.slope[:, None] * (values - modes.cut[:, None]))
    if_low = (low * modes.on[:, :1] + by_level) / (1 + low)
    if_high = (high * modes.on[:, 1:] + by_level) / (1 + high)
    activity = if_low + is_high * (if_high - if_low)
    activity += modes.graded[:, None] * (by_level - activity)
    # A gene of wide spread would otherwise follow its operon even where it is deleted.
    silent = values < genome.off_level - FAR_BELOW * np.median(modes.spread)
    return np.where(silent, np.minimum(activity, by_level), activity)
