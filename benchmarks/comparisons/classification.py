"""The whole `classification` target beside a scikit-learn loop, on a simulated study."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.measure import Disagreement, Row, timed
from benchmarks.scikit_svm import scikit_margins
from benchmarks.targets import time_target
from coregulon.classification.representations import representations
from coregulon.classification.series import paired_series
from coregulon.store import load_table, write_table
from coregulon.study.read import read_study
from tools.simulated_study import Size, write_study

SIZE = Size(genes=4_300, series=1, phenotypes=62)
SEED = 1
PEER_PAIRS = 30


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        study = write_study(Path(name, "data"), SIZE, seed=SEED)
        mislabel(study.with_name("samples.tsv"))
        ours = time_target(Path(name), study, "classification")
        pool = load_table(ours.results / "classification/datasets.tsv")
        accuracy = load_table(ours.results / "classification/accuracy.tsv")
        read = read_study(study)
        collections, (series,) = read.gene_sets, paired_series(read, pool)
    expected = accuracy.set_index([*accuracy.columns[:5]])["accuracy"].to_dict()
    datasets = series.datasets(pool.sample(PEER_PAIRS, random_state=0))
    held_out = np.arange(2 * SIZE.replicates)[:, None]
    # The peer gets its features for free, and classifies genes that types share only once.
    features = [
        (one.labels, one.transform(series.values))
        for one in representations(collections, SEED, series.genes)
    ]

    def loop() -> dict[tuple[str, ...], float]:
        found: dict[tuple[str, ...], float] = {}
        for labels, values in features:
            for pair in datasets:
                right = np.mean(scikit_margins(values[pair.rows], pair.signs, held_out) > 0)
                found |= {(*pair.name, *label): float(right) for label in labels}
        return found

    peer = timed(loop, repeats=1)
    if wrong := [key for key, right in peer.result.items() if abs(right - expected[key]) > 1e-6]:
        raise Disagreement(f"{len(wrong)} accuracies differ from scikit-learn's, as for {wrong[0]}")
    yield Row(
        f"Whole `classification` target, {SIZE.phenotypes} phenotypes, {len(collections)} types",
        f"scikit-learn loop, scaled from {PEER_PAIRS} random pairs of {len(pool):,}",
        peer.seconds * len(pool) / PEER_PAIRS,
        ours.one_core,
        ours.all_cores,
        f"all {len(peer.result)} accuracies equal; mean {np.mean([*peer.result.values()]):.2f}",
    )


def mislabel(path: Path) -> None:
    """Move each phenotype's last replicate to the next, as otherwise every accuracy would be 1."""
    sheet = load_table(path)
    write_table(sheet.assign(phenotype=np.roll(sheet["phenotype"], -1)), path)
