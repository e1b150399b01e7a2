"""A study's values, samples and annotation, under one set of gene identifiers."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd

from coregulon.errors import InputError
from coregulon.expression.scale import Scaling
from coregulon.gene_sets.collection import GeneSets
from coregulon.notes import Note

NO_SOURCE = "Every source of expression values was missed, so there is nothing to analyse."


@dataclass(frozen=True, repr=False, eq=False)
class Study:
    """The tables are the plain ones of docs/architecture.md, with NaN for a blank.

    An optional source that was missed has no entry.
    """

    settings: Mapping[str, Any]
    genes: pd.DataFrame
    matrices: Mapping[str, pd.DataFrame]  # by source: genes × samples, in log2
    sheets: Mapping[str, pd.DataFrame]  # by source: a row for each of its samples
    scalings: Mapping[str, Scaling]  # by source: how its values became log2
    activity_source: str
    annotation: Mapping[str, pd.DataFrame]  # by kind
    gene_sets: Mapping[str, GeneSets]  # by type
    notes: list[Note]

    @cached_property
    def expression(self) -> pd.DataFrame:
        """Genes × samples in log2, with the sources side by side."""
        return pd.concat(self.matrices.values(), axis="columns")

    @cached_property
    def samples(self) -> pd.DataFrame:
        """A row for each column of `expression`, under the same label."""
        sheets = [sheet.assign(source=source) for source, sheet in self.sheets.items()]
        return pd.concat(sheets).set_axis(self.expression.columns)

    def __repr__(self) -> str:
        genes, samples = self.expression.shape
        types = ", ".join(self.gene_sets) or "none"
        return f"<Study of {genes:,} genes in {samples:,} samples; gene sets: {types}>"


def checked_study(given: object) -> Study:
    """Every analysis starts here, so that a table never passes for a study unchecked."""
    if not isinstance(given, Study):
        raise InputError(
            f"An analysis takes a study, not a {type(given).__name__}. Make one with "
            "`coregulon.read_study(matrix=...)`."
        )
    return given
