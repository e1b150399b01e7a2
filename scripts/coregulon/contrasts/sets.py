"""The changes of operons, regulons and functions."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

import numpy as np
import pandas as pd

from coregulon.contrasts import set_tests
from coregulon.contrasts.genes import GeneTests
from coregulon.contrasts.set_names import is_bacterial, operon_names
from coregulon.contrasts.significance import q_values
from coregulon.contrasts.tables import FUNCTIONS, OPERONS, REGULONS
from coregulon.gene_sets.collection import distinct
from coregulon.regulators.signed_sets import SignedSets
from coregulon.study.data import Study

COLUMNS = "gene_sets", "set", "genes", "log2_change", "p_value", "q_value", "id"


@dataclass(frozen=True, eq=False)
class Collection:
    type: str
    ids: np.ndarray  # the sets' names in the study's annotation
    names: np.ndarray
    sets: SignedSets

    def compare(self, genes: GeneTests) -> dict[str, np.ndarray]:
        """`COLUMNS`, as contrasts × sets, the surest change first."""
        sets = self.sets.among(genes.modelled, set_tests.FEWEST_GENES)
        if self.type == OPERONS:
            p = set_tests.between_samples(sets, genes)
        else:
            p = set_tests.between_samples_and_genes(sets, genes)
        change = set_tests.sums(sets, genes.change) / sets.sizes
        order = np.argsort(np.where(np.isnan(p), -np.abs(change), p), axis=1, kind="stable")
        p, change = (np.take_along_axis(values, order, 1) for values in (p, change))
        kind, rows = np.full(p.shape, self.type, object), sets.rows[order]
        values = kind, self.names[rows], sets.sizes[order], change, p, q_values(p), self.ids[rows]
        return dict(zip(COLUMNS, values, strict=True))


def collections(study: Study, genes: pd.Index, operons: np.ndarray) -> Iterator[Collection]:
    for kind in (OPERONS, REGULONS, FUNCTIONS):
        sets = {
            name: members
            for name, members in study.gene_sets.get(kind, {}).items()
            if len(members) >= set_tests.FEWEST_GENES and (kind != FUNCTIONS or is_bacterial(name))
        }
        if not sets:
            continue
        sets = distinct(sets) if kind == OPERONS else sets
        names = operon_names(sets, study.genes) if kind == OPERONS else list(sets)
        owners = np.repeat(np.arange(len(sets)), [len(members) for members in sets.values()])
        places = genes.get_indexer(np.fromiter(chain(*sets.values()), object))
        signed = SignedSets.of(owners, places, np.ones(len(places)), operons)
        yield Collection(kind, np.array(list(sets), object), np.array(names, object), signed)
