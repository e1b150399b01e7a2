"""The recommended classifier's cross-validation on `bsubtilis`, beside the paper's SVM."""

import warnings
from collections.abc import Iterator

import numpy as np
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from benchmarks.measure import Row, timed
from benchmarks.targets import CORES
from coregulon.classifier.training import REPLICATES, training_samples
from coregulon.layout import WORKFLOW_ROOT
from coregulon.study.read import read_study


def rows() -> Iterator[Row]:
    study = read_study("bsubtilis", cache=WORKFLOW_ROOT / "resources")
    known = training_samples(study, "phenotype")
    values, classes, folds = known.values, known.classes, known.folds[REPLICATES]

    def ours(threads: int) -> int:
        return int(np.sum(~known.held_out(threads)[REPLICATES].correct))

    def loop() -> int:
        errors = 0
        for fold in folds:
            svm = make_pipeline(StandardScaler(), SVC(kernel="linear"))
            svm.fit(np.delete(values, fold, axis=0), np.delete(classes, fold))
            errors += np.sum(svm.predict(values[fold]) != classes[fold])
        return errors

    warnings.filterwarnings("ignore", "The number of unique classes")
    peer, one_core = timed(loop), timed(lambda: ours(1))
    yield Row(
        "The classifier's cross-validation on `bsubtilis`",
        "scikit-learn loop of the paper's SVM",
        peer.seconds,
        one_core.seconds,
        timed(lambda: ours(CORES)).seconds,
        f"another method: {one_core.result} errors, against its {peer.result}",
    )
