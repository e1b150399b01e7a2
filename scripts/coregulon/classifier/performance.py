"""The classifier's cross-validated accuracy, beside the paper's SVM on the same folds."""

from collections.abc import Iterator, Mapping

import numpy as np
import pandas as pd

from coregulon.classification.many_classes import fits_svm, svm_correct
from coregulon.classifier.calibration import Calibration
from coregulon.classifier.held_out import HeldOut
from coregulon.classifier.predictor import PREDICTION_COLUMNS, describe
from coregulon.classifier.training import Training
from coregulon.gene_sets.aggregate import Membership, set_means
from coregulon.gene_sets.collection import GeneSets

RECOMMENDED, SVM = "recommended", "svm"
COLUMNS = ["held_out", "method", "features", "samples", "errors", "accuracy"]
HELD_OUT_COLUMNS = ["held_out", "sample", "label", *PREDICTION_COLUMNS]


def performance_table(training: Training, gene_sets: Mapping[str, GeneSets]) -> pd.DataFrame:
    def row(unit: str, method: str, features: str, correct: np.ndarray) -> tuple[object, ...]:
        return unit, method, features, len(correct), np.sum(~correct), correct.mean()

    rows = [
        row(unit, RECOMMENDED, "genes", one.correct) for unit, one in training.held_out().items()
    ]
    for features, values in (
        _representations(training, gene_sets) if fits_svm(training.classes) else ()
    ):
        for unit, folds in training.folds.items():
            rows.append(row(unit, SVM, features, svm_correct(values, training.classes, folds)))
    return pd.DataFrame(rows, columns=COLUMNS).sort_values(
        "held_out", kind="stable", ignore_index=True
    )


def held_out_table(
    training: Training, held_out: Mapping[str, HeldOut], calibration: Calibration
) -> pd.DataFrame:
    tables = [
        describe(one.similarities, training.labels, calibration).assign(
            held_out=unit,
            sample=[training.samples[row] for row in one.rows],
            label=[training.labels[number] for number in one.classes],
        )
        for unit, one in held_out.items()
    ]
    return pd.concat(tables).sort_values(["held_out", "sample"], ignore_index=True)[
        HELD_OUT_COLUMNS
    ]


def _representations(
    training: Training, gene_sets: Mapping[str, GeneSets]
) -> Iterator[tuple[str, np.ndarray]]:
    yield "genes", training.values
    for kind, collection in gene_sets.items():
        if (sets := Membership.among(collection, training.genes)).names:
            yield kind, set_means(training.values, sets)
