from itertools import combinations

import numpy as np
import pytest

from benchmarks.scikit_svm import scikit_margins
from coregulon.classification.cross_validation import count_correct, margins
from coregulon.classification.folds import (
    LEAVE_ONE_OUT,
    LEAVE_PAIR_OUT,
    PROTOCOLS,
    Dataset,
    Folds,
    held_out_samples,
)
from coregulon.classification.rank_tests import wilcoxon
from coregulon.classification.svm import TOLERANCE

SETUPS = [(LEAVE_ONE_OUT, "linear"), (LEAVE_ONE_OUT, "radial"), (LEAVE_PAIR_OUT, "linear")]


def dataset_of(first, second, start=0):
    return Dataset(start + np.arange(first), start + first + np.arange(second))


def assert_equals_scikit(values, dataset, protocol, kernel):
    held_out = held_out_samples(dataset, protocol, 0)
    held_out = held_out[:: 1 + len(held_out) // 12]
    found = margins(values, Folds.given([dataset], protocol, [held_out]), kernel)
    # LIBSVM keeps its kernel in single precision, which centring spares.
    centred = (values - values.mean(0))[dataset.rows]
    scaled = protocol == LEAVE_ONE_OUT
    expected = scikit_margins(centred, dataset.signs, held_out, kernel, scaled, tolerance=1e-5)
    assert found == pytest.approx(expected, abs=2e-4)
    return found


@pytest.mark.parametrize(("protocol", "kernel"), SETUPS)
@pytest.mark.parametrize(
    ("first", "second", "features"),
    [(2, 2, 1), (2, 2, 513), (3, 3, 1100), (2, 9, 40), (25, 4, 3), (100, 100, 600), (140, 60, 5)],
)
def test_decision_values_equal_scikit_learn(first, second, features, protocol, kernel):
    random = np.random.default_rng(first + features)
    values = random.normal(8, random.uniform(0.2, 2, features), (first + second + 3, features))
    rows = random.permutation(len(values))
    values[rows[:first], :20] += 0.5
    assert_equals_scikit(values, Dataset(rows[:first], rows[-second:]), protocol, kernel)


@pytest.mark.parametrize(("protocol", "kernel"), SETUPS)
def test_overlapping_classes_equal_scikit_learn(protocol, kernel):
    values = np.random.default_rng(1).normal(size=(200, 2))
    values[:100] += 0.6
    found = assert_equals_scikit(values, dataset_of(100, 100), protocol, kernel)
    assert found.min() < 0 < found.max()


@pytest.mark.parametrize(("protocol", "kernel"), SETUPS)
def test_labels_with_no_signal_and_repeated_samples_equal_scikit_learn(protocol, kernel):
    values = np.random.default_rng(1).normal(size=(48, 16))
    values[[3, 5, 40]] = values[0]
    assert_equals_scikit(values, dataset_of(20, 28), protocol, kernel)


@pytest.mark.parametrize("kernel", ["linear", "radial"])
def test_a_feature_constant_in_the_training_fold_is_dropped(kernel):
    values = np.random.default_rng(2).normal(size=(6, 20))
    values[:, :7] = 0.1
    values[np.arange(6), np.arange(6)] = 9
    values[:, 7] = [0.3, 0.1 + 0.2] * 3
    assert_equals_scikit(values, dataset_of(3, 3), LEAVE_ONE_OUT, kernel)


@pytest.mark.parametrize("distance", [50, 1e8])
def test_the_held_out_sample_changes_nothing_fitted(distance):
    """A model that does not depend on the sample is a linear function of it."""
    random = np.random.default_rng(3)
    values = random.normal(size=(7, 30))
    folds = Folds.plan([dataset_of(3, 4)], LEAVE_ONE_OUT, 0)
    for sample in range(7):
        move = np.outer(np.arange(7) == sample, random.normal(0, distance, 30))
        steps = (0, 1 / distance, 1)
        start, near, far = (margins(values + step * move, folds)[sample] for step in steps)
        # Rounding can send the solver by another path, to another point within its tolerance.
        assert (far - start) / distance == pytest.approx(near - start, abs=10 * TOLERANCE)


@pytest.mark.parametrize("sizes", [(2, 2), (3, 3), (2, 7), (12, 11)])
def test_identical_samples_score_one_half_by_leave_pair_out(sizes):
    folds = Folds.plan([dataset_of(*sizes)], LEAVE_PAIR_OUT, 0)
    assert count_correct(np.full((sum(sizes), 9), 7.3), folds) == folds.trials / 2


def test_ties_cannot_bias_leave_pair_out():
    """Over every labelling of the same samples, any fair protocol scores exactly one half."""
    values = np.random.default_rng(4).normal(8, 1, (3, 40))[[0, 0, 0, 0, 1, 2]]
    firsts = map(np.array, combinations(range(6), 3))
    datasets = [Dataset(first, np.delete(np.arange(6), first)) for first in firsts]
    folds = Folds.plan(datasets, LEAVE_PAIR_OUT, 0)
    assert (abs(margins(values, folds)) < 1e-12).any()
    assert count_correct(values, folds).sum() == folds.trials.sum() / 2


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_the_order_of_the_classes_changes_nothing(protocol):
    values = np.random.default_rng(5).integers(0, 2, (350, 1))
    datasets = [dataset_of(3, 4, start) for start in range(0, 350, 7)]
    swapped = [Dataset(dataset.second, dataset.first) for dataset in datasets]
    found = [count_correct(values, Folds.plan(one, protocol, 0)) for one in (datasets, swapped)]
    assert found[0].tolist() == found[1].tolist()


def test_large_datasets_hold_out_a_hundred_different_pairs():
    pairs = held_out_samples(dataset_of(11, 12), LEAVE_PAIR_OUT, 0)
    assert len(np.unique(pairs, axis=0)) == len(pairs) == 100
    assert pairs[:, 0].max() < 11 <= pairs[:, 1].min()
    assert pairs.tolist() != held_out_samples(dataset_of(11, 12), LEAVE_PAIR_OUT, 1).tolist()


def test_folds_of_a_larger_matrix_are_refused():
    with pytest.raises(IndexError):
        margins(np.zeros((5, 2)), Folds.plan([dataset_of(3, 3)], LEAVE_ONE_OUT, 0))


def test_on_pure_noise_only_leave_one_out_finds_sets_better():
    random = np.random.default_rng(0)
    datasets = [dataset_of(3, 3, 6 * place) for place in range(71)]
    plans = [Folds.plan(datasets, protocol, 0) for protocol in PROTOCOLS]
    accuracy, significant = [], []
    for _ in range(100):
        genes = random.standard_normal((6 * 71, 400))
        sets = sum(np.hsplit(genes, 4)) / 4
        scores = [[count_correct(one, folds) for one in (sets, genes)] for folds in plans]
        accuracy.append(np.mean(scores, axis=2) / [[6], [18]])
        significant.append([wilcoxon(ours - control).p_value < 0.05 for ours, control in scores])
    one_out, pair_out = np.mean(accuracy, axis=0)
    assert one_out.max() < 0.35
    assert pair_out == pytest.approx([0.5, 0.5], abs=0.01)
    one_out, pair_out = np.sum(significant, axis=0)
    assert one_out >= 95
    # A test of level 5% exceeds this in 1% of such batches.
    assert pair_out <= 10
