"""Read new samples, and give them a study's genes and scale."""

import os
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
import pandas as pd

from coregulon.errors import InputError, examples
from coregulon.expression.from_table import Measurements, matrix_files, read_measurements
from coregulon.files import PathLike
from coregulon.formats.input_file import InputFile
from coregulon.identifiers import Resolver
from coregulon.new_samples.conversion import to_study_log2
from coregulon.new_samples.reference import Reference
from coregulon.notes import note

Samples: TypeAlias = pd.DataFrame | PathLike | Sequence[PathLike]


class Converted(NamedTuple):
    logs: pd.DataFrame  # the fit's genes × samples, with NaN for a missing value
    missing_genes: list[str]
    unknown_genes: list[str]
    subject: str  # what to call them in messages


def convert_samples(fit: Reference, samples: Samples) -> Converted:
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
    return Converted(logs, missing, unknown, subject)


def _lengths(fit: Reference, given: Measurements) -> np.ndarray | None:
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
