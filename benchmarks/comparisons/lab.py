"""A lab's six samples, from files to results, beside PyDESeq2 with decoupler's ULM.

Every time is a whole process's, start-up included.
"""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.comparisons.contrasts import REGULATORS
from benchmarks.measure import PEER_PYTHON, Disagreement, Row, has_peer_package, timed
from benchmarks.targets import CORES, run_command
from tools.simulated_contrast import Genome

GENES, READS = 4_300, 5_000_000
SHAPE = f"3 + 3 samples of {GENES:,} genes"
COREGULON = [sys.executable, "-m", "coregulon"]
INTERFACE = """
import coregulon
study = coregulon.read_study("study.yaml")
activity = coregulon.fit_activity(study)
activity.save("tables/activity")
coregulon.compare_conditions(study, states=activity.states).save("tables/contrasts")
coregulon.score_regulators(study).to_csv("tables/regulators.csv")
coregulon.fit_classifier(study).save("tables/classifier")
"""
PEERS = """
import sys, decoupler, pandas
from pydeseq2.dds import DeseqDataSet
from pydeseq2.ds import DeseqStats
counts, sheet = (pandas.read_csv(name, index_col=0) for name in ("counts.csv", "samples.csv"))
links = pandas.read_csv("network.csv").set_axis(["source", "target", "weight"], axis="columns")
links["weight"] = links["weight"].map({"+": 1, "-": -1})
options = {"quiet": True, "n_cpus": int(sys.argv[1])}
data = DeseqDataSet(counts=counts.T, metadata=sheet, design="~condition", **options)
data.deseq2()
test = DeseqStats(data, contrast=["condition", "mutant", "wt"], **options)
test.summary()
test.results_df.to_csv("peer_genes.csv")
scores, q_values = decoupler.mt.ulm(test.results_df[["stat"]].dropna().T, links, tmin=1)
pandas.concat([scores, q_values]).T.to_csv("peer_regulators.csv")
"""


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run_command([*COREGULON, "init", *write_experiment(folder), "--name", "lab"], folder)
        yield from compare(folder)


def write_experiment(folder: Path) -> list[str]:
    random = np.random.default_rng(0)
    genome = Genome.draw(random, GENES, REGULATORS)
    is_mutant = np.repeat([False, True], 3)
    change = genome.effects[:5].T @ random.normal(0, 2, 5)
    shares = 2 ** genome.values(random, np.outer(change, is_mutant))
    conditions = np.where(is_mutant, "mutant", "wt")
    samples = [f"s{number}" for number in range(len(conditions))]
    starts = np.cumsum(np.where(np.diff(genome.operon_of, prepend=-1), 1100, 910))
    regulators, targets = genome.effects.nonzero()
    tables = {
        "counts.csv": pd.DataFrame(
            random.poisson(READS * shares / shares.sum(axis=0)), genome.genes, samples
        ).reset_index(),
        "samples.csv": {"sample": samples, "condition": conditions},
        "genes.csv": {"gene": genome.genes, "start": starts, "end": starts + 899, "strand": "+"},
        "network.csv": {
            "regulator": [f"R{one}" for one in regulators],
            "gene": genome.genes[targets],
            "effect": np.where(genome.effects[regulators, targets] > 0, "+", "-"),
        },
    }
    for name, table in tables.items():
        pd.DataFrame(table).to_csv(folder / name, index=False)
    return list(tables)


def compare(folder: Path) -> Iterator[Row]:
    def seconds(command: list[str], cores: int) -> float:
        def afresh() -> None:
            for made in "results", ".snakemake", "tables":
                shutil.rmtree(folder / made, ignore_errors=True)
            run_command(command, folder, cores)

        return timed(afresh).seconds

    def on_both(*command: str) -> list[float]:
        return [seconds([word.format(cores=n) for word in command], n) for n in (1, CORES)]

    run = on_both(*COREGULON, "run", "study.yaml", "--cores", "{cores}")
    genes = pd.read_table(folder / "results/lab/contrasts/genes.tsv.gz", index_col="gene")
    interface = on_both(sys.executable, "-c", INTERFACE)
    peer_seconds, agreement = None, ""
    if has_peer_package("pydeseq2") and has_peer_package("decoupler"):
        peer_seconds = min(
            seconds([PEER_PYTHON, "-c", PEERS, str(processes)], CORES) for processes in (1, CORES)
        )
        theirs = pd.read_csv(folder / "peer_genes.csv", index_col=0)["log2FoldChange"]
        correlation = genes["log2_change"].corr(theirs)
        agreement = f"genes' log2 changes correlate at {correlation:.2f}"
        if not correlation > 0.9:
            raise Disagreement(agreement)
    peer = "PyDESeq2 and decoupler's ULM, on all cores"
    works = {
        f"`coregulon run` to the report, {SHAPE}": run,
        "The same tables from Python": interface,
    }
    for work, (one, every) in works.items():
        yield Row(work, peer, peer_seconds, one, every, agreement, peer_had_all_cores=True)
