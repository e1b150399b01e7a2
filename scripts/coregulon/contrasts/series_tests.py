"""All the tests of one series, as the columns of the result's tables."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd

from coregulon.contrasts import sets
from coregulon.contrasts.causes import rank_regulators
from coregulon.contrasts.covariates import Adjustment
from coregulon.contrasts.genes import GeneTests, compare_genes, rescaled
from coregulon.contrasts.linear_model import Design
from coregulon.contrasts.plan import Pair, Series, worded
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
from coregulon.notes import note
from coregulon.regulators.network import Network
from coregulon.study.data import Study

OFF_BELOW, ON_ABOVE = 1 / 3, 2 / 3
LARGE_SHIFT = 0.5  # of the median gene, in log2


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
        collections = list(sets.collections(study, genes, network.targets.operons))
        return cls(genes, names, np.where(pd.isna(names), genes, names), network, collections)

    def note_gaps(self) -> None:
        self.network.note_gaps()
        if not any(one.type == OPERONS for one in self.collections):
            text = "Give `operons`, or a genome annotation as `genes` to predict them from."
            note("skipped", "Operon tests", f"No operon has two genes. {text}")


@dataclass(frozen=True, eq=False)
class SeriesTests:
    labels: Columns
    samples: np.ndarray
    design: Design
    groups: np.ndarray  # contrasts × their two sides
    facts: Columns
    tests: GeneTests
    annotation: Annotation

    @cached_property
    def _statistics(self) -> Columns:
        return self.tests.columns()

    def summary(self) -> Columns:
        change, q = self._statistics["log2_change"], self._statistics["q_value"]
        counted = {"genes": np.isfinite(q), "up": (q < FDR) & (change > 0)}
        counted["down"] = (q < FDR) & (change < 0)
        sizes = self.design.sizes[self.groups]
        return {
            "reference_samples": sizes[:, :1],
            "phenotype_samples": sizes[:, 1:],
            **self.facts,
            **{name: mask.sum(axis=1, keepdims=True) for name, mask in counted.items()},
        }

    def genes(self, states: pd.DataFrame) -> Columns:
        before, after = self._activities(states)
        change, is_sure = self._statistics["log2_change"], self._statistics["q_value"] < FDR
        switched = np.full(change.shape, np.nan, object)
        switched[is_sure & (change > 0) & (before < OFF_BELOW) & (after > ON_ABOVE)] = "on"
        switched[is_sure & (change < 0) & (before > ON_ABOVE) & (after < OFF_BELOW)] = "off"
        return {
            "gene": self.annotation.genes.to_numpy(),
            "name": self.annotation.names,
            **self._statistics,
            "reference_activity": before,
            "phenotype_activity": after,
            "switched": switched,
        }

    def sets(self) -> Columns:
        parts = [one.compare(self.tests) for one in self.annotation.collections]
        return {name: np.hstack([one[name] for one in parts]) for name in sets.COLUMNS if parts}

    def regulators(self) -> Columns:
        return rank_regulators(self.annotation.network, self.tests, self.annotation.labels)

    def _activities(self, states: pd.DataFrame) -> np.ndarray:
        """Sides × contrasts × genes: the mean over the samples that have an activity."""
        values = states.reindex(self.annotation.genes, columns=self.samples).to_numpy(float).T
        member, is_known = self.design.membership.T, np.isfinite(values)
        with np.errstate(invalid="ignore"):
            means = member @ np.where(is_known, values, 0) / (member @ is_known)
        return means[self.groups.T]


def compare_series(
    study: Study, series: Series, pairs: list[Pair], adjustment: Adjustment, annotation: Annotation
) -> SeriesTests:
    design, scaling = adjustment.design, study.scalings[series.source]
    samples = study.sheets[series.source]["sample"].to_numpy()[series.rows]
    groups = np.array([[series.phenotypes.index(side) for side in pair] for pair in pairs])
    # Other phenotypes' replicates lend their variance, but cannot stand in for all of a pair's.
    replicated = (design.sizes[groups].max(axis=1) > 1) & (design.df > 0)
    matrix = study.matrices[series.source][samples]
    if scaling.scale in ("linear", "tpm"):
        matrix = rescaled(matrix, scaling)
        text = "For contrasts, the samples were scaled by the median of ratios."
        note("input", series.source, text, is_rescaled=True)
    tests = compare_genes(matrix, scaling, design, groups, replicated & ~adjustment.confounded)
    reasons = np.full(len(pairs), np.nan, object)
    reasons[~tests.is_tested], reasons[~replicated] = TOO_FEW_GENES, NO_REPLICATES
    reasons[adjustment.confounded] = CONFOUNDED
    _note_doubts(series.name, pairs, reasons == NO_REPLICATES, tests, adjustment.columns)
    labels = np.array([(series.name, *pair) for pair in pairs], object).T[:, :, None]
    facts = {
        "method": np.array(VOOM if scaling.depths else TREND, object),
        "adjusted_for": np.array(", ".join(adjustment.columns) or np.nan, object),
        "not_tested": reasons[:, None],
    }
    named = dict(zip(CONTRAST, labels, strict=True))
    return SeriesTests(named, samples, design, groups, facts, tests, annotation)


def _note_doubts(
    subject: str, pairs: list[Pair], is_lone: np.ndarray, tests: GeneTests, columns: list[str]
) -> None:
    if is_lone.any():
        left = f" once {' and '.join(columns)} is allowed for" if columns else ""
        text = f"There are no replicates{left} for {worded(pairs, is_lone)}"
        note("skipped", subject, f"{text}, so the changes have no p-values.")
    if (is_shifted := tests.is_tested & (np.abs(tests.shift[:, 0]) > LARGE_SHIFT)).any():
        note(
            "warning",
            subject,
            f"Most genes move one way in {worded(pairs, is_shifted)}, which is usually a matter of "
            "normalisation and inflates the counts of changed genes and operons. Logs are tested "
            "as given; counts or unlogged values would be scaled for you.",
        )
