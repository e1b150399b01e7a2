"""The recommended model beside the papers' methods, and the whole target beside bayesm."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.comparisons.sampler import BAYESM, CHAIN
from benchmarks.measure import Disagreement, Row, has_r_package, timed
from benchmarks.mixtures import SAMPLES, time_in_r
from benchmarks.targets import CORES, time_target
from coregulon.activity.methods import run_methods
from coregulon.activity.multimm.fits import sets_to_fit
from coregulon.activity.multimm.names import METHODS
from coregulon.activity.outliers import Outliers
from coregulon.activity.recommended import estimate_states
from coregulon.activity.sets import Partition, partition
from coregulon.store import load_matrix, load_table
from tools.simulated_study import Size, write_study

SIZE = Size(genes=4329, series=1, phenotypes=SAMPLES, replicates=1)
SHAPE = f"{SIZE.genes:,} × {SAMPLES} simulated"
PEER_FITS = 30


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        target = time_target(folder, write_study(folder / "data", SIZE), "activity")
        matrix = load_matrix(target.results / "work/expression/arrays.npz")
        sets = partition(matrix.index, load_table(folder / "data/operons.tsv"))
        papers = target.results / "activity/methods/multimm_nbf.tsv.gz"
        states = load_table(papers).set_index("gene").to_numpy()
    # Where a set keeps one state, a mixture's two components mean nothing.
    switches = np.ptp(states, axis=1) > 0.9
    yield _beside_papers(matrix, sets, switches)

    fits = sets_to_fit(sets)
    peer_seconds, agreement = None, ""
    if has_r_package("bayesm"):
        times, differences = [], []
        for index in np.random.default_rng(0).choice(len(fits), PEER_FITS, replace=False):
            genes = list(fits[index])
            peer = time_in_r(BAYESM, matrix.to_numpy()[None, genes])
            times.append(peer.seconds)
            if switches[genes[0]]:
                differences.append(np.abs(peer.result[0] - states[genes[0]]).mean())
        peer_seconds, agreement = np.mean(times) * len(fits), _agreement(differences)
    work = f"Whole `activity` target, {SHAPE}"
    peer_name = f"bayesm, {len(fits):,} fits, scaled from a random {PEER_FITS}"
    yield Row(work, peer_name, peer_seconds, target.one_core, target.all_cores, agreement)


def _beside_papers(matrix: pd.DataFrame, sets: Partition, switches: np.ndarray) -> Row:
    def papers() -> dict[str, pd.DataFrame]:
        calls = run_methods(matrix, sets, CHAIN, Outliers(), seed=1)
        return {method: calls.activity(method) for method in METHODS}

    peer = timed(papers, repeats=1)  # the target's run has compiled the kernels
    ours = timed(lambda: estimate_states(matrix, sets), repeats=1)
    all_cores = timed(lambda: estimate_states(matrix, sets, CORES), repeats=1).seconds
    # The model's probabilities are less extreme by design, so only their sides are compared.
    differ = (peer.result["multimm_nbf"].to_numpy() > 0.5) != (ours.result > 0.5)
    differences = differ[switches].mean(axis=1)
    work, agreement = (
        f"Recommended activity model, {SHAPE}",
        _agreement(differences.tolist(), "calls"),
    )
    return Row(work, "Our ten papers' methods", peer.seconds, ours.seconds, all_cores, agreement)


def _agreement(differences: list[float], what: str = "activities") -> str:
    text = f"{what} differ by {np.median(differences):.3f} in the median switching gene"
    if not np.median(differences) < 0.03:
        raise Disagreement(text)
    return text
