import numpy as np
import pandas as pd
import pytest

from coregulon.activity.methods import run_methods
from coregulon.activity.multimm.donors import donor_activity
from coregulon.activity.multimm.fit_table import fit_table
from coregulon.activity.multimm.names import METHODS, VARIANTS
from coregulon.activity.outliers import Outliers
from coregulon.activity.sets import partition
from tests.activity.examples import CHAIN, as_matrix, mixture, operon_table

NONE = Outliers()
SWITCHING, STEADY = [0, 2, 4], [1, 3]
OPERONS = operon_table(
    *[("switching", f"g{row}", 0.25) for row in SWITCHING],
    *[("steady", f"g{row}", 1.0) for row in STEADY],
)


def run(values, outliers=NONE):
    matrix = as_matrix(values)
    return run_methods(matrix, partition(matrix.index, OPERONS), CHAIN, outliers, seed=1)


@pytest.fixture(scope="module")
def values():
    found = np.vstack([mixture(1, 500, seed=seed)[0] for seed in range(30)])
    found[SWITCHING] = mixture(3, 500)[0] + [[0], [1], [2]]
    found[STEADY] = mixture(2, 500, gap=0)[0]
    return found


@pytest.fixture(scope="module")
def calls(values):
    return run(values)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_set_is_hedged_with_the_mean_of_its_genes_donor_estimates(values, calls, variant):
    borrowed = donor_activity(values, calls.fits["unimm"], calls.changing[f"unimm_{variant}"][None])
    certainty, sampled = calls.changing[f"multimm_{variant}"][1], calls.fits["multimm"][1].activity
    expected = certainty * sampled + (1 - certainty) * borrowed[0, STEADY].mean(axis=0)
    assert certainty < 1
    assert 0 < expected.mean() < 0.4
    found = calls.activity(f"multimm_{variant}").iloc[STEADY]
    np.testing.assert_allclose(found, [expected] * 2, atol=1e-6)


def test_pooling_an_operon_beats_its_single_genes(calls):
    states = mixture(3, 500)[1]
    pooled, alone = (
        ((calls.activity(method).to_numpy()[SWITCHING] - states) ** 2).mean()
        for method in ("multimm_nbf", "unimm_nbf")
    )
    assert pooled < alone < 0.03


def test_confmm_weighs_by_confidence(calls):
    pooled, alone = calls.activity("multimm_nbf"), calls.activity("unimm_nbf")
    pooled.iloc[SWITCHING] = 0.25 * pooled.iloc[SWITCHING] + 0.75 * alone.iloc[SWITCHING]
    pd.testing.assert_frame_equal(calls.activity("confmm"), pooled, atol=1e-6)


def test_the_table_gives_each_gene_its_own_part_of_the_fit(calls):
    table = fit_table(calls).iloc[:5]
    assert table["set_size"].tolist() == [3, 2, 3, 2, 3]
    assert table["multimm_c_0"].tolist() == table["unimm_c_0"].tolist() == [1, 0, 1, 0, 1]
    for model in ("unimm", "multimm"):
        found = table.loc[SWITCHING, f"{model}_mean_active"]
        np.testing.assert_allclose(found, [10, 11, 12], atol=0.2)


def test_dropped_samples_get_the_extreme_activities(values):
    spoilt = values.copy()
    spoilt[0, :2] = 60, -60
    calls = run(spoilt, Outliers("sd", 4))
    for method in set(METHODS) - {"confmm"}:
        row = calls.activity(method).to_numpy()[2 if method.startswith("multimm") else 0]
        assert row[:2].tolist() == [row[2:].max(), row[2:].min()], method


def test_winsorising_equals_running_on_clipped_values(values):
    outliers = Outliers("wins", 1.5)
    found, expected = run(values, outliers), run(outliers.clip(values))
    for method in METHODS:
        pd.testing.assert_frame_equal(found.activity(method), expected.activity(method))


AWKWARD = {
    "one value": [[3]],
    "one gene, two samples": [[1, 9]],
    "zeros": np.zeros((5, 20)),
    "constant": np.full((5, 20), 0.1),
    "duplicated genes": np.tile(mixture(1, 20)[0], (5, 1)),
    "more genes than samples": mixture(5, 2)[0],
    "far outlier": np.c_[mixture(5, 40)[0], np.full(5, 1e6)],
    "two huge values": 1e7 * (np.tile(np.arange(900), (5, 1)) % 3 == 0) + 0.1,
}


@pytest.mark.parametrize("outliers", [NONE, Outliers("sd", 0.1), Outliers("wins", 4)])
@pytest.mark.parametrize("name", AWKWARD)
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_awkward_inputs_give_probabilities(name, outliers):
    calls = run(AWKWARD[name], outliers)
    assert np.isfinite(fit_table(calls).select_dtypes("number")).all(axis=None)
    for method in METHODS:
        activity = calls.activity(method)
        assert ((activity >= 0) & (activity <= 1)).all(axis=None), method
