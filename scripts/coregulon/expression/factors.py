"""The columns of a sample sheet that tell conditions apart."""

import re

import pandas as pd

from coregulon.formats.cells import simplify, words_of

_FACTOR = re.compile(
    r"strain|genotype|treatment|(growth)?(medium|media|phase)|carbon(source)?|ph|oxygen"
    r"|(time(point)?|temp(erature)?|dose)(in)?(min|minutes|h|hr|hours|days?|c|[mμun]m)?"
)
# These group samples by how they were made and kept.
_TECHNICAL = re.compile(
    r"rep(licate)?s?\d*\b|\b(batch|lane|run|flowcell|plate|date|operator|series|project|study|rin"
    r"|bio(project|sample)|experiment|sample( ?(name|id))?$|library|strand|fastq|file|read|bases"
    r"|spots|avg|size|platform|instrument|model|layout|center|index|barcode|datastore|note|comment"
    r"|release|create)"
)


def crossed_factors(sheet: pd.DataFrame) -> list[str]:
    """Those in which samples of one phenotype differ, as when several strains got a treatment."""
    header, *_ = sheet.attrs["headers"]["phenotype"]
    if simplify(header).startswith("phenotype"):
        return []
    keys = [column for column in ("series", "phenotype") if column in sheet]

    def is_crossed(column: str) -> bool:
        replicated = sheet[sheet.duplicated([*keys, column], keep=False) & (sheet[column] != "")]
        return (replicated.groupby(keys)[column].nunique() > 1).any()

    return [
        column for column in sheet if _FACTOR.fullmatch(simplify(column)) and is_crossed(column)
    ]


def likely_factors(sheet: pd.DataFrame) -> list[str]:
    """For a sheet with no column of phenotypes: those that split it into replicated groups."""
    known_first = sorted(sheet, key=lambda column: not _FACTOR.fullmatch(simplify(column)))
    factors: list[str] = []
    groups = 1
    for column in known_first:
        if not column or _TECHNICAL.search(words_of(column)):
            continue
        sizes = sheet.groupby([*factors, column]).size()
        if len(sizes) > groups and 2 * sizes[sizes > 1].sum() > len(sheet):
            factors.append(column)
            groups = len(sizes)
    return [column for column in sheet if column in factors]
