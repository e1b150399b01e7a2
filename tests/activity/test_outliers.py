import numpy as np
import pytest

from coregulon.activity.multimm.fits import fit_mixtures
from coregulon.activity.outliers import Outliers
from tests.activity.examples import CHAIN, as_matrix, mixture


def test_winsorising_clips_once_at_the_sample_deviation():
    values = np.array([[-9.0, *[0] * 7, 9]])
    np.testing.assert_allclose(Outliers("wins", 1.5).clip(values), 0.75 * values)


def test_the_most_extreme_gene_gives_the_side():
    values = np.zeros((1, 3, 100))
    values[0, 0, [0, 1]] = 5
    values[0, 1, 1] = -5
    assert Outliers("sd", 4).dropped(values).tolist() == [[1, -1] + [0] * 98]


@pytest.mark.parametrize("place", [0, 40])
def test_a_dropped_sample_has_no_effect_on_the_fit(place):
    clean = mixture(2, 81)[0]
    spoilt = np.insert(clean, place, [7, 100], axis=1)
    expected = fit_mixtures(as_matrix(clean), [(0, 1)], CHAIN, Outliers(), 1)[0, 1]
    found = fit_mixtures(as_matrix(spoilt), [(0, 1)], CHAIN, Outliers("sd", 4), 1)[0, 1]
    assert (found.samples, found.ln_k) == (81, pytest.approx(expected.ln_k, abs=1e-3))
    np.testing.assert_allclose(found.covariance, expected.covariance, atol=0.02)
    np.testing.assert_allclose(np.delete(found.activity, place), expected.activity, atol=0.02)
