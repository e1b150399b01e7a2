"""What every activity method starts from: one source's complete genes, grouped by operon."""

from typing import NamedTuple

import pandas as pd

from coregulon.activity.sets import Partition, complete_genes, partition
from coregulon.analyses import Levels
from coregulon.errors import InputError
from coregulon.notes import note
from coregulon.study.data import Study

SMALLEST_GENOME, LEAST_COVERAGE = 500, 2 / 3


class ActivityInput(NamedTuple):
    matrix: pd.DataFrame
    sets: Partition


def assess_levels(study: Study) -> Levels:
    if (source := study.activity_source) not in study.scalings:
        return Levels(present=False, reason=f"Its source, {source}, was missed in this run.")
    if not (scaling := study.scalings[source]).is_absolute:
        reason = (
            f"The values of {source} are {scaling.describe()}, so on cannot be told from off. Give "
            "the values as they were before centring, or set `scale` if they are levels."
        )
        return Levels(present=False, reason=reason)
    given, annotated = len(study.matrices[source]), len(study.genes)
    if annotated >= SMALLEST_GENOME and given < LEAST_COVERAGE * annotated:
        reason = (
            f"{source} has only {given:,} of the {annotated:,} annotated genes. On and off are "
            "judged against the whole genome, so give every gene's values, before any filter for "
            "low expression."
        )
        return Levels(present=False, reason=reason)
    return Levels(present=True)


def require_levels(study: Study) -> None:
    if not (levels := assess_levels(study)).present:
        raise InputError(levels.reason)


def activity_input(study: Study) -> ActivityInput:
    matrix = complete_genes(study.matrices[study.activity_source])
    operons = study.annotation.get("activity_operons")
    if operons is not None and operons.empty:
        text = "The operons under `activity` were missed, so those of the annotation serve instead."
        note("warning", "Gene activity", text)
    if operons is None or operons.empty:
        operons = study.annotation["operons"]
    return ActivityInput(matrix, partition(matrix.index, operons))


def scope(study: Study) -> str:
    require_levels(study)
    genes, samples = activity_input(study).matrix.shape
    return f"{genes:,} genes in {samples:,} samples"
