"""Leave-one-out SVM beside a scikit-learn loop and R's e1071, on simulated expression values."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import numpy as np

from benchmarks.measure import Disagreement, Row, has_r_package, run_r, timed
from benchmarks.scikit_svm import scikit_margins
from coregulon.classification.cross_validation import margins
from coregulon.classification.folds import LEAVE_ONE_OUT, Dataset, Folds, held_out_samples
from coregulon.parallel import parallel_map, shard_of

GENES = 4_300
CORES = os.cpu_count() or 1
# The peers stop at a violation of 1e-3.
AGREEMENT = 5e-3

E1071 = """
library(e1071)
arguments <- commandArgs(TRUE)
samples <- as.integer(arguments[2])
numbers <- readBin(arguments[1], "double", file.size(arguments[1]) / 8)
values <- matrix(numbers, samples, byrow = TRUE)
signs <- rep(c(1, -1), each = samples / 2)
margin <- function(held) {
  model <- svm(values[-held, ], factor(signs[-held]), kernel = "linear")
  predicted <- predict(model, values[held, , drop = FALSE], decision.values = TRUE)
  abs(attr(predicted, "decision.values")) * ifelse(predicted == signs[held], 1, -1)
}
invisible(margin(1))
seconds <- system.time(margins <- sapply(seq_len(samples), margin))[["elapsed"]]
cat(seconds, margins)
"""


@dataclass(frozen=True)
class Ours:
    """The product's times per dataset, and its margins for them all."""

    work: str
    one_core: float
    all_cores: float
    margins: np.ndarray

    def beside(self, peer: str, seconds: float, peer_margins: np.ndarray) -> Row:
        ours = self.margins[: len(peer_margins)]
        gap = np.abs(ours - peer_margins).max()
        if gap > AGREEMENT:
            raise Disagreement(f"{self.work}: decision values differ from {peer}'s by {gap:.2g}")
        same = f"{np.sum((ours > 0) == (peer_margins > 0))} of {len(ours)} predictions"
        agreement = f"{same}; decision values within {gap:.0e}"
        return Row(self.work, peer, seconds, self.one_core, self.all_cores, agreement)


def rows() -> Iterator[Row]:
    for samples in 6, 10:
        values, datasets = simulate_pool(samples // 2, phenotypes=20)
        ours = time_product(values, datasets, "linear")
        yield beside_scikit(ours, values, datasets[:20], "linear")
        yield beside_e1071(ours, values[datasets[0].rows])
    values, datasets = simulate_pool(100, phenotypes=4)
    for kernel in "linear", "radial":
        ours = time_product(values, datasets[:CORES], kernel)
        yield beside_scikit(ours, values, datasets[:1], kernel)


def simulate_pool(replicates: int, phenotypes: int) -> tuple[np.ndarray, list[Dataset]]:
    """One series' samples × genes, and a dataset for each pair of its phenotypes."""
    random = np.random.default_rng(replicates)
    means = random.normal(8, 0.15, (phenotypes, GENES))
    values = random.normal(np.repeat(means, replicates, axis=0))
    members = np.arange(len(values)).reshape(phenotypes, replicates)
    return values, [Dataset(*pair) for pair in combinations(members, 2)]


def time_product(values: np.ndarray, datasets: list[Dataset], kernel: str) -> Ours:
    def evaluate(part: Sequence[Dataset]) -> np.ndarray:
        return margins(values, Folds.plan(part, LEAVE_ONE_OUT, seed=0), kernel).ravel()

    count = len(datasets)
    parts = [shard_of(datasets, core, CORES) for core in range(min(CORES, count))]
    one_core = timed(lambda: evaluate(datasets))
    all_cores = timed(lambda: parallel_map(evaluate, parts, CORES, "SVM"))
    work = f"Leave-one-out SVM, {len(datasets[0].rows)} samples × {GENES:,} genes, {kernel}"
    return Ours(work, one_core.seconds / count, all_cores.seconds / count, one_core.result)


def beside_scikit(ours: Ours, values: np.ndarray, datasets: list[Dataset], kernel: str) -> Row:
    held_out = held_out_samples(datasets[0], LEAVE_ONE_OUT, seed=0)
    peer = timed(
        lambda: [scikit_margins(values[one.rows], one.signs, held_out, kernel) for one in datasets],
        repeats=3 if len(datasets) > 1 else 1,
    )
    seconds = peer.seconds / len(datasets)
    return ours.beside("scikit-learn loop", seconds, np.ravel(peer.result))


def beside_e1071(ours: Ours, values: np.ndarray) -> Row:
    peer = "e1071"
    if not has_r_package(peer):
        return Row(ours.work, peer, None, ours.one_core, ours.all_cores, "")
    with tempfile.TemporaryDirectory() as folder:
        values.tofile(path := Path(folder, "values"))
        seconds, *found = map(float, run_r(E1071, path, len(values)).split())
    return ours.beside(peer, seconds, np.array(found))
