"""Tell from a file's content what part it can play in a study."""

import re
from collections.abc import Callable
from contextlib import suppress

from coregulon.errors import InputError
from coregulon.expression.samples import find_sheet
from coregulon.formats import functions, operons, regulondb
from coregulon.formats.affymetrix.cel_files import CEL_NAME
from coregulon.formats.gene_table import read_gene_table
from coregulon.formats.gff import read_gff
from coregulon.formats.input_file import InputFile
from coregulon.formats.matrix import MAX_BYTES, values_in
from coregulon.formats.matrix_columns import layout_of
from coregulon.formats.matrix_header import SMALLEST_GENOME, header_above_a_genome
from coregulon.formats.memberships import GENE
from coregulon.formats.named_columns import Columns
from coregulon.formats.network import read_network_table
from coregulon.formats.obo import is_obo
from coregulon.formats.table import TableFile
from coregulon.formats.text import read_start

Reader = Callable[[TableFile], object]

_GEO_START = re.compile(rb"^(\^SERIES|\^DATASET|!Series_title)", re.MULTILINE)
_CDF_NAME = re.compile(r".*(\.cdf(\.gz)?|cdf_[\d.]+\.tar\.gz)", re.IGNORECASE)
_PROBES: Columns = {
    "probe": ("probe", "probeid", "probeset", "probesetid", "probesetname", "platformorf"),
    "gene": ("gene", "locus", "locustag", "symbol", "genesymbol"),
}


def roles_of(file: InputFile) -> list[str]:
    """The keys of a study file under which it belongs. A table of genes may also give operons."""
    if is_obo(file):
        return ["functions"]
    if _GEO_START.search(read_start(file.path)):
        return ["geo"]
    if CEL_NAME.fullmatch(file.name) or file.name.endswith("_RAW.tar"):
        return ["cel"]
    if _CDF_NAME.fullmatch(file.name):
        return ["cdf"]
    opened = TableFile(file, MAX_BYTES)
    role = next((role for role, read in _LAYOUTS if _fits(read, opened)), None)
    if role is None:
        raise opened.unrecognised(
            "it is no matrix, sample sheet, genome annotation, operon table, network or set table",
            "A sample sheet needs the headers sample and phenotype; operons need operon and gene; "
            "a network needs regulator and gene; and sets need set and gene.",
        )
    if role == "operons" and _fits(_describes_genes, opened):
        return ["genes", role]
    if role == "matrix" and _has_sheet_of_samples(opened):
        return [role, "samples"]
    return [role]


def _fits(read: Reader, opened: TableFile) -> bool:
    with suppress(InputError):
        return read(opened) is not None
    return False


def _has_sheet_of_samples(opened: TableFile) -> bool:
    return len(opened.sheets) > 1 and _fits(find_sheet, opened)


def _describes_genes(opened: TableFile) -> object:
    genes = read_gene_table(opened)
    has_details = (genes["name"] != "").any() or genes["start"].notna().any()
    return genes if has_details and genes["gene"].is_unique else None


def _many_samples(opened: TableFile) -> object:
    """A matrix, even with a column of operons or functions beside the values."""
    values = values_in(opened).values
    samples = values.T if values.shape[1] > max(SMALLEST_GENOME, len(values)) else values
    is_measured = values.notna().mean(axis=None) > 0.8 and samples.iloc[:, :20].nunique().min() > 10
    return values if values.shape[1] >= 4 and is_measured else None


def _several_sheets_of_values(opened: TableFile) -> object:
    """The study file has to say which one is meant."""
    sheets = [table for table in opened.find_all(header_above_a_genome) if table.grid.sheet]
    return sheets if len(sheets) > 1 else None


def _matrix_with_a_fault(opened: TableFile) -> object:
    """A bad cell is for `coregulon check` to report."""
    tables = opened.find_all(header_above_a_genome)
    return layout_of(tables[0]) if tables else None


def _placed_genes(opened: TableFile) -> object:
    """A table of genes, even with a column of regulators or of some measurement."""
    genes = read_gene_table(opened)
    is_full = (genes["name"] != "").any() and genes["start"].notna().any()
    return genes if is_full and genes["gene"].is_unique else None


def _placed_features(opened: TableFile) -> object:
    """NCBI's feature table has a row for each gene and another for its product."""
    features = read_gene_table(opened)
    return features if features["start"].notna().any() and features["strand"].any() else None


def _units(opened: TableFile) -> object:
    return opened.select(operons.UNIT | GENE)


# From the most particular layout to the most general.
_LAYOUTS: tuple[tuple[str, Reader], ...] = (
    ("genes", read_gff),
    ("genes", regulondb.read_genes),
    ("operons", regulondb.read_operons),
    ("regulation", regulondb.read_network),
    ("transcription_units", regulondb.read_units),
    ("operons", operons.read_gene_pairs),
    ("functions", functions.read_eggnog),
    ("functions", functions.read_gaf),
    ("functions", functions.read_kegg_links),
    ("functions", functions.read_kegg_titles),
    ("functions", functions.read_term_lists),
    ("matrix", _many_samples),
    ("matrix", _several_sheets_of_values),
    ("probes", lambda opened: opened.select(_PROBES, ragged=True)),
    ("transcription_units", _units),
    ("operons", operons.read_operon_table),
    ("genes", _placed_genes),
    ("regulation", read_network_table),
    ("genes", _placed_features),
    ("samples", find_sheet),
    ("functions", functions.read_set_table),
    ("matrix", values_in),
    ("genes", _describes_genes),
    ("matrix", _matrix_with_a_fault),
    ("functions", functions.read_gmt),
)
