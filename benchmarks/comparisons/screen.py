"""The one/two-component screen beside mclust's and scikit-learn's, each at its defaults."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from scipy import stats
from sklearn.mixture import GaussianMixture

from benchmarks.measure import Disagreement, Row, Timed, has_r_package, timed
from benchmarks.mixtures import SAMPLES, SET_SIZES, simulate, time_in_r, time_ours
from coregulon.activity.multimm.batch import pack
from coregulon.activity.multimm.screen import log_bayes_factors

PEER_SETS = 16
MCLUST = """
suppressMessages(library(mclust))
fit <- function(points) {
  mclustBIC(points, 1:2, if (ncol(points) == 1) "E" else "EEE", verbose = FALSE)
}
answer <- function(bic, points) (bic[1] - bic[2] - (ncol(points) + 1) * log(nrow(points))) / 2
"""


def rows() -> Iterator[Row]:
    for genes, label in SET_SIZES.items():
        # Sets that hardly switch are included, as EM is slowest on them.
        batches = simulate(genes, gaps=(0, 4))
        ours, all_cores = time_ours(lambda values: log_bayes_factors(pack(values)), batches)
        sets = batches[0, :PEER_SETS]
        run = timed(partial(_scikit_learn, sets))
        peers = {"scikit-learn": Timed(run.seconds / PEER_SETS, run.result)}
        if has_r_package("mclust"):
            peers["mclust"] = time_in_r(MCLUST, sets)
        fastest = min(peers, key=lambda name: peers[name].seconds)
        best = np.min([peer.result.ravel() for peer in peers.values()], axis=0)
        peer = f"{fastest}, faster than " if len(peers) > 1 else f"{fastest}; not installed: "
        peer += "scikit-learn" if fastest == "mclust" else "mclust"
        work = f"One/two-component screen, {SAMPLES} simulated samples, {label}"
        agreement = _agreement(ours.result[:PEER_SETS], best)
        yield Row(work, peer, peers[fastest].seconds, ours.seconds, all_cores, agreement)


def _scikit_learn(sets: np.ndarray) -> np.ndarray:
    found = []
    for points in sets.transpose(0, 2, 1):
        one = stats.multivariate_normal.logpdf(
            points, points.mean(axis=0), np.cov(points.T, ddof=0)
        )
        two = GaussianMixture(2, covariance_type="tied", random_state=0).fit(points)
        found.append(one.sum() - two.score_samples(points).sum())
    return np.array(found)


def _agreement(ours: np.ndarray, theirs: np.ndarray) -> str:
    """Compare the clear mixtures: the other sets have many shallow optima.

    A lower lnK is a better fit, and the peers stop sooner, so ours may be somewhat lower.
    """
    excess = (ours - theirs)[theirs < -20]
    text = (
        f"lnK minus the peers' best: {excess.min():+.2f} to {excess.max():+.2f} "
        f"on the {len(excess)} clear mixtures of {len(ours)} sets"
    )
    if not (excess.max() < 0.1 and np.median(excess) > -0.1):
        raise Disagreement(text)
    return text
