"""A fitted model, and the activity that it gives any sample. See docs/methods/activity.md."""

from dataclasses import dataclass

import numpy as np

from coregulon.activity.model.convergence import Convergence
from coregulon.activity.model.footing import Footing, Levels

STEEPNESS = 4.0  # of the Gumbel distribution of a threshold, for each unit of level
GUMBEL_VARIANCE = np.pi**2 / 6
NOISE = 0.35  # a level this far from its gene's median is half believed
TRUST_IF_FAILED = 0.5
GENES_AT_ONCE = 256  # keeps the temporary arrays small


@dataclass(frozen=True)
class Thresholds:
    """A gene is on where its level passes its threshold. Each array has an entry for each gene."""

    typical: np.ndarray  # the median level
    basal: np.ndarray  # the likely threshold, if the gene is not inducible
    induced: np.ndarray  # the same, if it is
    inducible: np.ndarray  # the probability that it is

    def activity(self, levels: Levels) -> np.ndarray:
        result = np.empty(levels.values.shape, np.float32)
        for start in range(0, len(result), GENES_AT_ONCE):
            rows = slice(start, start + GENES_AT_ONCE)
            result[rows] = self._passed(rows, levels.values[rows], levels.variances[rows])
        result[:, levels.failed] = 0.5 + TRUST_IF_FAILED * (result[:, levels.failed] - 0.5)
        return result

    def _passed(self, rows: slice, values: np.ndarray, variances: np.ndarray) -> np.ndarray:
        typical, inducible = self.typical[rows, None], self.inducible[rows, None]
        change = values - typical
        squared = change * change
        level = typical + change * squared / (squared + NOISE**2 + variances)
        steepness = 1 / np.sqrt(1 / STEEPNESS**2 + variances / GUMBEL_VARIANCE)
        basal, induced = (
            1 - np.exp2(-np.exp(np.minimum(steepness * (level - threshold[rows, None]), 5)))
            for threshold in (self.basal, self.induced)
        )
        return basal + inducible * (induced - basal)


@dataclass(frozen=True)
class Model:
    footing: Footing
    thresholds: Thresholds
    confidence: np.ndarray  # per gene: the probability that its set is a true operon
    convergence: dict[str, Convergence]  # of the two steps that iterate

    def activity(self, values: np.ndarray) -> np.ndarray:
        """P(active) for log2 genes × samples, each sample on its own. A missing value gives NaN."""
        return self.thresholds.activity(self.footing.levels(values))
