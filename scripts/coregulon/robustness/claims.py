"""The claims of the paper's Table 4, for any draw of testing and selection pairs."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from coregulon.classification.comparisons import MIN_TESTING_PAIRS
from coregulon.classification.counts import CONTROLS, trials_column
from coregulon.classification.folds import LEAVE_PAIR_OUT
from coregulon.classification.rank_tests import mid_ranks, wilcoxon
from coregulon.classification.selection import best_by_sums
from coregulon.gene_sets.types import FAMILIES, TYPES

LEVEL = 0.05
# How the type was chosen: not at all, as in the paper, or for each series on the others.
FIXED, SELECTION_PAIRS, OTHER_SERIES = "fixed", "selection_pairs", "other_series"


class Claim(NamedTuple):
    """`differences` holds the sets' accuracy less the control's, on pairs that share no sample."""

    gene_sets: str
    chosen_on: str
    control: str
    differences: np.ndarray


def p_values(differences: np.ndarray, protocol: str) -> tuple[float, float]:
    """For "better" and "worse": by the paper's test in its protocol, and exact in ours."""
    if len(differences) < MIN_TESTING_PAIRS:
        return np.nan, np.nan
    changed = np.sort(differences[differences != 0])
    return _p_values(changed.tobytes(), protocol == LEAVE_PAIR_OUT)


# Near the ceiling few pairs differ, so most draws repeat an earlier one's differences.
@lru_cache(maxsize=10_000)
def _p_values(changed: bytes, exact: bool) -> tuple[float, float]:
    test = wilcoxon(np.frombuffer(changed), exact)
    return test.p_value, test.p_worse


@dataclass(frozen=True)
class Scoreboard:
    """One protocol's right predictions: pool × `types` for each kind of features, NaN if none."""

    types: list[str]
    correct: dict[str, np.ndarray]
    trials: np.ndarray
    series: np.ndarray

    @classmethod
    def of(cls, counts: pd.DataFrame, pool: pd.DataFrame, protocol: str) -> Self:
        evaluated = set(counts["gene_sets"].unique())
        types = [set_type for set_type in TYPES if set_type in evaluated]
        correct = {
            features: counts[counts["features"] == features]
            .pivot(index="pair", columns="gene_sets", values=protocol)
            .reindex(index=pool.index, columns=types)
            .to_numpy(float)
            for features in ("sets", *CONTROLS)
        }
        trials = counts.groupby("pair")[trials_column(protocol)].first().reindex(pool.index)
        return cls(types, correct, trials.to_numpy(float), pool["series"].factorize()[0])

    def claims(
        self, testing: np.ndarray, selection: np.ndarray, random: np.ndarray
    ) -> Iterator[Claim]:
        """Each type and each family's choice against both controls; `random` is pool × types."""
        sets, trials = self.correct["sets"][testing], self.trials[testing, None]
        gains = {
            "genes": (sets - self.correct["genes"][testing]) / trials,
            "random": (sets - random[testing]) / trials,
        }
        for name, chosen_on, cells in self._choices(testing, selection):
            for control, gain in gains.items():
                differences = gain[cells]
                yield Claim(name, chosen_on, control, differences[~np.isnan(differences)])

    def _choices(
        self, testing: np.ndarray, selection: np.ndarray
    ) -> Iterator[tuple[str, str, tuple[slice | np.ndarray, int | np.ndarray]]]:
        """Each claim's name, how its type is chosen, and its cells of testing pairs × types."""
        for column, set_type in enumerate(self.types):
            yield set_type, FIXED, (slice(None), column)
        accuracies = self.correct["sets"][selection] / self.trials[selection, None]
        for family, members in FAMILIES.items():
            columns = np.flatnonzero([set_type in members for set_type in self.types])
            if not len(columns):
                continue
            complete = ~np.isnan(accuracies[:, columns]).any(1)
            scores = accuracies[complete][:, columns]
            ranks = mid_ranks(scores)
            best = columns[best_by_sums(ranks.sum(0), scores.sum(0))]
            yield family, SELECTION_PAIRS, (slice(None), best)
            # Testing pairs × selection pairs: are they of different series?
            elsewhere = self.series[testing, None] != self.series[selection[complete]]
            rows = np.flatnonzero(elsewhere.any(1))
            best = columns[best_by_sums(elsewhere @ ranks, elsewhere @ scores)]
            yield family, OTHER_SERIES, (rows, best[rows])
