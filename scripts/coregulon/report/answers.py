"""The report's answers, in plain sentences. Those on gene sets rest on leave-pair-out alone."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from coregulon.classification.comparisons import MIN_TESTING_PAIRS
from coregulon.classification.folds import LEAVE_PAIR_OUT
from coregulon.gene_sets.types import FAMILIES
from coregulon.report.results import Results
from coregulon.report.wording import (
    CONTROL_NAMES,
    counted,
    is_missing,
    listed,
    p_equals,
    percent,
    points,
    sentence,
    type_name,
)  # fmt: skip

CEILING = 0.95
NOT_RUN = "See what was skipped, below."


@dataclass(frozen=True)
class Answer:
    question: str
    headline: str
    details: list[str]


def answers(results: Results) -> list[Answer]:
    questions = {
        "robustness": do_sets_classify_better,
        "classification": which_type,
        "activity": how_many_genes_switch,
    }
    found = (ask(results) for analysis, ask in questions.items() if results.asks_for(analysis))
    return [answer for answer in found if answer]


def do_sets_classify_better(results: Results) -> Answer:
    question = "Do gene sets classify your conditions better than single genes?"
    pairs = len(results.table("classification/datasets", role="testing"))
    claims = results.table("robustness/verdict", question="table_4", control="genes")
    if not pairs:
        return Answer(
            question, "Not tested: there is no pair of conditions to classify.", [NOT_RUN]
        )
    accuracy = _testing_accuracy(results)
    baseline = (
        f"Single genes classify {percent(accuracy)} of held-out samples correctly, in "
        f"{counted(pairs, 'pair')} of conditions{' that share no sample' if pairs > 1 else ''}."
    )
    if results.table("gene_sets/summary").empty:
        return Answer(question, "Not tested: there are no gene sets.", [baseline, NOT_RUN])
    details = [_claim(results, claim) for claim in claims.to_dict("records")]
    return Answer(
        question,
        _headline(claims, pairs, accuracy),
        [baseline, *details, *_against_random(results), *_under_noise(results)],
    )


def which_type(results: Results) -> Answer | None:
    chosen = results.table("classification/selection", protocol=LEAVE_PAIR_OUT, selected=True)
    tests = results.table("classification/friedman", protocol=LEAVE_PAIR_OUT)
    if chosen.empty or chosen["mean_accuracy"].isna().all():
        return None
    built = results.table("gene_sets/summary")["gene_sets"]
    rivals = [built.isin(FAMILIES[family]).sum() - 1 for family in tests["family"]]
    details = list(map(_standing, chosen.to_dict("records"), tests.to_dict("records"), rivals))
    headline = sentence(listed(map(type_name, chosen["gene_sets"])))
    if not any(rivals):
        headline += ", with no related type to compare"
    elif not (tests["p_value"] < 0.05).any():
        headline += ", though no type is clearly the best"
    return Answer("Which type of set does best?", f"{headline}.", details)


def how_many_genes_switch(results: Results) -> Answer:
    question = "How many genes are on, off or switching?"
    if not results.has("activity"):
        return Answer(question, "Not estimated.", [results.why_no_levels])
    genes = results.table("activity/genes")
    kinds = "always_on", "always_off", "switching", "uncertain"
    on, off, switching, uncertain = (int((genes["class"] == kind).sum()) for kind in kinds)
    headline = (
        f"Of {counted(len(genes), 'gene')}, {on:,} are always on, {off:,} are always off and "
        f"{switching:,} switch."
    )
    details = [
        f"In the average sample, {percent(genes['active_share'].mean(), 0)} of the genes are on. "
        "“Always” speaks of these samples only: a gene may switch in a condition that they lack."
    ]
    if uncertain:
        details.insert(
            0,
            f"The other {uncertain:,} are uncertain: they lie near the middle of the genome's "
            "levels, where expression alone does not tell on from off.",
        )
    if switching:
        often = ((genes["class"] == "switching") & genes["active_share"].between(0.1, 0.9)).sum()
        details.append(
            f"One sample is enough to count as switching. {often:,} of those genes have a mean "
            "chance of being on between 0.1 and 0.9."
        )
    operons = results.table("activity/operons")
    if len(operons):
        doubted = int((operons["confidence"] < 0.5).sum())
        details.append(
            f"The data speak against {doubted:,} of the {counted(len(operons), 'operon')} with "
            "several measured genes; activity/operons.tsv lists them."
        )
    return Answer(question, headline, details)


def _headline(claims: pd.DataFrame, pairs: int, accuracy: float) -> str:
    better, worse = (claims["gene_sets"][claims["verdict"] == one] for one in ("better", "worse"))
    if len(better):
        return f"Yes, for {listed(map(type_name, better))}."
    if pairs < MIN_TESTING_PAIRS:
        return f"Too few to tell: a test takes {MIN_TESTING_PAIRS} separate pairs of conditions."
    if len(worse):
        return f"No: {listed(map(type_name, worse))} do worse, and no type does clearly better."
    if not (claims["verdict"] == "too few to tell").all():
        return "Not clearly: no type of set beats its genes by more than chance would."
    if accuracy >= CEILING:
        return "No gain is seen: single genes already get nearly every sample right."
    return "Too few to tell: sets and genes score the same in nearly every pair."


def _standing(best: dict[str, Any], test: dict[str, Any], rivals: int) -> str:
    text = (
        f"{sentence(type_name(best['gene_sets']))} get {percent(best['mean_accuracy'])} right on "
        f"{counted(test['datasets'], 'selection pair')}, and "
    )
    if not rivals:
        return f"{text}are the study's only {test['family']}-based type."
    text += f"rank first among the {test['family']}-based types."
    if is_missing(test["p_value"]):
        return f"{text} That choice cannot be tested: {test['not_testable']}."
    friedman = f"Friedman's test gives {p_equals(test['p_value'])}"
    if test["p_value"] < 0.05:
        return f"{text} {friedman}, which overstates it, as these pairs share samples."
    return f"{text} The types do not clearly differ: {friedman}."


def _against_random(results: Results) -> list[str]:
    claims = results.table(
        "robustness/verdict", question="table_4", control="random", verdict="better"
    )
    return [_claim(results, claim) for claim in claims.to_dict("records")]


def _claim(results: Results, claim: dict[str, Any]) -> str:
    kind, control = claim["gene_sets"], claim["control"]
    text = (
        f"{sentence(type_name(kind))} do better than {CONTROL_NAMES[control]} in "
        f"{counted(claim['wins'], 'pair')}, the same in {claim['ties']:,} and worse in "
        f"{claim['losses']:,}"
    )
    if claim["verdict"] == "too few to tell":
        return f"{text}: too few differ for a test."
    side = "p_holm" if claim["effect_size"] >= 0 else "p_worse_holm"
    text += (
        f": {points(claim['effect_size'])} points of accuracy (95% interval "
        f"{points(claim['effect_low'])} to {points(claim['effect_high'])}; adjusted "
        f"{p_equals(claim[side])})."
    )
    redrawn = results.row(
        "robustness/replication", protocol=LEAVE_PAIR_OUT, gene_sets=kind, control=control
    )
    if redrawn and redrawn["draws"]:
        share = percent(redrawn["share_significant"], 0)
        text += (
            f" A gain is significant in {share} of {redrawn['draws']:,} other draws of the pairs."
        )
    return text


def _testing_accuracy(results: Results) -> float:
    """With the genes of the type that covers the most."""
    accuracy = results.table("classification/accuracy", features="genes")
    tested = accuracy.merge(results.table("classification/datasets", role="testing"))
    summary = results.table("gene_sets/summary")
    summary = summary[summary["gene_sets"].isin(tested["gene_sets"])]
    if len(summary):
        tested = tested[tested["gene_sets"] == summary["gene_sets"][summary["genes"].idxmax()]]
    return tested["pair_out_accuracy"].mean()


def _under_noise(results: Results) -> list[str]:
    noise = results.table("robustness/noise", features="genes")
    if noise.empty or noise["effect_low"].isna().all():
        return []
    loudest = noise[noise["noise_sd"] == noise["noise_sd"].max()]
    low, high = points(loudest["effect_size"].min()), points(loudest["effect_size"].max())
    change = f"{low} points" if low == high else f"{low} to {high} points, depending on the type"
    return [
        f"With heavy simulated noise added ({loudest['noise_sd'].iloc[0]:g} log2 units), using "
        f"sets in place of genes changes accuracy by {change}."
    ]
