"""From similarities to probabilities, as held-out samples bear them out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from coregulon.classifier.held_out import HeldOut

SHARPEST = 500.0
# A sample is unlike the study's if its best similarity is under this share of what all but the
# least typical held-out samples reach.
UNLIKE_SHARE, LEAST_TYPICAL = 0.75, 0.05


@dataclass(frozen=True)
class Calibration:
    sharpness: float  # the probabilities are softmax(sharpness × similarities)
    least_similarity: float

    @classmethod
    def fit(cls, protocols: Sequence[HeldOut]) -> Self:
        """Temperature scaling (Guo et al. 2017), by bisection on the likelihood's slope.

        As in Platt (1999), one imaginary error keeps a few right answers from meaning certainty.
        """
        similarities = np.vstack([one.similarities for one in protocols])
        classes = np.concatenate([one.classes for one in protocols])
        is_known = np.isfinite(similarities)
        own = similarities[np.arange(len(classes)), classes]
        finite = np.where(is_known, similarities, 0)
        others = (finite.sum(axis=1) - own) / (is_known.sum(axis=1) - 1)
        target = np.sum(own + (others - own) / (len(classes) + 2))
        low, high = 0.0, SHARPEST
        for _ in range(24):
            middle = (low + high) / 2
            is_too_sharp = np.vdot(_softmax(middle * similarities), finite) > target
            low, high = (low, middle) if is_too_sharp else (middle, high)
        return cls(high, UNLIKE_SHARE * float(np.quantile(similarities.max(axis=1), LEAST_TYPICAL)))

    def probabilities(self, similarities: np.ndarray) -> np.ndarray:
        return _softmax(self.sharpness * similarities)

    def is_unlike(self, similarities: np.ndarray) -> np.ndarray:
        return similarities.max(axis=1) < self.least_similarity


def _softmax(scores: np.ndarray) -> np.ndarray:
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    return weights / weights.sum(axis=1, keepdims=True)
