"""A series' expression values and datasets, as the arrays that cross-validation takes."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from coregulon.classification.folds import Dataset
from coregulon.classification.pool import PAIR
from coregulon.study.data import Study


@dataclass(frozen=True)
class Series:
    """`values` is samples × genes: the samples that join a pair, the genes measured in them all.

    Both are in order of name, so that the order of a file's rows never changes a result.
    """

    name: str
    samples: list[str]
    genes: tuple[str, ...]
    values: np.ndarray
    phenotype_rows: dict[str, np.ndarray]

    def datasets(self, pairs: pd.DataFrame) -> list[Dataset]:
        """The datasets for rows of the pool that belong to this series."""
        rows = self.phenotype_rows
        return [
            Dataset(rows[first], rows[second], (series, first, second))
            for series, first, second in zip(*(pairs[column] for column in PAIR), strict=True)
        ]


def paired_series(study: Study, pool: pd.DataFrame) -> Iterator[Series]:
    """`split_series` for each of the study's sources."""
    for source, sheet in study.sheets.items():
        yield from split_series(study.matrices[source], sheet, pool)


def split_series(matrix: pd.DataFrame, sheet: pd.DataFrame, pool: pd.DataFrame) -> Iterator[Series]:
    """The series of one source's genes × samples matrix that have pairs in the whole pool."""
    matrix = matrix.sort_index()
    values, genes = matrix.to_numpy(np.float64), matrix.index.to_numpy()
    paired = {*zip(pool["series"], pool["phenotype_a"], strict=True)}
    paired |= {*zip(pool["series"], pool["phenotype_b"], strict=True)}
    joins = np.array(
        [key in paired for key in zip(sheet["series"], sheet["phenotype"], strict=True)], bool
    )
    for name, samples in sheet[joins].sort_values("sample").groupby("series"):
        own = values.T[matrix.columns.get_indexer(samples["sample"])]
        measured = np.isfinite(own).all(0)
        yield Series(
            name,
            samples["sample"].tolist(),
            tuple(genes[measured]),
            own.compress(measured, axis=1),
            samples.groupby("phenotype").indices,
        )
