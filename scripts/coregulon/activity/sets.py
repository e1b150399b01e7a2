"""Partition the measured genes into the sets that switch together: operons and single genes."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from coregulon.errors import InputError, examples
from coregulon.expression.scale import HIGHEST_LOG
from coregulon.notes import note

LARGEST_OPERON = 200
MANY_SAMPLES = 1000  # more columns than this, beside fewer rows, are likely genes

Members = tuple[int, ...]


@dataclass(frozen=True)
class Partition:
    """Each gene is in one set. `members` holds row numbers of the matrix, in rising order."""

    names: list[str]
    members: list[Members]
    confidence: np.ndarray

    @cached_property
    def set_of_gene(self) -> np.ndarray:
        numbers = np.repeat(np.arange(len(self.members)), [len(rows) for rows in self.members])
        return numbers[np.argsort(np.concatenate(self.members))]


def set_totals(values: np.ndarray, set_of_gene: np.ndarray) -> np.ndarray:
    """Sets × samples: the sum over each set's genes."""
    samples = values.shape[1]
    cells = set_of_gene[:, None] * samples + np.arange(samples)
    return np.bincount(cells.ravel(), values.ravel()).reshape(-1, samples)


def by_size(sets: Iterable[Members]) -> dict[int, list[Members]]:
    groups = defaultdict(list)
    for members in sets:
        groups[len(members)].append(members)
    return groups


def complete_genes(matrix: pd.DataFrame) -> pd.DataFrame:
    """The genes that every sample measures."""
    complete = np.isfinite(matrix.to_numpy()).all(axis=1)
    if complete.all():
        return matrix
    if not complete.any():
        raise InputError(
            "No gene has a value in every sample of the source for activity. "
            "Set activity.source to another source, or leave out the samples with missing values."
        )
    lacking = matrix.index[~complete]
    text = f"Genes left out for lack of a value in some samples: {examples(lacking)}."
    note("skipped", "activity", text, genes=len(lacking))
    return matrix[complete]


def check_matrix(matrix: pd.DataFrame, sets: Partition) -> None:
    """Refuse what a method would misread, where a caller hands it a matrix directly."""
    values = matrix.to_numpy(float)
    (rows, columns), is_grouped = values.shape, len(sets.members) < len(sets.set_of_gene)
    if rows != len(sets.set_of_gene) or (rows < MANY_SAMPLES < columns and not is_grouped):
        problem = "does not seem to have the genes in its rows"
    elif not np.isfinite(values).all():
        problem = "has missing or infinite values"
    elif np.ptp(np.quantile(values, [0.05, 0.95])) > 2 * HIGHEST_LOG:
        problem = f"has values up to {values.max():g}, which are no logs"
    else:
        return
    raise InputError(
        f"The matrix {problem}. Give complete log2 values of genes × samples, or let "
        "`coregulon.read_study(matrix=...)` prepare them for `coregulon.fit_activity`."
    )


def partition(genes: pd.Index, operons: pd.DataFrame) -> Partition:
    """Group `genes` by the table `operon, gene[, confidence]`; any other gene is its own set.

    A gene in several operons stays in the most confident one, or else the first listed.
    """
    listed = operons.reindex(columns=["operon", "gene", "confidence"]).dropna(subset="operon")
    given = listed["confidence"].astype(float).groupby(listed["operon"]).mean().fillna(1.0)
    listed = listed.assign(confidence=given.reindex(listed["operon"]).to_numpy())
    listed = listed[listed["gene"].isin(genes)].drop_duplicates(["operon", "gene"])
    listed = listed.sort_values("confidence", ascending=False, kind="stable")
    repeated = listed["gene"].duplicated()
    if len(shared := listed.loc[repeated, "gene"].unique()):
        text = (
            "Genes in several operons stay in the most confident one, or else the first listed: "
            f"{examples(shared)}."
        )
        note("input", "activity", text, genes=len(shared))

    operon_of = dict(listed.loc[~repeated, ["gene", "operon"]].to_numpy().tolist())
    # The flag keeps an operon apart from a lone gene of the same name.
    rows: dict[tuple[str, bool], list[int]] = {}
    for row, gene in enumerate(genes):
        rows.setdefault((operon_of.get(gene, gene), gene in operon_of), []).append(row)
    if oversized := [name for (name, _), found in rows.items() if len(found) > LARGEST_OPERON]:
        raise InputError(
            f"The operon table gives more than {LARGEST_OPERON} measured genes to "
            f"{examples(oversized)}. If that name stands for 'no operon', remove its rows."
        )
    confidence_of = given.to_dict()
    return Partition(
        [name for name, _ in rows],
        [tuple(found) for found in rows.values()],
        np.array([confidence_of[name] if is_operon else 1.0 for name, is_operon in rows]),
    )
