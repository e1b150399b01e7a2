"""Match the names in a sample sheet with the matrix's."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

import pandas as pd

from coregulon.formats.cells import simplify, words_of
from coregulon.formats.quantifiers import sample_name
from coregulon.formats.units import VAGUE, split_unit

_FILE_ENDING = re.compile(r"(\.(cel|txt|tsv|htseq|gz))+$")
_MOST_COMPARED = 1_000


def best_column(sheet: pd.DataFrame, samples: Sequence[str]) -> tuple[str, pd.Series]:
    """The first column that names the most samples, and its names as the matrix spells them."""
    wanted, best = set(samples), (-1, "", pd.Series())
    for column in sheet:
        names = _as_in_matrix(sheet[column], samples)
        if (found := len(wanted.intersection(names))) > best[0]:
            best = found, column, names
        if found == len(wanted):
            break
    return best[1:]


def _as_in_matrix(names: pd.Series, samples: Sequence[str]) -> pd.Series:
    free_samples = _by_sole_key(set(samples) - set(names), _loosely)
    free_names = _by_sole_key(set(names) - set(samples), _loosely)
    matches = {name: free_samples[key] for key, name in free_names.items() if key in free_samples}
    if not matches and not names.isin(samples).any():
        matches = _by_containment(set(names), samples)
    return names.map(lambda name: matches.get(name, name))


def _by_containment(names: set[str], samples: Sequence[str]) -> dict[str, str]:
    """`wt_1` for `wt_1_S7_L001`, but only if every sample holds a name, and each another."""
    if not len(samples) <= len(names) <= _MOST_COMPARED:
        return {}
    words = {name: f" {words_of(name)} " for name in names if any(map(str.isalpha, name))}
    matches = {}
    for sample in samples:
        text = f" {words_of(sample)} "
        held = sorted((name for name in words if words[name] in text), key=len)
        if not held or any(words[name] not in words[held[-1]] for name in held):
            return {}
        matches[held[-1]] = sample
    return matches if len(matches) == len(samples) else {}


def _loosely(name: str) -> str:
    """A name without case, punctuation, a file ending, a unit, R's leading X or leading zeros."""
    bare = _FILE_ENDING.sub("", sample_name(name).casefold())
    sample, unit = split_unit(bare)
    bare = re.sub(r"^x(?=\d)", "", bare if unit in VAGUE else sample)
    if bare.isdecimal():  # Excel turns 001 into 1
        return bare.lstrip("0")
    # A mark between digits counts: 1.5 is not 15.
    return ".".join(map(simplify, re.split(r"(?<=\d)[\W_]+(?=\d)", bare)))


def _by_sole_key(names: set[str], key: Callable[[str], str]) -> dict[str, str]:
    uses = Counter(map(key, names))
    return {key(name): name for name in names if uses[key(name)] == 1}
