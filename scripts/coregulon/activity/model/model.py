"""A fitted model, and the activity that it gives any sample. See docs/methods/activity.md."""

from dataclasses import dataclass

import numpy as np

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
    outlier_share: float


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
class Model:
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


def set_totals(values: np.ndarray, set_of_gene: np.ndarray) -> np.ndarray:
    """Sets × samples: the sum over each set's genes."""
    samples = values.shape[1]
    cells = set_of_gene[:, None] * samples + np.arange(samples)
    return np.bincount(cells.ravel(), values.ravel()).reshape(-1, samples)


def logistic(log_odds: np.ndarray) -> np.ndarray:
    return 1 / (1 + _bounded_exp(-log_odds))


def logit(probability: np.ndarray) -> np.ndarray:
    return np.log(probability / (1 - probability))


def _activity(
    values: np.ndarray, genome: Genome, modes: Modes, sets: np.ndarray | None
) -> np.ndarray:
    spread = modes.spread[:, None]
    outlier = ((values - genome.mean) / genome.spread) ** 2 / 2
    outlier += np.log(genome.spread / spread * (1 / genome.outlier_share - 1))
    # Each mode's density, as a multiple of an outlier's.
    low, high = (
        _bounded_exp(outlier - ((values - means[:, None]) / spread) ** 2 / 2)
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


def _bounded_exp(exponent: np.ndarray) -> np.ndarray:
    return np.exp(np.clip(exponent, -300, 300))
