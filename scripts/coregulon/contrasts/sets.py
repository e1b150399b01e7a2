"""The changes of operons, regulons and functions."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

import numpy as np
import pandas as pd

from coregulon.contrasts.gene_tests import GeneTests
from coregulon.contrasts.set_tests import FEWEST_GENES, SetTests
from coregulon.contrasts.significance import q_values
from coregulon.contrasts.tables import FUNCTIONS, IS_KEPT, OPERONS, REGULONS
from coregulon.gene_sets.collection import distinct
from coregulon.gene_sets.names import is_bacterial, operon_names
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
        tests = SetTests(self.sets, genes)
        p = tests.between_samples() if self.type == OPERONS else tests.between_samples_and_genes()
        sizes = tests.counts.sizes
        change = self.sets.sums(np.where(genes.modelled, genes.change, 0)) / np.maximum(sizes, 1)
        order = np.argsort(np.where(np.isnan(p), -np.abs(change), p), axis=1, kind="stable")
        numbers = {"genes": sizes, "log2_change": change, "p_value": p, "q_value": q_values(p)}
        numbers[IS_KEPT] = tests.is_kept
        return {
            "gene_sets": np.full(p.shape, self.type, object),
            "set": self.names[order],
            "id": self.ids[order],
            **{name: np.take_along_axis(values, order, 1) for name, values in numbers.items()},
        }


def collections(study: Study, genes: pd.Index, operons: np.ndarray) -> Iterator[Collection]:
    for kind in (OPERONS, REGULONS, FUNCTIONS):
        sets = {
            name: members
            for name, members in study.gene_sets.get(kind, {}).items()
            if len(members) >= FEWEST_GENES and (kind != FUNCTIONS or is_bacterial(name))
        }
        if not sets:
            continue
        sets = distinct(sets) if kind == OPERONS else sets
        names = operon_names(sets, study.genes) if kind == OPERONS else list(sets)
        owners = np.repeat(np.arange(len(sets)), [len(members) for members in sets.values()])
        places = genes.get_indexer(np.fromiter(chain(*sets.values()), object))
        signed = SignedSets.of(owners, places, np.ones(len(places)), operons)
        yield Collection(kind, np.array(list(sets), object), np.array(names, object), signed)
