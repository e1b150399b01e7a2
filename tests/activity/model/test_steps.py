"""Each numeric step, against an independent answer."""

import numpy as np
import pandas as pd
import pytest
from scipy import integrate, special, stats

from coregulon.activity.model import confidence
from coregulon.activity.model.convergence import MOST_STEPS, Convergence, iterate
from coregulon.activity.model.footing import Footing, Levels, fit_footing
from coregulon.activity.model.model import Thresholds
from coregulon.activity.model.quantiles import SortedRows
from coregulon.correlation import unit_rows
from coregulon.expression.detection import failed_libraries
from coregulon.validation.simulate import coregulated_confidence


@pytest.mark.parametrize("share", [0, 0.5, 0.9, 1])
def test_quantiles_with_gaps_equal_pandas(share):
    rng = np.random.default_rng(0)
    values = np.where(rng.random((50, 7)) < 0.6, np.nan, rng.normal(size=(50, 7)))
    values[0] = np.nan
    expected = pd.DataFrame(values).quantile(share, axis="columns")
    np.testing.assert_allclose(SortedRows(values).quantile(share), expected)


def test_the_record_says_whether_an_iteration_converged():
    root, record = iterate(lambda x: (x + 2 / x) / 2, np.ones(1), 1e-9)
    assert root == pytest.approx(np.sqrt(2)) and record == Convergence(5, True)
    assert iterate(np.negative, np.ones(1), 1e-9)[1] == Convergence(MOST_STEPS, False)


def test_the_footing_undoes_planted_shifts_and_stretches():
    rng = np.random.default_rng(0)
    truth = rng.normal(9, 2, (2000, 1)) + rng.normal(0, 0.1, (2000, 6))
    given = truth * [1, 1, 1, 0.8, 0.8, 1.2] + [0, 0, 0, 3, 3, -2]
    footing, record = fit_footing(given, 0)
    middle, high = np.quantile(truth, [0.5, 0.9])
    errors = footing.levels(given).values - (truth - middle) / (high - middle)
    assert record.converged and np.abs(errors).mean() < 0.02


@pytest.mark.parametrize("reads", [0, 1, 4, 50])
def test_few_reads_give_the_mean_log_of_the_gamma_posterior(reads):
    counts, means = np.r_[reads, 0, 0, 0, [1] * 4, [100] * 20], np.r_[3, [1] * 7, [100] * 20]
    footing = Footing(np.log2(means), np.log2(means), np.full(28, 0.9), pseudocount=1)
    found = footing.levels(np.log2(counts + 1)[:, None]).values[0, 0]
    assert found == pytest.approx(special.digamma(reads + 1) / np.log(2) - np.log2(4 / 3), abs=0.17)


def test_activity_is_the_chance_that_a_level_passes_the_threshold():
    levels = np.linspace(-1.5, 1.5, 13)
    thresholds = Thresholds(levels, np.full(13, -0.2), np.full(13, 0.7), np.full(13, 0.25))
    exact = Levels(levels[:, None], np.zeros((13, 1)), np.zeros((13, 1), bool), np.zeros(1, bool))
    gumbel = stats.gumbel_l(-stats.gumbel_l.median() / 4, 1 / 4)
    expected = 0.75 * gumbel.cdf(levels + 0.2) + 0.25 * gumbel.cdf(levels - 0.7)
    assert thresholds.activity(exact)[:, 0] == pytest.approx(expected, abs=1e-6)


def test_the_chance_correlation_is_that_of_random_sets():
    rng = np.random.default_rng(0)
    values = rng.normal(size=(500, 40)) + rng.normal(0.5, 1, (500, 1)) * rng.normal(size=40)
    pairs = np.corrcoef(values)
    drawn = [rng.choice(500, 4, replace=False) for _ in range(5000)]
    means = [(pairs[np.ix_(rows, rows)].sum() - 4) / 12 for rows in drawn]
    mean, variance = confidence._by_chance(unit_rows(values), np.array([4]))
    assert mean == pytest.approx(np.mean(means), abs=0.01)
    assert variance[0] == pytest.approx(np.var(means), rel=0.1)


@pytest.mark.parametrize("seen", [0.1, 0.5, 0.95])
def test_the_quadrature_integrates_fishers_distribution(seen):
    def density(true):
        return 3 * true**2 * stats.norm.pdf(np.arctanh(seen), np.arctanh(true), 0.2) / (1 - seen**2)

    points, weights = confidence._true_correlations(np.array([seen]), np.array([25]))
    assert (weights * 3 * points**2).sum() == pytest.approx(integrate.quad(density, 0, 1)[0], 0.01)


@pytest.mark.parametrize("seed", range(10))
def test_the_footing_settles_where_genes_crowd_at_the_median(seed):
    drawn = coregulated_confidence(0, np.random.default_rng(seed), samples=50)
    assert fit_footing(drawn.matrix.to_numpy(), 0)[1].converged


def test_the_fit_fails_the_same_libraries_as_the_quality_table_at_any_spread_of_depths():
    rng = np.random.default_rng(0)
    logs = np.log2(rng.poisson(rng.lognormal(0, 2, (2000, 1)) * np.geomspace(0.02, 30, 80)) + 1)
    failed = fit_footing(logs, 1)[0].levels(logs).failed
    assert failed.sum() > 20 and (failed == failed_libraries(logs)).all()
