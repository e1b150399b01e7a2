"""What the numbers in a matrix's first rows say of its columns, whatever their headers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from statistics import fmean, median
from typing import Any

import numpy as np
import pandas as pd

from coregulon.formats.numbers import COMMA, POINT
from coregulon.formats.quantifiers import sample_name

FEWEST_ROWS = 10  # fewer prove nothing
WIDEST = 300  # tables with summaries are those of a single experiment
RELATED = 0.5  # the correlation that samples of one organism exceed
MOST_REPLICATES = 12
# Each also as Python has it, which is quicker on the one row that is tried first.
_SUMMARIES: list[tuple[Any, Any]] = [
    (np.sum, sum),
    (np.mean, fmean),
    (np.median, median),
    (np.min, min),
    (np.max, max),
]
_REPLICATE = re.compile(r"[\W_]*(r|rep)?\d+$", re.IGNORECASE)


class Numbers:
    """Columns go by their places."""

    def __init__(self, columns: Sequence[Sequence[str]]) -> None:
        self._columns = columns
        self._parsed: dict[int, np.ndarray] = {}

    @property
    def are_enough(self) -> bool:
        return len(self._columns[0]) >= FEWEST_ROWS

    def of(self, at: int) -> np.ndarray:
        if at not in self._parsed:
            cells = self._columns[at]
            style = POINT if sum(map(POINT.fits, cells)) >= sum(map(COMMA.fits, cells)) else COMMA
            self._parsed[at] = np.array(
                [style.parse(c) if style.fits(c) else np.nan for c in cells]
            )
        return self._parsed[at]

    def are_whole(self, at: int) -> bool:
        return not (self._finite(at) % 1).any()

    def are_ascending(self, at: int) -> bool:
        """As the numbers of rows and of operons are, and positions along each replicon."""
        steps = np.diff(self._finite(at))
        rises, falls = (steps > 0).sum(), (steps < 0).sum()
        return bool(rises >= FEWEST_ROWS and falls < 0.1 * rises and self.are_whole(at))

    def are_codons(self, at: int) -> bool:
        """Three bases make a codon, so nearly all genes' lengths are multiples of three."""
        distinct = np.unique(self._finite(at))
        return len(distinct) >= 2 * FEWEST_ROWS and float(np.mean(distinct % 3 == 0)) > 0.8

    def agreement(self, at: int, others: Sequence[int]) -> float:
        """The best rank correlation with some of the others; 0 for a constant."""
        ranks = self._frame([at, *others[:: 1 + len(others) // 20]]).rank()
        return float(ranks.corr().iloc[0, 1:].fillna(0).max())

    def agrees(self, at: int, others: Sequence[int]) -> bool:
        """Whether it orders the genes as one of the others does, beyond chance."""
        return self.agreement(at, others) > np.clip(3 / len(self._columns[0]) ** 0.5, 0.3, 0.7)

    def measure_the_same(self, pairs: Sequence[tuple[int, int]]) -> bool:
        """Is each pair one sample in two units? Then they share even their noise."""
        one, other = (self._frame(side) for side in zip(*pairs, strict=True))
        if not self.are_enough:
            return False
        if (one.rank() - other.rank()).abs().mean(axis=None) < 1e-4 * len(one):
            return True
        # Units differ by a factor for each gene, and one for each sample.
        is_seen = ((one > 0) & (other > 0)).all(axis="columns")
        if len(pairs) < 2 or is_seen.sum() < FEWEST_ROWS:
            return False
        noise, others = (_residuals(np.log(side[is_seen].to_numpy())) for side in (one, other))
        # Each sample's nearest neighbour is a replicate, which cancels the conditions' effects.
        gaps = [np.median(np.abs(noise[:, 0] - column)) for column in noise.T[1:]]
        return bool(np.median(np.abs(noise - others)) <= 0.1 * min(gaps))

    def summaries(self, names: Mapping[int, str]) -> set[int]:
        """The columns that are the sum, mean, median, least or most of others."""
        if not 2 < len(names) <= WIDEST:
            return set()
        places = [at for at in names if len(self._finite(at)) >= FEWEST_ROWS]
        values = self._frame(places).to_numpy() if places else np.empty((0, 0))
        values = values[np.isfinite(values).all(axis=1)][:200]
        if len(values) < FEWEST_ROWS:
            return set()
        stems = [_REPLICATE.sub("", sample_name(names[at])) for at in places]
        numbered = [stem != sample_name(names[at]) for stem, at in zip(stems, places, strict=True)]
        roundings = np.array([_rounding(column) for column in values.T])
        highest = values[values.sum(axis=1).argmax()]  # one row rules out nearly everything
        # A failed library, all zeros and ones, is as near to the least of any group as can be.
        varies = [len(set(column)) >= FEWEST_ROWS // 2 for column in values.T]
        found = set()
        for group in _groups(stems):
            own = highest[group].tolist()
            for summarise, of_one_row in _SUMMARIES:
                for at in np.flatnonzero(abs(highest - of_one_row(own)) <= roundings):
                    is_replicate = numbered[at] and any(stems[at] == stems[one] for one in group)
                    if at in group or is_replicate or not varies[at]:
                        continue
                    members, step = values[:, group], roundings[at]
                    fits = (abs(values[:, at] - summarise(members, axis=1)) <= step).all()
                    is_a_copy = (members == values[:, [at]]).all(axis=0).any()
                    if (
                        fits
                        and not is_a_copy
                        and (np.ptp(members, axis=1) > 4 * step).sum() >= FEWEST_ROWS
                    ):
                        found.add(places[at])
        return found

    def _finite(self, at: int) -> np.ndarray:
        return self.of(at)[np.isfinite(self.of(at))]

    def _frame(self, places: Sequence[int]) -> pd.DataFrame:
        return pd.DataFrame(np.column_stack([self.of(at) for at in places]))


def _residuals(logs: np.ndarray) -> np.ndarray:
    logs = logs - logs.mean(axis=0)
    return logs - logs.mean(axis=1, keepdims=True)


def _rounding(values: np.ndarray) -> float:
    """The step of the last decimal."""
    return next((10.0**-n for n in range(5) if (values.round(n) == values).all()), 1e-4)


def _groups(stems: list[str]) -> Iterator[list[int]]:
    """What a table may sum up: neighbours, replicates by their names, or all samples."""
    every = list(range(len(stems)))
    for start in every:
        for stop in range(start + 2, min(start + MOST_REPLICATES, len(every)) + 1):
            yield every[start:stop]
    for count in (1, 2) if len(every) <= 3 * MOST_REPLICATES else (1,):
        yield from ([at for at in every if at not in out] for out in combinations(every, count))
    replicated = [at for at in every if stems.count(stems[at]) > 1]
    for stem in {stems[at] for at in replicated}:
        yield [at for at in replicated if stems[at] == stem]
    if replicated:
        yield replicated
