"""The gene-set paper's tables, with the published values beside this study's."""

from collections.abc import Mapping
from typing import Any

from coregulon.classification.comparisons import MIN_TESTING_PAIRS
from coregulon.classification.folds import LEAVE_ONE_OUT, LEAVE_PAIR_OUT
from coregulon.classification.published import is_published_series
from coregulon.gene_sets.types import FAMILIES, SET_TYPES, TYPES
from coregulon.report.parts import Table, table_of
from coregulon.report.results import Results
from coregulon.report.wording import (
    CONTROL_NAMES,
    DASH,
    Number,
    is_missing,
    number,
    p_value,
    percent,
    points,
    sentence,
    type_label,
)  # fmt: skip
from coregulon.robustness.verdicts import NO_DIFFERENCE, TOO_FEW, readable

_TALLY = "Pairs won, tied, lost"


def table_1(results: Results) -> Table:
    def cells(row: Mapping[str, Any] | None) -> list[str]:
        decimals = {"sets": 0, "genes": 0, "median": 0, "mean": 2, "max": 0}
        return [number(row[column] if row else None, places) for column, places in decimals.items()]

    headers = ["Sets", "Genes", "Median size", "Mean size", "Largest"]
    rows = [
        [
            type_label(kind),
            *cells(results.row("gene_sets/summary", gene_sets=kind)),
            *cells(results.published["gene_sets"]["table_1"].get(kind)),
        ]
        for kind in TYPES
    ]
    groups = {"": ["Type"], "This study": headers, "Published": headers}
    return Table("Table 1: the gene sets", groups, rows, "gene_sets/summary.tsv")


def table_2(results: Results) -> Table:
    """The totals, then each series. A rerun of the paper also lists the series that it lacks."""
    fewest = results.provenance["settings"]["classification"]["min_replicates"]
    pairs = results.table("classification/datasets")["series"].value_counts()
    unmatched = list(results.published["gene_sets"]["table_2"])
    counts: dict[str, list[Any]] = {}
    for series, samples in results.table("expression/quality").groupby("series", sort=False):
        replicated = (samples["phenotype"].value_counts() >= fewest).sum()
        counts[series] = [len(samples), replicated, pairs.get(series, 0), None]
        if theirs := next((row for row in unmatched if is_published_series(series, row)), None):
            unmatched.remove(theirs)
            counts[series][3] = theirs["phenotypes"]
    totals = [sum(row[at] for row in counts.values()) for at in range(3)]
    totals.append(sum(row["phenotypes"] for row in results.published["gene_sets"]["table_2"]))
    if len(unmatched) < len(results.published["gene_sets"]["table_2"]):
        for row in unmatched:
            counts[f"{row['series']} ({row['platform']})"] = [None, None, None, row["phenotypes"]]
    rows = [[name, *map(number, row)] for name, row in [("All series", totals), *counts.items()]]
    headers = ["Samples", "Conditions", "Pairs"]
    groups = {"": ["Series"], "This study": headers, "Published": ["Conditions"]}
    return Table("Table 2: the series", groups, rows, is_whole=True)


def table_3(results: Results) -> Table:
    def cells(row: Mapping[str, Any] | None) -> list[str]:
        if row is None or is_missing(row["mean_accuracy"]):
            return [number(None), number(None)]
        mark = "✓ " * row["selected"]
        return [percent(row["mean_accuracy"]), Number(row["rank_sum"], lambda n: f"{mark}{n:.1f}")]

    def ours(kind: str, protocol: str) -> list[str]:
        return cells(results.row("classification/selection", protocol=protocol, gene_sets=kind))

    headers, theirs = ["Accuracy", "Rank sum"], results.published["gene_sets"]["table_3"]
    rows = [
        [kind, *ours(kind, LEAVE_ONE_OUT), *ours(kind, LEAVE_PAIR_OUT), *cells(theirs.get(kind))]
        for kinds in FAMILIES.values()
        for kind in kinds
    ]
    groups = {"Leave-one-out": headers, "Leave-pair-out": headers, "Published": headers}
    title = "Table 3: choosing a type"
    return Table(title, {"": ["Type"], **groups}, rows, "classification/selection.tsv")


def friedman_tests(results: Results) -> Table:
    def cells(family: str, protocol: str) -> list[str]:
        test = results.row("classification/friedman", protocol=protocol, family=family)
        if test is None or is_missing(test["p_value"]):
            return [DASH, test["not_testable"] if test else DASH]
        return [number(test["statistic"], 2), p_value(test["p_value"])]

    rows = [
        [f"{sentence(family)}-based", *cells(family, LEAVE_ONE_OUT), *cells(family, LEAVE_PAIR_OUT)]
        for family in FAMILIES
    ]
    headers = ["χ²", "p"]
    groups = {"": ["Types"], "Leave-one-out": headers, "Leave-pair-out": headers}
    return Table(
        "Do the types differ? Friedman's test", groups, rows, "classification/friedman.tsv"
    )


def table_4(results: Results) -> Table:
    """Each published claim, beside the type that this study selects from the same family."""
    rows = []
    for claim in results.published["gene_sets"]["table_4"]:
        kind, control = claim["gene_sets"], claim["control"]
        compared = results.table(
            "classification/comparisons", protocol=LEAVE_ONE_OUT, control=control
        )
        ours: list[str] = [DASH] * 5
        for row in compared[compared["gene_sets"].isin(rival_types(kind))].to_dict("records"):
            share = _share_of_redraws(results, row["gene_sets"], control)
            ours = [type_label(row["gene_sets"]), _tally(row), *_finding(row), share]
        finding = readable(NO_DIFFERENCE if claim["finding"] == "same" else claim["finding"])
        theirs = [type_label(kind), finding, Number(claim["p_value"], "{:g}".format)]
        rows.append([f"{claimed_sets(kind)} against {CONTROL_NAMES[control]}", *ours, *theirs])
    groups = {
        "": ["Comparison"],
        "This study, leave-one-out": ["Type", _TALLY, "Finding", "p", "Better in redraws"],
        "Published": ["Type", "Finding", "p"],
    }
    title = "Table 4: sets against their controls"
    return Table(title, groups, rows, "classification/comparisons.tsv")


def verdicts(results: Results) -> Table:
    claims = results.table("robustness/verdict")
    rows = [
        [
            f"{type_label(claim['gene_sets'])} against {CONTROL_NAMES[claim['control']]}",
            readable(claim["verdict"]),
            _tally(claim),
            points(claim["effect_size"]),
            f"{points(claim['effect_low'])} to {points(claim['effect_high'])}",
            *map(p_value, tested_side(claim)),
        ]
        for claim in claims[claims["question"] != "other_series"].to_dict("records")
    ]
    headers = ["Set means", "Verdict", _TALLY, "Lead in points", "95% interval", "p", "Adjusted p"]
    title = "The verdicts, by leave-pair-out"
    return Table(title, {"": headers}, rows, "robustness/verdict.tsv", is_whole=True)


def fewer_reads(results: Results) -> Table:
    table = results.table("robustness/depth")
    tasks = {"pairs": "Two conditions"}
    named = zip(table["gene_sets"], table["features"], strict=True)
    columns = {
        "Told apart": (tasks.get(one, "All conditions") for one in table["task"]),
        "Reads a sample": map(number, table["reads"]),
        "Works on": (_features(*one) for one in named),
        "Accuracy": map(percent, table["accuracy"]),
    }
    return table_of("Accuracy with fewer reads, simulated", columns, file="robustness/depth.tsv")


def tested_side(claim: Mapping[str, Any]) -> tuple[float, float]:
    """The plain and adjusted p-values of the one-sided test in the direction of the result."""
    if claim["p_worse"] < claim["p_value"]:
        return claim["p_worse"], claim["p_worse_holm"]
    return claim["p_value"], claim["p_holm"]


def rival_types(kind: str) -> tuple[str, ...]:
    """The types of which a study selects one to stand for the published type."""
    return FAMILIES.get(SET_TYPES[kind].family or "", (kind,))


def claimed_sets(kind: str) -> str:
    family = SET_TYPES[kind].family
    return f"{sentence(family)}-based sets" if family else SET_TYPES[kind].title


def _features(kind: str, features: str) -> str:
    if kind not in SET_TYPES:
        return "all genes" if features == "genes" else "Coregulon's classifier"
    return f"{type_label(kind)}: {CONTROL_NAMES.get(features, 'set means')}"


def _share_of_redraws(results: Results, kind: str, control: str) -> str:
    claim = {"protocol": LEAVE_ONE_OUT, "gene_sets": kind, "control": control}
    redrawn = results.row("robustness/replication", **claim) if results.has("robustness") else None
    return percent(redrawn["share_significant"] if redrawn else None, 0)


def _tally(row: Mapping[str, Any]) -> str:
    return f"{row['wins']}, {row['ties']}, {row['losses']}"


def _finding(row: Mapping[str, Any]) -> tuple[str, str]:
    """The finding, and the p-value in its direction."""
    p, side = min((row["p_value"], "better"), (row["p_worse"], "worse"))
    if is_missing(p) or row["wins"] + row["losses"] < MIN_TESTING_PAIRS:
        return TOO_FEW, p_value(p)
    return side if p < 0.05 else readable(NO_DIFFERENCE), p_value(p)
