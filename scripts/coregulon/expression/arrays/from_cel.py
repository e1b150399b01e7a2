"""A source of CEL files."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

import pandas as pd

from coregulon import notes
from coregulon.errors import InputError
from coregulon.expression.arrays.batch import Batch, check_ignored
from coregulon.expression.arrays.chips import Definitions, summarise_arrays
from coregulon.expression.arrays.probes import best_table, given_tables, map_probes
from coregulon.expression.samples import read_samples
from coregulon.formats.affymetrix.cel import CelFile
from coregulon.formats.affymetrix.cel_files import find_cel_files
from coregulon.formats.input_file import InputFile
from coregulon.identifiers import Resolver


def cel_batches(source: Mapping[str, Any], resolver: Resolver) -> Iterator[Batch]:
    """A batch for each of the sheet's series, and within it for each kind of chip."""
    arrays, tables = _arrays(source), given_tables(source)
    definitions = Definitions([file["path"] for file in source["cdf"]], source["check_chip_name"])
    groups: dict[str, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for sample, series in _series_of(list(arrays), source).items():
        groups[series][id(definitions.layout_for(arrays[sample]))].append(sample)
    for series, kinds in groups.items():
        for samples in kinds.values():
            own = {sample: arrays[sample] for sample in samples}
            layout = definitions.common_layout(list(own.values()))
            chip, probes = own[samples[0]].chip, pd.Index(layout.names)
            name = series if len(kinds) == 1 else f"{series}-{chip.name or chip.cells}"
            table = best_table(tables, probes)
            genes = map_probes(probes, table, resolver, name)
            sheet = pd.DataFrame({"sample": samples, "series": name, "phenotype": ""})
            measure = partial(summarise_arrays, own, layout, genes, name)
            yield Batch(sheet.assign(platform=chip.name), measure)


def _arrays(source: Mapping[str, Any]) -> dict[str, CelFile]:
    paths = [file["path"] for file in source["cel"]]
    arrays: dict[str, CelFile] = {}
    for array in find_cel_files(paths):
        if (first := arrays.setdefault(array.sample, array)) is not array:
            raise InputError(f"{array.place}: {first.place} has the same name. Keep or rename one.")
    if not arrays:
        raise InputError(f"{paths[0]}: it holds no .CEL or .CEL.gz file. Correct `cel`.")
    check_ignored(source["ignore_columns"], arrays, source["name"])
    return {name: arrays[name] for name in arrays if name not in source["ignore_columns"]}


def _series_of(samples: list[str], source: Mapping[str, Any]) -> dict[str, str]:
    file = InputFile(**source["samples"]) if source.get("samples") else None
    with notes.collect(pass_on=False):  # the step that reads the sheet makes its notes
        sheet = read_samples(file, samples, source["name"])
    return dict(zip(sheet["sample"], sheet["series"], strict=True))
