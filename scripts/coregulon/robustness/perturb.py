"""Classify a pair again with noise added to its values, or with its labels shuffled.

`values` is the pair's samples × genes, in the order of `pair.rows`.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from coregulon.classification.cross_validation import count_correct
from coregulon.classification.folds import LEAVE_PAIR_OUT, PROTOCOLS, Dataset, Folds
from coregulon.classification.representations import Representation
from coregulon.robustness.scores import Score
from coregulon.seeds import stream


def noisy_scores(
    values: np.ndarray,
    pair: Dataset,
    representations: Sequence[Representation],
    levels: Sequence[float],
    repeats: int,
    seed: int,
) -> list[Score]:
    """A run per level: the standard deviation of normal noise added to each gene in each sample.

    All representations and levels share the same draws, so that their differences are precise.
    """
    samples = len(values)
    noise = stream(seed, "noise", *pair.name).standard_normal((repeats * samples, values.shape[1]))
    copies = [
        Dataset(pair.first + start, pair.second + start, pair.name)
        for start in range(0, len(noise), samples)
    ]
    folds = Folds.plan(copies, LEAVE_PAIR_OUT, seed)
    scores = []
    for features in representations:
        # Means and single genes are linear, so signal and noise can be transformed apart.
        signal, added = np.tile(features.transform(values), (repeats, 1)), features.transform(noise)
        correct = np.array([count_correct(added * level + signal, folds).sum() for level in levels])
        trials = folds.trials.sum()
        scores += [Score(LEAVE_PAIR_OUT, *label, trials, correct) for label in features.labels]
    return scores


def relabelled_scores(
    values: np.ndarray,
    pair: Dataset,
    representations: Sequence[Representation],
    shuffles: int,
    kernel: str,
    seed: int,
) -> Iterator[Score]:
    """A run per shuffle. The true labelling is as likely as any other, or the null would be off."""
    random = stream(seed, "labels", *pair.name)
    drawn = random.permuted(np.tile(pair.signs > 0, (shuffles, 1)), axis=1)
    if len(pair.first) == len(pair.second):
        drawn = drawn == drawn[:, :1]  # swapping two equal classes changes nothing
    distinct, runs = np.unique(drawn, axis=0, return_inverse=True)
    datasets = [Dataset(np.flatnonzero(one), np.flatnonzero(~one), pair.name) for one in distinct]
    plans = [Folds.plan(datasets, protocol, seed) for protocol in PROTOCOLS]
    for features in representations:
        transformed = features.transform(values)
        for folds in plans:
            correct = count_correct(transformed, folds, kernel)[runs]
            for label in features.labels:
                yield Score(folds.protocol, *label, folds.trials[0], correct)
