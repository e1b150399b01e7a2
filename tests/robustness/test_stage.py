"""The rule scripts in a row, after the classification's, on simulated studies."""

from types import SimpleNamespace as Names

import numpy as np
import pandas as pd
import pytest

import correlate_genes
import evaluate_testing_pairs
import judge_claims
import plot_robustness
import rank_gene_sets
import redraw_pairs
from benchmarks.scikit_svm import scikit_margins
from coregulon import notes, store
from coregulon.classification.folds import LEAVE_PAIR_OUT
from coregulon.classification.pool import draw_roles, pool_pairs
from coregulon.classification.representations import evaluate_pairs
from coregulon.classification.series import paired_series, split_series
from coregulon.robustness import replication, separation
from coregulon.robustness.claims import p_values
from coregulon.robustness.profiles import phenotype_profiles
from coregulon.study.saved import SavedStudy
from tests.classification.stage import GENES, run_stage, simulate

TABLES = (
    "verdict", "effects", "win_tie_loss", "replication", "reselection", "noise", "shuffled_labels",
    "correlations", "correlation_densities", "sets", "separating_sets",
)  # fmt: skip
SHOWN = "correlation_densities", "verdict", "replication", "noise", "shuffled_labels"
TYPES = ["OPR", "TF", "REG", "GO_KEGG"]


def run_robustness(folder, sources, types=TYPES, shards=1, threads=1, regulators=("Reg0", "Reg4")):
    before = run_stage(folder, sources, types, shards)
    names = *TABLES, "datasets", "selection", "gene_sets", "genes", "regulation"
    paths = Names(**{name: folder / f"{name}.tsv" for name in names})
    paths.matrices = [folder / f"{place}.npz" for place in range(len(sources))]
    paths.annotation = [paths.regulation]
    paths.sheets = [path.with_suffix(".tsv") for path in paths.matrices]
    paths.set_scores = folder / "set_scores"
    for name in "counts", "draws", "alternatives", "noisy", "labels":
        setattr(paths, name, [folder / f"{name}{shard}.tsv" for shard in range(shards)])
    genes = pd.DataFrame({"gene": GENES, "name": [f"reg{place}" for place in range(120)]})
    store.write_table(genes, paths.genes)
    links = [(name, gene, "transcription factor") for name in regulators for gene in GENES[:3]]
    store.write_table(pd.DataFrame(links, columns=["regulator", "gene", "kind"]), paths.regulation)

    common = {"seed": 1, "kernel": "linear"}
    shared = {"noise_levels": [0, 3], "max_refitted_samples": 8}
    plans = {
        redraw_pairs: {
            "draws": 20,
            "shuffles": 4,
            "selection_pairs": 40,
            "max_refitted_samples": 8,
        },
        evaluate_testing_pairs: {"noise_repeats": 2, "label_shuffles": 40, **shared},
    }
    params = Names(**common, **shared, gene_pairs=500, top_sets=3)
    with notes.collect() as found:
        for script, plan in plans.items():
            for shard in range(shards):
                own = {name: getattr(paths, name)[shard] for name in ("draws", "alternatives")}
                output = Names(**own, noise=paths.noisy[shard], labels=paths.labels[shard])
                job = Names(input=paths, output=output, wildcards=Names(shard=shard))
                job.params, job.threads = Names(plan=plan | common, shards=shards), threads
                script.main(job)
        for script in judge_claims, correlate_genes, rank_gene_sets:
            script.main(Names(input=paths, output=paths, params=params))
    tables = {name: store.load_table(getattr(paths, name)) for name in TABLES}
    return Names(**tables, before=before, paths=paths, notes=" ".join(one.text for one in found))


def figures(found):
    drawers = (draw for name, draw in plot_robustness.FIGURES.items() if name != "fewer_reads")
    return [draw(getattr(found, name)) for draw, name in zip(drawers, SHOWN, strict=True)]


@pytest.fixture(scope="module")
def sources():
    return [simulate(0, b=[3] * 24, c=[2, 2, 11, 12]), simulate(1, a=[3] * 24, d=[4] * 20)]


@pytest.fixture(scope="module")
def study(sources, tmp_path_factory):
    return run_robustness(tmp_path_factory.mktemp("study"), sources)


def test_planted_co_regulation_is_found(study):
    planted = "gene_sets in ('OPR', 'REG', 'operon', 'regulon')"
    claims = study.verdict.query(f"question in ('table_4', 'other_series') and {planted}")
    assert claims["verdict"].tolist() == ["better"] * 8
    assert (claims["effect_low"] > 0).all() and (claims["p_holm"] >= claims["p_value"]).all()
    redrawn = study.replication.query(f"protocol == 'leave_pair_out' and {planted}")
    assert redrawn["draws"].tolist() == [20] * 4
    assert (redrawn["share_significant"] >= 0.8).all()
    means = study.correlations.set_index("gene_sets")["mean"]
    assert means["OPR"] > 0.05 > abs(means["random"])


def test_without_co_regulation_the_test_keeps_its_level():
    """Phenotypes differ, but gene by gene, so that sets are no better than their shuffles."""
    phenotypes = np.repeat([f"{place:02}" for place in range(24)], 3)
    sheet = pd.DataFrame({"sample": range(72), "series": "one", "phenotype": phenotypes})
    pool = pool_pairs({"": sheet}, 3)
    pool["role"] = draw_roles(pool, 1, np.random.default_rng(0))
    pool = pool[pool["role"] == "testing"].reset_index(drop=True)
    sets = {"OPR": {str(start): GENES[start : start + 4] for start in range(0, 120, 4)}}
    found = []
    for seed in range(300):
        random = np.random.default_rng(seed)
        values = random.normal(np.repeat(random.normal(8, 0.4, (120, 24)), 3, axis=1))
        own = split_series(pd.DataFrame(values, GENES), sheet, pool)
        counts = evaluate_pairs(own, pool, sets, "linear", seed, 1).set_index("features")
        correct = counts[LEAVE_PAIR_OUT]
        found.append((correct["sets"].to_numpy() - correct["random"].to_numpy()) / 18)
    assert np.mean(np.array(found) != 0) > 0.8
    rate = np.mean([p_values(one, LEAVE_PAIR_OUT)[0] < 0.05 for one in found])
    assert 0.01 < rate < 0.05 + 2.5 * np.sqrt(0.05 * 0.95 / len(found))


def test_the_papers_protocol_repeats_table_4(study):
    both = study.before.comparisons.merge(study.effects, on=["protocol", "gene_sets", "control"])
    assert len(both) == 12 and (both["wins_x"] == both["wins_y"]).all()
    paper = both.query("protocol == 'leave_one_out'")
    assert paper["p_value_x"].tolist() == paper["p_value_y"].tolist()
    assert set(study.verdict["control"]) == {
        "genes", "random", "median", "pca", "setsig", "GO_KEGG", "factors", "clusters",
    }  # fmt: skip
    assert (
        study.effects.query("control == 'pca'")[["wins", "ties", "losses"]].sum(axis=1) < 36
    ).all()
    assert "over 8 samples" in study.notes


def test_the_factors_accuracy_equals_a_loop(study, sources):
    pairs = study.before.datasets.query("role == 'testing' and series == 'a'")
    scores = store.load_table(study.paths.alternatives[0]).set_index("pair")
    scores = scores.query("gene_sets == 'factors' and protocol == 'leave_one_out'")
    matrix, sheet = sources[1]
    for pair in pairs[:3].itertuples():
        own = sheet.query("series == 'a' and phenotype in (@pair.phenotype_a, @pair.phenotype_b)")
        values = matrix.loc[["g000", "g004"], own["sample"]].to_numpy().T
        margins = scikit_margins(values, np.repeat([1, -1], 3), np.arange(6)[:, None])
        assert scores.loc[pair.Index, "0"] == (margins > 0).sum()


def test_noise_starts_at_the_classifications_accuracy_and_lowers_it(study):
    testing = study.before.accuracy.merge(study.before.datasets).query("role == 'testing'")
    expected = testing.groupby(["gene_sets", "features"])["pair_out_accuracy"].mean()
    found = study.noise.pivot(index=expected.index.names, columns="noise_sd", values="accuracy")
    np.testing.assert_allclose(found[0], expected)
    assert found[3].mean() < found[0].mean() - 0.05


def test_shuffled_labels_fool_only_leave_one_out(study):
    found = study.shuffled_labels.query("gene_sets == 'OPR' and control == 'genes'")
    one_out, pair_out = found.itertuples()
    assert one_out.control_accuracy < 0.4 and one_out.share_significant > 0.5
    assert pair_out.accuracy == pytest.approx(0.5, abs=0.03) and pair_out.share_significant < 0.15


def test_sets_are_ranked_by_the_documented_effect(study, sources):
    matrix, sheet = sources[0]
    operons = matrix.groupby(lambda gene: f"set{GENES.index(gene) // 4}").mean()
    written = pd.read_csv(study.paths.set_scores / "0/OPR.tsv.gz", sep="\t", index_col="set")
    np.testing.assert_allclose(written.loc[operons.index], operons, atol=5.1e-5)
    own = sheet.query("series == 'c'").set_index("phenotype")["sample"]
    first, second = operons[own["000"]].T, operons[own["002"]].T
    effects = (second.mean() - first.mean()) / np.sqrt((first.var() + second.var()) / 2 + 0.25**2)
    expected = effects[effects.abs().nlargest(3).index]
    found = study.separating_sets.query(
        "series == 'c' and phenotype_a == '000' and phenotype_b == '002' and gene_sets == 'OPR'"
    )
    assert found["set"].tolist() == expected.index.tolist()
    np.testing.assert_allclose(found["effect_size"], expected, atol=1e-3)
    assert study.sets.iloc[0].tolist() == ["OPR", "set0", 4, "reg0, reg1, reg2, reg3", "Reg0, Reg4"]


def test_a_large_pool_keeps_fewer_sets(study, monkeypatch, noted):
    pool, saved = study.before.datasets, SavedStudy(study.paths)
    profiles = phenotype_profiles(paired_series(saved, pool), saved.gene_sets)
    monkeypatch.setattr(separation, "MAX_ROWS", 2 * len(pool))
    monkeypatch.setattr(separation, "CHUNK", 100)
    found = separation.rank_sets(profiles, study.sets, pool, ["OPR"], 10)
    expected = study.separating_sets.query("gene_sets == 'OPR' and rank <= 2")
    assert found["set"].tolist() == expected["set"].tolist()
    assert "keeps 2" in noted()


def test_large_pairs_are_not_classified_again_and_again(tmp_path, monkeypatch):
    monkeypatch.setattr(replication, "count_correct", None)
    found = run_robustness(tmp_path, [simulate(**{name: [5, 5] for name in "abcdef"})], ["OPR"])
    # Every draw has the same six pairs, so it repeats Table 4.
    both = found.replication.merge(found.effects.query("question == 'table_4'"))
    assert len(both) == 4
    np.testing.assert_allclose(both["median_p_value"], both["p_value"])
    assert set(store.load_table(found.paths.noisy[0])["trials"]) == {2 * 5 * 5}


def test_shards_and_threads_change_no_byte(study, sources, tmp_path):
    again = run_robustness(tmp_path, sources, shards=3, threads=2)
    for name in TABLES:
        assert getattr(again.paths, name).read_bytes() == getattr(study.paths, name).read_bytes()


def test_every_figure_is_drawn(study):
    assert all(figure.axes for figure in figures(study))


@pytest.mark.parametrize(
    ("replicates", "changes", "reason"),
    [
        ({"a": [1, 1, 3]}, {}, "needs pairs of conditions"),
        ({"a": [1]}, {}, "No set has two genes that vary"),
        ({"a": [3, 3, 3]}, {"types": []}, "needs pairs of conditions, and gene sets"),
        ({"a": [2, 2]}, {}, "Too few to tell"),
        ({"a": [2] * 10}, {"types": ["OPR"], "regulators": []}, "Only one series"),
        ({"a": [9, 9]}, {"types": ["GO_KEGG"], "regulators": []}, "has no network"),
    ],
)
def test_small_studies_give_tables_figures_and_reasons(
    replicates, changes, reason, study, tmp_path
):
    found = run_robustness(tmp_path, [simulate(**replicates)], shards=2, **changes)
    for name in TABLES:
        assert list(getattr(found, name)) == list(getattr(study, name))
    assert reason in found.notes
    assert set(found.verdict["verdict"]) <= {"too few to tell", "not shown"}
    assert all(figure.axes or figure.texts for figure in figures(found))


def test_series_that_measure_few_genes_are_left_out_of_those_types(tmp_path):
    matrix, sheet = simulate(a=[3, 3], b=[3] * 4, c=[3, 3])
    matrix.iloc[:60, 0] = matrix.iloc[:, -1] = np.nan
    found = run_robustness(tmp_path, [(matrix, sheet)])
    assert found.noise.groupby("gene_sets")["pairs"].first().to_dict() == {
        "OPR": 3, "TF": 3, "REG": 3, "GO_KEGG": 2,
    }  # fmt: skip
    assert set(found.separating_sets["series"]) == {"a", "b"}
