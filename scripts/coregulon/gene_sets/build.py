"""Build every type of gene set that a study's annotation allows (Holec et al. 2015)."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from coregulon.gene_sets.collection import GeneSets, NoSets
from coregulon.gene_sets.types import SET_TYPES
from coregulon.notes import note

_LACKS = {
    "operons": "`operons`, and no gene positions to predict them from. Give a GFF3 file as `genes`",
    "transcription_units": "`transcription_units`. Add a table with the columns unit and gene",
    "regulation": "`regulation`. Add a table with the columns regulator, gene and effect",
    "functions": "`functions`. Add GO or KEGG terms, such as eggNOG-mapper's output",
}


def build_collections(
    annotation: Mapping[str, pd.DataFrame], settings: Mapping[str, Any]
) -> dict[str, GeneSets]:
    """The sets of each type that can be built. The others get a note with the reason."""
    built: dict[str, GeneSets] = {}
    for name, set_type in SET_TYPES.items():
        try:
            built[name] = set_type.build(*(_given(annotation, k) for k in set_type.needs), settings)
        except NoSets as reason:
            note("skipped", f"Sets of the type {name} ({set_type.title})", str(reason))
    return built


def summarise(collections: dict[str, GeneSets]) -> pd.DataFrame:
    """The paper's Table 1."""
    rows = []
    for kind, sets in collections.items():
        sizes = [len(genes) for genes in sets.values()]
        genes = len(set().union(*sets.values()))
        rows.append((kind, len(sets), genes, np.median(sizes), np.mean(sizes), max(sizes)))
    return pd.DataFrame(rows, columns=["gene_sets", "sets", "genes", "median", "mean", "max"])


def _given(annotation: Mapping[str, pd.DataFrame], kind: str) -> pd.DataFrame:
    if annotation[kind].empty:
        raise NoSets(f"The study gives no {_LACKS[kind]}.")
    return annotation[kind]
