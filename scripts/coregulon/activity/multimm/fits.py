"""Screen and sample each gene alone and each operon as a whole: the fits that all methods share."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from coregulon.activity.multimm.batch import pack
from coregulon.activity.multimm.screen import log_bayes_factors
from coregulon.activity.outliers import Outliers
from coregulon.activity.sampler import Chain, sample_posterior
from coregulon.activity.sets import Members, Partition, by_size
from coregulon.files import PathLike, atomic_write
from coregulon.parallel import parallel_map
from coregulon.seeds import seed_words

VALUES_PER_BATCH = 60_000


class Fit(NamedTuple):
    """One set's screen and posterior means. Component 0 is inactive."""

    ln_k: float
    pi: float
    means: np.ndarray  # 2 × genes
    covariance: np.ndarray  # genes × genes
    activity: np.ndarray  # per sample, if the set has two components; 0 where dropped
    dropped: np.ndarray  # per sample, as `Outliers.dropped` gives

    @property
    def samples(self) -> int:
        return len(self.dropped) - int(np.count_nonzero(self.dropped))


Fits = dict[Members, Fit]


def sets_to_fit(sets: Partition) -> list[Members]:
    """Every operon of several genes, and every gene alone."""
    operons = [members for members in sets.members if len(members) > 1]
    return operons + [(row,) for row in range(len(sets.set_of_gene))]


def fit_mixtures(
    matrix: pd.DataFrame,
    sets: Sequence[Members],
    chain: Chain,
    outliers: Outliers,
    seed: int,
    threads: int = 1,
) -> Fits:
    """Fit each of `sets`. A fit depends only on its own genes' names and values."""
    values, genes = outliers.clip(np.ascontiguousarray(matrix, float)), matrix.index.tolist()

    def fit_batch(chosen: list[Members]) -> Fits:
        block = values[np.array(chosen)]
        dropped = outliers.dropped(block)
        batch = pack(block, dropped == 0)
        labels = ([genes[row] for row in members] for members in chosen)
        seeds = np.array([seed_words(seed, "mixture", *names) for names in labels])
        pi, means, covariance, packed = sample_posterior(batch, chain, seeds)
        activity = np.zeros_like(packed)
        activity[dropped == 0] = packed[np.arange(packed.shape[1]) < batch.samples[:, None]]
        found = map(Fit, log_bayes_factors(batch), pi, means, covariance, activity, dropped)
        return dict(zip(chosen, found, strict=True))

    batches = []
    for size, group in by_size(sets).items():
        step = max(1, VALUES_PER_BATCH // (size * max(values.shape[1], 200)))
        batches += [group[start : start + step] for start in range(0, len(group), step)]
    parts = parallel_map(fit_batch, batches, threads, "Fitting mixtures")
    return {members: fit for part in parts for members, fit in part.items()}


def save_fits(fits: Fits, path: PathLike) -> None:
    arrays = {}
    for size, group in by_size(fits).items():
        arrays[f"members/{size}"] = np.array(group)
        for field in Fit._fields:
            arrays[f"{field}/{size}"] = np.array([getattr(fits[rows], field) for rows in group])
    with atomic_write(path) as scratch:
        np.savez(scratch, allow_pickle=False, **arrays)


def load_fits(paths: Iterable[PathLike]) -> Fits:
    """Join the shards that `save_fits` wrote."""
    fits: Fits = {}
    for path in paths:
        with np.load(path) as saved:
            for size in {name.partition("/")[2] for name in saved}:
                members = map(tuple, saved[f"members/{size}"].tolist())
                fields = (saved[f"{field}/{size}"] for field in Fit._fields)
                fits.update(zip(members, map(Fit, *fields), strict=True))
    return fits
