"""The sets' genes and regulators, and their scores in each sample."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from coregulon.gene_sets.aggregate import Membership, measured_means
from coregulon.gene_sets.collection import GeneSets
from coregulon.gene_sets.regulator_based import factor_links
from coregulon.store import write_matrix

SEPARATOR = ", "


def describe_sets(
    collections: Mapping[str, GeneSets], genes: pd.DataFrame, regulation: pd.DataFrame
) -> pd.DataFrame:
    """A row per set: its genes by name, and the regulators of at least half of them, most first."""
    names = genes.dropna(subset="name").set_index("gene")["name"].to_dict()
    regulators: dict[str, set[str]] = {}
    for regulator, gene in factor_links(regulation)[["regulator", "gene"]].to_numpy():
        regulators.setdefault(gene, set()).add(regulator)
    rows = []
    for set_type, sets in collections.items():
        for name, members in sets.items():
            targets = Counter(one for gene in members for one in regulators.get(gene, ()))
            shared = sorted(
                (-hits, one) for one, hits in targets.items() if 2 * hits >= len(members)
            )
            listed = [names.get(gene, gene) for gene in members], [one for _, one in shared]
            rows.append((set_type, name, len(members), *map(SEPARATOR.join, listed)))
    return pd.DataFrame(rows, columns=["gene_sets", "set", "size", "genes", "regulators"])


def write_set_scores(
    matrices: Mapping[str, pd.DataFrame], collections: Mapping[str, GeneSets], folder: Path
) -> None:
    """Write <source>/<type>.tsv.gz: the mean of each set's genes that each sample measures."""
    folder.mkdir(parents=True, exist_ok=True)
    for source, matrix in matrices.items():
        values = np.ascontiguousarray(matrix.to_numpy(float).T)
        measured, values = np.isfinite(values).astype(float), np.nan_to_num(values, copy=False)
        for set_type, collection in collections.items():
            sets = Membership.among(collection, matrix.index.tolist())
            means = measured_means(values, measured, sets)
            scores = pd.DataFrame(means.T.round(4), sets.names, matrix.columns)
            write_matrix(scores, folder / source / f"{set_type}.tsv.gz", corner="set")
