"""Least squares for every gene at once. Arrays are samples × genes."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np


@dataclass(frozen=True)
class Design:
    """The samples of one contrast."""

    samples: np.ndarray  # their places in the series
    is_phenotype: np.ndarray  # or else the reference
    covariates: np.ndarray  # samples × columns, independent of each other and of the two sides
    is_confounded: bool = False  # whether covariates that had to be dropped could explain a change

    @property
    def sizes(self) -> np.ndarray:
        return np.bincount(self.is_phenotype)

    @property
    def df(self) -> int:
        return len(self.samples) - 2 - self.covariates.shape[1]


class LinearFit(NamedTuple):
    change: np.ndarray
    unit_error: np.ndarray  # the change's standard error if the variance were 1
    fitted: np.ndarray
    residuals: np.ndarray  # times the roots of the weights
    variance: np.ndarray


def fit_linear(values: np.ndarray, design: Design, weights: np.ndarray | None = None) -> LinearFit:
    columns = np.column_stack([design.is_phenotype, np.ones(len(values)), design.covariates])
    if weights is None:
        covariance = np.linalg.inv(columns.T @ columns)
        coefficients, weights = covariance @ columns.T @ values, np.ones(1)
    else:
        products = columns[:, :, None] * columns[:, None, :]
        covariance = np.linalg.inv(np.tensordot(weights.T, products, 1))
        coefficients = np.matvec(covariance, (weights * values).T @ columns).T
    fitted = columns @ coefficients
    residuals = (values - fitted) * np.sqrt(weights)
    variance = np.square(residuals).sum(axis=0) / max(design.df, 1)
    return LinearFit(coefficients[0], np.sqrt(covariance[..., 0, 0]), fitted, residuals, variance)
