"""Genes × samples values from the user's own tables."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import repeat
from pathlib import Path
from typing import Any

import pandas as pd

from coregulon.errors import examples
from coregulon.expression.long_form import widened
from coregulon.expression.normalise import normalise
from coregulon.expression.orientation import has_genes_in_columns
from coregulon.expression.repeats import repeated_rows, without_repeated_columns
from coregulon.expression.scale import Scaling, recognise_scale
from coregulon.expression.unrelated import refuse_unrelated_columns
from coregulon.files import files_at
from coregulon.formats.input_file import InputFile, input_files, read_each
from coregulon.formats.matrix import MAX_BYTES, values_in
from coregulon.formats.quantifiers import PROGRAM_OUTPUT, sample_name
from coregulon.formats.table import TableFile
from coregulon.identifiers import Resolver, refuse_dates
from coregulon.notes import note

# What is said of each sample, in a row or column among the genes.
_COVARIATE = re.compile(
    r"(?!(?-i:[a-z]{3}[A-Z])$)"  # timE would be a gene
    r"(time(.?point| \(\w+\))?|od([\W_]?\d+)?|temperature|dose|growth.?rate|replicate|batch)",
    re.IGNORECASE,
)
# The scale of each unit, and the one that its values can be mistaken for.
_SCALE_OF_UNIT = {
    "counts": ("counts", "linear"),
    "tpm": ("tpm", "counts"),
    "fpkm": ("linear", "counts"),
}


@dataclass(frozen=True)
class Measurements:
    values: pd.DataFrame
    lengths: pd.Series | None
    unit: str  # empty unless the headers state it


@dataclass(frozen=True)
class _Part(Measurements):
    """One file's values, under its own labels."""

    names: dict[str, tuple[str, ...]]  # all that the file calls each gene
    headers: list[str]


def normalise_tables(source: Mapping[str, Any], resolver: Resolver) -> tuple[pd.DataFrame, Scaling]:
    """The log2 matrix of a study's source that has a `matrix`."""
    files = matrix_files(input_files(source["matrix"]))
    layout = source["genes_in"], source["ignore_columns"], source["scale"]
    found = read_measurements(files, resolver, *layout)
    subject = files[0].name if len(files) == 1 else source["name"]
    return normalise_measurements(found, subject, source["scale"])


def normalise_measurements(
    found: Measurements, subject: str, scale: str
) -> tuple[pd.DataFrame, Scaling]:
    known = _stated_scale(found, subject) if scale == "auto" else scale
    matrix, scaling = normalise(found.values, subject, known, found.lengths)
    if scale == "auto" and scaling.is_absolute:
        refuse_unrelated_columns(matrix, subject)
    return matrix, scaling


def _stated_scale(found: Measurements, subject: str) -> str:
    """The headers settle what the values leave open: counts may be fractions, and TPM rounded."""
    if found.unit not in _SCALE_OF_UNIT or not found.values.min(axis=None) >= 0:
        return "auto"
    stated, mistaken = _SCALE_OF_UNIT[found.unit]
    if recognise_scale(found.values, found.lengths) != mistaken:
        return "auto"
    note("input", subject, f"Its headers give the unit as {found.unit}.")
    return stated


def read_measurements(
    files: Sequence[InputFile],
    resolver: Resolver,
    genes_in: str = "auto",
    ignore_columns: Sequence[str] = (),
    scale: str = "auto",
    samples: Sequence[str] = (),
) -> Measurements:
    """Read one matrix, or join several with different samples, such as HTSeq's files.

    `samples` names each file's one sample, where that is known from elsewhere.
    """
    parts = read_each(
        files, lambda file: _read_one(file, resolver, genes_in, ignore_columns, scale)
    )
    for file, part, sample in zip(files, parts, samples, strict=False):
        if part.values.shape[1] > 1:
            raise file.error(f"it has several columns of values: {examples(part.values)}.")
        part.values.columns = [sample]
    _refuse_cut_files(parts, files)
    values = _joined(parts, files, ignore_columns)
    first = parts[0]
    subject = files[0].name if len(files) == 1 else f"{files[0].name} and {len(files) - 1} more"
    names = [first.names.get(label, (label,)) for label in values.index]
    genes = pd.Index(resolver.translate(names, subject, one_to_one=True), name="gene")
    lengths = first.lengths
    if lengths is None:
        known = resolver.genes.set_index("gene")
        lengths = (known["end"] - known["start"] + 1).astype(float).reindex(genes)
    else:
        lengths = lengths.reindex(values.index).set_axis(genes)
    values.index = genes
    unit = first.unit if all(part.unit == first.unit for part in parts) else ""
    return Measurements(values, lengths if lengths.notna().any() else None, unit)


def matrix_files(named: Iterable[InputFile]) -> list[InputFile]:
    """The files, with each folder replaced by the tables in it."""
    files = []
    for given in named:
        if given.frame is not None:
            files.append(given)
            continue
        if not (paths := files_at(Path(given.path))):
            raise given.error("the folder is empty. Put one table of values for each sample in it.")
        outputs = [path for path in paths if PROGRAM_OUTPUT.search(path.name)]
        files += [replace(given, path=str(path)) for path in outputs or paths]
    return files


def _refuse_cut_files(parts: list[_Part], files: Sequence[InputFile]) -> None:
    """One program's files list the same genes, so one with only the first of them is damaged."""
    longest = max((part.values.index for part in parts), key=len)
    for part, file in zip(parts, files, strict=True):
        genes = part.values.index
        if len(genes) < len(longest) and genes[:-1].equals(longest[: len(genes) - 1]):
            raise file.error(
                f"it ends at {genes[-1]}, after {len(genes):,} of the {len(longest):,} genes that "
                "the other files have. It is cut short: make or copy it again."
            )


def _joined(parts: list[_Part], files: Sequence[InputFile], ignored: Sequence[str]) -> pd.DataFrame:
    values = pd.concat([part.values for part in parts], axis="columns", copy=False)
    known = {*values.columns, *(header for part in parts for header in part.headers)}
    if unknown := [name for name in ignored if name not in known]:
        raise files[0].error(
            f"`ignore_columns` lists {examples(unknown)}, but the samples are "
            f"{examples(values.columns)}. Spell each as the matrix does."
        )
    if values.columns.isin(ignored).any():
        values = values.loc[:, ~values.columns.isin(ignored)]
    if values.columns.empty:
        raise files[0].error("`ignore_columns` lists every sample. Keep some.")
    if values.columns.has_duplicates:
        twice = examples(values.columns[values.columns.duplicated()])
        raise files[-1].error(f"the samples {twice} are in two files. Rename or remove one.")
    return values


def _read_one(
    file: InputFile, resolver: Resolver, genes_in: str, ignored: Sequence[str], scale: str
) -> _Part:
    table = widened(values_in(TableFile(file, MAX_BYTES, resolver.find), ignored, scale), file)
    if table.set_aside:
        note("input", file.name, f"Columns that are not samples: {examples(table.set_aside, 10)}.")
    turned = genes_in == "columns" or (
        genes_in == "auto" and has_genes_in_columns(table, resolver, file)
    )
    lines = repeat(table.header_line) if turned else table.lines
    refuse_dates(table.values.axes[turned], lines, file)
    unique = ~repeated_rows(table, file, are_genes=not turned)
    values = without_repeated_columns(table, file)
    values = values if unique.all() else values[unique]
    lengths, names = None, {}
    if turned:
        note("input", file.name, "Its genes are in columns.")
        values = values.T
    else:
        lengths = None if table.lengths is None else pd.Series(table.lengths[unique], values.index)
        # Other text columns help only where they name genes: descriptions match nothing.
        columns = [
            cells for cells in table.other_labels.values() if 2 * len(set(cells)) > len(cells)
        ]
        names = {row[0]: row for row in zip(table.values.index, *columns, strict=True)}
    values = _with_clean_samples(_without_covariates(values, file), file)
    return _Part(values, lengths, table.unit, names, table.set_aside)


def _without_covariates(values: pd.DataFrame, file: InputFile) -> pd.DataFrame:
    covariates = [label for label in values.index if _COVARIATE.fullmatch(label)]
    if not covariates:
        return values
    note("input", file.name, f"These describe samples, and are no genes: {examples(covariates)}.")
    return values.drop(index=covariates)


def _with_clean_samples(values: pd.DataFrame, file: InputFile) -> pd.DataFrame:
    short = values.columns.map(sample_name)
    if short.is_unique:
        values.columns = short
    empty = values.isna().all()
    if empty.all():
        raise file.error("every value is missing. Check the file.")
    if not empty.any():
        return values
    note("skipped", file.name, f"Columns with no values: {examples(values.columns[empty])}.")
    return values.loc[:, ~empty]
