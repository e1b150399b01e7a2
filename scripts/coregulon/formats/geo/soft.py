"""Family SOFT and GDS files.

GEOparse reads the records' attributes. Its file and table readers are not used: they pass over
damage, lose rows to a stray quote, and turn probe names such as `007` into numbers.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, partial

import pandas as pd
from GEOparse.GEOparse import parse_entry_name, parse_metadata

from coregulon.errors import InputError, examples
from coregulon.formats.geo.deposit import Deposit, Sample
from coregulon.formats.geo.tables import as_numbers, read_table, split_table


@dataclass(frozen=True)
class Record:
    name: str
    head: str
    attributes: dict[str, list[str]]
    table: str

    def first(self, key: str) -> str:
        return self.attributes.get(key, [""])[0]

    def every(self, start: str) -> list[str]:
        return [
            one for key, found in self.attributes.items() if key.startswith(start) for one in found
        ]


def read_soft(content: str, place: str) -> list[Deposit]:
    records: dict[str, list[Record]] = defaultdict(list)
    for entry in content.split("\n^"):
        above, table = split_table(entry, place)
        lines = f"^{above.removeprefix('^')}".split("\n")
        record = Record(parse_entry_name(lines[0]), "\n".join(lines), parse_metadata(lines), table)
        records[lines[0][1:].partition("=")[0].strip().upper()].append(record)
    if records["DATASET"]:
        return [_dataset(records["DATASET"], records["SUBSET"], place)]
    if len(records["SERIES"]) != 1:
        raise InputError(
            f"{place}: it is not the SOFT file of one series. Give a GSE's or a GDS's."
        )
    return _family(records["SERIES"][0], records["PLATFORM"], records["SAMPLE"], place)


def _family(
    series: Record, platforms: list[Record], samples: list[Record], place: str
) -> list[Deposit]:
    if lost := sorted({*series.every("sample_id")} - {sample.name for sample in samples}):
        raise InputError(
            f"{place}: the series lists {examples(lost)}, which the file lacks. Download the whole "
            f"family file, {series.name}_family.soft.gz."
        )
    known = {platform.name: platform for platform in platforms}
    relations = (one for one in series.every("relation") if one.lower().startswith("superseries"))
    subseries = re.findall(r"GSE\d+", " ".join(relations))
    parts = defaultdict(list)
    for sample in samples:
        within = next((one for one in sample.every("series_id") if one in subseries), "")
        parts[sample.first("platform_id"), within].append(sample)
    deposits = []
    for (name, within), own in parts.items():
        platform = known.get(name, Record(name, "", {}, ""))
        values, probes = partial(_values, own, place), partial(read_table, platform.table, place)
        files = series.every("supplementary_file")
        described = list(map(_sample, own))
        deposits.append(
            Deposit(place, name, described, values, probes, platform.first("title"), files, within)
        )
    return deposits


def _sample(record: Record) -> Sample:
    # In a two-colour experiment, either channel may hold the condition.
    second = record.every("characteristics_ch2")
    characteristics = [
        *record.every("characteristics_ch1"),
        *(f"channel 2 {one}" for one in second),
    ]
    return Sample(
        record.name,
        record.first("title"),
        characteristics,
        record.every("supplementary_file"),
        has_values="VALUE" in record.table.partition("\n")[0].upper().split(),
        descriptions=[*record.every("description"), *record.every("relation")],
        library=record.first("library_strategy"),
    )


def _values(records: list[Record], place: str) -> pd.DataFrame:
    columns = []
    for record in (record for record in records if _sample(record).has_values):
        subject = f"{place}, {record.name}"
        cells = read_table(record.table, subject, ("ID_REF", "VALUE"))
        if cells.shape[1] != 1:
            raise InputError(f"{subject}: its table needs the columns ID_REF and VALUE.")
        columns.append(as_numbers(cells.set_axis([record.name], axis="columns"), place))
    return pd.concat(columns, axis="columns")


def _dataset(parts: list[Record], subsets: list[Record], place: str) -> Deposit:
    """A GDS is described in a first record, and has its table in a last one."""
    titles = dict(
        re.findall(
            r"^#(GSM\d+) = (?:Value for GSM\d+: )?(.*?)(?:; src: .*)?$", parts[-1].head, re.M
        )
    )
    table = cache(partial(read_table, parts[-1].table, place))
    names = [name for name in table() if re.fullmatch(r"GSM\d+", name)]
    if not names or str(len(names)) != (parts[0].first("sample_count") or str(len(names))):
        raise InputError(f"{place}: its table lacks samples. Download it again.")
    groups = [
        (set(re.findall(r"GSM\d+", subset.first("sample_id"))), subset.first("description"))
        for subset in subsets
        if subset.first("type") != "individual"  # these name the replicates
    ]
    samples = [
        Sample(name, titles.get(name, name), subsets=[text for own, text in groups if name in own])
        for name in names
    ]
    return Deposit(
        place,
        parts[0].first("platform"),
        samples,
        lambda: as_numbers(table()[names], place),
        lambda: table().drop(columns=names),
    )
