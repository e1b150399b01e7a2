"""Each headline and verdict on the papers follows the table behind it."""

import pytest

from coregulon.report import gene_set_claims, gene_set_paper, multimm_claims
from coregulon.report.claims import FAILED, HELD, UNTOLD
from tests.report.tables import results_of

PAIR_OUT, ONE_OUT = "leave_pair_out", "leave_one_out"
TALLY = {"wins": 7, "ties": 2, "losses": 1}


def gene_set_results(folder, verdict="better", pairs=10, accuracy=0.8, **claim):
    keys = {"series": "s", "phenotype_a": range(pairs), "phenotype_b": "b"}
    key = {"gene_sets": ["SREG"], "control": "genes"}
    tables = {
        "gene_sets/summary": {"gene_sets": ["SREG"], "genes": 9},
        "classification/datasets": keys | {"role": "testing"},
        "classification/accuracy": keys
        | {"gene_sets": "SREG", "features": "genes", "pair_out_accuracy": accuracy},
        "robustness/verdict": key
        | {"question": "table_4", **TALLY, "verdict": verdict}
        | {"effect_size": 0.05, "effect_low": -0.01, "effect_high": 0.09}
        | {"p_value": 0.01, "p_holm": 0.031, "p_worse": 0.99, "p_worse_holm": 1}
        | claim,
        "robustness/replication": key
        | {"protocol": PAIR_OUT, "draws": 1000, "share_significant": 0.67},
        "robustness/noise": {"features": []},
        "robustness/correlations": {"gene_sets": ["OPR", "REG", "random"], "mean": [0.6, 0.1, 0.2]},
    }
    return results_of(folder, tables)


@pytest.mark.parametrize(
    ("verdict", "study", "headline"),
    [
        ("better", {}, "Strict regulons (SREG) classify conditions better"),
        ("worse", {}, "Strict regulons (SREG) classify worse"),
        ("not shown", {}, "No type of gene set"),
        ("too few to tell", {"pairs": 4}, "It takes 5 separate pairs"),
        ("too few to tell", {"accuracy": 0.99}, "Single genes classify nearly every sample"),
        ("too few to tell", {}, "Gene sets and single genes score the same"),
    ],
)
def test_the_headline_follows_the_verdict(tmp_path, verdict, study, headline):
    found = gene_set_claims.sets_against_genes(gene_set_results(tmp_path, verdict, **study))
    assert found.headline.startswith(headline)


@pytest.mark.parametrize(
    ("claimed", "verdict", "interval", "outcome"),
    [
        ("better", "better", (1, 2), HELD),
        ("better", "worse", (-2, -1), FAILED),
        ("better", "not shown", (-1, 2), UNTOLD),
        ("better", "not shown", (-2, 0), FAILED),
        ("better", "too few to tell", (-2, -1), UNTOLD),
        ("worse", "worse", (-2, -1), HELD),
        ("worse", "not shown", (0, 2), FAILED),
        ("same", "not shown", (-1, 1), HELD),
        ("same", "better", (1, 2), FAILED),
    ],
)
def test_a_claim_fails_only_where_the_data_exclude_it(claimed, verdict, interval, outcome):
    found = {"verdict": verdict, "effect_low": interval[0], "effect_high": interval[1]}
    assert gene_set_claims.outcome(claimed, found) == outcome


def test_each_claim_is_judged_on_the_type_chosen_from_its_family(tmp_path):
    claims = gene_set_claims.claims(gene_set_results(tmp_path))
    assert [one.outcome for one in claims] == [*[UNTOLD] * 3, HELD, UNTOLD, UNTOLD, FAILED]
    for part in "7 pairs", "+5.0 points", "−1.0 to +9.0", "p = 0.031", "67% of 1,000":
        assert part in claims[3].reason
    assert "0.10 within regulons and 0.20 for random pairs" in claims[6].reason


def test_a_verdict_of_worse_stands_beside_its_own_p_values(tmp_path):
    p = {"p_value": 1, "p_holm": 1, "p_worse": 0.0078125, "p_worse_holm": 0.015625}
    (row,) = gene_set_paper.verdicts(gene_set_results(tmp_path, "worse", **p)).rows
    assert [row[1], *row[-2:]] == ["worse", "0.0078", "0.016"]


@pytest.mark.parametrize(
    ("tally", "p", "finding"),
    [
        ((0, 30, 1), (0.98, 0.5), ["too few to tell", "0.5"]),
        ((7, 24, 0), (0.009, 0.99), ["better", "0.009"]),
        ((0, 24, 7), (0.99, 0.009), ["worse", "0.009"]),
        ((4, 24, 3), (0.4, 0.7), ["no clear difference", "0.4"]),
    ],
)
def test_table_4_uses_the_verdicts_words(tmp_path, tally, p, finding):
    row = {"protocol": [ONE_OUT], "gene_sets": "OPR", "control": "random"}
    row |= dict(zip([*TALLY, "p_value", "p_worse"], [*tally, *p], strict=True))
    results = results_of(tmp_path, {"classification/comparisons": row})
    assert gene_set_paper.table_4(results).rows[0][3:5] == finding


def test_the_best_type_is_the_most_accurate_and_not_each_familys_choice(tmp_path):
    selection = {"gene_sets": ["OPR", "TF", "REG"], "mean_accuracy": [0.93, 0.97, 0.96]}
    tables = {
        "classification/selection": selection | {"protocol": PAIR_OUT, "selected": [1, 0, 1]},
        "classification/friedman": {"protocol": [PAIR_OUT], "family": "regulon", "p_value": 0.3},
    }
    (found,) = gene_set_claims.best_type(results_of(tmp_path, tables))
    assert "(TF) are the most accurate (97.0%), and operons (OPR) the least" in found.headline
    assert "do not clearly differ" in found.details[0]


@pytest.mark.parametrize(
    ("share", "said"), [(0.9, "90% of the shuffles, so"), (0.06, "at most 6%")]
)
def test_leave_one_out_is_blamed_only_where_the_shuffles_show_it(tmp_path, share, said):
    table = {"protocol": ONE_OUT, "control": "genes", "gene_sets": ["OPR", "TF"]}
    tables = {"robustness/shuffled_labels": table | {"share_significant": [0.01, share]}}
    assert said in gene_set_claims.on_shuffled_labels(results_of(tmp_path, tables))


@pytest.mark.parametrize(
    ("lead", "margin", "outcomes"),
    [
        (0.05, 0.01, [HELD, HELD, HELD]),
        (-0.05, 0.01, [FAILED, FAILED, FAILED]),
        (-0.002, 0.01, [UNTOLD, HELD, UNTOLD]),
        (0.05, float("nan"), [UNTOLD, UNTOLD, HELD]),
    ],
)
def test_multimms_claims_follow_the_scores_and_their_intervals(tmp_path, lead, margin, outcomes):
    def scores(new, old):
        values = [0.6 + lead] * len(new) + [0.6] * len(old)
        low, high = ([value + sign * margin for value in values] for sign in (-1, 1))
        return {"method": new + old, "alignment": values, "low": low, "high": high}

    revised = ["unimm_nbf", "multimm_nbf"]
    older = ["unimm_12", "unimm_0", "multimm_12", "multimm_0", "recommended"]
    tables = {
        "validation/sim_uniform": scores(revised, older) | {"measure": "c", "genes": "all"},
        "validation/coregulated_confidence": scores(["confmm"], revised) | {"share": 0.5},
        "validation/flux_alignment": scores(revised, older)
        | {"truth": "essential", "outliers": "none"},
    }
    assert [one.outcome for one in multimm_claims.claims(results_of(tmp_path, tables))] == outcomes
