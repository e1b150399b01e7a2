"""The classifier's view of samples that it was not fitted to."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from coregulon.classification.many_classes import scored
from coregulon.classifier.model import Model
from coregulon.parallel import parallel_map

MOST_AT_ONCE = 2  # each fold holds several copies of the matrix


class HeldOut(NamedTuple):
    rows: np.ndarray
    classes: np.ndarray  # the true ones
    similarities: np.ndarray  # rows × classes; -inf for a class that the fold's fit lacked

    @property
    def correct(self) -> np.ndarray:
        return self.similarities.argmax(axis=1) == self.classes


def hold_out(
    values: np.ndarray,
    classes: np.ndarray,
    series: np.ndarray,
    groups: np.ndarray,
    folds: Sequence[np.ndarray],
    threads: int = 1,
    shrinkage: float | None = None,
) -> HeldOut:
    """Everything is fitted within each fold, unless `shrinkage` is given."""

    def similarities(fold: np.ndarray) -> np.ndarray:
        known, numbers = np.unique(np.delete(classes, fold), return_inverse=True)
        model = Model.fit(
            np.delete(values, fold, 0), numbers, np.delete(series, fold), groups, shrinkage
        )
        rows = scored(fold, classes)
        found = np.full((len(rows), classes.max() + 1), -np.inf)
        found[:, known] = model.similarities(model.directions(values[rows]))
        return found

    rows = np.concatenate([scored(fold, classes) for fold in folds])
    found = parallel_map(similarities, folds, min(threads, MOST_AT_ONCE), "Cross-validating")
    return HeldOut(rows, classes[rows], np.vstack(found))
