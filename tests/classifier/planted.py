"""Simulated studies whose phenotypes differ in whole operons."""

import numpy as np
import pandas as pd

import coregulon

GENES = [f"g{at:03}" for at in range(600)]
OPERONS = pd.DataFrame({"operon": [f"op{at // 4}" for at in range(600)], "gene": GENES})
BASE = np.random.default_rng(0).normal(8, 2, (600, 1))


def samples_of(phenotypes, signal=0.5, seed=0):
    """Phenotype k has its own profile whatever the seed, and operon k stands out in it."""
    random = np.random.default_rng(seed)
    columns = []
    for number in phenotypes:
        shifts = np.random.default_rng(100 + number).normal(0, signal, 150)
        shifts[number] = 8 * signal
        columns.append(shifts.repeat(4) + random.normal(0, 0.4, 600))
    names = [f"s{seed}_{at:03}" for at in range(len(phenotypes))]
    return pd.DataFrame(BASE + np.transpose(columns), GENES, names)


def study_of(matrix, phenotypes, **columns):
    labels = [f"p{number}" for number in phenotypes]
    sheet = pd.DataFrame({"sample": matrix.columns, "phenotype": labels, **columns})
    return coregulon.read_study(matrix=matrix, samples=sheet, operons=OPERONS)
