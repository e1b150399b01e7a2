"""One entry for every kind of source. A kind's libraries load only when a source needs them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import pandas as pd

from coregulon.download.missed import present
from coregulon.errors import InputError
from coregulon.expression.arrays.batch import Batch
from coregulon.expression.from_table import normalise_tables
from coregulon.expression.scale import Scaling
from coregulon.formats.geo.deposit import is_sequenced
from coregulon.identifiers import Resolver
from coregulon.notes import note

_VALUE_KEYS = "matrix", "geo", "cel"
Source = Mapping[str, Any]
Normalised = tuple[pd.DataFrame, Scaling, pd.DataFrame]


def read_source(source: Source, resolver: Resolver, threads: int = 1) -> Normalised | None:
    """`normalise_source` with the files that are at hand. None for an optional one that fails."""
    lists = {key: present(source[key]) for key in (*_VALUE_KEYS, "cdf", "probes") if key in source}
    if lost := [key for key in _VALUE_KEYS if lists.get(key) == []]:
        if source["optional"]:
            return None  # the download has said why
        raise InputError(f"{source['name']}: its `{lost[0]}` was missed. Run it again later.")
    try:
        given = {**source, **lists, "lacks_cdf": lists.get("cdf") != source.get("cdf")}
        return normalise_source(given, resolver, threads)
    except InputError as error:
        if not source["optional"]:
            raise
        note("missed", source["name"], f"It was left out, as it could not be read. {error}")
        return None


def normalise_source(source: Source, resolver: Resolver, threads: int = 1) -> Normalised:
    """The log2 matrix, the recipe for it, and what the source itself says of its samples."""
    if "matrix" in source and "probes" not in source:
        matrix, scaling = normalise_tables(source, resolver)
        return matrix, scaling, _undescribed(matrix, source)
    if "geo" in source:
        from coregulon.expression.arrays.from_geo import geo_batches
        from coregulon.expression.geo_series import read_series
        from coregulon.expression.sequencing.from_geo import normalise_sequenced

        deposits = read_series(source)
        if "cel" not in source and is_sequenced(deposits.values()):
            return normalise_sequenced(source, deposits, resolver)
        batches = list(geo_batches(source, deposits, resolver))
    else:
        batches = _batches(source, resolver)
    matrices, scalings = zip(*(batch.measure(threads) for batch in batches), strict=True)
    genes = [matrix.groupby(level=0, sort=False).mean() for matrix in matrices]
    # One platform of ratios is enough to deny the whole matrix an absolute level.
    scaling = min(scalings, key=lambda one: one.is_absolute)
    filled = {sample: genes for one in scalings for sample, genes in one.filled.items()}
    scaling = replace(scaling, depths={}, filled=filled)  # the mean of a gene's probes is no count
    described = pd.concat([batch.samples for batch in batches], ignore_index=True)
    return pd.concat(genes, axis="columns").rename_axis("gene"), scaling, described


def _batches(source: Source, resolver: Resolver) -> list[Batch]:
    if "matrix" in source:
        from coregulon.expression.arrays.from_matrix import matrix_batches

        return list(matrix_batches(source, resolver))
    from coregulon.expression.arrays.from_cel import cel_batches

    return list(cel_batches(source, resolver))


def _undescribed(matrix: pd.DataFrame, source: Source) -> pd.DataFrame:
    return pd.DataFrame({"sample": matrix.columns, "series": source["name"], "phenotype": ""})
