"""The types of gene sets (Holec et al. 2015). The Snakefile reads this, so it avoids pandas."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from coregulon.gene_sets import function_based, operon_based, regulator_based
from coregulon.gene_sets.collection import GeneSets


@dataclass(frozen=True)
class SetType:
    name: str
    title: str  # as the report calls its sets
    family: str | None  # one type of each family is selected; one with no family stands alone
    needs: tuple[str, ...]  # kinds of annotation
    # From those tables, then the `gene_sets` settings. It may raise `NoSets` with its reason.
    build: Callable[..., GeneSets]


_UNITS, _NETWORK = ("operons", "transcription_units"), ("regulation",)
_ROWS = (
    SetType("OPR", "operons", "operon", ("operons",), operon_based.whole_operons),
    SetType("TU", "transcription units", "operon", _UNITS, operon_based.transcription_units),
    SetType("COPR", "continuous operon subsequences", "operon", _UNITS, operon_based.subsequences),
    SetType("TF", "transcription factors' targets", "regulon", _NETWORK, regulator_based.targets),
    SetType("REG", "regulons", "regulon", _NETWORK, regulator_based.regulons),
    SetType("SREG", "strict regulons", "regulon", _NETWORK, regulator_based.strict_regulons),
    SetType("GO_KEGG", "GO and KEGG sets", None, ("functions",), function_based.functional_sets),
)
SET_TYPES = {row.name: row for row in _ROWS}
TYPES = tuple(SET_TYPES)
FAMILIES = {
    family: tuple(row.name for row in _ROWS if row.family == family)
    for family in (row.family for row in _ROWS)
    if family
}
BASELINE = "GO_KEGG"


def possible_types(files: Mapping[str, Any]) -> list[str]:
    """The types for which a study names files, before anyone has looked inside them."""
    given = {**files, "operons": files["operons"] or files["genes"]}  # which can predict them
    return [row.name for row in _ROWS if all(given[kind] for kind in row.needs)]
