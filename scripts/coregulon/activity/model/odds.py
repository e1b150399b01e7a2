"""Probabilities and log odds."""

import numpy as np


def logistic(log_odds: np.ndarray) -> np.ndarray:
    return 1 / (1 + bounded_exp(-log_odds))


def logit(probability: np.ndarray) -> np.ndarray:
    return np.log(probability / (1 - probability))


def bounded_exp(exponent: np.ndarray) -> np.ndarray:
    return np.exp(np.clip(exponent, -300, 300))
