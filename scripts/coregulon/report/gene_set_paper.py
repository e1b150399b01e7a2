"""The gene-set paper's tables, with the published values beside this study's."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from coregulon.classification.folds import LEAVE_ONE_OUT, LEAVE_PAIR_OUT
from coregulon.classification.published import is_published_series
from coregulon.gene_sets.types import FAMILIES, TYPES
from coregulon.report.results import Results
from coregulon.report.wording import (
    CONTROL_NAMES,
    DASH,
    is_missing,
    number,
    p_equals,
    p_value,
    percent,
    points,
    sentence,
    type_label,
)  # fmt: skip


@dataclass(frozen=True)
class Table:
    """Headers in groups. A group called `Published` is shaded."""

    groups: dict[str, list[str]]
    rows: list[list[str]]


def table_1(results: Results, published: Mapping[str, Any]) -> Table:
    def cells(row: Mapping[str, Any] | None) -> list[str]:
        decimals = {"sets": 0, "genes": 0, "median": 0, "mean": 2, "max": 0}
        return [number(row[column] if row else None, places) for column, places in decimals.items()]

    headers = ["Sets", "Genes", "Median size", "Mean size", "Largest"]
    rows = [
        [
            type_label(kind),
            *cells(results.row("gene_sets/summary", gene_sets=kind)),
            *cells(published["table_1"].get(kind)),
        ]
        for kind in TYPES
    ]
    return Table({"": ["Type"], "This study": headers, "Published": headers}, rows)


def table_2(results: Results, published: Mapping[str, Any]) -> Table:
    """The totals, then each series. A rerun of the paper also lists the series that it lacks."""
    fewest = results.provenance["settings"]["classification"]["min_replicates"]
    pairs = results.table("classification/datasets")["series"].value_counts()
    unmatched = list(published["table_2"])
    counts: dict[str, list[Any]] = {}
    for series, samples in results.table("expression/quality").groupby("series", sort=False):
        replicated = (samples["phenotype"].value_counts() >= fewest).sum()
        counts[series] = [len(samples), replicated, pairs.get(series, 0), None]
        if theirs := next((row for row in unmatched if is_published_series(series, row)), None):
            unmatched.remove(theirs)
            counts[series][3] = theirs["phenotypes"]
    totals = [sum(row[at] for row in counts.values()) for at in range(3)]
    totals.append(sum(row["phenotypes"] for row in published["table_2"]))
    if len(unmatched) < len(published["table_2"]):
        for row in unmatched:
            counts[f"{row['series']} ({row['platform']})"] = [None, None, None, row["phenotypes"]]
    rows = [[name, *map(number, row)] for name, row in [("All series", totals), *counts.items()]]
    headers = ["Samples", "Phenotypes", "Pairs"]
    return Table({"": ["Series"], "This study": headers, "Published": ["Phenotypes"]}, rows)


def table_3(results: Results, published: Mapping[str, Any]) -> Table:
    def cells(row: Mapping[str, Any] | None) -> list[str]:
        if row is None or is_missing(row["mean_accuracy"]):
            return [DASH, DASH]
        return [percent(row["mean_accuracy"]), "✓ " * row["selected"] + number(row["rank_sum"], 1)]

    def ours(kind: str, protocol: str) -> list[str]:
        return cells(results.row("classification/selection", protocol=protocol, gene_sets=kind))

    headers, theirs = ["Accuracy", "Rank sum"], published["table_3"]
    rows = [
        [kind, *ours(kind, LEAVE_ONE_OUT), *ours(kind, LEAVE_PAIR_OUT), *cells(theirs.get(kind))]
        for kinds in FAMILIES.values()
        for kind in kinds
    ]
    return Table(
        {"": ["Type"], "Leave-one-out": headers, "Leave-pair-out": headers, "Published": headers},
        rows,
    )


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
    return Table(
        {"": ["Friedman's test"], "Leave-one-out": headers, "Leave-pair-out": headers}, rows
    )


def table_4(results: Results, published: Mapping[str, Any]) -> Table:
    """Each published claim, beside the type that this study selects from the same family."""
    rows = []
    for claim in published["table_4"]:
        kind, control = claim["gene_sets"], claim["control"]
        family = next((name for name, kinds in FAMILIES.items() if kind in kinds), None)
        compared = results.table(
            "classification/comparisons", protocol=LEAVE_ONE_OUT, control=control
        )
        compared = compared[compared["gene_sets"].isin(FAMILIES[family] if family else [kind])]
        ours = [DASH] * 4
        for row in compared.to_dict("records"):
            share = _share_of_redraws(results, row["gene_sets"], control)
            ours = [type_label(row["gene_sets"]), _tally(row), _finding(row), share]
        name = f"{family}-based sets" if family else "GO and KEGG sets"
        theirs = [type_label(kind), f"{claim['finding']}, p = {claim['p_value']:g}"]
        rows.append([f"{sentence(name)} against {CONTROL_NAMES[control]}", *ours, *theirs])
    headers = ["Type", "Wins, ties, losses", "Finding", "Better in redraws"]
    return Table(
        {
            "": ["Comparison"],
            "This study, leave-one-out": headers,
            "Published": ["Type", "Finding"],
        },
        rows,
    )


def verdicts(results: Results) -> Table:
    claims = results.table("robustness/verdict")
    rows = [
        [
            f"{type_label(claim['gene_sets'])} against {CONTROL_NAMES[claim['control']]}",
            _tally(claim),
            points(claim["effect_size"]),
            f"{points(claim['effect_low'])} to {points(claim['effect_high'])}",
            p_value(claim["p_value"]),
            p_value(claim["p_holm"]),
            claim["verdict"],
        ]
        for claim in claims[claims["question"] != "other_series"].to_dict("records")
    ]
    headers = ["Wins, ties, losses", "Lead in points", "95% interval", "p", "Adjusted p", "Verdict"]
    return Table({"": ["Set means"], "This study, leave-pair-out": headers}, rows)


def correlations(results: Results) -> str:
    means = results.table("robustness/correlations").dropna().sort_values("mean", ascending=False)
    return ", ".join(f"{type_label(row.gene_sets)} {row.mean:z.2f}" for row in means.itertuples())


def _share_of_redraws(results: Results, kind: str, control: str) -> str:
    claim = {"protocol": LEAVE_ONE_OUT, "gene_sets": kind, "control": control}
    redrawn = results.row("robustness/replication", **claim) if results.has("robustness") else None
    return percent(redrawn["share_significant"], 0) if redrawn else DASH


def _tally(row: Mapping[str, Any]) -> str:
    return f"{row['wins']}, {row['ties']}, {row['losses']}"


def _finding(row: Mapping[str, Any]) -> str:
    if is_missing(row["p_value"]):
        return "too few to tell"
    if row["p_worse"] < 0.05:
        return f"worse, {p_equals(row['p_worse'])}"
    return f"{'better' if row['p_value'] < 0.05 else 'same'}, {p_equals(row['p_value'])}"
