"""The samples that the classifier learns from."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from coregulon.classification.many_classes import fits_svm, replicate_folds, series_folds
from coregulon.classifier.features import pooling_groups
from coregulon.classifier.held_out import HeldOut, hold_out
from coregulon.errors import InputError, examples
from coregulon.formats.cells import simplify
from coregulon.notes import note
from coregulon.study.data import Study

REPLICATES, SERIES = "replicates", "series"


class NothingToLearn(InputError):
    """The study lacks what a classifier needs. The workflow then skips it."""


@dataclass(frozen=True)
class Training:
    """`values` is samples × genes. Both are in order of name, so no file's order matters."""

    source: str
    samples: list[str]
    genes: list[str]
    values: np.ndarray
    labels: list[str]  # the classes' names
    classes: np.ndarray  # each sample's place in `labels`
    series: np.ndarray  # numbered likewise
    groups: np.ndarray  # of `pooling_groups`
    seed: int

    @cached_property
    def folds(self) -> dict[str, list[np.ndarray]]:
        """By what is held out."""
        found = {
            REPLICATES: replicate_folds(self.classes, self.series, self.seed),
            SERIES: series_folds(self.series, self.classes),
        }
        return {name: folds for name, folds in found.items() if folds}

    def held_out(self, threads: int = 1, shrinkage: float | None = None) -> dict[str, HeldOut]:
        given = self.values, self.classes, self.series, self.groups
        return {unit: hold_out(*given, own, threads, shrinkage) for unit, own in self.folds.items()}


def training_samples(study: Study, label: str) -> Training:
    """The labelled samples of the source that has most, with the genes that they all measure."""
    columns = {source: _column(sheet, label) for source, sheet in study.sheets.items()}
    if not (named := {source: cells for source, cells in columns.items() if cells is not None}):
        known = examples(dict.fromkeys(c for sheet in study.sheets.values() for c in sheet), 12)
        raise InputError(
            f"classifier.label: no sample sheet has a column {label!r}. Use one of {known}."
        )
    source = max(named, key=lambda one: named[one].count())
    sheet = study.sheets[source].assign(label=named[source]).dropna(subset="label")
    sheet = sheet.sort_values("sample")
    if (sheet["label"].value_counts() > 1).sum() < 2:
        raise NothingToLearn(
            f"It needs at least two values of {label} that each have two samples or more. Fill in "
            "that column of the sample sheet, or name another as `classifier: label`."
        )
    matrix = study.matrices[source][sheet["sample"]].dropna().sort_index()
    if matrix.empty:
        raise NothingToLearn(f"No gene is measured in every sample of {source} that has a {label}.")
    if len([cells for cells in named.values() if cells.count()]) > 1:
        text = f"It learns from {source} alone, the source with the most labelled samples."
        note("input", "Classifier", text)
    if lone := sorted(sheet["label"].drop_duplicates(keep=False)):
        text = f"Classes with one sample can be predicted, but were not tested: {examples(lone)}."
        note("input", "Classifier", text)
    classes, labels = sheet["label"].factorize(sort=True)
    if not fits_svm(classes):
        text = "The study has too many classes or samples for it, so only the classifier is scored."
        note("skipped", "The paper's SVM beside the classifier", text)
    values, series = np.ascontiguousarray(matrix.to_numpy(float).T), sheet["series"].factorize()[0]
    names = source, list(matrix), list(matrix.index)
    groups = pooling_groups(study.gene_sets, list(matrix.index))
    return Training(*names, values, list(labels), classes, series, groups, study.settings["seed"])


def _column(sheet: pd.DataFrame, label: str) -> pd.Series | None:
    headers = [label] if label in sheet else [c for c in sheet if simplify(c) == simplify(label)]
    return sheet[headers[0]] if headers else None
