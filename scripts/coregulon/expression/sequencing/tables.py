"""Read each supplementary table that could give a series' values."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from coregulon.download.addresses import local_name
from coregulon.errors import InputError, examples
from coregulon.expression.from_table import Measurements, read_measurements
from coregulon.expression.sequencing.columns import match_columns
from coregulon.formats.geo.deposit import Deposit, Sample
from coregulon.formats.geo.supplementary import (
    file_name,
    is_transcriptome,
    sample_tables,
    series_tables,
)
from coregulon.formats.input_file import InputFile
from coregulon.identifiers import Resolver
from coregulon.notes import Note, collect, note


@dataclass(frozen=True, eq=False)
class Candidate:
    name: str
    found: Measurements  # with the samples' accessions for columns
    notes: list[Note]

    @property
    def samples(self) -> set[str]:
        return set(self.found.values)

    @property
    def is_raw_counts(self) -> bool:
        return not (self.found.values.fillna(0) % 1).any(axis=None)


def read_candidates(
    source: Mapping[str, Any], deposits: Collection[Deposit], resolver: Resolver
) -> tuple[list[Candidate], list[str]]:
    """The tables that could serve, and why each of the others cannot."""
    if "raw" not in source:  # only an accession has its tables fetched
        return [], []

    def read(addresses: Iterable[str], samples: Sequence[str] = ()) -> Measurements:
        files = [InputFile(str(Path(source["raw"], local_name(one)))) for one in addresses]
        return read_measurements(files, resolver, source["genes_in"], (), source["scale"], samples)

    def attempt(name: str, measure: Callable[[], Measurements]) -> None:
        try:
            with collect(pass_on=False) as notes:
                candidates.append(Candidate(name, measure(), notes))
        except InputError as error:
            faults.append(str(error))

    candidates, faults = list[Candidate](), list[str]()
    samples = [one for deposit in deposits for one in deposit.samples if is_transcriptome(one)]
    for address in series_tables(deposits, source["tables"]):
        name = file_name(address)
        attempt(name, partial(_by_accession, partial(read, [address]), samples, name))
    wanted = [one for one in samples if one.accession not in source["ignore_columns"]]
    for addresses in sample_tables(wanted, source["tables"]):
        first, *others = map(file_name, addresses.values())
        name = f"{first} and {len(others)} like it" if others else first
        attempt(name, partial(read, addresses.values(), list(addresses)))
    return candidates, faults


def _by_accession(
    read: Callable[[], Measurements], samples: Sequence[Sample], name: str
) -> Measurements:
    found = read()
    columns = list(found.values)
    if not (matches := match_columns(columns, samples)):
        raise InputError(
            f"{name}: its columns ({examples(columns)}) cannot be matched to the samples "
            f"({examples(sample.title for sample in samples)})."
        )
    pairs = examples((f"{column} is {sample}" for column, sample in matches.items()), 3)
    note("input", name, f"Its columns were matched to GEO's samples: {pairs}.")
    if others := [column for column in columns if column not in matches]:
        note("skipped", name, f"Columns that are no sample of the series: {examples(others)}.")
    return replace(found, values=found.values[list(matches)].rename(columns=matches))
