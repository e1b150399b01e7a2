"""Signs of a file's format, where being readable as that format says too little."""

import re

from coregulon.formats import operons
from coregulon.formats.affymetrix.names import CDF_NAME, CEL_NAME
from coregulon.formats.gene_table import read_gene_table
from coregulon.formats.matrix import values_in
from coregulon.formats.matrix_columns import layout_of
from coregulon.formats.matrix_evidence import RELATED
from coregulon.formats.matrix_header import SMALLEST_GENOME, header_above_a_genome
from coregulon.formats.memberships import group_table
from coregulon.formats.named_columns import Columns
from coregulon.formats.table import TableFile
from coregulon.formats.text import decode, read_start

_GEO_START = re.compile(r"^(\^SERIES|\^DATASET|!Series_title)", re.MULTILINE)
_MODEL_START = re.compile(rb'<sbml\b|\A\s*\{.*"(metabolites|reactions)"\s*:\s*\[', re.DOTALL)
_PROBES: Columns = {
    "probe": ("probe", "probeid", "probeset", "probesetid", "probesetname", "platformorf"),
    "gene": ("gene", "locus", "locustag", "symbol", "genesymbol"),
}


def geo(opened: TableFile) -> object:
    return _GEO_START.search(decode(read_start(opened.file.path), opened.file.path))


def cel(opened: TableFile) -> object:
    return CEL_NAME.fullmatch(opened.file.name) or re.search(r"_RAW\.tar$", opened.file.name)


def cdf(opened: TableFile) -> object:
    return CDF_NAME.fullmatch(opened.file.name)


def model(opened: TableFile) -> object:
    return _MODEL_START.search(read_start(opened.file.path))


def probes(opened: TableFile) -> object:
    return opened.select(_PROBES, ragged=True)


def describes_genes(opened: TableFile) -> object:
    genes = read_gene_table(opened)
    has_details = (genes["name"] != "").any() or genes["start"].notna().any()
    return genes if has_details and genes["gene"].is_unique else None


def many_samples(opened: TableFile) -> object:
    """A matrix, even with a column of operons or functions beside the values."""
    table = values_in(opened)
    values = table.values.dropna(axis="columns", how="all")
    samples = values.T if values.shape[1] > max(SMALLEST_GENOME, len(values)) else values
    first = samples.iloc[:, :20]
    if values.empty or values.notna().mean(axis=None) <= 0.8 or first.nunique().min() <= 10:
        return None
    # A few columns of numbers could be anything, unless they have a unit or agree as samples do.
    agree = first.shape[1] > 1 and first.rank().corr().min(axis=None) > RELATED
    are_positions = (first.diff() < 0).mean(axis=None) < 0.1
    is_sure = values.shape[1] >= 4 or table.unit or (agree and not are_positions)
    return values if is_sure else None


def several_sheets_of_values(opened: TableFile) -> object:
    """The study file has to say which one is meant."""
    sheets = [table for table in opened.find_all(header_above_a_genome) if table.grid.sheet]
    return sheets if len(sheets) > 1 else None


def matrix_with_a_fault(opened: TableFile) -> object:
    """A bad cell is for `coregulon check` to report."""
    tables = opened.find_all(header_above_a_genome)
    return layout_of(tables[0]) if tables else None


def placed_genes(opened: TableFile) -> object:
    """A table of genes, even with a column of regulators or of some measurement."""
    genes = read_gene_table(opened)
    is_full = (genes["name"] != "").any() and genes["start"].notna().any()
    return genes if is_full and genes["gene"].is_unique else None


def placed_features(opened: TableFile) -> object:
    """NCBI's feature table has a row for each gene and another for its product."""
    features = read_gene_table(opened)
    return features if features["start"].notna().any() and features["strand"].any() else None


def units(opened: TableFile) -> object:
    return group_table(opened, operons.UNIT)
