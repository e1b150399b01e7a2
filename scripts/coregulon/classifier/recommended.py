"""The recommended classifier, from a study to its predictions and tables."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from coregulon.classifier.calibration import Calibration
from coregulon.classifier.held_out import HeldOut
from coregulon.classifier.markers import marker_table
from coregulon.classifier.model import Model
from coregulon.classifier.performance import held_out_table, performance_table
from coregulon.classifier.predictor import Predictor
from coregulon.classifier.training import NothingToLearn, Training, training_samples
from coregulon.files import PathLike
from coregulon.lazy import imported
from coregulon.new_samples.archive import save_archive
from coregulon.new_samples.reading import Samples, convert_samples
from coregulon.new_samples.reference import Reference
from coregulon.notes import Note, collect, note
from coregulon.parallel import ALL_CORES, one_blas_thread
from coregulon.store import write_table
from coregulon.study.data import Study, checked_study

TABLES = "performance", "held_out", "markers"


@dataclass(frozen=True, eq=False, repr=False)
class Classifier:
    """Its tables are computed on first use, so that predicting waits for none of them."""

    predictor: Predictor
    notes: list[Note]
    study: Study
    _training: Training
    _held_out: dict[str, HeldOut]

    @cached_property
    def performance(self) -> pd.DataFrame:
        """Cross-validated accuracy, beside the paper's SVM on each representation."""
        with one_blas_thread():
            return performance_table(self._training, self.study.gene_sets)

    @cached_property
    def held_out(self) -> pd.DataFrame:
        """What each of the study's samples was taken for, by a fit that had not seen it."""
        return held_out_table(self._training, self._held_out, self.predictor.calibration)

    @cached_property
    def markers(self) -> pd.DataFrame:
        """The genes, operons and regulators behind each class."""
        return marker_table(self.study, self._training, self.predictor.model)

    @cached_property
    def reference(self) -> Reference:
        return Reference.of(self.study, self._training.source)

    def predict(self, samples: Samples) -> pd.DataFrame:
        """A row for each new sample, from a frame or files of counts, TPM or logs."""
        return self.predictor.predict(convert_samples(self.reference, samples).logs)

    def save(self, folder: PathLike) -> None:
        """Write each table as `<folder>/<name>.tsv`, and classifier.npz for `coregulon apply`."""
        save_archive("classifier", self.predictor, self.reference, Path(folder, "classifier.npz"))
        for name in TABLES:
            write_table(getattr(self, name), Path(folder, f"{name}.tsv"))

    def plot(self) -> Any:
        """A Matplotlib figure of `performance`."""
        return imported("classifier.plots.performance_figure")(self.performance)

    def __repr__(self) -> str:
        classes, samples = len(self.predictor.labels), len(self.predictor.samples)
        return f"<Classifier of {classes:,} classes, fitted to {samples:,} samples>"


def fit_classifier(study: Study, label: str | None = None, threads: int = ALL_CORES) -> Classifier:
    """Learn to tell the phenotypes apart, or the values of the sample sheet's column `label`."""
    with collect() as notes, one_blas_thread():
        known = training_samples(
            checked_study(study), label or study.settings["classifier"]["label"]
        )
        model = Model.fit(known.values, known.classes, known.series, known.groups)
        # Similarities scale with the shrinkage, so those that calibrate must share the model's.
        held_out = known.held_out(threads, model.shrinkage)
        calibration = Calibration.fit(list(held_out.values()))
        directions = model.directions(known.values).astype(np.float32)
    predictor = Predictor(known.genes, known.labels, model, calibration, known.samples, directions)
    return Classifier(predictor, notes, study, known, held_out)


def scope(study: Study) -> str | None:
    try:
        known = training_samples(study, study.settings["classifier"]["label"])
    except NothingToLearn as lack:
        note("skipped", "Classifier", str(lack))
        return None
    return f"{len(known.labels):,} classes in {len(known.samples):,} samples"
