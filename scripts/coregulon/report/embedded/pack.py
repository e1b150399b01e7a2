"""Pack the look-ups' data into the page. templates/js/data.js unpacks it."""

import base64
import gzip
import json

import pandas as pd

from coregulon.contrasts.tables import FDR
from coregulon.report.embedded.annotation import gene_columns, regulator_list, set_types
from coregulon.report.embedded.contrasts import contrast_data
from coregulon.report.embedded.values import source_list
from coregulon.report.results import Results
from coregulon.spreadsheets import BARE_FORMULA
from coregulon.study.data import Study


def embedded_data(results: Results, study: Study) -> str:
    """A JSON header, a newline, and the blocks that the header points into: gzipped, in base64."""
    measured = (gene for matrix in study.matrices.values() for gene in matrix.index)
    members = (gene for sets in study.gene_sets.values() for one in sets.values() for gene in one)
    targets = study.annotation["regulation"]["gene"]
    genes = pd.Index(dict.fromkeys([*measured, *study.genes["gene"], *members, *targets]))
    regulators, blocks = regulator_list(results, study, genes), bytearray()
    names = pd.Index([one["name"] for one in regulators])
    header = {
        "name": results.provenance["name"],
        "fdr": FDR,
        "formula": BARE_FORMULA.pattern,
        "genes": gene_columns(results, study, genes),
        "types": set_types(results, study, genes),
        "regulators": regulators,
        "sources": source_list(results, study, genes, names, blocks),
        **contrast_data(results, study, genes, names),
    }
    content = json.dumps(header, separators=(",", ":"), allow_nan=False).encode() + b"\n" + blocks
    return base64.b64encode(gzip.compress(content, compresslevel=4, mtime=0)).decode()
