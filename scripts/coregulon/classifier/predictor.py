"""All that it takes to classify a new sample."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from coregulon.classifier.calibration import Calibration
from coregulon.classifier.model import Model

NEAREST_SAMPLES = 3
PREDICTION_COLUMNS = [
    "phenotype",
    "probability",
    "runner_up",
    "runner_up_probability",
    "similarity",
    "unlike_all",
]


@dataclass(frozen=True)
class Predictor:
    genes: list[str]
    labels: list[str]
    model: Model
    calibration: Calibration
    samples: list[str]
    directions: np.ndarray  # the study's samples × genes, as the model sees them

    def predict(self, logs: pd.DataFrame) -> pd.DataFrame:
        """A row for each sample of genes × samples, which are on the study's log2 scale."""
        values = logs.reindex(self.genes).to_numpy(float).T
        similarities, nearest = np.empty((len(values), len(self.labels))), []
        for at, sample in enumerate(values):  # one by one, so that company changes no rounding
            direction = self.model.directions(sample[None])
            similarities[at] = self.model.similarities(direction)
            order = np.argsort(-(self.directions @ direction[0].astype(np.float32)), kind="stable")
            nearest.append(", ".join(self.samples[row] for row in order[:NEAREST_SAMPLES]))
        table = describe(similarities, self.labels, self.calibration)
        table.insert(0, "sample", logs.columns)
        return table.assign(nearest_samples=nearest).set_axis(logs.columns.rename(None))


def describe(similarities: np.ndarray, labels: list[str], calibration: Calibration) -> pd.DataFrame:
    """A sample that is unlike the study's gets no phenotype; its best match is the runner-up."""
    is_unlike, rows = calibration.is_unlike(similarities), np.arange(len(similarities))
    order = np.argsort(-similarities, axis=1, kind="stable")
    best, second = order[:, 0], np.where(is_unlike, order[:, 0], order[:, 1])
    probabilities, names = (
        calibration.probabilities(similarities).round(4),
        np.array(labels, object),
    )
    columns = (
        np.where(is_unlike, np.nan, names[best]),
        np.where(is_unlike, np.nan, probabilities[rows, best]),
        names[second],
        np.where(is_unlike, np.nan, probabilities[rows, second]),
        similarities[rows, best].round(4),
        is_unlike,
    )
    return pd.DataFrame(dict(zip(PREDICTION_COLUMNS, columns, strict=True)))
