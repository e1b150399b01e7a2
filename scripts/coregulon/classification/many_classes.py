"""Cross-validation with any number of classes, and the paper's SVM for that."""

import warnings
from collections.abc import Sequence

import numpy as np
import pandas as pd

from coregulon.seeds import stream

MOST_FOLDS = 5
# One SVM is fitted for each pair of classes, from a matrix of every pair of samples.
MOST_SVM_CLASSES, MOST_SVM_SAMPLES = 400, 4_000


def replicate_folds(classes: np.ndarray, series: np.ndarray, seed: int) -> list[np.ndarray]:
    """Each fold's held-out samples, a like share of every class. A lone sample is in none.

    Replicates that stand together are dealt in turn, as the first ones often share a batch, which a
    new sample will not. Others are dealt at random, or shuffled labels would beat chance.
    """
    sizes = np.bincount(classes)
    if sizes.max(initial=0) < 2:
        return []
    count = min(int(np.median(sizes[sizes > 1])), MOST_FOLDS)
    places = np.arange(len(classes))
    groups = pd.Series(places).groupby([classes, series])
    stand_together = groups.transform("max") - groups.transform("min") < groups.transform("size")
    order = np.where(stand_together, places, stream(seed, "folds").permutation(len(classes)))
    dealt = pd.Series(classes).iloc[np.lexsort((order, series))]
    turns = dealt.groupby(dealt).cumcount().sort_index().to_numpy() % count
    return [np.flatnonzero((turns == turn) & (sizes[classes] > 1)) for turn in range(count)]


def series_folds(series: np.ndarray, classes: np.ndarray) -> list[np.ndarray]:
    """Each fold's held-out samples: whole series, where some class lies in several."""
    spans = pd.Series(series).groupby(classes).nunique().to_numpy()
    tested = pd.unique(series[spans[classes] > 1])
    folds = (np.isin(series, tested[turn :: 2 * MOST_FOLDS]) for turn in range(2 * MOST_FOLDS))
    return [np.flatnonzero(fold) for fold in folds if len(scored(np.flatnonzero(fold), classes))]


def scored(fold: np.ndarray, classes: np.ndarray) -> np.ndarray:
    """The held-out samples whose class is among two or more in the rest."""
    known = np.unique(np.delete(classes, fold))
    return fold[np.isin(classes[fold], known) & (len(known) > 1)]


def fits_svm(classes: np.ndarray) -> bool:
    return classes.max() < MOST_SVM_CLASSES and len(classes) <= MOST_SVM_SAMPLES


def svm_correct(values: np.ndarray, classes: np.ndarray, folds: Sequence[np.ndarray]) -> np.ndarray:
    """Whether each scored sample is classified correctly, fold after fold.

    As e1071 does it: linear, with C = 1, standardised on the training fold, and one against one.
    """
    from sklearn.svm import SVC  # slow to import

    correct = []
    for fold in folds:
        known, tested = np.delete(values, fold, axis=0), scored(fold, classes)
        centre, varies = known.mean(axis=0), np.ptp(known, axis=0) > 0
        scale = np.divide(1, known.std(axis=0, ddof=1), out=np.zeros(len(centre)), where=varies)
        known, new = (known - centre) * scale, (values[tested] - centre) * scale
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "The number of unique classes")
            svm = SVC(kernel="precomputed").fit(known @ known.T, np.delete(classes, fold))
        correct.append(svm.predict(new @ known.T) == classes[tested])
    return np.concatenate(correct)
