"""Find a column that is no sample, or whose values were sorted apart from their genes."""

import numpy as np
import pandas as pd

from coregulon.correlation import unit_rows
from coregulon.errors import InputError, examples
from coregulon.expression.detection import failed_libraries
from coregulon.formats.matrix_evidence import RELATED

FEWEST_GENES = 500
MOST_GENES = 2_000  # tell as much as all
# Genes keep much of their order from one condition to another, so real samples correlate.
UNRELATED = 0.2


def refuse_unrelated_columns(logs: pd.DataFrame, subject: str) -> None:
    """Where most samples agree, refuse one that resembles neither them nor any replicate."""
    values = logs.iloc[:: max(1, len(logs) // MOST_GENES)].dropna().to_numpy()
    if len(values) < FEWEST_GENES or values.shape[1] < 4:
        return
    samples = unit_rows(values.T)
    agreement = (samples * unit_rows(samples.sum(axis=0) - samples)).sum(axis=1)
    if np.median(agreement) < RELATED:
        return
    unrelated = [
        logs.columns[at]
        for at in np.flatnonzero(agreement < UNRELATED)
        if np.delete(samples @ samples[at], at).max() < UNRELATED
    ]
    failed = logs.columns[failed_libraries(logs.to_numpy())]  # those are flagged instead
    if unrelated := [name for name in unrelated if name not in failed]:
        raise InputError(
            f"{subject}: the columns {examples(unrelated)} resemble no other sample (correlation "
            f"under {UNRELATED}). List a column that is no sample under `ignore_columns`, and "
            "check that none was sorted apart from its genes. If all is right, set `scale` in the "
            "study file."
        )
