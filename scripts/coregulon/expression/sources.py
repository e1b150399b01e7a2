"""One entry for every kind of source. A kind's libraries load only when a source needs them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import pandas as pd

from coregulon.expression.arrays.batch import Batch
from coregulon.expression.from_table import normalise_tables
from coregulon.expression.scale import Scaling
from coregulon.identifiers import Resolver

Source = Mapping[str, Any]


def normalise_source(
    source: Source, resolver: Resolver, threads: int = 1
) -> tuple[pd.DataFrame, Scaling, pd.DataFrame]:
    """The log2 matrix, the recipe for it, and what the source itself says of its samples."""
    if "matrix" in source and "probes" not in source:
        matrix, scaling = normalise_tables(source, resolver)
        return matrix, scaling, _undescribed(matrix, source)
    batches = _batches(source, resolver)
    matrices, scalings = zip(*(batch.measure(threads) for batch in batches), strict=True)
    genes = [matrix.groupby(level=0, sort=False).mean() for matrix in matrices]
    # One platform of ratios is enough to deny the whole matrix an absolute level.
    scaling = min(scalings, key=lambda one: one.is_absolute)
    scaling = replace(scaling, depths={})  # the mean of a gene's probes is no count
    described = pd.concat([batch.samples for batch in batches], ignore_index=True)
    return pd.concat(genes, axis="columns").rename_axis("gene"), scaling, described


def _batches(source: Source, resolver: Resolver) -> list[Batch]:
    if "geo" in source:
        from coregulon.expression.arrays.from_geo import geo_batches

        return list(geo_batches(source, resolver))
    if "matrix" in source:
        from coregulon.expression.arrays.from_matrix import matrix_batches

        return list(matrix_batches(source, resolver))
    from coregulon.expression.arrays.from_cel import cel_batches

    return list(cel_batches(source, resolver))


def _undescribed(matrix: pd.DataFrame, source: Source) -> pd.DataFrame:
    return pd.DataFrame({"sample": matrix.columns, "series": source["name"], "phenotype": ""})
