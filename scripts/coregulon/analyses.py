"""The analyses that a study can ask for. The Snakefile reads this, so its imports are light."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from coregulon.files import PathLike, write_json


@dataclass(frozen=True)
class Analysis:
    """Its name is also its target's, and its rules are in workflow/rules/<name>.smk."""

    name: str
    # For `coregulon check`: the function that takes a study through the analysis's first steps,
    # and says what it would cover, or None if there is nothing.
    scope: str
    builds_on: tuple[str, ...] = ("gene_sets",)
    needs_levels: bool = False  # which centred values and ratios lack
    part_of: str | None = None  # another target that also runs it, if the study asks for it


# An analysis comes after those that it builds on.
_ROWS = (
    Analysis("gene_sets", "study.scope.set_types", builds_on=()),
    Analysis("classification", "classification.evaluation.scope"),
    Analysis("robustness", "classification.evaluation.scope", ("classification",)),
    Analysis("activity", "activity.inputs.scope", needs_levels=True),
    Analysis("regulators", "regulators.scores.scope"),
    Analysis("contrasts", "contrasts.comparison.scope", ("activity", "regulators")),
    Analysis("classifier", "classifier.recommended.scope"),
    Analysis("multimm", "activity.inputs.scope", ("activity",), True, part_of="activity"),
    Analysis("reactions", "activity.reactions.scope", ("activity",), True, part_of="validation"),
    Analysis("validation", "validation.scope.scope", ("multimm", "reactions"), True),
)
ANALYSES = {analysis.name: analysis for analysis in _ROWS}


def with_foundations(names: Iterable[str]) -> list[str]:
    """The named analyses and all that they build on, in the table's order."""
    needed = set(names)
    for analysis in reversed(_ROWS):
        if analysis.name in needed:
            needed.update(analysis.builds_on)
    return [name for name in ANALYSES if name in needed]


@dataclass(frozen=True)
class Levels:
    """Whether a study's values tell on from off; and if they do not, why."""

    present: bool
    reason: str = ""

    def allow(self, names: Iterable[str]) -> list[str]:
        """Those of the named analyses that the values can give."""
        return [name for name in names if self.present or not ANALYSES[name].needs_levels]

    def save(self, path: PathLike) -> None:
        write_json(asdict(self), path)

    @classmethod
    def load(cls, path: PathLike) -> Self:
        return cls(**json.loads(Path(path).read_bytes()))
