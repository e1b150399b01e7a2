"""MultiMM's Gibbs sampler: two normal components that share one full covariance."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, NamedTuple, Self

import numpy as np

from coregulon.activity.multimm.batch import Batch
from coregulon.activity.multimm.conditionals import (
    cholesky,
    draw_means,
    draw_precision,
    draw_states,
    posterior_scale,
    refill,
    state_log_odds,
)
from coregulon.activity.multimm.vector_math import splitmix64, weighted_sums
from coregulon.compiled import kernel
from coregulon.errors import InputError

PRIOR_COUNT = 5.0


@dataclass(frozen=True)
class Chain:
    """The sampler's settings. The prior means are on the scale of the data."""

    sweeps: int
    burn_in: int
    prior_inactive: float
    prior_active: float

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> Self:
        """From a study's `activity` settings."""
        return cls(*(settings[one.name] for one in fields(cls)))

    def __post_init__(self) -> None:
        if self.burn_in >= self.sweeps:
            raise InputError(
                f"activity.burn_in ({self.burn_in}) leaves none of the {self.sweeps} sweeps. "
                "Lower it, or raise activity.sweeps."
            )
        if self.prior_inactive >= self.prior_active:
            raise InputError(
                f"activity.prior_inactive ({self.prior_inactive}) must be below "
                f"activity.prior_active ({self.prior_active}). Change one of them."
            )


class Posterior(NamedTuple):
    """Posterior means. Component 0 is inactive, and `pi` is the share of active samples."""

    pi: np.ndarray  # sets
    means: np.ndarray  # sets × 2 × genes
    covariance: np.ndarray  # sets × genes × genes
    activity: np.ndarray  # sets × samples, in the batch's order


def sample_posterior(batch: Batch, chain: Chain, seeds: np.ndarray) -> Posterior:
    """Run one chain per set, each from its row of `seeds` (`seed_words`).

    With prior means m0 and m1, d = m1 - m0 and p genes (Disselkoen et al.):
    mu_k ~ N(m_k, 3 d² I), S ~ inverse Wishart(p + 2, d² I) and pi ~ Beta(5, 5).
    Activity = (the sum over kept sweeps of P(active | parameters) + 1) / (kept sweeps + 2).
    """
    sets, genes, samples = batch.centred.shape
    values = batch.centred.astype(np.float32)
    priors = np.array([[chain.prior_inactive], [chain.prior_active]]) - batch.centres[:, None]
    spread = float(chain.prior_active - chain.prior_inactive) ** 2
    pi = np.zeros(sets)
    means = np.zeros((sets, 2, genes))
    scales = np.zeros((sets, genes, genes))
    activity = np.zeros((sets, samples), np.float32)
    words = np.empty((samples + 1) // 2, np.uint64)
    for index, count in enumerate(batch.samples):
        pi[index] = _run_chain(
            values[index], batch.scatter[index], priors[index], spread,
            chain.sweeps, chain.burn_in, seeds[index], words, words.view(np.int32),
            means[index], scales[index], activity[index, :count],
        )  # fmt: skip
    kept = chain.sweeps - chain.burn_in
    return Posterior(
        pi / kept,
        means / kept + batch.centres[:, None],
        # The mean of inverse Wishart(N + p + 2, scale) is scale / (N + 1).
        scales / kept / (batch.samples[:, None, None] + 1),
        (activity + 1) / (kept + 2),
    )


@kernel(fastmath=False)
def _run_chain(
    values: np.ndarray,
    scatter: np.ndarray,
    priors: np.ndarray,
    spread: float,
    sweeps: int,
    burn_in: int,
    seed: np.ndarray,
    words: np.ndarray,
    noise: np.ndarray,
    mean_totals: np.ndarray,
    scale_totals: np.ndarray,
    activity: np.ndarray,
) -> float:
    """Add each kept sweep to the last three arrays; return pi's total. `noise` views `words`.

    The data are centred, so the active samples' count and sum are all that a sweep needs of them.
    """
    genes, samples = len(values), len(activity)
    np.random.seed(np.uint32(seed[0]))  # Numba keeps this state per thread.
    stream = seed[1]
    states, sums = np.empty(samples, np.float32), np.empty(genes)
    means, precision = np.empty((2, genes)), np.empty((genes, genes))
    scale, factor = np.empty((genes, genes)), np.empty((genes, genes))
    for row in range(genes):
        means[0, row], means[1, row] = priors[0, row], priors[1, row]
        for column in range(genes):
            precision[row, column] = 1 / spread if row == column else 0.0
    share, share_total = 0.5, 0.0
    # Pass 0 only draws the first states, from the starting values.
    for sweep in range(sweeps + 1):
        if sweep > 0:
            count = weighted_sums(values, states, sums)
            if count == 0 or count == samples:
                refill(states)
                count = weighted_sums(values, states, sums)
            count = draw_means(precision, priors, spread, samples, count, sums, factor, means)
            posterior_scale(scatter, spread, samples, count, sums, means, scale)
            cholesky(scale, 1.0, 0.0, spread, factor)
            draw_precision(factor, samples + genes + 2.0, precision)
            active = np.random.standard_gamma(PRIOR_COUNT + count)
            share = active / (active + np.random.standard_gamma(PRIOR_COUNT + samples - count))
        state_log_odds(values, means, precision, share, sums, states)
        stream = splitmix64(stream, words)
        draw_states(states, noise, np.float32(1.0 if sweep > burn_in else 0.0), activity)
        if sweep > burn_in:
            share_total += share
            for row in range(genes):
                mean_totals[0, row] += means[0, row]
                mean_totals[1, row] += means[1, row]
                for column in range(genes):
                    scale_totals[row, column] += scale[row, column]
    return share_total
