"""Genes from a GenBank file, by way of Biopython."""

import io
import re
from collections.abc import Iterator
from typing import Any

import pandas as pd

from coregulon.formats.features import Feature, genes_of
from coregulon.formats.table import TableFile
from coregulon.formats.text import read_start, read_text

_START = re.compile(rb"\W*LOCUS +\S.* bp\b")


def read_genbank(opened: TableFile) -> pd.DataFrame | None:
    file = opened.file
    if file.frame is not None or not _START.match(read_start(file.path)):
        return None
    from Bio import SeqIO  # slow to import, and seldom needed

    text = read_text(file.path)
    if not text.rstrip().endswith("//"):
        raise file.error("this GenBank file is cut short. Download it again.")
    try:
        records = list(SeqIO.parse(io.StringIO(text), "genbank"))
    except (ValueError, AssertionError) as error:
        problem = " ".join(str(error).split())[:200]
        raise file.error(f"this GenBank file is damaged ({problem}). Give its GFF3.") from error
    return genes_of((one for record in records for one in _features(record)), file)


def _features(record: Any) -> Iterator[Feature]:
    for feature in record.features:
        tags = {key: ",".join(values) for key, values in feature.qualifiers.items()}
        tags["gene_synonym"] = tags.get("gene_synonym", "").replace("; ", ",")
        tags["gene_id"] = tags.get("gene", "")  # older records have no locus tags
        for part in feature.location.parts if feature.location else ():
            place = int(part.start) + 1, int(part.end), "-" if part.strand == -1 else "+"
            yield Feature(0, record.id, feature.type, *place, tags)
