"""Choose one unit, where a table gives its samples in several."""

import re
from collections import defaultdict

from coregulon.errors import examples
from coregulon.formats.input_file import InputFile
from coregulon.formats.matrix_evidence import WIDEST, Numbers

Names = dict[int, str]  # by the column's place

_OF_READS = r"((raw|read|est|estimated|expected|num|total|gene|exon|mapped)[ _.]?)*(counts?|reads)"
# Tried in this order, since the first ones may hold the words of later ones.
_WORDS = {
    "log": rf"(log2|log10|vst|rlog)([ _.(]*(tpm|[fr]pkm|cpm|{_OF_READS}))?|log.?(tpm|[fr]pkm|cpm)",
    "tpm": "tpm",
    "fpkm": "[fr]pkm",
    "cpm": "cpm",
    "normalised": rf"norm(ali[sz]ed)?[ _.]?{_OF_READS}",
    "unique": rf"unique[ _.]?{_OF_READS}",
    "counts": _OF_READS,
    "raw": "raw",
    "norm": r"norm(ali[sz]ed)?",
    "expression": r"expression([ _.]?values?)?",
}
_PATTERNS = {
    unit: re.compile(rf"(^|[\W_]+)({words})([\W_]*$|[\W_]+)", re.IGNORECASE)
    for unit, words in _WORDS.items()
}
# Counts can still be normalised well. "" stands for headers with no unit.
_BEST_FIRST = (
    "counts", "raw", "unique", "tpm", "fpkm", "cpm", "normalised", "norm", "", "expression", "log",
)  # fmt: skip
_COUNTS = _BEST_FIRST[:3]
VAGUE = ("raw", "norm", "expression")  # these also describe samples, as in raw_milk_1
_OPEN_REMARK = re.compile(r"\s*\([^()]*$")  # what the unit leaves of `wt_1 (GE) - TPM`
_BREAK = re.compile(r"[\W_]+")


def split_unit(header: str) -> tuple[str, str]:
    """`wt_1` and `tpm` from `wt_1_TPM`."""
    for unit, pattern in _PATTERNS.items():
        if pattern.search(header):
            return _OPEN_REMARK.sub("", pattern.sub("_", header, count=1).strip("_")), unit
    return header, ""


def in_one_unit(names: Names, numbers: Numbers, file: InputFile, scale: str) -> tuple[Names, str]:
    """The samples in the best unit for `scale`, and the unit if their headers state it.

    Where the headers give nothing but units, the one sample has no name.
    """
    by_unit = _by_unit(_without_copies(names, numbers), numbers)
    if not by_unit:
        return {}, ""
    unit = _best_unit(by_unit, numbers, scale)
    best = by_unit.pop(unit)
    if set(best.values()) == {""} and (by_unit.keys() - {""} or len(names) == 1):
        return {min(best): ""}, unit
    # A condition's summary has the first words of its samples' names.
    covered = {"", *(name[:end].casefold() for name in best.values() for end in _word_ends(name))}
    left = {
        other: [at for at, sample in columns.items() if sample.casefold() not in covered]
        for other, columns in by_unit.items()
    }
    if unit not in ("", *VAGUE) and (
        mixed := [o for o in left if left[o] and o not in ("", *VAGUE)]
    ):
        raise file.error(
            f"the column {names[min(best)]} is in another unit than "
            f"{examples(names[at] for at in left[mixed[0]])}. Give every sample in one unit, or "
            "list some under `ignore_columns`."
        )
    others = {at: names[at] for places in left.values() for at in places}
    if len(others) == sum(map(len, by_unit.values())):  # no sample is there twice
        best = {at: names[at] for at in best}
    return dict(sorted((best | others).items())), "" if others else unit


def _word_ends(name: str) -> list[int]:
    return [*(found.start() for found in _BREAK.finditer(name)), len(name)]


def _by_unit(names: Names, numbers: Numbers) -> dict[str, Names]:
    by_unit: dict[str, Names] = defaultdict(dict)
    for at, header in names.items():
        sample, unit = split_unit(header)
        by_unit[unit][at] = sample
    if "" in by_unit:
        plain = {sample.casefold(): at for at, sample in by_unit[""].items()}
        for unit in by_unit.keys() & set(VAGUE):
            pairs = [
                (plain[key], at)
                for at, name in by_unit[unit].items()
                if (key := name.casefold()) in plain
            ]
            if not (pairs and numbers.measure_the_same(pairs)):
                by_unit[""] |= {at: names[at] for at in by_unit.pop(unit)}
    return by_unit


def _without_copies(names: Names, numbers: Numbers) -> Names:
    """Leave out a unit that has no known name: `wt_1.scaled` and so on, if they repeat `wt_1`."""
    if len(names) > WIDEST:
        return names
    folded = {at: name.casefold() for at, name in names.items()}
    split = {at: split_unit(name) for at, name in folded.items()}
    places = {sample: at for at, (sample, unit) in split.items() if unit != "log"}
    places |= {name: at for at, name in folded.items()}
    by_affix: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for at in (at for at in names if split[at][1] in ("", *VAGUE)):
        for gap in _BREAK.finditer(folded[at]):
            before, after = folded[at][: gap.start()], folded[at][gap.end() :]
            for sample, affix in (before, f"*{after}"), (after, f"{before}*"):
                if sample in places and not _is_known_affix(affix.strip("*")):
                    by_affix[affix].append((places[sample], at))
    repeats = (pairs for pairs in by_affix.values() if numbers.measure_the_same(pairs))
    copies = {at for pairs in repeats for _, at in pairs}
    return {at: name for at, name in names.items() if at not in copies}


def _is_known_affix(affix: str) -> bool:
    """A replicate's number, or a unit."""
    return affix.isdecimal() or not split_unit(affix)[0]


def _best_unit(by_unit: dict[str, Names], numbers: Numbers, scale: str) -> str:
    samples = {
        unit: {name.casefold() for name in columns.values()} for unit, columns in by_unit.items()
    }
    units = [
        unit
        for unit in _BEST_FIRST
        if unit in samples and not any(samples[unit] < more for more in samples.values())
    ]
    if len(units) == 1:
        return units[0]
    plain_counts = "" in units and (scale == "counts" or all(map(numbers.are_whole, by_unit[""])))
    plain_counts = plain_counts and any(samples[""] >= samples[unit] for unit in units if unit)
    counts = [unit for unit in units if unit in _COUNTS] + [""] * plain_counts
    levels = [unit for unit in units if unit not in counts]
    logs = [unit for unit in units if unit == "log" and scale in ("log2", "ln", "log10")]
    return (counts + levels if scale in ("auto", "counts") else logs + levels + counts)[0]
