"""Give new samples their gene activities and set scores, from a study's saved fit."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
import pandas as pd

from coregulon.activity.model.conversion import to_study_log2
from coregulon.activity.model.model import Model
from coregulon.activity.model.saved import SavedFit, load_fit
from coregulon.activity.model.tables import note_failed
from coregulon.errors import InputError, examples
from coregulon.expression.from_table import Measurements, matrix_files, read_measurements
from coregulon.files import PathLike
from coregulon.formats.input_file import InputFile
from coregulon.gene_sets.aggregate import Membership, measured_means
from coregulon.identifiers import Resolver
from coregulon.notes import note

Samples: TypeAlias = pd.DataFrame | PathLike | Sequence[PathLike]


class Converted(NamedTuple):
    logs: pd.DataFrame  # the fit's genes × samples, with NaN for a missing value
    missing_genes: list[str]
    unknown_genes: list[str]


@dataclass(frozen=True)
class Applied:
    """Each table has a column for each sample, and NaN where the sample lacks the values."""

    activity: pd.DataFrame  # P(active), for each of the fit's genes
    set_scores: pd.DataFrame  # the mean log2 value, for each type and set
    missing_genes: list[str]  # the fit's genes that some sample lacks
    unknown_genes: list[str]  # the samples' genes that the fit lacks


def apply_fit(fit: PathLike | SavedFit, samples: Samples) -> Applied:
    """Score genes × samples of counts, TPM or logs. No sample affects another's result.

    `fit` is a study's activity/model.json.gz, or what `load_fit` made of it. `samples` is a table,
    or the paths of tables in any format that a study's `matrix` takes.
    """
    fit = fit if isinstance(fit, SavedFit) else load_fit(fit)
    logs, missing, unknown = convert_samples(fit, samples)
    activity = pd.DataFrame(fit.model.activity(logs.to_numpy()), logs.index, logs.columns)
    return Applied(activity, _set_scores(logs, fit), missing, unknown)


def convert_samples(fit: SavedFit, samples: Samples) -> Converted:
    """New samples as the study's own log2 values, each converted and checked on its own."""
    given, subject = _read(samples, Resolver(pd.DataFrame(fit.names)))
    genes = pd.Index(fit.genes, name="gene")
    measured = given.values.reindex(genes)
    _refuse_unusable(measured, subject)
    logs = to_study_log2(measured, fit.profile, fit.scaling, _lengths(fit, given), subject)

    missing = genes[logs.isna().any(axis="columns")].tolist()
    unknown = given.values.index.difference(genes, sort=False).tolist()
    if missing:
        text = f"{len(missing):,} of the fit's {len(genes):,} genes lack a value in some sample"
        note("skipped", subject, f"{text}: {examples(missing)}.")
    if unknown:
        note("skipped", subject, f"Genes that the fit does not have: {examples(unknown)}.")
    if isinstance(fit.model, Model):
        note_failed(logs.columns[fit.model.footing.failed(logs.to_numpy())], subject)
    return Converted(logs, missing, unknown)


def _lengths(fit: SavedFit, given: Measurements) -> np.ndarray | None:
    """The fit's, or those that the study's counts were divided by, or else the new table's."""
    for lengths in fit.lengths, 1 / pd.Series(fit.scaling.weights, dtype=float), given.lengths:
        known = pd.Series(lengths, dtype=float).reindex(fit.genes)
        if (known := known.where(known > 0)).nunique() > 1:
            return known.fillna(known.median()).to_numpy()
    return None


def _read(samples: Samples, resolver: Resolver) -> tuple[Measurements, str]:
    """The values under the study's identifiers, and what to call them in messages."""
    if not isinstance(samples, pd.DataFrame):
        paths = [samples] if isinstance(samples, str | os.PathLike) else samples
        files = matrix_files(InputFile(os.fspath(path)) for path in paths)
        return read_measurements(files, resolver), examples((file.path for file in files), 1)
    subject = "The new samples"
    for axis in samples.axes:
        if axis.has_duplicates:
            twice = examples(axis[axis.duplicated()])
            raise InputError(f"{subject}: {twice} cannot be there twice. Keep one of each.")
    if text := [name for name, kind in samples.dtypes.items() if kind.kind not in "iuf"]:
        raise InputError(
            f"{subject}: the columns {examples(text)} are not numbers. Put the genes in the index, "
            "and keep only the samples' columns."
        )
    names = [(str(name),) for name in samples.index]
    genes = resolver.translate(names, subject, one_to_one=True)
    return Measurements(samples.astype(float).set_axis(pd.Index(genes)), None, ""), subject


def _refuse_unusable(values: pd.DataFrame, subject: str) -> None:
    empty = values.columns[~np.isfinite(values.to_numpy()).any(axis=0)]
    if len(empty) or values.empty:
        which = f"the samples {examples(empty)} have" if len(empty) else "it has"
        raise InputError(f"{subject}: {which} no value for any of the fit's genes.")
    for row, column in np.argwhere(values.to_numpy() == np.inf):
        raise InputError(
            f"{subject}, gene {values.index[row]}, sample {values.columns[column]}: inf is no "
            "measurement. Correct it, or write NA."
        )


def _set_scores(logs: pd.DataFrame, fit: SavedFit) -> pd.DataFrame:
    """The mean over those of a set's genes that the sample has."""
    values, measured = logs.fillna(0).to_numpy().T, logs.notna().to_numpy().T
    labels, blocks = [], [np.empty((len(values), 0))]
    for kind, collection in fit.gene_sets.items():
        sets = Membership.among(collection, fit.genes)
        labels += [(kind, name) for name in sets.names]
        blocks.append(measured_means(values, measured, sets))
    index = pd.MultiIndex.from_tuples(labels, names=["gene_sets", "set"])
    return pd.DataFrame(np.hstack(blocks).T, index, logs.columns)
