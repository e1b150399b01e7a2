"""The pool of datasets, one per pair of a series' phenotypes, and their roles."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import comb, isqrt

import numpy as np
import pandas as pd

from coregulon.errors import InputError, examples
from coregulon.notes import note

PAIR = ["series", "phenotype_a", "phenotype_b"]
MAX_PAIRS = 250_000
# Leave-one-out's work grows with the cube of a pair's samples.
MAX_PAIR_SAMPLES = 1_000


def pool_pairs(sheets: Mapping[str, pd.DataFrame], min_replicates: int) -> pd.DataFrame:
    """`series, phenotype_a, phenotype_b, samples` in order of name, from each source's sheet."""
    replicates = _count_replicates(sheets)
    if rare := [
        f"{phenotype} ({series})"
        for series, counts in replicates.items()
        for phenotype, count in counts.items()
        if count < min_replicates
    ]:
        note(
            "skipped",
            "Conditions",
            f"The gene-set paper's tests leave out the {len(rare):,} with fewer than "
            f"{min_replicates} replicates: {examples(rare)}. Add replicates, or lower "
            "classification.min_replicates.",
        )
    kept = {
        series: {phenotype: count for phenotype, count in counts.items() if count >= min_replicates}
        for series, counts in replicates.items()
    }
    _check_limits(kept)
    pairs = [
        (series, first, second, counts[first] + counts[second])
        for series, counts in kept.items()
        for first, second in combinations(counts, 2)
    ]
    if not pairs:
        note(
            "skipped",
            "Classification",
            f"No series has two conditions with at least {min_replicates} replicates each. Fill in "
            "the sample sheet's phenotype column, or lower classification.min_replicates.",
        )
    return pd.DataFrame(pairs, columns=[*PAIR, "samples"])


def draw_roles(pool: pd.DataFrame, selection_pairs: int, random: np.random.Generator) -> np.ndarray:
    """`testing`, `selection` or `pool` for each of `pool_pairs`' rows, in their order."""
    testing, selection = draw_pairs(pairs_per_series(pool), selection_pairs, random)
    roles = np.full(len(pool), "pool", object)
    roles[testing], roles[selection] = "testing", "selection"
    return roles


def pairs_per_series(pool: pd.DataFrame) -> list[int]:
    return pool["series"].value_counts(sort=False).tolist()


def draw_pairs(
    series_pairs: Sequence[int], selection_pairs: int, random: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """The places in the pool of the testing pairs, and of the selection pairs.

    The testing pairs are a random maximal matching of each series' phenotypes, so no two share a
    sample. The selection pairs are drawn from the rest (Holec et al. 2015).
    """
    testing = np.zeros(sum(series_pairs), bool)
    start = 0
    for pairs in series_pairs:
        phenotypes = (1 + isqrt(1 + 8 * pairs)) // 2
        order = random.permutation(phenotypes).tolist()
        for first, second in map(sorted, zip(order[::2], order[1::2], strict=False)):
            # The place of (first, second) among combinations(range(phenotypes), 2).
            testing[start + first * (2 * phenotypes - first - 3) // 2 + second - 1] = True
        start += pairs
    return np.flatnonzero(testing), random.permutation(np.flatnonzero(~testing))[:selection_pairs]


def _count_replicates(sheets: Mapping[str, pd.DataFrame]) -> dict[str, dict[str, int]]:
    replicates: dict[str, dict[str, int]] = {}
    sources: dict[str, str] = {}
    for source, sheet in sheets.items():
        for (series, phenotype), count in sheet.groupby(["series", "phenotype"]).size().items():
            if sources.setdefault(series, source) != source:
                raise InputError(
                    f"The sample sheets of sources {sources[series]} and {source} both name the "
                    f"series {series}, but samples are compared within one source only. Rename "
                    "the series in one sheet, or merge the sources."
                )
            replicates.setdefault(series, {})[phenotype] = count
    return dict(sorted(replicates.items()))


def _check_limits(replicates: Mapping[str, Mapping[str, int]]) -> None:
    pairs = sum(comb(len(counts), 2) for counts in replicates.values())
    if pairs > MAX_PAIRS:
        largest = max(replicates, key=lambda series: len(replicates[series]))
        raise InputError(
            f"The sample sheets give {pairs:,} pairs of conditions, and the limit is "
            f"{MAX_PAIRS:,}. Series {largest} alone has {len(replicates[largest]):,} conditions: "
            "split it by experiment in the sheet's series column."
        )
    for series, counts in replicates.items():
        biggest = sorted(counts, key=counts.__getitem__)[-2:]
        samples = sum(counts[phenotype] for phenotype in biggest)
        if len(biggest) == 2 and samples > MAX_PAIR_SAMPLES:
            raise InputError(
                f"In the sample sheet, conditions {' and '.join(biggest)} of series {series} have "
                f"{samples:,} samples together, and the limit for a pair is {MAX_PAIR_SAMPLES:,}. "
                "Split the series, or leave some samples' conditions blank."
            )
