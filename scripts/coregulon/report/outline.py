"""The report's sections, in the order of the questions of whoever ran the study."""

from dataclasses import dataclass
from types import ModuleType

from coregulon.report import (
    activity,
    changes,
    classifier,
    gene_set_claims,
    multimm_claims,
    regulators,
    samples,
)
from coregulon.report.parts import Finding
from coregulon.report.results import Results


@dataclass(frozen=True)
class Section:
    """Its template is templates/sections/<name>.html, to which `module` is `this`."""

    name: str
    label: str
    question: str
    module: ModuleType
    analysis: str | None  # the section is left out unless the study asks for this
    most_findings: int = 1  # in the page's summary


_FOR_A_LAB = (
    Section("samples", "Samples", "Are the samples sound?", samples, None),
    Section("changes", "Changes", "What changed?", changes, "contrasts", changes.MOST_HEADLINES),
    Section("regulators", "Regulators", "Which regulators did it?", regulators, "regulators"),
    Section("activity", "On or off", "Which genes are on?", activity, "activity"),
    Section(
        "classifier", "Classifier", "Can a sample's condition be told?", classifier, "classifier"
    ),
)
_FOR_A_RERUN = (
    Section(
        "gene-set-paper",
        "Gene-set paper",
        "Did the gene-set paper's claims hold?",
        gene_set_claims,
        "classification",
        most_findings=2,
    ),
    Section(
        "multimm-paper",
        "MultiMM paper",
        "Did the MultiMM paper's claims hold?",
        multimm_claims,
        "validation",
    ),
)
Outline = dict[Section, list[Finding]]


def outline(results: Results) -> Outline:
    """The papers lead where the study is large enough to test them."""
    is_rerun = results.has("classification") and gene_set_claims.can_be_tested(results)
    sections = _FOR_A_RERUN + _FOR_A_LAB if is_rerun else _FOR_A_LAB + _FOR_A_RERUN
    asked = (one for one in sections if not one.analysis or results.asks_for(one.analysis))
    return {section: section.module.findings(results) for section in asked}


def main_findings(sections: Outline) -> list[Finding]:
    return [one for section, found in sections.items() for one in found[: section.most_findings]]
