"""Say which experiments a study could not give."""

import pandas as pd

from coregulon.classification.comparisons import MIN_TESTING_PAIRS
from coregulon.gene_sets.setsig import MIN_SAMPLES
from coregulon.gene_sets.types import BASELINE
from coregulon.notes import note

SUPPLY = "Give a sample sheet with replicates as `samples`, and a genome annotation as `genes`."


def note_gaps(pool: pd.DataFrame, effects: pd.DataFrame, max_refitted_samples: int) -> None:
    if effects.empty:
        note("skipped", "Robustness", f"It needs pairs of conditions, and gene sets. {SUPPLY}")
        return
    samples = pool.loc[pool["role"] == "testing", "samples"]
    if len(samples) < MIN_TESTING_PAIRS:
        note(
            "skipped",
            "Robustness",
            f"Too few to tell: tests and intervals need {MIN_TESTING_PAIRS} testing pairs, and "
            f"the study has {len(samples)}. Each takes two further conditions with replicates.",
        )
    if pool["series"].nunique() == 1:
        text = "Only one series has pairs. This takes a second experiment, as another `series`."
        note("skipped", "Types chosen on other series", text)
    if BASELINE not in set(effects["gene_sets"]):
        text = "The study has no such sets. Give GO or KEGG terms as `functions`."
        note("skipped", "Comparison with GO and KEGG sets", text)
    if large := (samples > max_refitted_samples).sum():
        note(
            "skipped",
            "Other aggregations, clusters and shuffled labels",
            f"{large:,} of {len(samples):,} testing pairs have over {max_refitted_samples} samples "
            "and are left out, to save time. They also get one draw of noise and one shuffle of "
            "the genes. Raise robustness.max_refitted_samples to treat them like the rest.",
        )
    if small := (samples - 2 < MIN_SAMPLES).sum():
        note(
            "skipped",
            "SetSig by leave-pair-out",
            f"{small:,} of {len(samples):,} testing pairs leave two training samples, too few for "
            "the t statistic behind this way of scoring a set. It takes three replicates of one of "
            "the two conditions.",
        )
