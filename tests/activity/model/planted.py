"""A simulated genome, sequenced: levels in one broad hump, as real genomes have them."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from coregulon import fit_activity, read_study
from coregulon.activity.sets import partition

GENES = 1500


class Sequenced(NamedTuple):
    counts: pd.DataFrame
    tpm: pd.DataFrame
    genes: pd.DataFrame
    operons: pd.DataFrame


def planted(samples=16, seed=0):
    """Log2 levels of operons of three genes. Every tenth is induced in the last quarter."""
    rng, operons = np.random.default_rng(seed), GENES // 3
    levels = 6 + rng.normal(0, 2.4, (operons, 1))
    levels = levels + rng.normal(0, 1, (operons, samples)) * rng.uniform(0.3, 1.2, (operons, 1))
    levels[::10] = 3 + 7 * (np.arange(samples) >= 0.75 * samples)
    values = levels.repeat(3, axis=0) + rng.normal(0, 0.7, (GENES, 1))
    values += rng.normal(0, 0.2, values.shape)
    return pd.DataFrame(values).rename(index="g{}".format, columns="s{}".format)


def sequenced(reads=(1e6,) * 16, seed=0):
    rng, logs = np.random.default_rng(seed + 100), planted(len(reads), seed)
    lengths = rng.lognormal(6.7, 0.65, GENES).round()
    shares = (2**logs).mul(lengths, axis="index")
    counts = pd.DataFrame(rng.poisson(shares / shares.sum() * reads), logs.index, logs.columns)
    tpm, ends = counts.div(lengths, axis="index"), lengths.cumsum().astype(int)
    genes = pd.DataFrame({"gene": logs.index, "name": [f"name_of_{one}" for one in logs.index]})
    genes = genes.assign(start=ends - lengths.astype(int) + 1, end=ends)
    return Sequenced(counts.astype(float), tpm / tpm.sum() * 1e6, genes, operon_table(logs))


def operon_table(matrix, confidence=1.0):
    operons = [f"operon{row // 3}" for row in range(len(matrix))]
    return pd.DataFrame({"operon": operons, "gene": matrix.index, "confidence": confidence})


def triples(matrix, confidence=1.0):
    return partition(matrix.index, operon_table(matrix, confidence))


def fitted(matrix, **keywords):
    return fit_activity(read_study(matrix=matrix, operons=operon_table(matrix), **keywords))
