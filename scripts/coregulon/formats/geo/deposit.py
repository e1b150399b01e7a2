"""What every kind of GEO file comes down to."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import pandas as pd


@dataclass(frozen=True)
class Sample:
    """`subsets` are the groups into which GEO's curators put it; only a GDS has them.

    `descriptions` are its free remarks and its links to other databases.
    """

    accession: str
    title: str
    characteristics: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    subsets: list[str] = field(default_factory=list)
    has_values: bool = True
    descriptions: list[str] = field(default_factory=list)
    library: str = ""  # for sequencing, such as RNA-Seq or ChIP-Seq

    @property
    def has_cel_file(self) -> bool:
        return any(re.search(r"\.cel(\.gz)?$", file, re.IGNORECASE) for file in self.files)


@dataclass(frozen=True)
class Deposit:
    """One platform's part of a series or subseries. Tables are read only when called for.

    `values` gives probes × the samples that have values. `probes` gives the platform's table as
    text, indexed by probe, with no columns where the file has none. `files` are the series' own.
    """

    place: str
    platform: str
    samples: list[Sample]
    values: Callable[[], pd.DataFrame]
    probes: Callable[[], pd.DataFrame]
    title: str = ""
    files: list[str] = field(default_factory=list)
    subseries: str = ""  # within a SuperSeries

    @property
    def is_sequencing(self) -> bool:
        by_title = re.search(r"seq|illumina|\bion\b|solid", self.title, re.IGNORECASE)
        return bool(by_title) or any(sample.library for sample in self.samples)


def is_sequenced(deposits: Iterable[Deposit]) -> bool:
    """Whether all values lie in supplementary tables: none in the file, and none in CEL files."""
    samples = [sample for deposit in deposits for sample in deposit.samples]
    return not any(sample.has_values or sample.has_cel_file for sample in samples)
