"""Which phenotypes are compared with which."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from typing import Any, Self

import numpy as np
import pandas as pd

from coregulon.errors import InputError, examples
from coregulon.notes import note
from coregulon.study.data import Study

Pair = tuple[str, str]  # the reference, then the phenotype
_CONTROL = re.compile(
    r"(?<![a-z])(wt|wild.?type|control|ctrl?|ctl|untreated|uninduced|unstressed|mock|vehicle|dmso"
    r"|parent(al)?|reference|baseline|empty.?vector)(?![a-z])"
)


@dataclass(frozen=True, eq=False)
class Series:
    """Samples of one series, in the order of the user's sheet."""

    source: str
    name: str
    rows: np.ndarray  # of the source's sheet
    phenotypes: np.ndarray  # each sample's

    @cached_property
    def conditions(self) -> list[str]:
        return list(dict.fromkeys(self.phenotypes))

    def only(self, pairs: list[Pair]) -> Self:
        compared = {side for pair in pairs for side in pair}
        kept = [phenotype in compared for phenotype in self.phenotypes]
        return replace(self, rows=self.rows[kept], phenotypes=self.phenotypes[kept])


def plan_contrasts(study: Study, settings: Mapping[str, Any]) -> dict[Series, list[Pair]]:
    """The listed pairs. With a `reference`, or with no pairs, each other phenotype gets one too."""
    found = list(_each_series(study))
    listed = list(dict.fromkeys((str(first), str(second)) for first, second in settings["pairs"]))
    given = settings["reference"]
    named = [str(one) for one in (given if isinstance(given, list) else [given]) if one is not None]
    _refuse_unknown(found, [*([name] for name in named), *listed])
    plan = {}
    for series in found:
        pairs = [pair for pair in listed if set(pair) <= set(series.conditions)]
        if (named or not listed) and len(series.conditions) > 1:
            reference = _reference(series, named)
            covered = {reference, *(second for _, second in pairs)}
            covered |= {first for first, second in pairs if second == reference}
            pairs += [(reference, one) for one in series.conditions if one not in covered]
        if pairs:
            plan[series.only(pairs)] = pairs
    if not plan:
        text = "Give a sample sheet as `samples`, with the columns sample and phenotype."
        note("skipped", "Contrasts", f"No series has two conditions to compare. {text}")
    return plan


def worded(pairs: list[Pair], chosen: np.ndarray) -> str:
    return examples((f"{second} against {first}" for first, second in compress(pairs, chosen)), 3)


def _each_series(study: Study) -> Iterator[Series]:
    for source, sheet in study.sheets.items():
        names, phenotypes = sheet["series"].to_numpy(), sheet["phenotype"].to_numpy()
        order = np.argsort(np.asarray(sheet.get("sheet_order", range(len(sheet))), float))
        order = order[pd.notna(phenotypes[order])]
        for name in pd.unique(names[order]):
            rows = order[names[order] == name]
            yield Series(source, name, rows, phenotypes[rows])


def _reference(series: Series, named: list[str]) -> str:
    """Of several controls, the one whose name says least besides: `wt` before `wt_heat`."""
    if own := [name for name in named if name in series.conditions]:
        return own[0]
    controls = [name for name in series.conditions if _CONTROL.search(name.casefold())]
    if controls:
        reference = min(controls, key=lambda name: len(re.findall(r"[^\W_]+", _besides(name))))
        reason = "whose name marks it as a control"
    else:
        reference, reason = series.conditions[0], "which comes first in the sample sheet"
    text = f"The reference is {reference}, {reason}. Name another under `contrasts: reference`."
    note("input", series.name, text, reference=reference)
    return reference


def _besides(name: str) -> str:
    return _CONTROL.sub("", name.casefold())


def _refuse_unknown(found: list[Series], wanted: list[Any]) -> None:
    """Each entry is a list of the phenotypes that one series must have."""
    known = list(dict.fromkeys(name for series in found for name in series.conditions))
    for names in wanted:
        if unknown := [name for name in names if name not in known]:
            remedy = f"Use one of {examples(known, 12)}" if known else "Give a sheet as `samples`"
            raise InputError(f"There is no condition {unknown[0]!r} to compare. {remedy}.")
        if len(set(names)) < len(names):
            raise InputError(f"{names[0]!r} cannot be compared with itself. Name two conditions.")
        if not any(set(names) <= set(series.conditions) for series in found):
            raise InputError(
                f"{names[0]!r} and {names[1]!r} are in different series, so a change could not be "
                "told from the difference between the experiments. To compare them all the same, "
                "give their samples one series in the sample sheet."
            )
