"""The three rule scripts in a row, on simulated studies."""

import numpy as np
import pytest
from scipy import stats

from benchmarks.scikit_svm import scikit_margins
from coregulon.classification.selection import best_type
from tests.classification.stage import GENES, RESULTS, run_stage, simulate


@pytest.fixture(scope="module")
def sources():
    return [simulate(0, b=[3] * 24, c=[2, 4, 11, 12]), simulate(1, a=[3] * 16)]


@pytest.fixture(scope="module")
def study(sources, tmp_path_factory):
    return run_stage(tmp_path_factory.mktemp("study"), sources)


def test_planted_sets_beat_their_controls(study):
    assert len(study.accuracy) == len(study.datasets) * 7 * 3 == (276 + 6 + 120) * 21
    verdict = study.comparisons.query("protocol == 'leave_pair_out'")
    selected = study.selection.query("protocol == 'leave_pair_out' and selected")["gene_sets"]
    assert (
        verdict["gene_sets"].unique().tolist()
        == [*selected, "GO_KEGG"]
        == ["OPR", "REG", "GO_KEGG"]
    )
    assert (verdict.query("gene_sets != 'GO_KEGG'")["p_value"] < 0.05).all()


def test_the_tests_follow_from_the_accuracies(study):
    table = study.accuracy.merge(study.datasets)
    column = {"leave_one_out": "accuracy", "leave_pair_out": "pair_out_accuracy"}

    def scores(role, protocol, set_type, features):
        chosen = (table[["role", "gene_sets", "features"]] == [role, set_type, features]).all(
            axis=1
        )
        return table.loc[chosen, column[protocol]].to_numpy()

    for row in study.comparisons.itertuples():
        sets, control = (scores("testing", *row[1:3], kind) for kind in ("sets", row.control))
        expected = stats.wilcoxon(
            (sets - control).round(7), None, "wilcox", True, "greater", "asymptotic"
        )
        assert row.p_value == pytest.approx(expected.pvalue)
        assert row.wins + row.ties + row.losses == 22
    for place, row in enumerate(study.friedman.itertuples()):
        family = study.selection[3 * place : 3 * place + 3]
        found = [scores("selection", row.protocol, one, "sets") for one in family["gene_sets"]]
        assert (row.statistic, row.p_value) == pytest.approx(stats.friedmanchisquare(*found))
        assert family["rank_sum"].tolist() == stats.rankdata(found, axis=0).sum(1).tolist()
        assert family["mean_accuracy"].tolist() == pytest.approx(np.mean(found, axis=1))


def test_shards_threads_and_file_order_change_no_byte(study, sources, tmp_path):
    turned = [
        (matrix.iloc[::-1, ::-1], sheet.sample(frac=1, random_state=0))
        for matrix, sheet in sources[::-1]
    ]
    run_stage(tmp_path, turned, shards=3, threads=2)
    for name in RESULTS:
        assert (tmp_path / f"{name}.tsv").read_bytes() == (
            study.folder / f"{name}.tsv"
        ).read_bytes()


@pytest.mark.parametrize("kernel", ["linear", "radial"])
def test_accuracies_equal_a_loop_over_measured_genes(kernel, tmp_path):
    matrix, sheet = simulate(a=[5, 6], b=[3, 3])
    matrix.iloc[::3, 2] = np.nan
    found = run_stage(tmp_path, [(matrix, sheet)], ["GO_KEGG", "OPR"], kernel=kernel).accuracy
    found = found.query("series == 'a'").set_index(["gene_sets", "features"])
    genes = matrix.iloc[:, :11].dropna()
    operons = genes.groupby(lambda gene: GENES.index(gene) // 4).mean()
    signs = np.repeat([1, -1], [5, 6])
    pairs = np.argwhere(np.subtract.outer(signs, signs) > 0)
    for key, features in {("OPR", "sets"): operons, ("GO_KEGG", "genes"): genes[:40]}.items():
        values = features.to_numpy().T
        one_out = scikit_margins(values, signs, np.arange(11)[:, None], kernel)
        pair_out = scikit_margins(values, signs, pairs, standardise=False)
        assert found.loc[key, "accuracy"] == pytest.approx(np.mean(one_out > 0))
        assert found.loc[key, "pair_out_accuracy"] == pytest.approx(np.mean(pair_out > 0))


@pytest.mark.parametrize("phenotype", [np.nan, "same"])
def test_a_study_with_no_pairs_gives_empty_tables(phenotype, study, tmp_path):
    matrix, sheet = simulate(a=[3, 3])
    found = run_stage(tmp_path, [(matrix, sheet.assign(phenotype=phenotype))], shards=2)
    for name in RESULTS:
        assert getattr(found, name).empty
        assert list(getattr(found, name)) == list(getattr(study, name))
    assert "No series has two conditions" in found.notes


def test_one_pair_is_too_few_to_tell(tmp_path):
    found = run_stage(tmp_path, [simulate(a=[2, 9])], shards=2)
    assert len(found.accuracy) == 21
    assert found.selection.query("selected")["gene_sets"].tolist() == ["OPR", "TF"] * 2
    assert found.comparisons["p_value"].isna().all()
    assert "Too few to tell" in found.notes
    assert "no selection pairs" in found.notes


def test_constant_data_ties_everywhere(tmp_path):
    matrix, sheet = simulate(a=[3] * 9 + [5])
    found = run_stage(tmp_path, [(matrix * 0 + 7.1, sheet)], ["OPR", "TF", "REG", "SREG"])
    assert set(found.accuracy["pair_out_accuracy"]) == {0.5}
    assert set(found.comparisons["p_value"]) == {1}
    reasons = ["fewer than three types", "the types tie on every selection pair"]
    assert found.friedman["not_testable"].tolist() == reasons * 2
    assert "no gene varies" in found.notes


def test_with_no_gene_sets_all_genes_are_classified(tmp_path):
    found = run_stage(tmp_path, [simulate(a=[3, 3, 3])], types=[])
    assert found.accuracy[["gene_sets", "features"]].to_numpy().tolist() == [["ALL", "genes"]] * 3
    assert found.selection.empty and found.comparisons.empty
    assert "No gene sets could be built" in found.notes


def test_a_series_that_measures_none_of_a_type_is_left_out_of_it(tmp_path):
    matrix, sheet = simulate(a=[3, 3], b=[3, 3], c=[3, 3])
    matrix.iloc[:60, 0] = matrix.iloc[:, -1] = np.nan
    found = run_stage(tmp_path, [(matrix, sheet)], ["OPR", "GO_KEGG"])
    kept = found.accuracy[["series", "gene_sets"]].drop_duplicates().to_numpy().tolist()
    assert kept == [["a", "OPR"], ["b", "OPR"], ["b", "GO_KEGG"]]
    assert "these sets is measured in every sample of series a." in found.notes
    assert "usable gene is measured in every sample of series c." in found.notes


@pytest.mark.parametrize(
    ("accuracies", "best"),
    [
        ([[0, 0.6], [0.6, 0.5], [0.6, 0.5]], 0),
        ([[0.6, 0.5], [0.5, 1]], 1),
        ([[0.3, 0.1], [0, 0.2]], 0),
    ],
)
def test_the_best_type_has_the_highest_ranks_then_mean_then_comes_first(accuracies, best):
    assert best_type(np.array(accuracies)) == best
