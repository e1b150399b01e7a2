"""Which of a series' samples each column of its table stands for. In doubt, none."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from coregulon.formats.geo.deposit import Sample
from coregulon.formats.units import split_unit

_ACCESSION = re.compile(r"GSM\d+|[SED]R[XR]\d+")
# Decimal numbers, signs as in "Fe+" and "Fe-", and Δ tell conditions apart.
_WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+|\+|-(?![^\W_])|(?<![^\W_])-(?=\w)")
_FILLERS = {
    "rep",
    "r",
    "replicate",
    "repl",
    "biol",
    "bio",
    "biological",
    "br",
    "rna",
    "seq",
    "rnaseq",
}

Keys = Callable[[Sample], Iterable[str]]


def match_columns(columns: Sequence[str], samples: Sequence[Sample]) -> dict[str, str]:
    """Each matched column's accession. Leftovers on both sides leave all unmatched.

    The first kind of name that settles every column, or every sample, is the one that counts.
    """
    for names in _accessions, _stated_columns, _titles, _remarks:
        for spelling in _ACCESSION.findall, _exactly, _loosely:
            if matches := _one_to_one(columns, samples, names, spelling):
                return matches
    return {}


def _one_to_one(
    columns: Sequence[str],
    samples: Sequence[Sample],
    names: Keys,
    spelling: Callable[[str], list[str]],
) -> dict[str, str]:
    owners: dict[str, set[str]] = {}
    for sample in samples:
        for key in (key for name in names(sample) for key in spelling(name)):
            owners.setdefault(key, set()).add(sample.accession)
    fits = {one: set().union(*(owners.get(key, set()) for key in spelling(one))) for one in columns}
    matches = {column: min(found) for column, found in fits.items() if len(found) == 1}
    is_ambiguous = any(len(found) > 1 for found in fits.values())
    if is_ambiguous or max(Counter(matches.values()).values(), default=0) != 1:
        return {}
    return matches if len(matches) in (len(columns), len(samples)) else {}


def _accessions(sample: Sample) -> list[str]:
    return [
        sample.accession,
        *_ACCESSION.findall(" ".join(one for one in sample.descriptions if one.startswith("SRA"))),
    ]


def _stated_columns(sample: Sample) -> list[str]:
    """As in `Column name in counts.csv: wt_1`."""
    return [_last_part(one) for one in sample.descriptions if "column" in one.lower()]


def _titles(sample: Sample) -> list[str]:
    """GEO's curators put the submitter's own name in brackets: `wild type, rep 1 [A1]`."""
    inside = re.findall(r"[\[(]([^\])]+)[\])]", sample.title)
    return [sample.title, re.sub(r"[\[(].*?[\])]", "", sample.title), *inside]


def _remarks(sample: Sample) -> list[str]:
    """Such as `Library name: A1`, or the bare name."""
    return [_last_part(one) for one in sample.descriptions]


def _last_part(remark: str) -> str:
    return re.split(r": *| - ", remark)[-1].strip("\"' ")


def _exactly(name: str) -> list[str]:
    return [name.strip().casefold()]


def _loosely(name: str) -> list[str]:
    """Without a unit, R's leading X, punctuation, leading zeros and words for `replicate`."""
    bare = re.sub(r"^x(?=\d)", "", split_unit(name)[0].casefold())
    words = [word.lstrip("0") or "0" for word in _WORD.findall(bare) if word not in _FILLERS]
    # Spacing counts only between two numbers.
    return [re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))] if words else []
