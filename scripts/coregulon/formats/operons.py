"""Operons and transcription units: plain tables, DOOR, ProOpDB, Operon-mapper, MicrobesOnline."""

import numpy as np
import pandas as pd

from coregulon.formats.cells import is_blank, refuse_merged_cells
from coregulon.formats.groups import read_groups
from coregulon.formats.input_file import InputFile
from coregulon.formats.memberships import group_table, one_gene_a_row
from coregulon.formats.named_columns import Columns
from coregulon.formats.table import TableFile

OPERON: Columns = {"operon": ("operon", "operonid", "operonname", "operons", "operonnumber")}
UNIT: Columns = {
    "unit": (
        "unit", "transcriptionunit", "transcriptionunits", "tu", "tuid", "unitid", "tuname", "units"
    )
}  # fmt: skip
# RegulonDB's levels of evidence. Turning them into numbers is our own choice.
EVIDENCE_LEVELS = {"confirmed": 1.0, "c": 1.0, "strong": 0.9, "s": 0.9, "weak": 0.7, "w": 0.7}

_CONFIDENCE: Columns = {"confidence": ("confidence", "confidencelevel", "probability")}
_PAIR: Columns = {"first": ("sysname1",), "second": ("sysname2",), "together": ("bop", "pred")}
_TRUTH = {"true": True, "1": True, "false": False, "0": False}


def read_operon_table(opened: TableFile) -> pd.DataFrame | None:
    if (table := group_table(opened, OPERON, _CONFIDENCE)) is None:
        return None
    # Operon-mapper puts each operon's number on a row of its own, above its genes.
    if not ((table["operon"] != "") & (table["gene"] != "")).any():
        table["operon"] = table["operon"].replace("", None).ffill().fillna("")
    refuse_merged_cells(table["operon"], opened.file)
    table = one_gene_a_row(_one_operon_a_row(table[~is_blank(table["operon"])]))
    cells = table.get("confidence", pd.Series("", table.index, dtype=str))
    return table.assign(confidence=confidences(cells, opened.file))


def _one_operon_a_row(table: pd.DataFrame) -> pd.DataFrame:
    """A cell may list overlapping operons. It does if lists cite what other cells name alone.

    An operon then comes before those that lie within it.
    """
    parts = table["operon"].str.split(r"\s*[,;]\s*")
    lists, whole = parts[parts.str.len() > 1], set(table["operon"])
    if 2 * sum(not whole.isdisjoint(names) for names in lists) <= len(lists):
        return table
    table = table.assign(operon=parts).explode("operon")
    table = table[table["operon"] != ""]
    lines = table.index.to_series().groupby(table["operon"].to_numpy())
    return table.iloc[np.lexsort((-lines.transform("size"), lines.transform("min")))]


def read_operon_groups(opened: TableFile) -> pd.DataFrame | None:
    table = read_groups(opened, "operon")
    return None if table is None else table.assign(confidence=np.nan)


def read_unit_groups(opened: TableFile) -> pd.DataFrame | None:
    return read_groups(opened, "unit")


def read_unit_table(opened: TableFile) -> pd.DataFrame | None:
    unit: Columns = {"unit": (*UNIT["unit"], *OPERON["operon"])}
    if (table := group_table(opened, unit)) is None:
        return None
    refuse_merged_cells(table["unit"], opened.file)
    table = table[~is_blank(table["unit"])]
    if table["gene"].str.contains(" // ").any():  # BioCyc has a row for each unit
        table = table.assign(unit=told_apart(table["unit"]))
    return one_gene_a_row(table)


def told_apart(names: pd.Series) -> pd.Series:
    """Number the repeats of a name, where each row is an operon or unit of its own."""
    repeat = names.groupby(names).cumcount()
    return names + (" (" + (repeat + 1).astype(str) + ")").where(repeat > 0, "")


def read_gene_pairs(opened: TableFile) -> pd.DataFrame | None:
    """MicrobesOnline's neighbours, chained. An operon is as sure as its pairs are on average."""
    pairs = opened.select(_PAIR, {"chance": ("pop",), "name1": ("name1",), "name2": ("name2",)})
    if pairs is None:
        return None
    pairs = pairs.reindex(columns=[*_PAIR, "chance", "name1", "name2"], fill_value="")
    # RNA genes may have no name of either kind.
    pairs = pairs[
        (pairs["first"] + pairs["name1"] != "") & (pairs["second"] + pairs["name2"] != "")
    ]
    together = pairs["together"].str.lower().map(_TRUTH)
    for line in together.index[together.isna()]:
        raise opened.file.error(f"write TRUE or FALSE, not {pairs['together'][line]!r}.", line)
    chances = confidences(pairs["chance"], opened.file)
    chains: list[list[tuple[int, tuple[str, str], float]]] = []
    for line, first, second, _, _, name1, name2 in pairs.itertuples():
        left, right = (first or name1, name1), (second or name2, name2)
        if not chains or chains[-1][-1][1] != left:
            chains.append([(line, left, np.nan)])
        if together[line]:
            chains[-1].append((line, right, chances[line]))
        else:
            chains.append([(line, right, np.nan)])
    rows = [(line, chain[0][1][0], *gene) for chain in chains for line, *gene in chain]
    table = pd.DataFrame(rows, columns=["line", "operon", "names", "confidence"])
    table["confidence"] = table.groupby("operon")["confidence"].transform("mean")
    return table.set_index("line")


def confidences(cells: pd.Series, file: InputFile) -> pd.Series:
    """Numbers in 0..1 from shares, percentages or levels of evidence. A blank stays missing."""
    text = cells.str.lower().str.replace(",", ".")
    number = pd.to_numeric(text.str.rstrip("% "), errors="coerce").astype(float)
    values = number.mask(text.str.endswith("%"), number / 100).fillna(text.map(EVIDENCE_LEVELS))
    for line, cell in cells[~values.between(0, 1) & ~is_blank(cells)].items():
        message = f"the confidence {cell!r} is not between 0 and 1. Write 0.9 or 90%."
        raise file.error(message, line)
    return values
