"""Weighted least squares for every gene at once: a mean for each phenotype, plus covariates."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Design:
    groups: np.ndarray  # each sample's phenotype, numbered from 0
    covariates: np.ndarray  # samples × columns, independent of each other and of the groups

    @property
    def sizes(self) -> np.ndarray:
        return np.bincount(self.groups)

    @property
    def membership(self) -> np.ndarray:
        """Samples × groups."""
        return np.eye(len(self.sizes))[self.groups]

    @property
    def df(self) -> int:
        return len(self.groups) - len(self.sizes) - self.covariates.shape[1]


@dataclass(frozen=True)
class LinearFit:
    """Where all genes have the same weights, the arrays of weights have one row for them all."""

    means: np.ndarray  # genes × groups, with every covariate at zero
    fitted: np.ndarray  # genes × samples
    residuals: np.ndarray  # genes × samples, times the roots of the weights
    variance: np.ndarray
    group_weights: np.ndarray  # genes × groups
    group_covariates: np.ndarray  # genes × groups × columns
    slope_covariance: np.ndarray  # genes × columns × columns

    def differences(self, pairs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Pairs × genes: each second mean less the first, and its error at unit variance."""
        first, second = pairs.T
        apart = self.group_covariates[:, second] - self.group_covariates[:, first]
        variance = 1 / self.group_weights[:, first] + 1 / self.group_weights[:, second]
        variance += (apart @ self.slope_covariance * apart).sum(axis=2)
        return self.means.T[second] - self.means.T[first], np.sqrt(variance.T, order="C")


def fit_linear(values: np.ndarray, design: Design, weights: np.ndarray | None = None) -> LinearFit:
    """The groups' means are taken out first, so that hundreds of phenotypes cost little."""
    weights = np.ones((1, len(design.groups))) if weights is None else weights
    member, covariates = design.membership, design.covariates
    group_weights, weighted = weights @ member, weights * values
    means = weighted @ member / group_weights
    group_covariates = _summed_products(weights, member, covariates) / group_weights[..., None]
    between = group_covariates.mT @ (group_covariates * group_weights[..., None])
    covariance = np.linalg.inv(_summed_products(weights, covariates, covariates) - between)
    fitted = means[:, design.groups]
    if covariates.size:
        slopes = np.matvec(covariance, (weighted - weights * fitted) @ covariates)
        means -= np.matvec(group_covariates, slopes)
        fitted = means[:, design.groups] + slopes @ covariates.T
    residuals = (values - fitted) * np.sqrt(weights)
    variance = np.einsum("gs,gs->g", residuals, residuals) / max(design.df, 1)
    return LinearFit(
        means, fitted, residuals, variance, group_weights, group_covariates, covariance
    )


def _summed_products(weights: np.ndarray, left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """For each row of weights, leftᵀ · diag(weights) · right."""
    return np.tensordot(weights, left[:, :, None] * right[:, None, :], 1)
