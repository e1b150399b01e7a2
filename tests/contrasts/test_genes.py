from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.stats import false_discovery_control

import coregulon
from coregulon.contrasts.significance import q_values

LIMMA = pd.read_table(Path(__file__).with_name("limma_answers.tsv"), index_col=0)
PHENOTYPES, BATCHES = list("aaaabbbcc"), [1, 1, 1, 2, 1, 2, 2, 1, 2]


def compared(matrix, scale, adjust_for=(), states=None):
    sheet = pd.DataFrame({"sample": matrix.columns, "phenotype": PHENOTYPES, "batch": BATCHES})
    study = coregulon.read_study(matrix=matrix, samples=sheet, scale=scale)
    states = pd.DataFrame() if states is None else states
    return coregulon.compare_conditions(study, "a", "b", adjust_for=adjust_for, states=states)


@pytest.mark.parametrize("scale", ["log2", "counts"])
@pytest.mark.parametrize(("design", "columns"), [("plain", []), ("batch", ["batch"])])
def test_statistics_equal_limmas(scale, design, columns):
    ours = compared(LIMMA.filter(like=f"{scale}."), scale, columns).genes.set_index("gene")
    theirs = LIMMA.filter(like=f"{scale}/{design}/").rename(columns=lambda c: c.split("/")[2])
    np.testing.assert_allclose(ours[theirs.columns], theirs, rtol=1e-7)
    middle = ((theirs["low"] + theirs["high"]) / 2).dropna()
    np.testing.assert_allclose(ours["log2_change"][middle.index], middle, atol=1e-7)
    assert ours["log2_change"].notna().all()


def test_q_values_leave_out_blanks():
    p = np.random.default_rng(0).random((3, 50)) ** 3
    p[0, ::4], p[2] = np.nan, np.nan
    q = q_values(p)
    assert (np.isnan(q) == np.isnan(p)).all()
    for row in range(2):
        known = np.isfinite(p[row])
        np.testing.assert_allclose(q[row, known], false_discovery_control(p[row, known]))


def test_genes_that_never_vary_or_have_gaps_change_no_other_gene():
    logs = LIMMA.filter(like="log2.")
    extra = pd.DataFrame(0.0, [f"absent{number}" for number in range(150)], logs.columns)
    extra.iloc[0] = [1, 2, 3, *[np.nan] * 4, 4, 5]
    genes = compared(pd.concat([logs, extra]), "log2").genes.set_index("gene")
    np.testing.assert_allclose(genes["p_value"][logs.index], LIMMA["log2/plain/p_value"], rtol=1e-7)
    assert genes["p_value"][extra.index].isna().all()


def test_a_filled_in_value_is_no_measurement():
    logs = LIMMA.filter(like="log2.").copy()
    logs.iloc[0] = [5, 5, 5, 5, 9, np.nan, 9, 5, 5]
    gene = compared(logs, "log2").genes.iloc[0]
    assert gene["log2_change"] == 4 and np.isnan(gene["p_value"])


def test_a_failed_library_among_logs_is_named():
    logs = LIMMA.filter(like="log2.").clip(lower=0)
    logs.iloc[::2, 5] = 0
    assert any("detected in log2.6 than" in note.text for note in compared(logs, "log2").notes)


def test_a_few_genes_that_take_over_tpm_do_not_push_the_others_down():
    linear = 2 ** LIMMA.filter(like="log2.")
    linear.iloc[:3, 4:7] += linear.sum().iloc[4:7]
    tpm = linear / linear.sum() * 1e6
    assert abs(compared(tpm, "tpm").genes["log2_change"].median()) < 0.1
    assert [note for note in compared(np.log2(tpm), "log2").notes if note.kind == "warning"]


def test_a_failed_library_makes_no_change_out_of_its_zeros():
    counts = LIMMA.filter(like="counts.").copy()
    counts.iloc[:, :4] *= 50
    counts.iloc[:20, :4], counts.iloc[:20, 4:7] = [[700, 720, 690, 710]], 0
    counts.iloc[:, 4:7] //= 100
    genes = compared(counts, "counts").genes
    assert genes["p_value"][:20].isna().all() and genes["p_value"].count() > 10


def test_other_phenotypes_change_no_contrast():
    logs = LIMMA.filter(like="log2.").copy()
    logs.iloc[:, 7:] += np.random.default_rng(0).normal(0, 0.5, (len(logs), 2))
    assert compared(logs, "log2").genes.equals(compared(LIMMA.filter(like="log2."), "log2").genes)


def test_a_switch_needs_both_a_sure_change_and_a_change_of_state():
    logs = LIMMA.filter(like="log2.")
    states = pd.DataFrame(np.tile([0.1] * 4 + [0.9] * 5, (len(logs), 1)), logs.index, logs.columns)
    states.iloc[:, 0] = np.nan
    genes = compared(logs, "log2", states=states).genes
    np.testing.assert_allclose(
        genes[["reference_activity", "phenotype_activity"]] - [0.1, 0.9], 0, atol=1e-12
    )
    rose = (genes["q_value"] < 0.05) & (genes["log2_change"] > 0)
    assert rose.any() and genes["switched"].fillna("").tolist() == np.where(rose, "on", "").tolist()
