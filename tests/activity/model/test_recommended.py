import numpy as np
import pandas as pd
import pytest

from coregulon import fit_activity, read_study
from coregulon.activity.heatmap import arrange, heatmap, readable
from coregulon.activity.model.fit import fit_model
from coregulon.activity.recommended import estimate_states
from coregulon.errors import InputError
from coregulon.validation.simulate import coregulated_confidence
from tests.activity.model.planted import GENES, fitted, planted, sequenced, triples
from tools.known_states.accidents import LIMITS, crossings

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def estimate(matrix, confidence=1.0):
    return estimate_states(matrix, triples(matrix, confidence))


@pytest.fixture(scope="module")
def special():
    """The calls on a genome, whose median is near 6, in which some operons were rewritten."""
    matrix = planted(40)
    noise, last = np.random.default_rng(1).normal(0, 0.2, (3, 40)), np.arange(40) >= 30
    matrix.iloc[3:6] = 9 + 2 * last + noise  # two high levels
    matrix.iloc[6:9] = -1 + 2 * last + noise  # two low levels
    matrix.iloc[9:12] = 10 + noise
    matrix.iloc[9, :2] = -3  # a knockout
    matrix.iloc[12:15] = 6 + 7 * last + noise  # leaky, and induced
    matrix.iloc[15:18] = 6 + noise  # as high, but steady
    matrix.iloc[18:21] = noise + np.c_[[6, 10, 10]]  # as high, in a strong operon
    matrix.iloc[21], matrix.iloc[22] = -1.0, 10.0
    return matrix, estimate(matrix)


def test_two_levels_on_one_side_are_one_state(special):
    _, calls = special
    assert calls[3:6].min() > 0.9 and calls[6:9].max() < 0.05


def test_a_knockout_is_off_and_its_neighbours_stay_on(special):
    _, calls = special
    assert calls[9, :2].max() < 0.01 and calls[9, 2:].min() > 0.95 and calls[10:12].min() > 0.95


def test_an_induced_operon_switches(special):
    _, calls = special
    assert calls[30::30, :30].mean() < 0.05 and calls[30::30, 30:].mean() > 0.95


def test_a_middling_level_leans_off_if_induced_and_on_if_steady_or_in_a_strong_operon(special):
    leaky, steady, lifted = special[1][[12, 15, 18], :30].mean(axis=1)
    assert leaky < 0.25 and 0.6 < steady < lifted - 0.05


def test_constant_genes_are_called_by_their_level(special):
    _, calls = special
    assert calls[21].max() < 0.05 and calls[22].min() > 0.95


def test_a_shift_of_any_sample_a_factor_and_the_order_change_nothing(special):
    matrix, calls = special
    assert estimate(matrix + np.arange(40) % 7) == pytest.approx(calls, abs=0.005)
    assert estimate(matrix * 0.3 - 5) == pytest.approx(calls, abs=0.005)
    assert estimate(matrix.iloc[::-1, ::-1])[::-1, ::-1] == pytest.approx(calls, abs=1e-3)


def test_a_higher_value_never_has_a_lower_activity(special):
    matrix, _ = special
    model, levels = fit_model(matrix.to_numpy(), triples(matrix))
    calls = np.take_along_axis(model.thresholds.activity(levels), levels.values.argsort(), axis=1)
    assert np.diff(calls).min() > -1e-6
    assert all(record.converged for record in model.convergence.values())


@pytest.mark.parametrize(("genes", "samples"), [(GENES, 1), (GENES, 2), (GENES, 6), (30, 20)])
def test_small_matrices_are_called_at_their_ends(genes, samples):
    matrix = planted(samples).iloc[:genes]
    values, calls = matrix.to_numpy(), estimate(matrix)
    low, high = np.quantile(values, [0.1, 0.85])
    assert calls[values < low].mean() < 0.05 and calls[values > high].mean() > 0.95


def test_accidents_change_few_calls():
    genome = sequenced([5e6] * 16)
    found = crossings(genome.tpm, genome.operons, seed=0)
    assert {name: share for name, share in found.items() if not share <= LIMITS[name]} == {}


def test_half_a_genome_is_left_out():
    genome = sequenced()
    means = genome.counts.mean(axis="columns")
    study = read_study(matrix=genome.counts[means > means.median()], genes=genome.genes)
    with pytest.raises(InputError, match="only 750 of the 1,500 annotated genes"):
        fit_activity(study)


def test_a_zero_is_surely_off_only_where_reads_were_due():
    genome = sequenced([2e6] * 7 + [3e4])
    counts = genome.counts.copy()
    middling = genome.tpm.median(axis="columns").rank(pct=True).between(0.45, 0.55)
    counts.loc[middling, ["s0", "s7"]] = 0
    calls = fitted(counts, genes=genome.genes).states[middling]
    assert calls["s0"].max() < 0.01 and calls["s7"].mean() > 10 * calls["s0"].mean()


def test_a_failed_library_is_named_shapes_no_fit_and_gets_uncertain_calls():
    genome = sequenced([1e6] * 8 + [3e3])
    counts = genome.counts.assign(s8=np.random.default_rng(0).permutation(genome.counts["s8"]))
    found, clean = (fitted(one, genes=genome.genes) for one in (counts, counts.iloc[:, :8]))
    assert found.states["s8"].between(0.25, 0.75).all()
    assert (found.states - clean.states).abs().max(axis=None) < 0.01
    assert [note.facts["samples"] for note in found.notes if note.kind == "warning"] == [1]


def test_a_value_that_was_filled_in_has_no_activity():
    matrix = planted()
    matrix.iloc[[4, 30], [2, 15]] = np.nan
    found = fitted(matrix)
    assert found.states.isna().equals(matrix.isna().rename_axis("gene"))
    assert found.genes["active_share"].notna().all() and found.switching.notna().all(axis=None)


def test_a_matrix_of_one_value_is_refused():
    with pytest.raises(InputError, match="Every value is the same"):
        estimate(pd.DataFrame(np.ones((6, 4))))


@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_the_share_of_true_operons_is_learned(share):
    matrix = coregulated_confidence(share, np.random.default_rng(0), sets=30, samples=400).matrix
    model, _ = fit_model(matrix.to_numpy(), triples(matrix))
    assert model.confidence == pytest.approx(1.0 * (np.arange(90) < 90 * share), abs=0.2)


@pytest.mark.parametrize("samples", [3, 6, 30])
def test_replicates_alone_leave_the_operons_prior_as_it_is(samples):
    noise = np.random.default_rng(0).normal(0, 0.25, (GENES, samples))
    matrix, given = pd.DataFrame(planted(1).to_numpy() + noise), np.repeat([0.2, 0.9], GENES // 2)
    model, _ = fit_model(matrix.to_numpy(), triples(matrix, given))
    assert model.confidence == pytest.approx(given, abs=0.02)


def test_the_tables_and_the_heatmap(special):
    matrix = special[0].iloc[:900].copy()
    matrix.iloc[60] = 12 - matrix.iloc[61]
    found = fitted(matrix)
    genes = found.genes.iloc[[6, 30, 10, 15]]
    assert genes["class"].tolist()[:3] == ["always_off", "switching", "always_on"]
    assert genes["on_level"].isna().tolist() == [True, False, False, False]
    assert genes["on_level"].iloc[1] == pytest.approx(matrix.iloc[30, 30:].mean(), abs=1e-4)
    near_half = found.genes[found.genes["active_share"].between(0.3, 0.7)]
    assert set(near_half["class"]) == {"uncertain", "switching"}
    assert found.operons.loc[found.operons["confidence"] < 0.5, "operon"].iloc[-1] == "operon20"
    pairs = matrix.iloc[30:33].T.corr().to_numpy()
    assert found.operons["correlation"][10] == pytest.approx((pairs.sum() - 3) / 6, abs=0.01)
    assert "only 900 genes" in found.notes[0].text

    shown = arrange(found.switching)
    assert {f"operon{number}" for number in range(30, 300, 10)} <= set(shown.index)
    assert np.array_equal(heatmap(shown).axes[0].images[0].get_array(), shown)
    assert "No operon" in heatmap(arrange(shown.iloc[:0])).texts[0].get_text()


def test_the_heatmap_names_a_predicted_operon_by_its_genes_in_the_order_of_transcription():
    genes = pd.DataFrame({"gene": list("abc"), "name": ["narJ", "narH", "narG"], "strand": "-"})
    members = pd.DataFrame({"gene": list("bca"), "set": "predicted:narJ"})
    shown = pd.DataFrame([[0, 1]], ["predicted:narJ"])
    assert readable(shown, members, genes).index.tolist() == ["narGHJ"]
