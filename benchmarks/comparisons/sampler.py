"""The Gibbs sampler beside bayesm's, which is compiled C++.

bayesm gives each component its own covariance, so the two agree closely but not exactly.
"""

from collections.abc import Iterator

import numpy as np

from benchmarks.measure import Disagreement, Row, has_r_package
from benchmarks.mixtures import SAMPLES, SET_SIZES, simulate, time_in_r, time_ours
from coregulon.activity.multimm.batch import pack
from coregulon.activity.sampler import Chain, sample_posterior
from coregulon.seeds import seed_words

CHAIN = Chain(sweeps=500, burn_in=50, prior_inactive=8, prior_active=9)
PEER_SETS = 10
BAYESM = f"""
fit <- function(points) {{
  sink(nullfile())
  on.exit(sink())
  prior <- list(ncomp = 2, Mubar = matrix(8.5, 1, ncol(points)), a = c(5, 5))
  bayesm::rnmixGibbs(list(y = points), prior, list(R = {CHAIN.sweeps}, keep = 1, nprint = 0))
}}
answer <- function(fitted, points) {{
  second <- colMeans(fitted$nmix$zdraw[-(1:{CHAIN.burn_in}), ] == 2)
  if (cor(second, rowMeans(points)) > 0) second else 1 - second
}}
"""


def rows() -> Iterator[Row]:
    for genes, label in SET_SIZES.items():
        batches = simulate(genes, gaps=(3, 5))
        ours, all_cores = time_ours(_activity, batches)
        peer_seconds, agreement = None, ""
        if has_r_package("bayesm"):
            peer = time_in_r(BAYESM, batches[0, :PEER_SETS])
            difference = np.median(np.abs(peer.result - ours.result[:PEER_SETS]).mean(axis=1))
            agreement = f"activities differ by {difference:.3f} in the median set"
            if not difference < 0.03:
                raise Disagreement(agreement)
            peer_seconds = peer.seconds
        work = f"Gibbs sampler, {SAMPLES} simulated samples, {label}"
        yield Row(work, "bayesm::rnmixGibbs", peer_seconds, ours.seconds, all_cores, agreement)


def _activity(values: np.ndarray) -> np.ndarray:
    seeds = np.array([seed_words(1, index) for index in range(len(values))])
    return sample_posterior(pack(values), CHAIN, seeds).activity
