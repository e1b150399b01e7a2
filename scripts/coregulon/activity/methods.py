"""Every method of the MultiMM paper, from one shared set of fits."""

from functools import cached_property

import numpy as np
import pandas as pd

from coregulon.activity.multimm import baselines, hedging
from coregulon.activity.multimm.donors import donor_activity
from coregulon.activity.multimm.fits import Fit, Fits, fit_mixtures, sets_to_fit
from coregulon.activity.multimm.names import VARIANTS
from coregulon.activity.outliers import Outliers, fill_dropped
from coregulon.activity.sampler import Chain
from coregulon.activity.sets import Partition, by_size

BASELINES = {
    "mt": baselines.median_threshold,
    "tt": baselines.trichotomous_threshold,
    "rb": baselines.rank_based,
}


class Calls:
    """The fits of one matrix, and the activities that each method derives from them.

    `fits["unimm"]` has a fit for each gene, and `fits["multimm"]` one for each of `sets`.
    `changing[method]` is C, in the same order, for each of `MIXTURE_METHODS`.
    """

    def __init__(
        self,
        matrix: pd.DataFrame,
        sets: Partition,
        fits: Fits,
        outliers: Outliers,
        threads: int = 1,
    ) -> None:
        self.genes, self.samples, self.sets = matrix.index, matrix.columns, sets
        self.fits = {
            "unimm": [fits[row,] for row in range(len(matrix))],
            "multimm": [fits[members] for members in sets.members],
        }
        self.changing = {
            f"{model}_{variant}": certainty
            for model, found in self.fits.items()
            for variant, certainty in _certainties(model, found).items()
        }
        values = outliers.clip(np.ascontiguousarray(matrix, float))
        weights = np.array([self.changing[f"unimm_{variant}"] for variant in VARIANTS])
        borrowed = donor_activity(values, self.fits["unimm"], weights, threads)
        self._borrowed = dict(zip(VARIANTS, borrowed, strict=True))
        self._matrix, self._outliers = matrix, outliers

    def activity(self, method: str) -> pd.DataFrame:
        """Genes × samples by one of `METHODS`. It is computed on each call, to spare memory."""
        if method in BASELINES:
            values = fill_dropped(BASELINES[method](self._ranks), self._dropped("unimm"))
        elif method == "confmm":
            confidence = self.sets.confidence[self.sets.set_of_gene]
            values = _blend(confidence, self._hedged("multimm_nbf"), self._hedged("unimm_nbf"))
        else:
            values = self._hedged(method)
        return pd.DataFrame(values, self.genes, self.samples, copy=False)

    def changing_by_gene(self, method: str) -> np.ndarray:
        """C for each gene, by one of `MIXTURE_METHODS`."""
        certainty = self.changing[method]
        return certainty[self.sets.set_of_gene] if method.startswith("multimm") else certainty

    @cached_property
    def _ranks(self) -> np.ndarray:
        return baselines.mid_ranks(self._outliers.clip(np.ascontiguousarray(self._matrix, float)))

    def _hedged(self, method: str) -> np.ndarray:
        """a = C a2 + (1 - C) a1, where a set's a1 is the mean of its genes'."""
        model, variant = method.split("_")
        borrowed = self._borrowed[variant]
        if model == "multimm":
            borrowed = _set_means(borrowed, self.sets)
        sampled = np.array([fit.activity for fit in self.fits[model]])
        hedged = _blend(self.changing[method], sampled, borrowed)
        fill_dropped(hedged, self._dropped(model))
        return hedged[self.sets.set_of_gene] if model == "multimm" else hedged

    def _dropped(self, model: str) -> np.ndarray:
        return np.array([fit.dropped for fit in self.fits[model]])


def run_methods(
    matrix: pd.DataFrame,
    sets: Partition,
    chain: Chain,
    outliers: Outliers,
    seed: int,
    threads: int = 1,
) -> Calls:
    """Fit a matrix (genes × samples, no missing values) in memory, ready for every method."""
    fits = fit_mixtures(matrix, sets_to_fit(sets), chain, outliers, seed, threads)
    return Calls(matrix, sets, fits, outliers, threads)


def _certainties(model: str, fits: list[Fit]) -> dict[str, np.ndarray]:
    ln_k = np.array([fit.ln_k for fit in fits])
    genes = np.array([len(fit.covariance) for fit in fits])
    samples = np.array([fit.samples for fit in fits])
    return {
        "12": hedging.by_bic(ln_k, genes, samples, margin=12),
        "0": hedging.by_bic(ln_k, genes, samples, margin=0),
        "nbf": hedging.by_univariate_nbf(ln_k, samples)
        if model == "unimm"
        else hedging.by_multivariate_nbf(ln_k, genes, samples),
    }


def _set_means(values: np.ndarray, sets: Partition) -> np.ndarray:
    means = np.empty((len(sets.members), values.shape[1]), values.dtype)
    for group in map(np.array, by_size(sets.members).values()):
        means[sets.set_of_gene[group[:, 0]]] = values[group].mean(axis=1)
    return means


def _blend(weights: np.ndarray, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """weights * first + (1 - weights) * second, a weight to a row. It overwrites `first`."""
    column = weights.astype(np.float32)[:, None]
    first *= column
    first += (1 - column) * second
    return first
