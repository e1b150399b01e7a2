"""What changed between conditions, how surely, and which regulator did it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import pairwise
from pathlib import Path
from typing import Any, Self
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd

from coregulon.contrasts import causes, sets, tables
from coregulon.contrasts.covariates import check_columns
from coregulon.contrasts.plan import plan_contrasts
from coregulon.contrasts.series_tests import Annotation, SeriesTests, compare_series
from coregulon.errors import InputError
from coregulon.files import PathLike
from coregulon.lazy import imported
from coregulon.notes import Note, collect
from coregulon.store import table_writer
from coregulon.study.data import Study, checked_study

FILES = {
    "summary": "summary.tsv",
    "genes": "genes.tsv.gz",
    "sets": "sets.tsv.gz",
    "regulators": "regulators.tsv",
}
GENE_ROWS_AT_ONCE = 500_000
# What all of a study's contrasts share, kept for as long as the study is.
_STATES: WeakKeyDictionary[Study, pd.DataFrame] = WeakKeyDictionary()
_ANNOTATIONS: WeakKeyDictionary[Study, dict[str, Annotation]] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False, repr=False)
class Contrasts:
    """The tables of docs/methods/contrasts.md. Each is worked out on first use."""

    notes: list[Note]
    study: Study
    _series: list[SeriesTests]
    _states: Callable[[], pd.DataFrame] = field(kw_only=True)

    @cached_property
    def summary(self) -> pd.DataFrame:
        return self._table(SeriesTests.summary, tables.SUMMARY_COLUMNS)

    @cached_property
    def genes(self) -> pd.DataFrame:
        return self._table(lambda one: one.genes(self._states()), tables.GENE_COLUMNS)

    @cached_property
    def sets(self) -> pd.DataFrame:
        return self._table(SeriesTests.sets, sets.COLUMNS)

    @cached_property
    def regulators(self) -> pd.DataFrame:
        return self._table(SeriesTests.regulators, causes.COLUMNS)

    def save(self, folder: PathLike) -> None:
        """Write summary.tsv, genes.tsv.gz, sets.tsv.gz and regulators.tsv."""
        for _ in self.saved_parts(folder):
            pass

    def saved_parts(self, folder: PathLike) -> Iterator[Self]:
        """Save a few series at a time, and give each part: a compendium's tables are too large."""
        ends = np.cumsum([len(one.designs) * len(one.annotation.genes) for one in self._series])
        starts = np.flatnonzero(np.diff(ends // GENE_ROWS_AT_ONCE)) + 1
        with ExitStack() as files:
            writers = {
                table: files.enter_context(table_writer(Path(folder, name)))
                for table, name in FILES.items()
            }
            for start, end in pairwise([0, *starts, None]):
                part = replace(self, _series=self._series[start:end])
                for table, write in writers.items():
                    write(getattr(part, table))
                yield part

    def of_series(self, names: Collection[str]) -> Self:
        return replace(self, _series=[one for one in self._series if one.name in names])

    def plot(self) -> Any:
        """A Matplotlib volcano plot of the first contrasts, with their leading operons marked."""
        return imported("contrasts.plots.volcano_figure")(self)

    def plot_regulators(self) -> Any:
        """A Matplotlib figure of the first contrasts' leading regulators."""
        return imported("contrasts.plots.regulator_figure")(self)

    def __repr__(self) -> str:
        return repr(self.summary)

    def _table(
        self, columns_of: Callable[[SeriesTests], tables.Columns], names: Iterable[str]
    ) -> pd.DataFrame:
        return tables.long_table([(one.labels, columns_of(one)) for one in self._series], names)


def compare_conditions(
    study: Study,
    reference: str | None = None,
    phenotype: str | None = None,
    *,
    adjust_for: str | Sequence[str] | None = None,
    states: pd.DataFrame | None = None,
) -> Contrasts:
    """Test genes, operons, regulons, functions and regulators in `phenotype` against `reference`.

    With no `phenotype`, each one is compared; with neither, the study's `contrasts` are. The
    `states` are `fit_activity(study).states`, or else are fitted when `genes` is first read.
    """
    settings = _settings(checked_study(study), reference, phenotype, adjust_for)
    with collect() as notes:
        check_columns(study, settings["adjust_for"])
        found, plan = [], plan_contrasts(study, settings)
        for series, pairs in plan.items():
            annotation = _annotation(study, series.source)
            found.append(compare_series(study, series, pairs, settings["adjust_for"], annotation))
        for source in dict.fromkeys(series.source for series in plan):
            _annotation(study, source).note_gaps()
    given = partial(_fitted_states, study) if states is None else lambda: states
    return Contrasts(notes, study, found, _states=given)


def scope(study: Study) -> str | None:
    if (summary := compare_conditions(study).summary).empty:
        return None
    first = summary.iloc[0]
    others = f", and {len(summary) - 1:,} more" if len(summary) > 1 else ""
    return f"{first['phenotype']} against {first['reference']}{others}"


def _settings(
    study: Study, reference: str | None, phenotype: str | None, adjust_for: Any
) -> Mapping[str, Any]:
    settings = dict(study.settings["contrasts"])
    if reference is None and phenotype is not None:
        raise InputError('Name the reference too, as in compare_conditions(study, "wt", "mutant").')
    if phenotype is not None:
        settings |= {"reference": None, "pairs": [(reference, phenotype)]}
    elif reference is not None:
        settings |= {"reference": reference, "pairs": []}
    asked = settings["adjust_for"] if adjust_for is None else adjust_for
    return settings | {"adjust_for": [asked] if isinstance(asked, str) else asked}


def _annotation(study: Study, source: str) -> Annotation:
    if source not in (known := _ANNOTATIONS.setdefault(study, {})):
        known[source] = Annotation.of(study, source)
    return known[source]


def _fitted_states(study: Study) -> pd.DataFrame:
    """Imported here, as the model's kernels take longer to load than any contrast to test."""
    if study not in _STATES:
        has_levels = imported("activity.inputs.assess_levels")(study).present
        fit = imported("activity.recommended.fit_activity")
        _STATES[study] = fit(study).states if has_levels else pd.DataFrame()
    return _STATES[study]
