"""Choose each family's best gene-set type on the selection pairs: the paper's Table 3."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from coregulon.classification.counts import trials_column
from coregulon.classification.folds import PROTOCOLS
from coregulon.classification.rank_tests import friedman, mid_ranks
from coregulon.gene_sets.types import FAMILIES, TYPES
from coregulon.notes import note

SELECTION_COLUMNS = ["protocol", "gene_sets", "mean_accuracy", "rank_sum", "selected"]
FRIEDMAN_COLUMNS = ["protocol", "family", "datasets", "statistic", "p_value", "not_testable"]


def best_type(accuracies: np.ndarray) -> int:
    """The column of datasets × types with the highest rank sum, then mean, then the first."""
    return int(best_by_sums(mid_ranks(accuracies).sum(0), accuracies.sum(0)))


def best_by_sums(rank_sums: np.ndarray, totals: np.ndarray) -> np.ndarray:
    """`best_type` from sums of ranks and of accuracies, with the types along the last axis."""
    # Equal sums of fractions can differ in their last bits.
    return np.lexsort((-totals.round(8), -rank_sums))[..., 0]


def compared_types(selection: pd.DataFrame, protocol: str, present: Collection[str]) -> list[str]:
    """Each family's selected type, and the baseline type that is in no family."""
    passed_over = {
        row.gene_sets
        for row in selection.itertuples()
        if row.protocol == protocol and not row.selected
    }
    return [set_type for set_type in TYPES if set_type in present and set_type not in passed_over]


def select_types(counts: pd.DataFrame, pairs: pd.Index) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The selection table and the Friedman table, from the counts of the given pairs."""
    evaluated = set(counts["gene_sets"].unique())
    chosen = counts[counts["pair"].isin(pairs) & (counts["features"] == "sets")]
    selection, tests = [], []
    for protocol in PROTOCOLS:
        by_type = chosen.assign(accuracy=chosen[protocol] / chosen[trials_column(protocol)]).pivot(
            index="pair", columns="gene_sets", values="accuracy"
        )
        for family, members in FAMILIES.items():
            types = [set_type for set_type in members if set_type in evaluated]
            if not types:
                continue
            accuracies = by_type.reindex(columns=types).dropna()
            ranks = mid_ranks(accuracies.to_numpy(float))
            best = types[best_type(accuracies.to_numpy(float))]
            selection += [
                (protocol, set_type, accuracies[set_type].mean(), rank_sum, set_type == best)
                for set_type, rank_sum in zip(types, ranks.sum(0), strict=True)
            ]
            tests.append((protocol, family, len(ranks), *_test(ranks)))
    if selection and chosen.empty:
        note(
            "skipped",
            "Gene-set selection",
            "There are no selection pairs, so each family's first type is taken.",
        )
    return (
        pd.DataFrame(selection, columns=SELECTION_COLUMNS),
        pd.DataFrame(tests, columns=FRIEDMAN_COLUMNS),
    )


def _test(ranks: np.ndarray) -> tuple[float, float, str]:
    if ranks.shape[1] < 3:
        return np.nan, np.nan, "fewer than three types"
    if len(ranks) < 2:
        return np.nan, np.nan, "fewer than two selection pairs"
    if not np.ptp(ranks, axis=1).any():
        return np.nan, np.nan, "the types tie on every selection pair"
    return *friedman(ranks), ""
