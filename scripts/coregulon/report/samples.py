"""Are the samples sound?"""

from typing import Any

import pandas as pd

from coregulon.report.parts import (
    Finding,
    Table,
    condition_link,
    link,
    rich,
    rich_list,
    sample_link,
    table_of,
)
from coregulon.report.results import Results
from coregulon.report.wording import agreeing, counted, is_missing, number, percent, text

NAMED = 3
UNCHECKED = "not checked: it has no replicate"
# The words of quality.tsv's `flag`, as they end a sentence about a sample.
FLAGS = {
    "failed library": "detects far fewer genes than the rest, as a failed library does",
    "nearer another phenotype": "is more like another condition than like its replicates",
    "far from its replicates": "is far from its replicates",
}


def findings(results: Results) -> list[Finding]:
    samples = results.samples
    flagged = samples[samples["flag"].notna()].to_dict("records")
    is_checked = samples["replicate_distance"].notna()
    unchecked = int((~is_checked & samples["flag"].isna()).sum())
    if flagged:
        names: list[str] = [sample_link(one["sample"], one["series"]) for one in flagged[:NAMED]]
        names += [link(f"{len(flagged) - NAMED:,} more", "#sample-checks")] * (len(flagged) > NAMED)
        doubted = agreeing(len(flagged), "looks", "look")
        whole = counted(len(samples), "sample")
        headline = rich("Of {}, {} doubtful: {}.", whole, doubted, rich_list(names))
    elif not is_checked.any():
        headline = rich("The samples could not be checked, as no condition has replicates.")
    else:
        checked = f"{'' if unchecked else 'All '}{counted(int(is_checked.sum()), 'sample')}"
        headline = rich("{} agree with their replicates.", checked)
    if unchecked and (flagged or is_checked.any()):
        lack = "it has" if unchecked == 1 else "they have"
        headline += f" Another {unchecked:,} could not be checked, as {lack} no replicate."
    return [Finding(headline, "#samples", _details(samples, flagged))]


def sample_table(results: Results) -> Table:
    """The doubtful samples come first."""
    samples = results.samples.sort_values("flag", key=pd.isna, kind="stable")
    series = samples["series"]
    conditions = zip(samples["phenotype"], series, strict=True)
    others = zip(samples["other_sample"], series, strict=True)
    columns = {
        "Sample": map(sample_link, samples["sample"], series),
        "Condition": ("" if is_missing(one[0]) else condition_link(*one) for one in conditions),
        "Series": (one if results.has_several_series else "" for one in series),
        "Check": map(_check, samples["flag"], samples["replicate_distance"]),
        "Reads": map(number, samples["reads"]),
        "Genes detected": map(number, samples["detected_genes"]),
        "Distance to nearest replicate": (number(one, 2) for one in samples["replicate_distance"]),
        "Nearest sample of another condition": (
            "" if is_missing(one[0]) else sample_link(*one) for one in others
        ),
        "Distance to it": (number(one, 2) for one in samples["other_distance"]),
    }
    return table_of("Samples", columns, file="expression/quality.tsv")


def match_table(results: Results) -> Table:
    notes = [note for note in results.notes if note.kind == "match"]
    columns = {
        "File": (note.subject for note in notes),
        "Genes": (number(note.facts["total"]) for note in notes),
        "Matched": (percent(note.facts["matched"] / note.facts["total"]) for note in notes),
        "Unknown or ambiguous, such as": (", ".join(note.facts["unmatched"][:6]) for note in notes),
    }
    return table_of("Gene identifiers", columns)


def _check(flag: Any, distance: float) -> str:
    if is_missing(flag):
        return UNCHECKED if is_missing(distance) else "agrees"
    return FLAGS[flag]


def _details(samples: pd.DataFrame, flagged: list[dict[str, Any]]) -> list[str]:
    details: list[str] = [
        rich("{} {}.", sample_link(one["sample"], one["series"]), FLAGS[text(one["flag"])])
        for one in flagged[:NAMED]
    ]
    if flagged:
        details.append(
            "Doubtful samples stay in the comparisons. To leave one out, list it under "
            "`ignore_columns` in the study file and run again."
        )
    if len(sizes := samples.groupby(["series", "phenotype"]).size()):
        fewest, most = sizes.min(), sizes.max()
        each = counted(most, "sample") if fewest == most else f"{fewest} to {most:,} samples"
        details.append(f"The study has {counted(len(sizes), 'condition')}, of {each} each.")
    if samples["replicate_distance"].notna().any():
        details.append(
            "A typical gene differs between a sample and its nearest replicate by "
            f"{samples['replicate_distance'].median():.2f} log2 units. The table calls this "
            "root-mean-square difference the distance."
        )
    else:
        details.append("Give the replicates of a condition the same name in the sample sheet.")
    return details
