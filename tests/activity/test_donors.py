import numpy as np
import pytest
from scipy import stats

from coregulon.activity.multimm.donors import donor_activity
from coregulon.activity.multimm.fits import Fit


@pytest.mark.parametrize("samples", [5, 700])
def test_equals_the_definition(samples):
    random, genes = np.random.default_rng(0), 270
    lows, sigmas = random.uniform(6, 8, genes), random.uniform(0.2, 0.6, genes)
    means = np.column_stack([lows, lows + random.exponential(1, genes)])
    shares = random.uniform(0.1, 0.9, genes)
    values = random.normal(random.uniform(5, 9, (genes, 1)), sigmas[:, None], (genes, samples))
    dropped = np.arange(samples) == 0
    fits = [
        Fit(0, share, pair[:, None], np.array([[sigma**2]]), None, dropped)
        for share, pair, sigma in zip(shares, means, sigmas, strict=True)
    ]
    weights = np.array([random.random(genes) < 0.3, random.random(genes)])

    expected = np.full((2, genes, samples), 0.5)
    for gene, row in enumerate(values):
        similar = abs(sigmas - row[1:].std()) <= 0.1
        counts = (abs(means - row[1:].mean()) <= 0.1).sum(axis=1) * similar
        near = np.flatnonzero(counts)
        low, high = stats.norm.pdf(row, means[near].T[..., None], sigmas[near, None])
        chances = 1 / (1 + (1 / shares[near, None] - 1) * low / high)
        for index, weight in enumerate((weights * counts)[:, near]):
            if weight.any():
                expected[index, gene] = np.average(chances, axis=0, weights=weight)

    assert 0.1 < (expected == 0.5).mean() < 0.9
    np.testing.assert_allclose(donor_activity(values, fits, weights, 2), expected, atol=1e-4)
