import numpy as np
from scipy import stats

from coregulon.activity.multimm import baselines


def test_ranks_equal_scipys_with_ties():
    values = np.random.default_rng(0).integers(8, size=(30, 5)).astype(float)
    np.testing.assert_array_equal(baselines.mid_ranks(values), stats.rankdata(values, axis=0))


def test_thresholds_at_their_edges():
    ranks = baselines.mid_ranks(np.arange(10.0)[:, None])
    assert baselines.median_threshold(ranks).ravel().tolist() == [0] * 4 + [1] * 6
    assert baselines.trichotomous_threshold(ranks).ravel().tolist() == [0] * 3 + [0.5] * 3 + [1] * 4
    np.testing.assert_allclose(baselines.rank_based(ranks).ravel(), np.arange(1, 11) / 10)
