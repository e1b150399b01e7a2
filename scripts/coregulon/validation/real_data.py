"""Run the methods on the study under each treatment of outliers, for Figures 1, 2, 5 and 6."""

from collections.abc import Sequence
from typing import NamedTuple

import pandas as pd

from coregulon.activity.multimm.names import METHODS
from coregulon.activity.outliers import Outliers
from coregulon.validation.flux.truth import SCORE_COLUMNS, FluxTruth
from coregulon.validation.genes import gene_fits, gene_values
from coregulon.validation.names import NO_HANDLING, RECOMMENDED, handling_label
from coregulon.validation.refit import FittedStudy


class Comparison(NamedTuple):
    alignment: pd.DataFrame
    fits: pd.DataFrame
    values: pd.DataFrame


def compare_treatments(
    study: FittedStudy,
    states: pd.DataFrame,
    truth: FluxTruth | None,
    genes: list[str],
    deviations: Sequence[float],
    threads: int = 1,
) -> Comparison:
    """`states` is the recommended model's, which needs no treatment of outliers.

    The genes are tabulated at the first of `deviations`; only `truth` calls for the others.
    """
    treatments = [Outliers(handling, d) for d in deviations for handling in ("sd", "wins")]
    plotted = [Outliers(), *treatments[:2]]
    scores, fits, values = [], {}, {}
    if truth:
        scores += [(RECOMMENDED, NO_HANDLING, *score) for score in truth.score(states)]
    for outliers in [Outliers(), *treatments] if truth else plotted:
        label = handling_label(outliers.handling, outliers.deviations)
        calls = study.calls_under(outliers, threads)
        if truth:
            for method in METHODS:
                scores += [(method, label, *score) for score in truth.score(calls.activity(method))]
        if outliers in plotted:
            fits[label] = gene_fits(calls, genes)
            values[label] = gene_values(study.matrix, calls, outliers, genes)
        del calls  # or two treatments' calls would be in memory at once
    values[NO_HANDLING][RECOMMENDED] = states.loc[genes].to_numpy(float).ravel()
    alignment = pd.DataFrame(scores, columns=["method", "outliers", *SCORE_COLUMNS])
    return Comparison(alignment.round(6), _stacked(fits), _stacked(values).round(6))


def _stacked(tables: dict[str, pd.DataFrame]) -> pd.DataFrame:
    return pd.concat(tables, names=["outliers"]).reset_index("outliers")
