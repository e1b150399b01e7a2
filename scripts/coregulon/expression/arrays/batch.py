"""Samples that are normalised together."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

import pandas as pd

from coregulon.errors import InputError, examples
from coregulon.expression.scale import Scaling
from coregulon.notes import note


@dataclass(frozen=True)
class Batch:
    """What is known at once, and `measure(threads)`, which does the slow part.

    `samples` has `sample, series, phenotype` and further columns. `measure` gives log2 values with
    a row for each probe that has a gene, labelled by that gene.
    """

    samples: pd.DataFrame
    measure: Callable[[int], tuple[pd.DataFrame, Scaling]]


def check_ignored(ignored: Collection[str], samples: Collection[str], source: str) -> None:
    if unknown := sorted(set(ignored) - set(samples)):
        raise InputError(
            f"{source}: `ignore_columns` lists {examples(unknown)}, but the samples are "
            f"{examples(samples)}. Correct the list."
        )
    if set(samples) <= set(ignored):
        raise InputError(f"{source}: `ignore_columns` lists every sample. Keep some.")
    if ignored:
        note("skipped", source, f"Samples under `ignore_columns`: {examples(ignored)}.")


def by_gene(values: pd.DataFrame, genes: pd.Series) -> pd.DataFrame:
    """The rows of the probes that have a gene, labelled by it."""
    return values.reindex(genes.index).set_axis(pd.Index(genes, name="gene"))
