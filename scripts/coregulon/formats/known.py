"""Every input format, for the readers and for `coregulon init`. The rows' order does not matter."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any

from coregulon.formats import functions, gmt, looks, operons, regulondb
from coregulon.formats.genbank import read_genbank
from coregulon.formats.gene_table import read_gene_table
from coregulon.formats.gff import read_bed, read_gff
from coregulon.formats.matrix import values_in
from coregulon.formats.network import read_network_table, read_regulons
from coregulon.formats.obo import read_obo
from coregulon.formats.sample_sheet import find_sheet, names_its_samples
from coregulon.formats.table import TableFile

# It returns None for a file in another format.
Reader = Callable[[TableFile], Any]
# The column that names the groups of genes in each kind of annotation.
GROUPS = {
    "transcription_units": "unit",
    "operons": "operon",
    "regulation": "regulator",
    "functions": "set",
}


class Evidence(IntEnum):
    """How much a fit says, strongest first. A plain table may fit several parts of a study."""

    NO_TABLE = auto()
    OWN_LAYOUT = auto()  # one that only this program or database writes
    MANY_VALUES = auto()
    PROBES = auto()
    UNITS = auto()
    OPERONS = auto()
    PLACED_GENES = auto()
    REGULATORS = auto()
    PLACED_FEATURES = auto()
    PHENOTYPES = auto()
    TERMS = auto()
    SETS = auto()
    SOME_VALUES = auto()
    NAMED_GENES = auto()
    FAULTY_VALUES = auto()
    RAGGED_LINES = auto()
    GENES_ALONE = auto()  # which leave open what the groups are


@dataclass(frozen=True)
class Format:
    role: str  # its key in a study file
    read: Reader | None = None  # None where the role has one reader, which tells its forms apart
    evidence: Evidence = Evidence.OWN_LAYOUT
    looks: Reader | None = None  # for `init`, in place of `read`


_ROWS = (
    Format("geo", evidence=Evidence.NO_TABLE, looks=looks.geo),
    Format("cel", evidence=Evidence.NO_TABLE, looks=looks.cel),
    Format("cdf", evidence=Evidence.NO_TABLE, looks=looks.cdf),
    Format("model", evidence=Evidence.NO_TABLE, looks=looks.model),
    Format("probes", evidence=Evidence.PROBES, looks=looks.probes),
    Format("matrix", evidence=Evidence.MANY_VALUES, looks=looks.many_samples),
    Format("matrix", evidence=Evidence.MANY_VALUES, looks=looks.several_sheets_of_values),
    Format("matrix", evidence=Evidence.SOME_VALUES, looks=values_in),
    Format("matrix", evidence=Evidence.FAULTY_VALUES, looks=looks.matrix_with_a_fault),
    Format("samples", find_sheet, Evidence.PHENOTYPES, names_its_samples),
    Format("genes", read_genbank, Evidence.NO_TABLE),
    Format("genes", read_gff),
    Format("genes", read_bed),
    Format("genes", regulondb.read_genes),
    Format("genes", evidence=Evidence.PLACED_GENES, looks=looks.placed_genes),
    Format("genes", evidence=Evidence.PLACED_FEATURES, looks=looks.placed_features),
    Format("genes", read_gene_table, Evidence.NAMED_GENES, looks.describes_genes),
    Format("operons", regulondb.read_operons),
    Format("operons", operons.read_gene_pairs),
    Format("operons", operons.read_operon_table, Evidence.OPERONS),
    Format("transcription_units", regulondb.read_units),
    Format("transcription_units", operons.read_unit_table, Evidence.UNITS, looks.units),
    Format("regulation", regulondb.read_network),
    Format("regulation", regulondb.read_sigma_network),
    Format("regulation", read_network_table, Evidence.REGULATORS),
    Format("functions", read_obo, Evidence.NO_TABLE),
    Format("functions", functions.read_eggnog),
    Format("functions", functions.read_gaf),
    Format("functions", functions.read_kegg_links),
    Format("functions", functions.read_kegg_titles),
    Format("functions", functions.read_term_lists, Evidence.TERMS),
    Format("functions", functions.read_set_table, Evidence.SETS),
    Format("functions", gmt.read_gmt, Evidence.RAGGED_LINES),
    Format("operons", operons.read_operon_groups, Evidence.GENES_ALONE),
    Format("transcription_units", operons.read_unit_groups, Evidence.GENES_ALONE),
    Format("regulation", read_regulons, Evidence.GENES_ALONE),
    Format("functions", functions.read_set_groups, Evidence.GENES_ALONE),
)
FORMATS = sorted(_ROWS, key=lambda one: one.evidence)


def readers_for(role: str) -> list[Reader]:
    return [one.read for one in FORMATS if one.role == role and one.read]
