import numpy as np
import pytest
from scipy import special, stats

from coregulon.activity.multimm.batch import pack
from coregulon.activity.sampler import Chain, sample_posterior
from coregulon.errors import InputError
from coregulon.seeds import seed_words
from tests.activity.examples import CHAIN, mixture


def posterior(values, chain=CHAIN):
    return [part[0] for part in sample_posterior(pack(values[None]), chain, seed_words(0)[None])]


@pytest.mark.parametrize("genes", [1, 3, 8])
def test_recovers_simulated_parameters(genes):
    values, states, true_covariance = mixture(genes, 4001)
    pi, means, covariance, activity = posterior(values)
    assert pi == pytest.approx(0.3, abs=0.025)
    np.testing.assert_allclose(means, [[7] * genes, [10] * genes], atol=0.08)
    np.testing.assert_allclose(covariance, true_covariance, atol=0.04)
    assert ((activity > 0.5) == states).mean() > 0.97


def textbook_sweeps(points, sweeps):
    """The same model through SciPy's distributions."""
    random = np.random.default_rng(1)
    samples, genes = points.shape
    identity, states = np.eye(genes), points.mean(axis=1) > 8.5
    covariance = identity
    for _ in range(sweeps):
        means = []
        for prior, members in (8, points[~states]), (9, points[states]):
            precision = np.linalg.inv(covariance)
            spread = np.linalg.inv(len(members) * precision + identity / 3)
            centre = spread @ (precision @ members.sum(axis=0) + prior / 3)
            means.append(random.multivariate_normal(centre, spread))
        residuals = points - np.array(means)[states.astype(int)]
        scale = identity + residuals.T @ residuals
        covariance = stats.invwishart.rvs(samples + genes + 2, scale, random_state=random)
        pi = random.beta(5 + states.sum(), 5 + (~states).sum())
        low, high = (stats.multivariate_normal.logpdf(points, mean, covariance) for mean in means)
        chance = special.expit(special.logit(pi) + high - low)
        states = random.random(samples) < chance
        yield pi, means, covariance, chance


def test_equals_a_textbook_sampler_where_the_priors_matter():
    values = mixture(3, 16, share=0.5, seed=2)[0]
    expected = [
        np.mean(draws, axis=0) for draws in zip(*textbook_sweeps(values.T, 3000), strict=True)
    ]
    found = posterior(values, Chain(50_000, 50, 8, 9))
    for ours, theirs, tolerance in zip(found, expected, [0.01, 0.04, 0.03, 0.015], strict=True):
        np.testing.assert_allclose(ours, theirs, atol=tolerance)


def test_the_active_component_is_the_higher_one_far_from_the_priors():
    values, states, _ = mixture(1, 300, gap=5)
    _, means, _, activity = posterior(values - 7)
    assert means[0] < means[1]
    assert ((activity > 0.5) == states).mean() > 0.99


@pytest.mark.parametrize(
    ("settings", "key"), [((50, 50, 8, 9), "burn_in"), ((500, 50, 9, 9), "prior_inactive")]
)
def test_impossible_settings_are_named(settings, key):
    with pytest.raises(InputError, match=key):
        Chain(*settings)
