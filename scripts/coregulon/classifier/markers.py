"""The genes, operons and regulators that set each class apart."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from coregulon.classifier.model import Model
from coregulon.classifier.training import Training
from coregulon.gene_sets.aggregate import Membership, set_means
from coregulon.gene_sets.collection import GeneSets, group_genes
from coregulon.study.data import Study

LISTED = {"gene": 10, "operon": 5, "regulator": 5}
COLUMNS = ["phenotype", "kind", "rank", "marker", "name", "genes", "share", "log2_change"]


def marker_table(study: Study, training: Training, model: Model) -> pd.DataFrame:
    """A gene's `share` is its part of the class's squared whitened centroid, and a set's is the
    sum of its genes'. Sets are ranked by how surely their genes weigh more than the average gene.
    """
    shares = np.add.reduceat(model.centroids, model.first_centroids) ** 2
    shares /= np.maximum(shares.sum(axis=1, keepdims=True), np.finfo(float).tiny)
    weights = np.sqrt(shares)  # by which one gene cannot carry a large set
    means = pd.DataFrame(training.values).groupby(training.classes).mean().to_numpy()
    changes = (means - means.mean(axis=0)) * len(means) / (len(means) - 1)  # against the others
    names = study.genes.dropna(subset="name").set_index("gene")["name"]
    tables = []
    for kind, collection in _candidates(study, training).items():
        if not (sets := Membership.among(collection, training.genes)).names:
            continue
        merit = (set_means(weights, sets) - weights.mean(axis=1, keepdims=True)) * np.sqrt(
            sets.sizes
        )
        best = np.argsort(-merit, axis=1, kind="stable")[:, : LISTED[kind]]
        rows, ranks = np.indices(best.shape).reshape(2, -1)
        cells = rows, best.ravel()
        markers = pd.Series(np.array(sets.names, object)[best.ravel()])
        table = pd.DataFrame({
            "phenotype": np.array(training.labels, object)[rows],
            "kind": kind,
            "rank": ranks + 1,
            "marker": markers,
            "name": markers.map(names).fillna(markers) if kind == "gene" else markers,
            "genes": sets.sizes[best.ravel()],
            "share": (set_means(shares, sets) * sets.sizes)[cells].round(5),
            "log2_change": set_means(changes, sets)[cells].round(3),
        })  # fmt: skip
        tables.append(table[merit[cells] > 0])
    return pd.concat(tables).sort_values("phenotype", kind="stable", ignore_index=True)[COLUMNS]


def _candidates(study: Study, training: Training) -> Mapping[str, GeneSets]:
    groups = {
        "operon": study.gene_sets.get("OPR", {}),
        "regulator": group_genes(study.annotation["regulation"], "regulator"),
    }
    several = {kind: {n: g for n, g in sets.items() if len(g) > 1} for kind, sets in groups.items()}
    return {"gene": {gene: [gene] for gene in training.genes}, **several}
