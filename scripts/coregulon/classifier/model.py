"""Nearest centroid by cosine, after whitening with a shrunken covariance."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from coregulon.classifier.features import Features

SHRINKAGE = 0.3  # as a share of the covariance's median eigenvalue
MOST_SAMPLES = 1_000  # for the covariance, so that time grows only in step with the samples
NEGLIGIBLE = 1e-8  # of the largest eigenvalue


@dataclass(frozen=True)
class Model:
    """Whitening by (S + λI)^(-1/2) shortens each of S's `axes` by its share in `damping`."""

    features: Features
    axes: np.ndarray  # axes × genes, orthonormal
    damping: np.ndarray
    shrinkage: float  # λ
    # Whitened and of length 1. A class has one for each of its series, as batches differ.
    centroids: np.ndarray
    first_centroids: np.ndarray  # where each class's begin

    @classmethod
    def fit(
        cls,
        values: np.ndarray,
        classes: np.ndarray,
        series: np.ndarray,
        groups: np.ndarray,
        shrinkage: float | None = None,
    ) -> Self:
        """`values` is samples × genes in log2. `classes` counts from 0, with no gap."""
        sizes = np.bincount(classes)
        # Every class weighs the same, or the boundaries would move into the large ones.
        features = Features.fit(values, 1 / (sizes[classes] * len(sizes)), groups)
        points = features.of(values)
        spanning = points[:: -(-len(points) // MOST_SAMPLES)]
        variances, weights = np.linalg.eigh(spanning @ spanning.T)
        kept = variances > NEGLIGIBLE * max(variances[-1], NEGLIGIBLE)
        variances, weights = variances[kept], weights[:, kept]
        axes = (weights / np.sqrt(variances)).T @ spanning
        if shrinkage is None:
            shrinkage = SHRINKAGE * float(np.median(variances)) if kept.any() else 0.0
        damping = 1 - np.sqrt(shrinkage / (variances + shrinkage))
        order = np.lexsort((series, classes))
        starts = np.flatnonzero(np.diff([classes[order], series[order]], prepend=-1).any(axis=0))
        members = csr_array((np.ones(len(order)), order, [*starts, len(order)]))
        centroids = _directions(members @ points, axes, damping)
        firsts = np.flatnonzero(np.diff(classes[order[starts]], prepend=-1))
        return cls(features, axes, damping, shrinkage, centroids, firsts)

    def directions(self, values: np.ndarray) -> np.ndarray:
        """Samples × genes: whitened and of length 1, so that their products are cosines."""
        points = self.features.of(values)
        for row in np.flatnonzero(np.isnan(points).any(axis=1)):
            self._fill(points[row])
        return _directions(points, self.axes, self.damping)

    def similarities(self, directions: np.ndarray) -> np.ndarray:
        """Samples × classes: the cosine with each class's nearest centroid."""
        return np.maximum.reduceat(directions @ self.centroids.T, self.first_centroids, axis=1)

    def _fill(self, point: np.ndarray) -> None:
        """Give missing genes what the covariance expects of them, from the measured ones."""
        is_missing = np.isnan(point)
        lacking, explained = self.axes[:, is_missing], 1 - (1 - self.damping) ** 2
        system = np.diag(1 / explained) - lacking @ lacking.T
        point[is_missing] = np.linalg.solve(system, self.axes @ np.nan_to_num(point)) @ lacking


def _directions(points: np.ndarray, axes: np.ndarray, damping: np.ndarray) -> np.ndarray:
    whitened = points - (points @ axes.T * damping) @ axes
    lengths = np.sqrt(np.einsum("sg,sg->s", whitened, whitened))
    return whitened / np.maximum(lengths, NEGLIGIBLE)[:, None]
