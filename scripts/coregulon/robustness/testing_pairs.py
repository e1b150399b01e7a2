"""Run the experiments that need only the testing pairs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
import pandas as pd

from coregulon.classification.folds import Dataset
from coregulon.classification.representations import Representation, representations
from coregulon.classification.series import Series
from coregulon.gene_sets.aggregate import Membership
from coregulon.gene_sets.collection import GeneSets
from coregulon.parallel import parallel_map
from coregulon.robustness.alternatives import alternative_scores, factor_scores
from coregulon.robustness.perturb import noisy_scores, relabelled_scores
from coregulon.robustness.scores import Score, score_table

EXPERIMENTS = ("alternatives", "noise", "labels")


@dataclass(frozen=True)
class Experiments:
    """`compared` lists each protocol's types; `factors` are the transcription factors' genes."""

    compared: Mapping[str, Sequence[str]]
    factors: Sequence[str]
    noise_levels: Sequence[float]
    noise_repeats: int
    label_shuffles: int
    max_refitted_samples: int
    kernel: str
    seed: int


def evaluate_testing_pairs(
    all_series: Iterable[Series],
    pairs: pd.DataFrame,
    collections: Mapping[str, GeneSets],
    plan: Experiments,
    threads: int,
) -> dict[str, pd.DataFrame]:
    """A table of scores for each of `EXPERIMENTS`. `pairs` is indexed by place in the pool."""

    @cache
    def prepare(genes: tuple[str, ...]) -> tuple[list[Representation], dict[str, Membership]]:
        sets = {name: Membership.among(own, genes) for name, own in collections.items()}
        return representations(collections, plan.seed, genes) if collections else [], sets

    tasks = {}
    for series in all_series:
        own = pairs[pairs["series"] == series.name]
        for place, dataset in zip(own.index, series.datasets(own), strict=True):
            tasks[place] = partial(_evaluate, series, dataset, *prepare(series.genes), plan)
    found = parallel_map(lambda task: task(), list(tasks.values()), threads, "Testing pairs")
    results = dict(zip(tasks, found, strict=True))
    return {
        name: score_table({place: scores[name] for place, scores in results.items()})
        for name in EXPERIMENTS
    }


def _evaluate(
    series: Series,
    dataset: Dataset,
    features: list[Representation],
    sets: Mapping[str, Membership],
    plan: Experiments,
) -> dict[str, list[Score]]:
    values = series.values[dataset.rows]
    first, second = np.split(np.arange(len(values)), [len(dataset.first)])
    pair, kernel, seed = Dataset(first, second, dataset.name), plan.kernel, plan.seed
    factors = Membership.among({"factors": plan.factors}, series.genes).genes
    small = len(values) <= plan.max_refitted_samples
    repeats = plan.noise_repeats if small else 1
    scores = {
        "alternatives": list(factor_scores(values[:, factors], pair, kernel, seed)),
        "noise": noisy_scores(values, pair, features, plan.noise_levels, repeats, seed),
        "labels": [],
    }
    if small:
        scores["alternatives"] += alternative_scores(
            values, pair, sets, plan.compared, kernel, seed
        )
        scores["labels"] += relabelled_scores(
            values, pair, features, plan.label_shuffles, kernel, seed
        )
    return scores
