"""Match arrays to their chip's definition, and summarise them."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import pandas as pd

from coregulon.errors import InputError, examples
from coregulon.expression.arrays.batch import by_gene
from coregulon.expression.rma.summarise import rma
from coregulon.expression.scale import Scaling
from coregulon.formats.affymetrix.cdf import read_cdf
from coregulon.formats.affymetrix.cel import CelFile
from coregulon.formats.affymetrix.chip import ChipLayout, package_name
from coregulon.notes import note

# RMA keeps four bytes for each.
MAX_PROBE_VALUES = 700_000_000


class Undefined(InputError):
    """No definition at hand fits an array's chip."""


class Definitions:
    """A source's CDF files. Each is read only once it is needed."""

    def __init__(self, paths: Sequence[str], by_name: bool = True) -> None:
        self._paths = paths
        self._by_name = by_name
        self._read = cache(read_cdf)

    def layout_for(self, array: CelFile) -> ChipLayout:
        chip, wanted = array.chip, package_name(array.chip.name)
        likeliest = sorted(self._paths, key=lambda path: _file_package(path) != wanted)
        for path in likeliest:
            if (layout := self._read(path)).chip.fits(chip, self._by_name):
                return layout
        known = examples(f"{self._read(path).chip} in {Path(path).name}" for path in likeliest)
        raise Undefined(
            f"{array.place}: the chip is {chip}, but `cdf` defines {known}. Add this chip's CDF, "
            "or list the sample under `ignore_columns`. For a custom CDF of the same chip, set "
            "`check_chip_name: false`."
        )

    def common_layout(self, arrays: Sequence[CelFile]) -> ChipLayout:
        layout, *_ = map(self.layout_for, arrays)
        for array in arrays:
            if not array.chip.fits(arrays[0].chip, self._by_name):
                raise InputError(
                    f"{array.place}: the chip is {array.chip}, but {arrays[0].name} in the same "
                    f"series is {arrays[0].chip}. List one kind under `ignore_columns`."
                )
        return layout


def summarise_arrays(
    arrays: Mapping[str, CelFile], layout: ChipLayout, genes: pd.Series, series: str, threads: int
) -> tuple[pd.DataFrame, Scaling]:
    files = list(arrays.values())
    if len(files) * len(layout.cells) > MAX_PROBE_VALUES:
        raise InputError(
            f"{series}: its arrays' probes are past the limit of {MAX_PROBE_VALUES:,}. Split it."
        )
    places = [file.place for file in files]
    values = rma(lambda at: files[at].intensities()[layout.cells], places, layout.starts, threads)
    size = f"{len(files):,} arrays of {files[0].chip}, with {len(layout.names):,} probe sets"
    note("input", series, f"RMA of the CEL files: {size}.", scale="log2", method="rma")
    return by_gene(pd.DataFrame(values, layout.names, list(arrays)), genes), Scaling("log2")


def _file_package(path: str) -> str:
    """`ecoli2cdf` for both `E_coli_2.CDF.gz` and `ecoli2cdf_2.18.0.tar.gz`."""
    return package_name(Path(path).name.lower().partition("cdf")[0])
