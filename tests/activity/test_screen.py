import numpy as np
import pytest
from scipy import stats
from sklearn.mixture import GaussianMixture

from coregulon.activity.multimm.batch import pack
from coregulon.activity.multimm.screen import log_bayes_factors
from tests.activity.examples import mixture


def ln_k(values):
    return log_bayes_factors(pack(values[None]))[0]


@pytest.mark.parametrize("genes", [1, 3, 8])
@pytest.mark.parametrize("share", [0.1, 0.5])
def test_equals_scikit_learn(genes, share):
    points = mixture(genes, 300, gap=2.5, share=share)[0].T
    one = stats.multivariate_normal(points.mean(axis=0), np.cov(points.T, ddof=0))
    two = GaussianMixture(2, covariance_type="tied", tol=1e-9, reg_covar=0, random_state=0)
    expected = one.logpdf(points).sum() - two.fit(points).score_samples(points).sum()
    assert ln_k(points.T) == pytest.approx(expected, abs=0.01)


def test_one_component_data_give_little_evidence():
    found = log_bayes_factors(pack(np.random.default_rng(0).normal(size=(100, 1, 300))))
    assert found.max() <= 0
    assert (found > -5).mean() >= 0.95


def test_scale_and_redundant_genes_change_nothing():
    values = mixture(2, 100)[0]
    padded = np.vstack([values, values[:1], np.full(100, 0.1)])
    assert ln_k(padded) == pytest.approx(ln_k(values), abs=0.01)
    assert ln_k(1e4 * values - 3) == pytest.approx(ln_k(values), abs=0.01)


@pytest.mark.parametrize("values", [np.full((1, 50), 0.1), mixture(9, 6)[0], mixture(1, 2)[0]])
def test_no_evidence_where_two_components_cannot_be_estimated(values):
    assert ln_k(values) == 0


@pytest.mark.parametrize("common", [0.0, 5.0])
def test_two_repeated_values_are_two_components(common):
    assert -1000 < ln_k(np.array([[common] * 97 + [2.0] * 3])) < -100
