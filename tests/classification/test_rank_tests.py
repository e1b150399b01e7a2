from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from coregulon.classification.rank_tests import friedman, holm, mid_ranks, wilcoxon

R_ANSWERS = list(
    pd.read_csv(Path(__file__).with_name("r_answers.tsv"), sep="\t", comment="#").itertuples()
)


def counts_of(case):
    return np.array([text.split() for text in (case.first, case.second, case.third)], float).T


@pytest.mark.parametrize("case", R_ANSWERS)
def test_wilcoxon_equals_r(case):
    first, second, _ = counts_of(case).T
    test = wilcoxon((first - second) / 6)
    assert (test.p_value, test.p_worse) == pytest.approx(
        (case.better, case.worse), rel=1e-10, abs=0
    )
    assert test[:3] == (sum(first > second), sum(first == second), sum(first < second))


@pytest.mark.parametrize("case", R_ANSWERS)
def test_friedman_equals_r(case):
    ranks = mid_ranks(counts_of(case))
    assert ranks.sum() == 6 * len(ranks)
    assert friedman(counts_of(case)) == pytest.approx(
        (case.statistic, case.p_value), rel=1e-10, abs=0
    )


def test_no_differences_are_no_evidence():
    assert wilcoxon(np.zeros(9)) == (0, 9, 0, 1, 1)


def test_higher_scores_get_higher_ranks():
    assert mid_ranks(np.array([[0.5, 1, 0.5], [1, 0.2, 0.4]])).tolist() == [
        [1.5, 3, 1.5],
        [3, 1, 2],
    ]


@pytest.mark.parametrize("seed", range(5))
def test_the_exact_test_equals_trying_every_sign(seed):
    differences = np.random.default_rng(seed).integers(-2, 5, 11) / 6
    changed = differences[differences != 0]
    ranks = stats.rankdata(abs(changed))
    sums = np.array(list(np.ndindex(*[2] * len(ranks)))) @ ranks
    observed = ranks[changed > 0].sum()
    expected = np.mean(sums >= observed), np.mean(sums <= observed)
    assert wilcoxon(differences, exact=True)[3:] == pytest.approx(expected)


def test_four_wins_are_significant_only_by_the_approximation():
    differences = np.repeat([0.25, 0], [4, 40])
    assert wilcoxon(differences).p_value < 0.05
    assert wilcoxon(differences, exact=True).p_value == 1 / 16


def test_holm_steps_down_and_skips_missing_tests():
    found = holm(np.array([0.04, np.nan, 0.01, 0.03, 0.6, 0.7]))
    np.testing.assert_allclose(found, [0.12, np.nan, 0.05, 0.12, 1, 1])


@pytest.mark.parametrize("types", [3, 4, 6])
def test_friedmans_test_keeps_its_level_for_any_number_of_types(types):
    draws = np.random.default_rng(0).random((300, 30, types))
    assert 0.02 < np.mean([friedman(scores)[1] < 0.05 for scores in draws]) < 0.09
