"""Which of a sequencing series' supplementary files may hold its values."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from fnmatch import fnmatch
from pathlib import PurePosixPath
from urllib.parse import unquote

from coregulon.download.addresses import GEO
from coregulon.formats.geo.deposit import Deposit, Sample

# GEO lists them under ftp://, and serves the same paths over HTTPS.
_ON_GEO = re.compile(rf"(?:ftp|https?){re.escape(GEO.removeprefix('https'))}(/\S.*)")
_TABLE = re.compile(r"\.(txt|[ct]sv|tab(ular)?|xlsx|counts?|htseq|sf|results|out)(\.gz)?$", re.I)
_NO_VALUES = re.compile(r"readme|filelist|coverage|bedgraph|wig|peaks", re.IGNORECASE)


def file_name(address: str) -> str:
    return PurePosixPath(unquote(address)).name


def is_transcriptome(sample: Sample) -> bool:
    return bool(re.search(r"rna|other|^$", sample.library, re.IGNORECASE))


def series_tables(deposits: Iterable[Deposit], patterns: Sequence[str]) -> list[str]:
    """The addresses of the tables that belong to the series as a whole."""
    return _tables((file for deposit in deposits for file in deposit.files), patterns)


def sample_tables(samples: Iterable[Sample], patterns: Sequence[str]) -> list[dict[str, str]]:
    """For each kind of table that single samples have, its address by the sample's accession.

    A file's kind is the words that set it apart from its sample's other files, such as `tpm`.
    """
    kinds: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
    for sample in samples:
        own = {one: re.split(r"[\W_]+", file_name(one)) for one in _tables(sample.files, patterns)}
        shared = set.intersection(*map(set, own.values())) if own else set()
        for address, words in own.items():
            kinds[tuple(word for word in words if word not in shared)][sample.accession] = address
    return list(kinds.values())


def _tables(files: Iterable[str], patterns: Sequence[str]) -> list[str]:
    """Only files on GEO's own host count, so that no SOFT file sends a request elsewhere."""

    def is_wanted(name: str) -> bool:
        if patterns:
            return any(fnmatch(name.lower(), pattern.lower()) for pattern in patterns)
        return bool(_TABLE.search(name)) and not _NO_VALUES.search(name)

    paths = (found[1] for file in files if (found := _ON_GEO.fullmatch(file)))
    return list(dict.fromkeys(GEO + path for path in paths if is_wanted(file_name(path))))
