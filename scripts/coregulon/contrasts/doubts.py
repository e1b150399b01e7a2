"""Say what keeps a series' contrasts from being tested, or from being trusted."""

import numpy as np
import pandas as pd

from coregulon.contrasts.gene_tests import GeneTests
from coregulon.contrasts.plan import Pair, worded
from coregulon.errors import examples
from coregulon.expression.detection import failed_libraries
from coregulon.expression.scale import LOG_FACTORS, Scaling
from coregulon.notes import note

LARGE_SHIFT = 0.5  # of the median gene, in log2


def note_lone(series: str, pairs: list[Pair], is_lone: np.ndarray, columns: list[str]) -> None:
    if is_lone.any():
        left = f" once {' and '.join(columns)} is allowed for" if columns else ""
        text = f"There are no replicates{left} for {worded(pairs, is_lone)}"
        note("skipped", series, f"{text}, so the changes have no p-values. Add replicates.")


def warn_of_shifts(series: str, pairs: list[Pair], tests: GeneTests, scaling: Scaling) -> None:
    if (is_shifted := tests.is_tested & (np.abs(tests.shift[:, 0]) > LARGE_SHIFT)).any():
        text = (
            f"Most genes move one way in {worded(pairs, is_shifted)}. That is usually a matter of "
            "normalisation, and inflates the numbers of changed genes and operons."
        )
        if scaling.scale in LOG_FACTORS:
            text += " Logs are tested as given; counts or unlogged values would be scaled for you."
        note("warning", series, text)


def warn_of_failed_libraries(series: str, matrix: pd.DataFrame, scaling: Scaling) -> None:
    """Only counts tell how little a shallow sample should weigh."""
    if not scaling.depths and (failed := failed_libraries(matrix.to_numpy())).any():
        note(
            "warning",
            series,
            f"Far fewer genes are detected in {examples(matrix.columns[failed])} than in the other "
            "samples, and the contrasts take those zeros for changes. Give raw counts, or list "
            "the samples under `ignore_columns`.",
        )
