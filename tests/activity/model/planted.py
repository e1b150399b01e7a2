"""A simulated genome whose states are known."""

import numpy as np
import pandas as pd

from coregulon.activity.model.fit import fit_model
from coregulon.activity.model.profile import Profile
from coregulon.activity.model.saved import SavedFit
from coregulon.activity.sets import partition


def planted(operons=100, samples=60, seed=0):
    """Values and states. Operons of three genes are in turn always off, switching and always on."""
    rng = np.random.default_rng(seed)
    chance = np.resize([0, 0.4, 1], operons)[:, None]
    states = np.repeat(rng.random((operons, samples)) < chance, 3, axis=0)
    off, on = rng.normal([3, 9], 0.8, (len(states), 2)).T[..., None]
    shared = np.repeat(rng.normal(0, 0.4, (operons, samples)), 3, axis=0)
    values = np.where(states, on, off) + shared + rng.normal(0, 0.3, states.shape)
    return pd.DataFrame(values).rename(index="g{}".format, columns="s{}".format), states


def triples(matrix, confidence=1.0):
    operons = [f"operon{row // 3}" for row in range(len(matrix))]
    table = pd.DataFrame({"operon": operons, "gene": matrix.index, "confidence": confidence})
    return partition(matrix.index, table)


def saved_fit(logs, scaling):
    genes, values = logs.index.tolist(), logs.to_numpy()
    names = {"gene": genes, "name": [f"name_of_{gene}" for gene in genes]}
    sets = {"OPR": {"first": genes[:3], "second": [*genes[3:6], "unmeasured"]}}
    model = fit_model(values, triples(logs))
    return SavedFit(genes, model, scaling, Profile.of(values, scaling), names, sets)
