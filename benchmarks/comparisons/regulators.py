"""Regulator activities beside decoupler's ULM and GSVA."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

import coregulon
from benchmarks.comparisons.contrasts import GENES, REGULATORS
from benchmarks.measure import PEER_PYTHON, Disagreement, Row, has_peer_package, timed
from tools.simulated_contrast import Genome

SAMPLES = 278
PEERS = {"ULM": 15, "GSVA": 1}  # and how often each is timed
PEER = """
import sys, timeit, decoupler, pandas
values, links = pandas.read_csv("values.csv", index_col=0), pandas.read_csv("links.csv")
work = lambda: getattr(decoupler.mt, sys.argv[1].lower())(values, links, tmin=1)[0]
work().T.to_csv("scores.csv")
print(min(timeit.repeat(work, number=1, repeat=int(sys.argv[2]))))
"""


def rows() -> Iterator[Row]:
    random = np.random.default_rng(0)
    genome = Genome.draw(random, GENES, REGULATORS)
    changes = genome.effects.T @ random.normal(0, 0.5, (REGULATORS, SAMPLES))
    study = genome.study(genome.values(random, changes), ["any"] * SAMPLES)
    ours = timed(lambda: coregulon.score_regulators(study), 15)
    for method in PEERS:
        seconds, agreement = None, ""
        if has_peer_package("decoupler"):
            seconds, theirs = _peer(method, study.expression, study.annotation["regulation"])
            lowest = ours.result.corrwith(theirs, axis="columns").min()
            agreement = f"each regulator's scores correlate at {lowest:.2f} or more"
            if method == "GSVA":
                agreement = "another method, which ignores the effects' signs"
            elif not lowest > 0.95:
                raise Disagreement(agreement)
        work = f"Regulator activities, {GENES:,} × {SAMPLES} simulated"
        yield Row(work, f"decoupler's {method}", seconds, ours.seconds, None, agreement)


def _peer(method: str, matrix: pd.DataFrame, network: pd.DataFrame) -> tuple[float, pd.DataFrame]:
    links = network.set_axis(["source", "target", *network.columns[2:]], axis="columns")
    links = links[["source", "target"]].assign(weight=np.where(network["effect"] == "-", -1, 1))
    with tempfile.TemporaryDirectory() as folder:
        matrix.sub(matrix.mean(axis="columns"), axis="index").T.to_csv(Path(folder, "values.csv"))
        links.to_csv(Path(folder, "links.csv"), index=False)
        one_core = os.environ | {
            "OMP_NUM_THREADS": "1",
            "OPENBLAS_NUM_THREADS": "1",
            "NUMBA_NUM_THREADS": "1",
        }
        command = [PEER_PYTHON, "-c", PEER, method, str(PEERS[method])]
        seconds = float(subprocess.check_output(command, cwd=folder, env=one_core))
        return seconds, pd.read_csv(Path(folder, "scores.csv"), index_col=0)
