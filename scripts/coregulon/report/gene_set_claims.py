"""Did the gene-set paper's claims hold? Every verdict rests on leave-pair-out."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from coregulon.classification.comparisons import MIN_TESTING_PAIRS
from coregulon.classification.folds import LEAVE_ONE_OUT, LEAVE_PAIR_OUT
from coregulon.report.claims import FAILED, HELD, UNTOLD, Claim, tally
from coregulon.report.gene_set_paper import claimed_sets, rival_types, tested_side
from coregulon.report.parts import Finding
from coregulon.report.results import Results
from coregulon.report.wording import (
    CONTROL_NAMES,
    TYPE_NAMES,
    counted,
    listed,
    number,
    p_equals,
    percent,
    points,
    sentence,
    type_name,
)
from coregulon.robustness.verdicts import NO_DIFFERENCE, TOO_FEW

HERE = "#gene-set-paper"
CEILING = 0.95
INFLATED = 0.1  # twice the share of shuffles that a sound test calls significant
NOT_ASKED = "Add `robustness` to the study's `analyses` to test it."
_RELATIONS = {"better": "better than", "worse": "worse than", "same": "no better or worse than"}


def findings(results: Results) -> list[Finding]:
    found = [tally("gene-set paper", claims(results), HERE)]
    if results.has("robustness"):
        found.append(sets_against_genes(results))
    return found + best_type(results)


def can_be_tested(results: Results) -> bool:
    return _testing_pairs(results) >= MIN_TESTING_PAIRS


def claims(results: Results) -> list[Claim]:
    published = results.published["gene_sets"]
    return [*(_comparison(results, one) for one in published["table_4"]), _correlations(results)]


def outcome(claimed: str, found: Mapping[str, Any]) -> str:
    """A claimed lead fails only where the data exclude it, as a test may lack power."""
    if found["verdict"] == TOO_FEW:
        return UNTOLD
    if found["verdict"] != NO_DIFFERENCE:
        return HELD if found["verdict"] == claimed else FAILED
    if claimed == "same":
        return HELD
    is_excluded = found["effect_high"] <= 0 if claimed == "better" else found["effect_low"] >= 0
    return FAILED if is_excluded else UNTOLD


def sets_against_genes(results: Results) -> Finding:
    untested = "Gene sets were not compared with single genes, as there"
    if not (pairs := _testing_pairs(results)):
        return Finding(f"{untested} is no pair of conditions to classify.", "#left-out")
    accuracy = _testing_accuracy(results)
    details = [
        f"Single genes classify {percent(accuracy)} of held-out samples correctly, in "
        f"{counted(pairs, 'pair')} of conditions{' that share no sample' if pairs > 1 else ''}."
    ]
    if results.table("gene_sets/summary").empty:
        return Finding(f"{untested} are no gene sets.", "#left-out", details)
    rows = results.table("robustness/verdict", question="table_4", control="genes")
    better, worse = (rows["gene_sets"][rows["verdict"] == one] for one in ("better", "worse"))
    classify = "classify conditions better than single genes"
    if len(better):
        headline = f"{sentence(listed(map(type_name, better)))} {classify}."
    elif pairs < MIN_TESTING_PAIRS:
        headline = (
            f"It takes {MIN_TESTING_PAIRS} separate pairs of conditions to tell whether gene sets "
            f"{classify}, and the study has {pairs}."
        )
    elif len(worse):
        headline = f"{sentence(listed(map(type_name, worse)))} classify worse than single genes."
    elif not (rows["verdict"] == TOO_FEW).all():
        headline = "No type of gene set classifies conditions clearly better than single genes."
    elif accuracy >= CEILING:
        headline = "Single genes classify nearly every sample, so gene sets have nothing to gain."
    else:
        headline = "Gene sets and single genes score the same in nearly every pair of conditions."
    return Finding(headline, "#verdicts", details + _under_noise(results))


def best_type(results: Results) -> list[Finding]:
    table = results.table("classification/selection", protocol=LEAVE_PAIR_OUT)
    accuracy = table.set_index("gene_sets")["mean_accuracy"].dropna().astype(float).round(3)
    if len(accuracy) < 2:
        return []
    highest, lowest = accuracy.max(), accuracy.min()
    if highest == lowest:
        headline = f"Every type of set classifies {percent(highest)} of the samples correctly."
    else:
        best, last = (
            listed(map(type_name, accuracy.index[accuracy == one])) for one in (highest, lowest)
        )
        headline = (
            f"By leave-pair-out, {best} are the most accurate ({percent(highest)}), and "
            f"{last} the least ({percent(lowest)})."
        )
    tests = results.table("classification/friedman", protocol=LEAVE_PAIR_OUT).dropna(
        subset="p_value"
    )
    details = [
        f"The {test.family}-based types "
        + ("differ" if test.p_value < 0.05 else "do not clearly differ")
        + f" (Friedman's test, {p_equals(test.p_value)})."
        + " The test overstates this, as the pairs share samples." * (test.p_value < 0.05)
        for test in tests.itertuples()
    ]
    return [Finding(headline, "#table-3", details)]


def on_shuffled_labels(results: Results) -> str:
    """Whether the paper's protocol finds a lead where there is none, in this study."""
    if not results.has("robustness"):
        return ""
    table = results.table("robustness/shuffled_labels", protocol=LEAVE_ONE_OUT, control="genes")
    if (table := table.dropna(subset="share_significant")).empty:
        return ""
    worst = table.loc[table["share_significant"].idxmax()]
    share = percent(worst["share_significant"], 0)
    found = "With this study's labels shuffled, so that there is nothing to find, it calls"
    if worst["share_significant"] > INFLATED:
        sets = TYPE_NAMES[worst["gene_sets"]]
        return (
            f"{found} {sets} better than single genes in {share} of the shuffles, so it misleads."
        )
    return f"{found} sets better than single genes in at most {share} of the shuffles, near chance."


def _comparison(results: Results, published: Mapping[str, Any]) -> Claim:
    kind, control = published["gene_sets"], published["control"]
    statement = (
        f"{claimed_sets(kind)} classify conditions {_RELATIONS[published['finding']]} "
        f"{CONTROL_NAMES[control]}."
    )
    if not results.has("robustness"):
        return Claim(statement, UNTOLD, NOT_ASKED)
    rows = results.table("robustness/verdict", question="table_4", control=control)
    if (rows := rows[rows["gene_sets"].isin(rival_types(kind))]).empty:
        lack = "such sets" if _testing_pairs(results) else "pair of conditions with replicates"
        return Claim(statement, UNTOLD, f"The study has no {lack}.", "#left-out")
    found = rows.to_dict("records")[0]
    return Claim(
        statement, outcome(published["finding"], found), _reason(results, found), "#verdicts"
    )


def _reason(results: Results, found: Mapping[str, Any]) -> str:
    kind, control = found["gene_sets"], found["control"]
    said = (
        f"{sentence(type_name(kind))} did better in {counted(found['wins'], 'pair')} of "
        f"conditions, the same in {found['ties']:,} and worse in {found['losses']:,}."
    )
    if found["verdict"] == TOO_FEW:
        return f"{said} A test takes {MIN_TESTING_PAIRS} pairs that differ."
    said += (
        f" Their lead is {points(found['effect_size'])} points of accuracy (95% interval "
        f"{points(found['effect_low'])} to {points(found['effect_high'])}; adjusted "
        f"{p_equals(tested_side(found)[1])})."
    )
    claim = {"protocol": LEAVE_PAIR_OUT, "gene_sets": kind, "control": control}
    if (redrawn := results.row("robustness/replication", **claim)) and redrawn["draws"]:
        said += (
            f" They are clearly better in {percent(redrawn['share_significant'], 0)} of "
            f"{redrawn['draws']:,} other draws of the pairs."
        )
    return said


def _correlations(results: Results) -> Claim:
    statement = results.published["gene_sets"]["figure_3"]
    if not results.has("robustness"):
        return Claim(statement, UNTOLD, NOT_ASKED)
    means = results.table("robustness/correlations").set_index("gene_sets")["mean"].dropna()
    operons = next((one for one in ("COPR", "TU") if one in means), "OPR")
    order = [one for one in (operons, "REG", "GO_KEGG", "random") if one in means]
    if len(order) < 3:
        reason = "It takes two of the three kinds of set, and conditions that differ."
        return Claim(statement, UNTOLD, reason, "#left-out")
    names = {"random": "for random pairs"} | {k: f"within {v}" for k, v in TYPE_NAMES.items()}
    values = listed(f"{number(means[one], 2)} {names[one]}" for one in order)
    holds = all(means[higher] > means[lower] for higher, lower in pairwise(order))
    reason = f"The mean correlation is {values}."
    return Claim(statement, HELD if holds else FAILED, reason, "#correlations")


def _testing_pairs(results: Results) -> int:
    return len(results.table("classification/datasets", role="testing"))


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
