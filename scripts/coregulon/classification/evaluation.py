"""The gene-set paper's evaluation (Holec et al. 2015), from a study to its tables."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from coregulon.classification.comparisons import compare_with_controls
from coregulon.classification.counts import accuracy_table, join_shards, note_gaps
from coregulon.classification.pool import draw_roles, pool_pairs
from coregulon.classification.representations import evaluate_pairs
from coregulon.classification.selection import select_types
from coregulon.classification.series import paired_series
from coregulon.files import PathLike
from coregulon.lazy import imported
from coregulon.notes import Note, collect
from coregulon.parallel import ALL_CORES, one_blas_thread, shard_of
from coregulon.seeds import stream
from coregulon.store import write_table
from coregulon.study.data import Study, checked_study

TABLES = "datasets", "accuracy", "selection", "friedman", "comparisons"


@dataclass(frozen=True, eq=False)
class Evaluation:
    """The tables of docs/methods/classification.md."""

    datasets: pd.DataFrame = field(repr=False)  # the pairs of phenotypes, and their roles
    accuracy: pd.DataFrame = field(repr=False)
    selection: pd.DataFrame = field(repr=False)  # the paper's Table 3
    friedman: pd.DataFrame = field(repr=False)
    comparisons: pd.DataFrame  # the paper's Table 4
    notes: list[Note] = field(repr=False)

    def save(self, folder: PathLike) -> None:
        """Write each table as `<folder>/<name>.tsv`."""
        for name in TABLES:
            write_table(getattr(self, name), Path(folder, f"{name}.tsv"))

    def plot(self) -> Any:
        """A Matplotlib figure of each type's accuracy, beside its genes' and its random sets'."""
        return imported("classification.plots.accuracy_figure")(self.accuracy)


def evaluate_gene_sets(
    study: Study, threads: int = ALL_CORES, shards: Iterable[pd.DataFrame] | None = None
) -> Evaluation:
    """Classify every pair of phenotypes with each type of gene set, and test it against controls.

    `shards` are the results of `cross_validate`, where other jobs have done that part.
    """
    with collect() as notes, one_blas_thread():
        pool = draw_pool(checked_study(study))
        counts = join_shards(shards or [cross_validate(study, pool, threads)])
        note_gaps(counts, pool)
        selection, friedman = select_types(counts, pool.index[pool["role"] == "selection"])
        testing = pool.index[pool["role"] == "testing"]
        comparisons = compare_with_controls(counts, testing, selection)
    return Evaluation(pool, accuracy_table(counts, pool), selection, friedman, comparisons, notes)


def draw_pool(study: Study) -> pd.DataFrame:
    """Every pair of phenotypes, with its role."""
    settings, random = study.settings["classification"], stream(study.settings["seed"], "roles")
    pool = pool_pairs(study.sheets, settings["min_replicates"])
    return pool.assign(role=draw_roles(pool, settings["selection_pairs"], random))


def cross_validate(
    study: Study, pool: pd.DataFrame, threads: int, shard: int = 0, shards: int = 1
) -> pd.DataFrame:
    """The table of counts for one shard of the pool."""
    pairs = pool.iloc[shard_of(range(len(pool)), shard, shards)]
    kernel, seed = study.settings["classification"]["kernel"], study.settings["seed"]
    return evaluate_pairs(paired_series(study, pool), pairs, study.gene_sets, kernel, seed, threads)


def scope(study: Study) -> str | None:
    if (pool := draw_pool(study)).empty:
        return None
    return f"{len(pool):,} pairs of conditions in {pool['series'].nunique()} series"
