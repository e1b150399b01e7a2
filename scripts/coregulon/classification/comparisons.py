"""Test gene sets against their controls on the testing pairs: the paper's Table 4."""

import numpy as np
import pandas as pd

from coregulon.classification.counts import CONTROLS, trials_column
from coregulon.classification.folds import PROTOCOLS
from coregulon.classification.rank_tests import SignedRankTest, wilcoxon
from coregulon.classification.selection import compared_types
from coregulon.notes import note

# With four pairs, the smallest exact p-value is 1/16.
MIN_TESTING_PAIRS = 5


def compare_with_controls(
    counts: pd.DataFrame, pairs: pd.Index, selection: pd.DataFrame
) -> pd.DataFrame:
    """Compare each family's selected type, and the baseline type that is in no family."""
    evaluated = set(counts["gene_sets"].unique())
    testing = counts[counts["pair"].isin(pairs)]
    rows = [
        (protocol, set_type, control, *_test(testing, protocol, set_type, control))
        for protocol in PROTOCOLS
        for set_type in compared_types(selection, protocol, evaluated)
        for control in CONTROLS
    ]
    table = pd.DataFrame(
        rows, columns=["protocol", "gene_sets", "control", *SignedRankTest._fields]
    )
    if len(counts) and table.empty:
        note(
            "skipped",
            "Gene-set comparisons",
            "No gene sets could be built, so the accuracies are those of all measured genes. "
            "Add operons, regulation or functions to the study's annotation.",
        )
    if len(untested := table.loc[table["p_value"].isna(), "gene_sets"].unique()):
        note(
            "skipped",
            "Gene-set comparisons",
            f"Too few to tell for {', '.join(untested)}: with fewer than {MIN_TESTING_PAIRS} "
            "testing pairs no exact test can reach p = 0.05, so there are no p-values.",
        )
    if table["ties"].any() and not table[["wins", "losses"]].any(axis=None):
        note(
            "skipped",
            "Gene-set comparisons",
            "Every testing pair scores the same with sets and their controls, as happens when "
            "the conditions are easy to tell apart or no gene varies. The tests have no power.",
        )
    return table


def _test(testing: pd.DataFrame, protocol: str, set_type: str, control: str) -> SignedRankTest:
    own = testing[testing["gene_sets"] == set_type].set_index("pair")
    sets, controls = (own[own["features"] == features] for features in ("sets", control))
    differences = (sets[protocol] - controls[protocol]) / sets[trials_column(protocol)]
    test = wilcoxon(differences.to_numpy())
    if len(differences) < MIN_TESTING_PAIRS:
        return test._replace(p_value=np.nan, p_worse=np.nan)
    return test
