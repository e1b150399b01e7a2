"""Each of a lab's headlines follows the table behind it."""

import numpy as np
import pandas as pd
import pytest

from coregulon.contrasts.tables import MOST_SHOWN, shown_rows
from coregulon.report import activity, changes, regulators, samples
from tests.report.tables import results_of

NONE = np.nan


def quality(distances, flags=NONE):
    names = [f"s{at}" for at in range(len(distances))]
    columns = {"sample": names, "series": "x", "phenotype": "wt", "replicate_distance": distances}
    return {"expression/quality": columns | {"flag": flags}}


@pytest.mark.parametrize(
    ("distances", "flags", "headline"),
    [
        ([0.3, 0.3], NONE, "All 2 samples agree with their replicates."),
        ([NONE, NONE], NONE, "The samples could not be checked, as no condition has replicates."),
        (
            [0.3, 0.3, NONE],
            NONE,
            "2 samples agree with their replicates. Another 1 could not be checked, as it has no "
            "replicate.",
        ),
        ([0.3, 2, 0.3], [NONE, "failed library", NONE], "Of 3 samples, 1 looks doubtful: s1."),
        (
            [NONE, NONE, NONE],
            [NONE, "failed library", NONE],
            "Of 3 samples, 1 looks doubtful: s1. Another 2 could not be checked, as they have no "
            "replicate.",
        ),
    ],
)
def test_samples_that_were_never_checked_are_counted(tmp_path, distances, flags, headline):
    (found,) = samples.findings(results_of(tmp_path, quality(distances, flags)))
    assert found.plain == headline


def compared(folder, conditions=("<m>",), not_tested=NONE, up=3, **regulator):
    keys = {"series": "x", "reference": "wt", "phenotype": conditions}
    summary = {"reference_samples": 2, "phenotype_samples": 3, "adjusted_for": NONE}
    ranked = {"regulator": "Fur", "score": -4, "q_value": 0.01, "signed": True}
    ranked |= dict.fromkeys(("leading_targets", "explained_by", "indistinguishable_from"), NONE)
    tables = {
        "contrasts/summary": keys
        | summary
        | {"not_tested": not_tested, "genes": 1000, "up": up, "down": 0},
        "contrasts/regulators": keys | ranked | regulator,
        "regulators/regulators": {"regulator": ["Fur", "Crp"]},
        "work/contrasts/shown_genes": keys | {"switched": "on"},
        "work/contrasts/shown_sets": keys | {"gene_sets": "TF"},
    }
    return results_of(folder, tables | quality([0.3]))


@pytest.mark.parametrize(
    ("study", "headline"),
    [
        ({}, "In <m> against wt, 3 of 1,000 genes went up and 0 went down."),
        ({"up": 0}, "In <m> against wt, none of 1,000 genes clearly changed."),
        ({"not_tested": "no replicates"}, "The changes in <m> against wt could not be tested"),
        (
            {
                "conditions": list("abcde"),
                "up": [1, 0, 0, 2, 0],
                "not_tested": [*[NONE] * 4, "confounded"],
            },
            "Genes clearly changed in 2 of 4 comparisons. Another 1 could not be tested.",
        ),
    ],
)
def test_the_changes_are_those_of_the_summary(tmp_path, study, headline):
    assert changes.findings(compared(tmp_path, **study))[0].plain.startswith(headline)


@pytest.mark.parametrize(
    ("study", "ending"),
    [
        ({}, "<m> against wt is Fur (less active)."),
        ({"score": 4, "signed": False}, "is Fur (targets up)."),
        ({"indistinguishable_from": "Crp"}, "or Crp, which the data cannot tell apart."),
        ({"q_value": 0.2}, "none stands out as a cause."),
        ({"not_tested": "no replicates", "q_value": NONE}, "but not tested."),
        (
            {
                "conditions": list("abcd"),
                "regulator": ["Crp", "Fur", "Fur", "Lrp"],
                "q_value": [0, 0, 0, 1],
            },
            "in 3 of 4 tested comparisons. Those that most often come first are Fur (in 2) "
            "and Crp (in 1).",
        ),
    ],
)
def test_a_cause_is_named_only_if_it_stands_out(tmp_path, study, ending):
    assert regulators.findings(compared(tmp_path, **study))[0].plain.endswith(ending)


def test_every_gene_is_counted_in_one_class(tmp_path):
    classes = ["always_on", "always_off", "always_off", *["switching"] * 3, "uncertain"]
    tables = {
        "activity/genes": {"class": classes, "active_share": 0.5},
        "activity/operons": {"confidence": []},
    }
    assert activity.findings(results_of(tmp_path, tables))[0].plain == (
        "Of 7 genes, 1 is always on, 2 are always off and 3 switch. The other 1 is uncertain."
    )


def test_later_comparisons_keep_their_surest_rows_and_say_so():
    keys = {"series": "x", "reference": "wt"}
    summary = pd.DataFrame(keys | {"phenotype": range(MOST_SHOWN + 2), "not_tested": NONE})
    table = summary.merge(
        pd.DataFrame({"p_value": [0.5, 0.01, NONE, 0.2], "log2_change": 1}), "cross"
    )
    shown = shown_rows(table, summary, most=2 * len(summary))
    assert shown.groupby("phenotype").size().tolist() == [4] * MOST_SHOWN + [2, 2]
    assert shown["p_value"][shown["is_cut"]].tolist() == [0.01, 0.2] * 2
    assert not shown_rows(table, summary, most=len(table))["is_cut"].any()


def test_a_mistyped_table_is_an_error(tmp_path):
    with pytest.raises(KeyError):
        results_of(tmp_path, {}).table("activty/genes")
