"""Series matrix files: a line for each attribute, with a cell for each sample, then the values."""

from collections import defaultdict
from functools import cache
from pathlib import Path

import pandas as pd

from coregulon.errors import InputError
from coregulon.formats.geo.deposit import Deposit, Sample
from coregulon.formats.geo.tables import as_numbers, read_table, split_table
from coregulon.notes import note


def read_series_matrix(content: str, place: str) -> list[Deposit]:
    above, table = split_table(content, place)
    lines: dict[str, list[list[str]]] = defaultdict(list)
    for line in above.split("\n"):
        key, *cells = (cell.strip('" ') for cell in line.split("\t"))
        lines[key.lower()].append(cells)

    def cells_of(key: str, at: int) -> list[str]:
        found = (cells for name in lines if name.startswith(key) for cells in lines[name])
        return [cells[at] for cells in found if at < len(cells) and cells[at]]

    read = cache(lambda: read_table(table, place))
    listed = [name for cells in lines["!sample_geo_accession"] for name in cells if name]
    if above == content or not (names := listed or list(read())):
        raise InputError(f"{place}: it has no tab-separated table of samples. Download it again.")
    if table and not set(names) <= set(read()):
        raise InputError(f"{place}: its table lacks samples that it lists. Download it again.")
    if any(cell.startswith("SuperSeries") for cell in cells_of("!series_relation", 0)):
        text = (
            "It is a SuperSeries, and a series matrix does not say which subseries a sample is "
            "of, so samples of different experiments may pass for replicates. Give the accession "
            "or the family SOFT file instead."
        )
        note("warning", Path(place).name, text)
    samples = [
        Sample(
            name,
            "".join(cells_of("!sample_title", at)[:1]),
            [
                *cells_of("!sample_characteristics_ch1", at),
                *(f"channel 2 {one}" for one in cells_of("!sample_characteristics_ch2", at)),
            ],
            cells_of("!sample_supplementary_file", at),
            has_values=bool(table),
        )
        for at, name in enumerate(names)
    ]
    return [
        Deposit(
            place,
            "".join(cells_of("!sample_platform_id", 0)[:1]),
            samples,
            lambda: as_numbers(read()[names], place),
            lambda: pd.DataFrame(index=read().index),
            files=cells_of("!series_supplementary_file", 0),
        )
    ]
