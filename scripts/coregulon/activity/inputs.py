"""What every activity method starts from: one source's complete genes, grouped by operon."""

from typing import NamedTuple

import pandas as pd

from coregulon.activity.sets import Partition, complete_genes, partition
from coregulon.analyses import Levels
from coregulon.errors import InputError
from coregulon.notes import note
from coregulon.study.data import Study


class ActivityInput(NamedTuple):
    matrix: pd.DataFrame
    sets: Partition


def assess_levels(study: Study) -> Levels:
    if (source := study.activity_source) not in study.scalings:
        return Levels(present=False, reason=f"Its source, {source}, was missed in this run.")
    if (scaling := study.scalings[source]).is_absolute:
        return Levels(present=True)
    reason = (
        f"The values of {source} are {scaling.describe()}, so on cannot be told from off. Give "
        "the values as they were before centring."
    )
    return Levels(present=False, reason=reason)


def activity_input(study: Study) -> ActivityInput:
    if not (levels := assess_levels(study)).present:
        raise InputError(levels.reason)
    matrix = complete_genes(study.matrices[study.activity_source])
    operons = study.annotation.get("activity_operons")
    if operons is not None and operons.empty:
        text = "The operons under `activity` were missed, so those of the annotation serve instead."
        note("warning", "Gene activity", text)
    if operons is None or operons.empty:
        operons = study.annotation["operons"]
    return ActivityInput(matrix, partition(matrix.index, operons))


def scope(study: Study) -> str:
    genes, samples = activity_input(study).matrix.shape
    return f"{genes:,} genes in {samples:,} samples"
