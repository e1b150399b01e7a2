import numpy as np
from scipy import special

from coregulon.activity.multimm import vector_math

LOG_ODDS = np.r_[np.linspace(-35, 35, 2001), -1e30, 1e30].astype(np.float32)


def test_logistic_equals_scipys():
    found = [vector_math.logistic(value) for value in LOG_ODDS]
    np.testing.assert_allclose(found, special.expit(LOG_ODDS.astype(float)), rtol=5e-6, atol=1e-13)


def test_entropy_equals_scipys():
    moderate = LOG_ODDS[:-2]
    chance = special.expit(moderate.astype(float))
    found = [vector_math.binary_entropy(value) for value in moderate]
    np.testing.assert_allclose(found, special.entr(chance) + special.entr(1 - chance), atol=5e-7)


def test_splitmix64_gives_its_reference_output_across_calls():
    words = np.empty(5, np.uint64)
    state = vector_math.splitmix64(np.uint64(1234567), words[:2])
    vector_math.splitmix64(np.uint64(state), words[2:])
    assert words.tolist() == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]
