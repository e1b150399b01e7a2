"""What a saved fit knows of its study: the genes, their names and sets, and the values' scale."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

import numpy as np

from coregulon.expression.scale import DESCRIPTIONS, Scaling
from coregulon.gene_sets.collection import GeneSets
from coregulon.new_samples.numbers import numbers
from coregulon.new_samples.profile import Profile
from coregulon.study.data import Study

NAME_COLUMNS = ("gene", "name", "old_ids", "synonyms")


@dataclass(frozen=True)
class Reference:
    genes: list[str]
    scaling: Scaling
    profile: Profile
    names: dict[str, list[str]] = field(default_factory=dict)  # by `NAME_COLUMNS`
    gene_sets: dict[str, GeneSets] = field(default_factory=dict)  # by type
    lengths: dict[str, float] = field(default_factory=dict)  # of the genes, where known

    @staticmethod
    def of(study: Study, source: str) -> "Reference":
        """It has the genes that the source's samples all measure, or else those that any does."""
        matrix, scaling = study.matrices[source], study.scalings[source]
        complete = matrix.dropna()
        if complete.empty:
            complete = matrix.T.fillna(matrix.median(axis="columns")).T
        return Reference(list(complete.index), scaling, Profile.of(complete, scaling)).annotated(
            study
        )

    def annotated(self, study: Study) -> Self:
        """With the genes' other names and lengths, and the gene sets."""
        names = {column: study.genes[column].fillna("").tolist() for column in NAME_COLUMNS}
        spans = study.genes.set_index("gene")[["start", "end"]].astype(float).reindex(self.genes)
        lengths = spans["end"] - spans["start"] + 1
        known = lengths[lengths > 0].to_dict()
        return replace(self, names=names, gene_sets=dict(study.gene_sets), lengths=known)

    def plain(self) -> dict[str, Any]:
        """As mappings, lists and arrays, under the keys of the saved form."""
        content = asdict(replace(self, names={}, gene_sets={}, lengths={}))  # which copies slowly
        scaling = content["scaling"]
        del scaling["depths"], scaling["filled"]  # new samples have their own
        scaling["offset"] = scaling.pop("pseudocount")
        return content | {"names": self.names, "gene_sets": self.gene_sets, "lengths": self.lengths}

    @staticmethod
    def parse(content: dict[str, Any]) -> "Reference":
        """Undo `plain`. Damage raises a KeyError, TypeError, ValueError or AttributeError."""
        genes, scaling = list(content["genes"]), dict(content["scaling"])
        scaling["pseudocount"] = scaling.pop("offset")
        found = Reference(
            genes,
            Scaling(**scaling),
            _profile(content["profile"], len(genes)),
            {column: list(cells) for column, cells in content["names"].items()},
            {kind: dict(sets) for kind, sets in content["gene_sets"].items()},
            {gene: float(length) for gene, length in content.get("lengths", {}).items()},
        )
        sound = {
            "genes": len(set(genes)) == len(genes),
            "scaling": found.scaling.scale in DESCRIPTIONS,
            "names": len({len(cells) for cells in found.names.values()}) <= 1,
            "lengths": all(length > 0 for length in found.lengths.values()),
        }
        for key, holds in sound.items():
            if not holds:
                raise ValueError(f"`{key}` is wrong")
        return found


def _profile(saved: dict[str, Any], count: int) -> Profile:
    """Versions 1 and 2 know no unusual samples, so only a correlation of nil counts against one."""
    saved = {"unusual": [], "least_correlation": 2.5 / np.sqrt(count)} | saved
    saved.setdefault("pseudocount", float(saved["lowest"] == 0))
    return Profile(
        numbers(saved, "typical", (count,)),
        numbers(saved, "least_shifts", (2,)),
        numbers(saved, "most_shifts", (2,)),
        float(saved["lowest"]),
        bool(saved["whole_numbers"]),
        float(numbers(saved, "pseudocount", (), 0)),
        [numbers({"unusual": one}, "unusual", (count,)) for one in saved["unusual"]],
        float(saved["least_correlation"]),
    )
