"""Infer which of a series' samples are replicates. In doubt, samples stay apart."""

import re
from collections import defaultdict
from collections.abc import Sequence

from coregulon.formats.geo.deposit import Sample

_KIND = r"(?:(?:bio(?:l|logical)?|tech(?:nical)?|independent)[\s._-]*)?"
# The first that a title has is its mark: in "R1_rep2", R1 is a strain.
_MARKS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"-?(?<![a-z]){_KIND}(?:replicates?|replica|repeat|repl|rep)"
        r"(?:[\s._#-]*\d{1,2}(?![\da-z])(?: of \d+)?|[\s._-]+(?:[a-h]|i{1,3})(?![a-z\d]))"
        rf"|\b\d(?:st|nd|rd|th) {_KIND}replicate",
        r"(?<!strain)(?<!isolate)(?<!plasmid)(?<!clone)[\s_.-][bt]?r\d{1,2}$|[\s_.-](?-i:r)\d{1,2}$",
        r"(?<!strain)(?<!isolate)(?<!clone)(?<!time)(?<!point)(?<!\s)\s*#\s?\d(?!\d)",
    )
]
_LAST_NUMBER = re.compile(r"(.*[^\d\s_.,:-]|.*\d(?=[\s_]))([\s_-]*)(\d{1,2})")
_LAST_LETTER = re.compile(r"(.+?)[_.-]([a-hA-H])")
_NAMED = re.compile(
    r"(?<![a-z])(strain|isolate|clone|line|lineage|mutant|variant|plasmid|medium|drug|compound"
    r"|vitamin|treatment|condition|group|sample)$",
    re.IGNORECASE,
)
_COUNTED = re.compile(
    r"(?<![a-z])(t|tp|time|(time)?point|d|day|h|hr|hour|min|week|od|ph|dose|level|stage|phase|gen"
    r"|generation|passage|cycle|fraction|strain|isolate|clone|line|lineage|population|variant"
    r"|evolved|condition|group|sample)$",
    re.IGNORECASE,
)
# Only a plain word runs straight into its replicate's number: not pNM12, sigB2 or mutant2.
_PLAIN_WORD = re.compile(r"(?<![A-Za-z\d])(?!.utant$)([A-Za-z][a-z]{4,}|wt|WT|[Cc]trl)$")
_OPAQUE = re.compile(r"(sample|array|chip|hyb\w*|gsm|s)?[\s_#-]*\d*", re.IGNORECASE)
_CONDITION = re.compile(
    r"strain|geno|mutat|plasmid|time|treat|medi|temp|dose|conc|phase|stage|carbon|condition|stress"
    r"|oxygen|agent|compound|induc|phenotype|^ph$"
)


def infer_phenotypes(samples: Sequence[Sample]) -> list[str]:
    """A name for each sample's condition, which its replicates share."""
    if all(sample.subsets for sample in samples):
        return [", ".join(sample.subsets) for sample in samples]
    conditions = [_conditions(sample) for sample in samples]
    titles = [sample.title.strip() for sample in samples]
    if all(map(_OPAQUE.fullmatch, titles)) and any(conditions):
        names = [""] * len(samples)
    else:
        names = [_unmarked(title) for title in titles]
        is_unmarked = [name == _tidy(title) for name, title in zip(names, titles, strict=True)]
        stems = _lettered([name for name, is_so in zip(names, is_unmarked, strict=True) if is_so])
        if all(is_unmarked) and not stems:
            names = _without_numbering(names)
        names = [stems.get(name, name) for name in names]
    groups = defaultdict(list)
    for at, name in enumerate(names):
        groups[_loosely(name)].append(at)
    for members in groups.values():
        own = [conditions[at] for at in members]
        keys = dict.fromkeys(key for one in own for key in one)
        varied = [key for key in keys if len({_loosely(one.get(key, "")) for one in own}) > 1]
        spelling, spellings = names[members[0]], dict[str, str]()
        for at in members:
            details = (conditions[at].get(key, f"no {key}") for key in varied)
            name = ", ".join(filter(None, [spelling, *details]))
            names[at] = spellings.setdefault(_loosely(name), name)
    return names


def _conditions(sample: Sample) -> dict[str, str]:
    """The characteristics that tell of the condition, and not of the batch, date or replicate."""
    found: dict[str, str] = {}
    for key, _, value in (text.partition(":") for text in sample.characteristics):
        key, value = key.strip().lower(), _unmarked(value.strip())
        if value and _CONDITION.search(key) and "replicate" not in key:
            earlier = found.setdefault(key, value)
            found[key] = earlier if value in earlier.split(", ") else f"{earlier}, {value}"
    return found


def _unmarked(title: str) -> str:
    mark = next((mark for mark in _MARKS if mark.search(title)), None)
    return _tidy(mark.sub(" ", title) if mark else title)


def _lettered(titles: list[str]) -> dict[str, str]:
    """Each title that ends in a replicate's letter, as `wt_a` and `wt_b` do, without it.

    Capitals also name genes and strains, so two conditions must each count A, B, ... with them.
    """
    found = [
        one for one in map(_LAST_LETTER.fullmatch, titles) if one and not _NAMED.search(one[1])
    ]
    letters = defaultdict(list)
    for stem, letter in (one.groups() for one in found):
        letters[_loosely(stem)].append(letter)
    counting = ["".join(sorted(own)) for own in letters.values() if len(own) > 1]
    small, capital = (sum(map(run.startswith, counting)) for run in ("abcdefgh", "ABCDEFGH"))
    return {one[0]: one[1] for one in found if (small if one[2].islower() else capital > 1)}


def _without_numbering(titles: list[str]) -> list[str]:
    """Drop a last number where at least two conditions each count 1, 2, ... with it."""
    numbers, stems = defaultdict(list), {}
    for title in titles:
        found = _LAST_NUMBER.fullmatch(title)
        stem, gap, number = found.groups() if found else ("", "", "")
        if not _COUNTED.search(stem) and (gap or _PLAIN_WORD.search(stem)):
            stems[title] = _tidy(stem)
            numbers[_loosely(stem)].append(int(number))
    counting = {
        stem
        for stem, own in numbers.items()
        if len(own) > 1 and sorted(own) == list(range(1, len(own) + 1))
    }
    merged = {title: stem for title, stem in stems.items() if _loosely(stem) in counting}
    return [merged.get(title, title) for title in titles] if len(counting) > 1 else titles


def _tidy(name: str) -> str:
    name = re.sub(r"\(\s*\)|\[\s*\]", "", name)
    return re.sub(r" (?=[,;])", "", " ".join(name.split())).strip(" _,;:").removesuffix(" -")


def _loosely(name: str) -> str:
    """Without case and spacing; but `T1_2` is not `T12`."""
    return re.sub(r"[\s_]+", "", re.sub(r"(?<=\d)[\s_]+(?=\d)", "|", _tidy(name).casefold()))
