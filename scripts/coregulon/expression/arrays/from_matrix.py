"""A source whose matrix has probes for rows."""

from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from coregulon.expression.arrays.batch import Batch, by_gene
from coregulon.expression.arrays.deposited import arrays_to_log2
from coregulon.expression.arrays.probes import best_table, given_tables, map_probes
from coregulon.expression.from_table import matrix_files, read_measurements
from coregulon.formats.input_file import input_files
from coregulon.identifiers import Resolver


def matrix_batches(source: Mapping[str, Any], resolver: Resolver) -> Iterator[Batch]:
    files = matrix_files(input_files(source["matrix"]))
    layout = source["genes_in"], source["ignore_columns"]
    values = read_measurements(files, Resolver(pd.DataFrame()), *layout).values
    table = best_table(given_tables(source), values.index)
    genes = map_probes(values.index, table, resolver, files[0].name)
    yield Batch(
        pd.DataFrame({"sample": values.columns, "series": source["name"], "phenotype": ""}),
        lambda _: arrays_to_log2(by_gene(values, genes), files[0].name, source["scale"]),
    )
