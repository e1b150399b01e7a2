"""Count right predictions for each pair, gene-set type and kind of features."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np
import pandas as pd

from coregulon.classification.counts import COUNT_COLUMNS, NO_SETS, trials_column
from coregulon.classification.cross_validation import count_correct
from coregulon.classification.folds import PROTOCOLS, Folds
from coregulon.classification.series import Series
from coregulon.gene_sets.aggregate import Membership, set_means
from coregulon.gene_sets.collection import GeneSets
from coregulon.gene_sets.shuffle import shuffle_genes
from coregulon.parallel import parallel_map


class Representation(NamedTuple):
    """How to get features from samples × genes, and the (type, features) labels that they have."""

    labels: list[tuple[str, str]]
    transform: Callable[[np.ndarray], np.ndarray]


def evaluate_pairs(
    all_series: Iterable[Series],
    pairs: pd.DataFrame,
    collections: Mapping[str, GeneSets],
    kernel: str,
    seed: int,
    threads: int,
    protocols: Sequence[str] = PROTOCOLS,
) -> pd.DataFrame:
    """The table of counts for `pairs`: some rows of the pool, indexed by their place in it."""
    represent = cache(partial(representations, collections, seed))
    pairs_of = dict(iter(pairs.groupby("series")))
    tasks = []
    for series in all_series:
        if (own := pairs_of.get(series.name)) is not None:
            datasets = series.datasets(own)
            plans = [Folds.plan(datasets, protocol, seed) for protocol in protocols]
            tasks += [(series, own.index, plans, one) for one in represent(series.genes)]

    results = parallel_map(
        lambda task: _evaluate(*task, kernel), tasks, threads, "Cross-validating"
    )
    parts = [part for result in results for part in result]
    if not parts:
        return pd.DataFrame(columns=COUNT_COLUMNS)
    columns = (column for column in COUNT_COLUMNS if column in parts[0])
    return pd.DataFrame({one: np.concatenate([part[one] for part in parts]) for one in columns})


def representations(
    collections: Mapping[str, GeneSets], seed: int, genes: Sequence[str]
) -> list[Representation]:
    """Each type's set means, random-set means and genes; with no types, all measured genes."""
    if not collections:
        return [Representation([(NO_SETS, "genes")], np.asarray)] if genes else []
    found = []
    # A family's types mostly cover the same genes, which need classifying only once.
    gene_levels: dict[bytes, Representation] = {}
    for set_type, collection in collections.items():
        sets = Membership.among(collection, genes)
        if not sets.names:
            continue
        for features, chosen in ("sets", sets), ("random", shuffle_genes(sets, seed, set_type)):
            found.append(Representation([(set_type, features)], partial(set_means, sets=chosen)))
        gene_level = Representation([], partial(np.take, indices=sets.genes, axis=1))
        gene_levels.setdefault(sets.genes.tobytes(), gene_level).labels.append((set_type, "genes"))
    return [*found, *gene_levels.values()]


def _evaluate(
    series: Series, places: pd.Index, plans: list[Folds], features: Representation, kernel: str
) -> list[dict[str, np.ndarray]]:
    values = features.transform(series.values)
    columns = {"pair": places.to_numpy()}
    for folds in plans:
        columns[folds.protocol] = count_correct(values, folds, kernel)
        columns[trials_column(folds.protocol)] = folds.trials
    repeated = partial(np.full, len(places), dtype=object)
    return [
        {"gene_sets": repeated(set_type), "features": repeated(kind), **columns}
        for set_type, kind in features.labels
    ]
