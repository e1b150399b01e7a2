"""A source that is a GEO series: RMA where it has CEL files, and else its deposited values."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from coregulon.errors import InputError, examples
from coregulon.expression.arrays.batch import Batch, by_gene
from coregulon.expression.arrays.chips import Definitions, Undefined, summarise_arrays
from coregulon.expression.arrays.deposited import arrays_to_log2, normalise_quantiles
from coregulon.expression.arrays.probes import Unusable, best_table, given_tables, map_probes
from coregulon.expression.geo_series import describe_samples
from coregulon.expression.normalise import normalise
from coregulon.expression.scale import Scaling
from coregulon.formats.affymetrix.cel import CelFile
from coregulon.formats.affymetrix.cel_files import find_cel_files
from coregulon.formats.affymetrix.chip import ChipLayout, package_name
from coregulon.formats.geo.deposit import Deposit, Sample
from coregulon.identifiers import Resolver
from coregulon.notes import note


def geo_batches(
    source: Mapping[str, Any], deposits: Mapping[str, Deposit], resolver: Resolver
) -> Iterator[Batch]:
    """A batch for each series of `read_series`. One of no use is passed over, unless all are."""
    reader, failures = _Reader(source, resolver), {}
    for series, deposit in deposits.items():
        try:
            yield reader.batch(deposit, series)
        except Unusable as failure:
            failures[series] = str(failure)
    if len(failures) == len(deposits):
        raise InputError("\n".join(failures.values()))
    for series, text in failures.items():
        note("skipped", series, f"Left out: {text.removeprefix(f'{series}: ')}")


class _Reader:
    def __init__(self, source: Mapping[str, Any], resolver: Resolver) -> None:
        self._source, self._resolver = source, resolver
        self._tables = given_tables(source)
        # `raw` is the folder of what `download_series` found.
        raw = Path(source["raw"]) if source.get("raw") else None
        cel = [file["path"] for file in source.get("cel", [])]
        cdf = [file["path"] for file in source.get("cdf", [])]
        self._packages = [] if cdf or not raw else sorted(map(str, raw.glob("*.tar.gz")))
        self._definitions = Definitions(cdf or self._packages, source["check_chip_name"])
        archives = [*cel, *(raw.glob("*.tar") if raw else [])] if source["values"] == "auto" else []
        self._arrays = list(find_cel_files(archives))

    def batch(self, deposit: Deposit, series: str) -> Batch:
        samples = [
            one for one in deposit.samples if one.accession not in self._source["ignore_columns"]
        ]
        valued = [sample.accession for sample in samples if sample.has_values]
        arrays, table = _arrays_of(samples, self._arrays), deposit.probes()
        layout, reason = self._layout(arrays, len(valued), table)
        if layout:
            kept, probes = list(arrays), pd.Index(layout.names)
        else:
            values = deposit.values()[valued] if valued else pd.DataFrame()
            values = values.dropna(how="all").dropna(how="all", axis="columns")
            kept, probes = list(values), values.index
        if not kept:
            raise Unusable(
                f"{series}: no sample has a table of values, and {reason}. If a supplementary file "
                "holds the values, give it as a source's `matrix`. This series lists "
                f"{examples(deposit.files) or 'none'}."
            )
        if lost := [sample.accession for sample in samples if sample.accession not in kept]:
            lack = "CEL file" if layout else "values"
            note("skipped", series, f"Samples with no {lack}: {examples(lost)}.")
        given = best_table(self._tables, probes, deposit.platform)
        if self._tables and given is None:
            note("skipped", series, "No table under `probes` lists any of its probes.")
        genes = map_probes(probes, table if given is None else given, self._resolver, series)
        sheet = describe_samples(deposit, series).set_index("sample").loc[kept].reset_index()
        if layout:
            return Batch(sheet, partial(summarise_arrays, arrays, layout, genes, series))
        is_array = not deposit.is_sequencing
        values = by_gene(values, genes)
        return Batch(sheet, lambda _: self._deposited(values, is_array, series, reason))

    def _layout(
        self, arrays: Mapping[str, CelFile], valued: int, table: pd.DataFrame
    ) -> tuple[ChipLayout | None, str]:
        """The layout for RMA; or else why there is none."""
        if self._source["values"] == "deposited":
            return None, "the study sets `values: deposited`"
        if not arrays:
            return None, "no CEL files with a chip definition are at hand"
        if len(arrays) < valued:
            return None, f"only {len(arrays)} of its {valued} samples have CEL files"
        chip = next(iter(arrays.values())).chip
        found = [Path(path).name.partition("_")[0] for path in self._packages]
        if self._packages and package_name(chip.name) not in found:
            return None, f"no definition of its chip, {chip}, is at hand"
        try:
            layout = self._definitions.common_layout(list(arrays.values()))
        except Undefined:
            if not self._source.get("lacks_cdf"):
                raise
            return None, f"the definition of its chip, {chip}, could not be downloaded"
        if (
            self._packages
            and not self._tables
            and len(table)
            and not table.index.isin(layout.names).any()
        ):
            return None, "its platform regroups the chip's probes"
        return layout, ""

    def _deposited(
        self, values: pd.DataFrame, is_array: bool, series: str, reason: str
    ) -> tuple[pd.DataFrame, Scaling]:
        to_log2 = arrays_to_log2 if is_array or not values.index.is_unique else normalise
        matrix, scaling = to_log2(values, series, self._source["scale"])
        text = (
            f"Not RMA: {reason}. The deposited values were brought to log2 and quantile-normalised."
        )
        note("input", series, text, method="deposited")
        return normalise_quantiles(matrix), scaling


def _arrays_of(samples: list[Sample], arrays: list[CelFile]) -> dict[str, CelFile]:
    """GEO starts each file's name with its sample's accession."""
    wanted, found = {sample.accession for sample in samples}, dict[str, CelFile]()
    for array in arrays:
        accession = re.split(r"(?<=\d)\D", array.name.upper(), maxsplit=1)[0]
        if accession in wanted and (first := found.setdefault(accession, array)) is not array:
            raise InputError(
                f"{array.place}: {accession} also has {first.name}. List the sample under "
                "`ignore_columns`, or set `values: deposited`."
            )
    return found
