import numpy as np
import pandas as pd
import pytest

from coregulon.activity.heatmap import arrange, heatmap
from coregulon.activity.model import tables
from coregulon.activity.model.confidence import learn_confidence
from coregulon.activity.model.fit import fit_model
from coregulon.activity.model.model import Genome, Model, Modes
from coregulon.activity.multimm.baselines import median_threshold, mid_ranks
from coregulon.activity.recommended import estimate_states
from coregulon.activity.sets import partition
from coregulon.errors import InputError
from coregulon.validation.simulate import coregulated_confidence
from tests.activity.model.planted import planted, triples
from tests.real_data import compendium, precise_matrix, shared
from tools.known_states.labels import group_errors

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def estimate(matrix, threads=1):
    return estimate_states(matrix, triples(matrix), threads)


@pytest.fixture(scope="module")
def special():
    """The calls on a genome in which some operons were rewritten."""
    matrix, _ = planted()
    noise = np.random.default_rng(1).normal(0, 0.3, matrix.shape)
    second_half = np.arange(60) >= 30
    matrix.iloc[0:3] = 8 + 3 * second_half + noise[0:3]  # two high modes
    matrix.iloc[3:6] = 2 + 1.5 * second_half + noise[3:6]  # two low modes
    matrix.iloc[6, :2] = 0  # a knockout in an operon that is always on
    matrix.iloc[9:12, 0] = 11  # one induction of an operon that is always off
    matrix.iloc[12] = 6.5 + 6 * (matrix.iloc[13] > 6) + noise[12]  # leaky, in one that switches
    matrix.iloc[15], matrix.iloc[16] = 0.0, 10.0
    return matrix, estimate(matrix)


def test_two_modes_on_one_side_are_one_state(special):
    _, calls = special
    assert calls[0:3].min() > 0.95 and calls[3:6].max() < 0.05


def test_a_knockout_is_off_and_its_neighbours_stay_on(special):
    _, calls = special
    assert calls[6, :2].max() < 0.05 and calls[6, 2:].min() > 0.95 and calls[7:9].min() > 0.95


def test_a_noisy_gene_does_not_follow_its_operon_where_it_is_deleted():
    genome = Genome(
        mean=6, spread=2.5, off_level=3.5, on_level=7.5, level_spread=1.5, outlier_share=0.01
    )
    modes = Modes(
        means=np.array([[5.0, 8.0], [3.0, 9.0], [3.0, 9.0]]),
        on=np.array([[0.0, 1.0]] * 3),
        spread=np.array([2.5, 0.5, 0.5]),
        high_share=np.full(3, 0.5),
        cut=np.full(3, 6.0),
        slope=np.ones(3),
        graded=np.zeros(3),
    )
    model = Model(genome, modes, modes, set_of_gene=np.zeros(3, int), confidence=np.ones(3))
    deleted, lowish = model.activity(np.array([[0.0, 5.0], [9.0, 9.0], [9.0, 9.0]])).T
    assert deleted[0] < 0.2 and deleted[1:].min() > 0.95 and lowish.min() > 0.95


def test_a_single_induction_is_on(special):
    _, calls = special
    assert calls[9:12, 0].min() > 0.95 and calls[9:12, 1:].max() < 0.05


def test_an_off_level_above_the_median_is_off(special):
    matrix, calls = special
    off = (matrix.iloc[13] < 6).to_numpy()
    assert median_threshold(mid_ranks(matrix.to_numpy()))[12, off].mean() > 0.5
    assert calls[12, off].max() < 0.25 and calls[12, ~off].min() > 0.9


@pytest.mark.parametrize("shoulder", [0, 2.5])
def test_a_middling_level_is_off_if_a_few_samples_are_far_higher(shoulder):
    matrix, _ = planted(samples=200)
    noise = np.random.default_rng(1).normal(0, 0.3, (3, 200))
    matrix.iloc[:3] = 5.8 - shoulder * (np.arange(200) >= 60) + noise
    matrix.iloc[:3, :3] += 5
    calls = estimate(matrix)[:3]
    assert calls[:, :3].min() > 0.95 and calls[:, 3:].max() < 0.05


def test_a_mode_above_the_typical_on_level_is_on_though_its_neighbours_switch():
    rng = np.random.default_rng(0)
    values = rng.normal(6, 2.5, (900, 1)) + rng.normal(0, 0.3, (900, 60))
    values[:3] = [[3], [3], [8.6]] + rng.normal(0, 0.3, (3, 60)) + 5 * (np.arange(60) < 20)
    values[3:300] += 3 * np.repeat(rng.random((99, 60)) < 0.3, 3, axis=0) * (values[3:300] < 5)
    calls = estimate(pd.DataFrame(values))
    assert calls[:2, 20:].max() < 0.05 and calls[2].min() > 0.95


@pytest.mark.parametrize("on_is_steady", [True, False])
def test_a_gene_between_off_and_on_leans_to_the_state_that_varies_as_it_does(on_is_steady):
    rng = np.random.default_rng(0)
    levels = np.r_[np.full(40, 6.0), rng.normal(6, 2, 1000)][:, None]
    steady = np.r_[
        np.arange(40) < 20, (levels[40:, 0] + rng.normal(0, 2, 1000) > 6) == on_is_steady
    ]
    matrix = pd.DataFrame(
        levels + rng.normal(size=(1040, 60)) * np.where(steady, 0.2, 0.3)[:, None]
    )
    calls = estimate_states(matrix, triples(matrix, confidence=0))
    lead = calls[:20].mean() - calls[20:40].mean()
    assert lead * (1 if on_is_steady else -1) > 0.2


def test_a_gene_between_off_and_on_leans_to_the_state_of_the_genes_that_move_with_it():
    rng = np.random.default_rng(0)
    levels = np.r_[np.full(40, 6.0), rng.normal(6, 2, 1000)]
    with_the_on = np.r_[np.arange(40) < 20, levels[40:] > 6]
    shared = rng.normal(0, 0.2, (2, 60))
    shared /= shared.std(axis=1, keepdims=True) / 0.2
    matrix = pd.DataFrame(
        levels[:, None] + shared[1 * with_the_on] + rng.normal(0, 0.2, (1040, 60))
    )
    calls = estimate_states(matrix, triples(matrix, confidence=0))
    assert calls[:20].min() > 0.9 and calls[20:40].max() < 0.1


def test_a_graded_response_gives_graded_calls():
    matrix, _ = planted(samples=200)
    matrix.iloc[:3] = np.linspace(1, 13, 200) + np.random.default_rng(1).normal(0, 0.1, (3, 200))
    calls = estimate(matrix)[0]
    assert calls[:50].max() < 0.05 and calls[-50:].min() > 0.95
    assert ((calls > 0.05) & (calls < 0.95)).sum() >= 5


def test_a_rare_hundredfold_fall_to_the_median_is_off():
    matrix, _ = planted(samples=200)
    matrix.iloc[6:9] += 13 - matrix.iloc[6:9].to_numpy().mean(axis=1, keepdims=True)
    matrix.iloc[6:9, :2] = 6.3
    calls = estimate(matrix)[6:9]
    assert calls[:, :2].max() < 0.05 and calls[:, 2:].min() > 0.95


def test_constant_genes_are_called_by_their_level(special):
    _, calls = special
    assert calls[15].max() < 0.05 and calls[16].min() > 0.95


def test_threads_a_constant_a_factor_and_the_order_change_nothing(special):
    matrix, calls = special
    assert np.array_equal(estimate(matrix, threads=3), calls)
    assert estimate(matrix + 100) == pytest.approx(calls, abs=1e-6)
    assert estimate(matrix * 0.3 - 5) == pytest.approx(calls, abs=1e-6)
    assert estimate(matrix.iloc[::-1, ::-1])[::-1, ::-1] == pytest.approx(calls, abs=1e-3)


@pytest.mark.parametrize(("operons", "samples"), [(100, 1), (100, 2), (100, 6), (100, 60), (3, 20)])
def test_planted_states_are_found_in_small_matrices(operons, samples):
    matrix, states = planted(operons, samples)
    assert np.mean((estimate(matrix) - states) ** 2) < 0.005


def test_many_zeros_are_off():
    matrix, states = planted()
    calls = estimate((matrix - 3.5).clip(lower=0))
    assert np.mean((calls - states) ** 2) < 0.005


def test_one_skewed_hump_is_still_divided_near_its_middle():
    rng = np.random.default_rng(0)
    levels = 6 + rng.gamma(6, 0.5, (900, 1))
    calls = estimate(pd.DataFrame(levels + rng.normal(0, 0.3, (900, 16))))
    low, high = np.quantile(levels, [0.2, 0.85])
    assert calls[levels[:, 0] < low].mean() < 0.1 and calls[levels[:, 0] > high].mean() > 0.9


def test_a_matrix_of_one_value_is_refused():
    with pytest.raises(InputError, match="Every value is the same"):
        estimate(pd.DataFrame(np.ones((6, 4))))


@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_the_share_of_true_operons_is_learned_and_the_error_is_near_the_least_possible(share):
    simulated = coregulated_confidence(share, np.random.default_rng(0), sets=40, samples=400)
    values, true = simulated.matrix.to_numpy(), np.arange(120) < 120 * share
    model = fit_model(values, triples(simulated.matrix))
    assert model.confidence == pytest.approx(1.0 * true, abs=0.1)
    evidence, active = 2 * (values - 9), simulated.states.mean(axis=1, keepdims=True)
    evidence[true] = evidence.reshape(40, 3, -1).sum(axis=1).repeat(3, axis=0)[true]
    best = 1 / (1 + (1 - active) / active * np.exp(-evidence))
    error, least = (
        np.mean((one - simulated.states) ** 2) for one in (model.activity(values), best)
    )
    assert error < 1.02 * least


def test_the_annotation_decides_where_the_data_cannot():
    matrix, _ = planted()
    matrix.iloc[-12:] = np.tile(planted(seed=1)[0].iloc[:3], (4, 1))
    matrix.iloc[:150:3] = matrix.iloc[:150:3].to_numpy()[:, ::-1]
    matrix.iloc[1:150:3] = np.roll(matrix.iloc[1:150:3], 7, axis=1)
    given = np.where(np.arange(300) < 150, 0.1, 0.9)
    given[-6:] = 0.1
    learned = learn_confidence(matrix.to_numpy()[:, :6], triples(matrix, given))
    assert learned[-3] > learned[-1]  # the same values, under two annotations
    too_few = learn_confidence(matrix.to_numpy()[:, :3], triples(matrix, given))
    assert too_few == pytest.approx(given[::3])


def test_the_tables_and_the_heatmap(noted):
    matrix, states = planted()
    matrix.iloc[3] = 12 - matrix.iloc[5]
    sets = triples(matrix)
    model = fit_model(matrix.to_numpy(), sets)
    calls = pd.DataFrame(model.activity(matrix.to_numpy()), matrix.index, matrix.columns)

    genes = tables.gene_table(matrix, calls, sets).iloc[18:27:3]
    assert genes["class"].tolist() == ["always_off", "switching", "always_on"]
    assert genes["on_level"].isna().tolist() == [True, False, False]
    assert genes["on_level"].iloc[1] == pytest.approx(matrix.iloc[21][states[21]].mean(), abs=1e-4)
    operons = tables.operon_table(matrix, calls, sets, model)
    assert operons.loc[operons["confidence"] < 0.5, "operon"].tolist() == ["operon1"]
    pairs = matrix.iloc[:3].T.corr().to_numpy()
    assert operons["correlation"][0] == pytest.approx((pairs.sum() - 3) / 6, abs=1e-4)
    tables.note_levels(model)
    assert "only 300 genes" in noted()

    shown = arrange(tables.switching_operons(calls, sets))
    assert {f"operon{number}" for number in range(4, 100, 3)} <= set(shown.index)
    assert np.array_equal(heatmap(shown).axes[0].images[0].get_array(), shown)
    assert "No operon" in heatmap(arrange(shown.iloc[:0])).texts[0].get_text()


def test_on_real_data_the_error_is_under_half_the_median_thresholds():
    labels = pd.read_csv(shared("reference/known_states_precise.tsv"), sep="\t")
    matrix = precise_matrix()
    genes = pd.read_csv(compendium("ecoli/gene_table.csv"), index_col=0)
    sets = partition(matrix.index, genes[["operon"]].rename_axis("gene").reset_index())
    ours, ranked = (
        group_errors(pd.DataFrame(calls, matrix.index, matrix.columns), labels).mean()
        for calls in (estimate_states(matrix, sets), median_threshold(mid_ranks(matrix.to_numpy())))
    )
    assert ours < ranked / 2
