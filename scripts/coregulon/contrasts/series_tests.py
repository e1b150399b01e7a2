"""All the tests of one series, as the columns of the result's tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from coregulon.contrasts import doubts, sets
from coregulon.contrasts.causes import rank_regulators
from coregulon.contrasts.covariates import designs_of
from coregulon.contrasts.gene_tests import GeneTests
from coregulon.contrasts.genes import GeneFit, Reads, fit_genes, rescaled
from coregulon.contrasts.linear_model import Design
from coregulon.contrasts.plan import Pair, Series
from coregulon.contrasts.tables import (
    CONFOUNDED,
    CONTRAST,
    FDR,
    NO_REPLICATES,
    OPERONS,
    TOO_FEW_GENES,
    TREND,
    VOOM,
    Columns,
)
from coregulon.expression.scale import Scaling
from coregulon.notes import note
from coregulon.regulators.network import Network
from coregulon.study.data import Study

OFF_BELOW, ON_ABOVE = 1 / 3, 2 / 3


@dataclass(frozen=True, eq=False)
class Annotation:
    """What is known of one source's genes, in the order of its matrix."""

    genes: pd.Index
    names: np.ndarray
    labels: np.ndarray  # the name, or else the identifier
    network: Network
    collections: list[sets.Collection]

    @classmethod
    def of(cls, study: Study, source: str) -> Self:
        genes = study.matrices[source].index
        names = study.genes.set_index("gene")["name"].reindex(genes).to_numpy(object)
        network = Network.of(study, genes)
        collections = list(sets.collections(study, genes, network.operons))
        return cls(genes, names, np.where(pd.isna(names), genes, names), network, collections)

    def note_gaps(self) -> None:
        self.network.note_gaps()
        if not any(one.type == OPERONS for one in self.collections):
            text = "Give `operons`, or a genome annotation as `genes` to predict them from."
            note("skipped", "Operon tests", f"No operon has two genes. {text}")


@dataclass(frozen=True, eq=False)
class SeriesTests:
    name: str
    labels: Columns
    samples: np.ndarray
    designs: list[Design]
    facts: Columns
    tests: GeneTests
    annotation: Annotation

    def summary(self) -> Columns:
        change, q = self.tests.statistics["log2_change"], self.tests.statistics["q_value"]
        counted = {"genes": np.isfinite(q), "up": (q < FDR) & (change > 0)}
        counted["down"] = (q < FDR) & (change < 0)
        sizes = np.array([design.sizes for design in self.designs])
        return {
            "reference_samples": sizes[:, :1],
            "phenotype_samples": sizes[:, 1:],
            **self.facts,
            **{name: mask.sum(axis=1, keepdims=True) for name, mask in counted.items()},
        }

    def genes(self, states: pd.DataFrame) -> Columns:
        before, after = self._activities(states)
        change, is_sure = (
            self.tests.statistics["log2_change"],
            self.tests.statistics["q_value"] < FDR,
        )
        switched = np.full(change.shape, np.nan, object)
        switched[is_sure & (change > 0) & (before < OFF_BELOW) & (after > ON_ABOVE)] = "on"
        switched[is_sure & (change < 0) & (before > ON_ABOVE) & (after < OFF_BELOW)] = "off"
        return {
            "gene": self.annotation.genes.to_numpy(),
            "name": self.annotation.names,
            **self.tests.statistics,
            "reference_activity": before,
            "phenotype_activity": after,
            "switched": switched,
        }

    def sets(self) -> Columns:
        parts = [one.compare(self.tests) for one in self.annotation.collections]
        return {name: np.hstack([one[name] for one in parts]) for name in (parts or [{}])[0]}

    def regulators(self) -> Columns:
        return rank_regulators(self.annotation.network, self.tests, self.annotation.labels)

    def _activities(self, states: pd.DataFrame) -> np.ndarray:
        """Sides × contrasts × genes: the mean over the samples that have an activity."""
        values = states.reindex(self.annotation.genes, columns=self.samples).to_numpy(float).T
        member = np.zeros((2, len(self.designs), len(self.samples)))
        for at, design in enumerate(self.designs):
            member[design.is_phenotype.astype(int), at, design.samples] = 1
        is_known = np.isfinite(values)
        with np.errstate(invalid="ignore"):
            return member @ np.where(is_known, values, 0) / (member @ is_known)


def compare_series(
    study: Study,
    series: Series,
    pairs: list[Pair],
    adjust_for: Sequence[str] | None,
    annotation: Annotation,
) -> SeriesTests:
    sheet, scaling = study.sheets[series.source], study.scalings[series.source]
    samples = sheet["sample"].to_numpy()[series.rows]
    designs, columns = designs_of(sheet, series, pairs, adjust_for)
    matrix = scaling.measured(study.matrices[series.source][samples])
    tests = GeneTests(_fits(matrix, scaling, designs, series.source))
    reasons = np.full(len(pairs), np.nan, object)
    reasons[~tests.is_tested] = TOO_FEW_GENES
    reasons[[not design.df for design in designs]] = NO_REPLICATES
    reasons[[design.is_confounded for design in designs]] = CONFOUNDED
    doubts.note_lone(series.name, pairs, reasons == NO_REPLICATES, columns)
    doubts.warn_of_shifts(series.name, pairs, tests, scaling)
    doubts.warn_of_failed_libraries(series.name, matrix, scaling)
    adjusted = [", ".join(columns) if design.covariates.size else np.nan for design in designs]
    facts = {
        "method": np.array(VOOM if scaling.depths else TREND, object),
        "adjusted_for": np.array(adjusted, object)[:, None],
        "not_tested": reasons[:, None],
    }
    labels = np.array([(series.name, *pair) for pair in pairs], object).T[:, :, None]
    named = dict(zip(CONTRAST, labels, strict=True))
    return SeriesTests(series.name, named, samples, designs, facts, tests, annotation)


def _fits(
    matrix: pd.DataFrame, scaling: Scaling, designs: list[Design], source: str
) -> list[GeneFit]:
    """Each contrast rests on its own samples: other conditions' replicates may be far tighter."""
    values, fits = np.ascontiguousarray(matrix.to_numpy(float).T), []
    if is_linear := scaling.scale in ("linear", "tpm", "fractions"):
        text = "For contrasts, the samples were scaled by the median of ratios."
        note("input", source, text, is_rescaled=True)
    if scaling.depths:
        counts = scaling.to_counts(matrix).to_numpy().T
        depths = np.array([[scaling.depths[sample]] for sample in matrix.columns])
    for design in designs:
        own = values[design.samples]
        reads = Reads(counts[design.samples], depths[design.samples]) if scaling.depths else None
        fits.append(
            fit_genes(rescaled(own, scaling.pseudocount) if is_linear else own, design, reads)
        )
    return fits
