import numpy as np

from coregulon.activity.multimm import hedging


def test_bic_switches_at_the_margin():
    edge = (12 - 4 * np.log(907)) / 2
    assert hedging.by_bic(edge + np.array([-0.01, 0.01]), 3, 907, margin=12).tolist() == [1, 0]


def test_univariate_certainty_is_linear_from_zero_to_minus_five():
    found = hedging.by_univariate_nbf(np.array([0, -1, -5, -80]), 907)
    np.testing.assert_allclose(found, [0, 0.2, 1, 1])


def test_multivariate_certainty_is_reached_at_minus_2p_minus_3():
    found = hedging.by_multivariate_nbf(np.array([0, -4.5, -9, -80]), 3, 20)
    np.testing.assert_allclose(found, [0, np.expm1(0.45) / np.expm1(0.9), 1, 1])
