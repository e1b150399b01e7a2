"""Each regulator's activity in each sample, from its targets. See docs/methods/regulators.md."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from coregulon.regulators.network import Network
from coregulon.study.data import Study, checked_study


@dataclass(frozen=True, eq=False)
class RegulatorScorer:
    """A study's baseline and network, as plain arrays. It scores each sample on its own."""

    genes: np.ndarray
    baseline: np.ndarray  # each gene's mean log2 value in the study
    regulators: np.ndarray
    kinds: np.ndarray
    # For each link: the places of its regulator and its gene in the above, and its signed weight.
    link_regulators: np.ndarray
    link_genes: np.ndarray
    link_weights: np.ndarray

    @classmethod
    def fit(cls, study: Study, source: str | None = None) -> Self:
        """On one source, by default the one for activity. With no network it scores nothing."""
        matrix = study.matrices[source or study.activity_source]
        network = Network.of(study, matrix.index)
        network.note_gaps()
        kept = network.targets.sizes > 0
        spread = network.targets.count(np.ones(len(matrix))).spread[kept]
        baseline = _means(matrix.to_numpy(float), axis=1)
        deviations = _deviations(matrix.to_numpy(float), baseline)
        typical = np.sqrt(_means(np.square(deviations, out=deviations).ravel("K"), axis=0)) or 1.0
        links = network.targets.signs[kept].tocoo()
        return cls(
            matrix.index.to_numpy(),
            baseline,
            network.names[kept],
            network.kinds[kept],
            links.row,
            links.col,
            links.data / (spread[links.row] * typical),
        )

    def score(self, matrix: pd.DataFrame) -> pd.DataFrame:
        """Regulators × samples, for log2 values on the study's scale.

        The measured targets stand in for missing ones. With none measured, the score is blank.
        """
        values = matrix.reindex(self.genes, copy=False).to_numpy(float)
        deviations, shape = _deviations(values, self.baseline), (len(self.regulators), len(values))
        weights = csr_array((self.link_weights, (self.link_regulators, self.link_genes)), shape)
        if np.isnan(scores := weights @ deviations).any():
            measured = abs(weights) @ np.isfinite(deviations) / abs(weights).sum(axis=1)[:, None]
            scores = weights @ np.nan_to_num(deviations) / np.where(measured > 0, measured, np.nan)
        return pd.DataFrame(scores, pd.Index(self.regulators, name="regulator"), matrix.columns)


def score_regulators(study: Study) -> pd.DataFrame:
    """Regulators × samples. Higher means more active than in the average sample of its source."""
    matrices = checked_study(study).matrices.items()
    scores = [RegulatorScorer.fit(study, source).score(matrix) for source, matrix in matrices]
    return pd.concat(scores, axis="columns")


def scope(study: Study) -> str | None:
    regulators, samples = score_regulators(study).shape
    return f"{regulators:,} regulators in {samples:,} samples" if regulators else None


def _deviations(values: np.ndarray, baseline: np.ndarray) -> np.ndarray:
    """From the baseline, less the shift that a sample's genes all share."""
    deviations = values - baseline[:, None]
    deviations -= _means(deviations, axis=0)
    return deviations


def _means(values: np.ndarray, axis: int) -> np.ndarray:
    """Of the measured values. `np.nanmean` takes five times as long where all are."""
    if not np.isnan(means := values.mean(axis)).any():
        return means
    measured = np.isfinite(values).sum(axis)
    return np.nansum(values, axis) / np.where(measured > 0, measured, np.nan)
