"""Each step of the fit against a slow, direct calculation."""

import numpy as np
import pytest
from scipy import integrate, stats
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from coregulon.activity.model import confidence, likelihoods, neighbours
from coregulon.activity.model.expectation import Mixtures, expect
from coregulon.activity.model.fit import upper_part
from coregulon.activity.model.levels import cut_and_slope, graded_share
from coregulon.activity.model.model import Genome, Model, Modes
from coregulon.activity.model.population import Population, read_modes
from coregulon.correlation import unit_rows

OUTLIERS, SETS = 0.05, np.array([1, 0, 1, 1])
RNG = np.random.default_rng(0)
VALUES = RNG.normal(size=(4, 37)).astype(np.float32)
MEANS, SPREAD = np.sort(RNG.normal(size=(2, 4)), axis=0), RNG.uniform(0.3, 1, 4)
HIGH_SHARE = np.array([0.7, 0.2])[SETS]


def direct_weights():
    """Modes × genes × samples: the chance of the mode, and of the mode with no outlier."""
    in_mode = (1 - OUTLIERS) * stats.norm.pdf(VALUES, MEANS[..., None], SPREAD[:, None])
    either = in_mode + OUTLIERS * stats.norm.pdf(VALUES)
    joint = np.stack([either[:, number == SETS].prod(axis=1) for number in SETS], axis=1)
    joint *= np.array([1 - HIGH_SHARE, HIGH_SHARE])[..., None]
    mode = joint / joint.sum(axis=0)
    return mode, mode * in_mode / either


def test_the_kernel_sums_the_posterior_weights():
    mode, weights = direct_weights()
    sums = expect(VALUES, Mixtures(SETS, MEANS, SPREAD**2, HIGH_SHARE), OUTLIERS, threads=2)
    residuals = VALUES - MEANS[..., None]
    for power, found in enumerate((sums.counts, sums.first, sums.second)):
        assert found == pytest.approx((weights * residuals**power).sum(axis=2), abs=1e-3)
    assert sums.high_samples == pytest.approx(mode[1].sum(axis=1), abs=1e-3)


def test_a_switching_gene_is_active_in_its_high_mode_or_by_its_level():
    genome, graded = Genome(0, 1, -1, 1, 0.5, OUTLIERS), np.array([0, 0, 0.3, 1])
    highest = np.array([0.5, 2, 3, 4])
    cut, slope = cut_and_slope(genome, MEANS[0], np.zeros(4), highest, noise=0.3)
    modes = Modes(MEANS.T, np.tile([0, 1], (4, 1)), SPREAD, HIGH_SHARE, cut, slope, graded)
    _, weights = direct_weights()
    levels = np.array([MEANS[0], [1, 1.5, 2, 2.5]])
    off, on = stats.norm.pdf(VALUES, levels[..., None], np.sqrt(0.5**2 + 0.3))
    by_level = on / (off + on)
    by_mode = weights[1] + (1 - weights.sum(axis=0)) * by_level
    found = Model(genome, modes, modes, SETS, np.ones(4)).activity(VALUES)
    expected = by_mode + graded[:, None] * (by_level - by_mode)
    deleted = -1 - 2 * np.median(SPREAD) > VALUES
    expected[deleted] = np.minimum(expected, by_level)[deleted]
    assert deleted.any() and found == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("samples", [6, 60])
def test_chance_alone_makes_few_genes_graded(samples):
    variances = np.random.default_rng(0).normal(size=(2000, samples)).var(axis=1)
    shares = graded_share(np.r_[variances, 100], np.median(variances), samples)
    assert shares[:-1].mean() < 0.02 and shares[-1] > 0.95


def test_neighbours_are_the_best_correlated_genes_outside_the_set():
    values, sets = np.random.default_rng(0).normal(size=(300, 12)), np.arange(300) // 3
    values[1], values[299] = values[0], 5
    found = neighbours.find_neighbours(values, sets, threads=2)
    correlation = np.corrcoef(values[:299]) * (sets[:299, None] != sets[:299])
    leads = np.maximum(correlation - np.sort(correlation)[:, [-21]], 0)
    on = np.random.default_rng(1).random(300)
    expected = [*(leads @ on[:299] / leads.sum(axis=1)), 0.5]
    assert found.share(on) == pytest.approx(expected, abs=1e-4)


def test_a_long_matrix_takes_its_neighbours_from_all_levels(monkeypatch):
    monkeypatch.setattr(neighbours, "MOST_CANDIDATES", 50)
    values = np.random.default_rng(0).normal(size=(500, 30)) + 5 * np.arange(500)[:, None]
    used = np.unique(neighbours.find_neighbours(values, np.arange(500), threads=1).rows)
    assert (len(used), used.min(), used.max()) == (50, 0, 499)


def test_the_discriminant_is_fishers():
    rng = np.random.default_rng(0)
    members = rng.random(20_000) < 0.3
    scores = rng.beta(2 + members, 3 - members)
    fitted = LinearDiscriminantAnalysis(priors=[0.5, 0.5])
    expected = fitted.fit(scores[:, None], members).decision_function(scores[:, None])
    found = likelihoods._discriminant(scores, 1.0 * members, np.ones(len(scores)))
    assert found == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize("seed", range(5))
def test_reading_the_modes_is_bayes_rule_for_normals(seed):
    rng = np.random.default_rng(seed)
    seen, precision, prior = rng.normal(size=2), rng.uniform(1, 9, 2), rng.uniform(0.5, 2, 5)
    lever = np.array([-0.3, 0.7])
    steady = 0.4 + 0.1 * np.outer(lever, lever)
    priors = [(level + 0.2 * lever, steady) for level in (-1, 0.8)]
    priors += [(levels, 0.4 * np.eye(2)) for levels in ([-1, -1], [0.8, 0.8], [-1, 0.8])]
    population = Population(np.array([-1, 0.8]), 0.4, 0.2, 0.1, two_level_share=0.1)
    reading = read_modes(
        population, prior[:, None], np.array([0.3]), (seen * precision)[:, None], precision[:, None]
    )
    evidence = []
    for kind, (centre, spread) in enumerate(priors):
        total = spread + np.diag(1 / precision)
        gain = spread @ np.linalg.inv(total)
        left = spread - gain @ spread
        assert reading.means[:, kind, 0] == pytest.approx(centre + gain @ (seen - centre))
        assert reading.variances[:, kind, 0] == pytest.approx(np.diag(left))
        assert reading.covariance[kind, 0] == pytest.approx(left[0, 1])
        evidence.append(prior[kind] * stats.multivariate_normal.pdf(seen, centre, total))
    evidence *= np.array([0.9, 0.9, 0.1, 0.1, 1])
    assert reading.kinds[:, 0] == pytest.approx(evidence / np.sum(evidence))


def test_the_start_is_the_cut_with_the_least_sum_of_squares():
    centred = VALUES - VALUES.mean(axis=1, dtype=float, keepdims=True)
    for row, found in zip(centred, upper_part(centred), strict=True):
        cuts = row > np.sort(row)[:-1, None]
        squares = [row[up].var() * up.sum() + row[~up].var() * (~up).sum() for up in cuts]
        assert np.array_equal(found, cuts[np.argmin(squares)])


def test_a_gene_that_falls_as_its_set_rises_cannot_switch_with_it():
    population = Population(np.array([-1, 0.8]), 0.4, 0.2, 0.1, 0.1)
    means = np.repeat(np.array([[0.1, -0.1], [-0.1, 0.1]])[:, None], 5, axis=1)
    falling, rising = (likelihoods.bounds(population, means) == 1).T
    assert falling.tolist() == [True, True, True, True, False] and rising.all()


def test_the_highest_values_likelihood_is_a_ratio_of_densities():
    population, highest = Population(np.array([-1, 0.8]), 0.4, 0.2, 0.1, 0.1), VALUES.max(axis=1)
    found = likelihoods.highest_value(
        population, Mixtures(SETS, MEANS, SPREAD**2, HIGH_SHARE), highest
    )
    spread = np.sqrt(0.4 + SPREAD**2)
    on = stats.halfnorm.pdf(highest, MEANS[1], spread)
    off = (on + stats.norm.pdf(highest, 0.8, spread)) / 2
    assert found == pytest.approx(np.array([off, on, off, on, on]) / off, rel=1e-5)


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
