"""How a value is judged by its level, where its gene's two modes do not tell the whole story."""

import numpy as np

from coregulon.activity.model.model import Genome

CHANCE = 2  # standard errors


def cut_and_slope(
    genome: Genome, low_mode: np.ndarray, low_on: np.ndarray, highest: np.ndarray, noise: float
) -> tuple[np.ndarray, np.ndarray]:
    """Bayes' rule between each gene's off and on level, for normals of variance τ² + noise.

    The on level is not the high mode, which for a graded response lies well short of full.
    """
    off_level = genome.off_level + (1 - low_on) * (low_mode - genome.off_level)
    on_level = (genome.on_level + np.maximum(highest, genome.on_level)) / 2
    slope = np.maximum(on_level - off_level, 0) / (genome.level_spread**2 + noise)
    return (off_level + on_level) / 2, slope


def graded_share(variance: np.ndarray, noise: float, samples: int) -> np.ndarray:
    """The share of each gene's variance within its modes that is beyond noise and chance."""
    return np.maximum(1 - noise * (1 + CHANCE * np.sqrt(2 / samples)) / variance, 0)
