"""A table that says which gene each probe measures: GEO's, Affymetrix's, M3D's or the user's."""

import pandas as pd

from coregulon.formats.geo.tables import read_table, split_table
from coregulon.formats.input_file import InputFile
from coregulon.formats.named_columns import Columns
from coregulon.formats.table import TableFile
from coregulon.formats.text import decode, read_bytes

_PROBE: Columns = {
    "probe": (
        "probe", "probeset", "probesetid", "probesetname", "probeid", "probename", "idref", "id",
    )
}  # fmt: skip


def read_probe_table(file: InputFile) -> pd.DataFrame:
    """The cells as text, indexed by probe. Only `gene`, if the study names that column."""
    content = read_bytes(file.path) if file.frame is None and not file.columns else b""
    if b"_table_begin" in content.lower():
        return read_table(split_table(decode(content, file.path), file.path)[1], file.path)
    table = TableFile(file).require(_PROBE).set_index("probe")
    if table.shape[1] == 1:
        return table.set_axis(["gene"], axis="columns")
    return table[["gene"]] if "gene" in file.columns else table
