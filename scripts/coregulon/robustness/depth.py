"""Classify again with fewer reads: the testing pairs, and all phenotypes at once."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pandas as pd

from coregulon.classification.counts import NO_SETS, trials_column
from coregulon.classification.folds import LEAVE_PAIR_OUT
from coregulon.classification.many_classes import replicate_folds, svm_correct
from coregulon.classification.representations import evaluate_pairs, representations
from coregulon.classification.series import split_series
from coregulon.classifier.features import pooling_groups
from coregulon.classifier.held_out import hold_out
from coregulon.notes import note
from coregulon.parallel import parallel_map
from coregulon.robustness.bootstrap import mean_with_interval
from coregulon.robustness.fewer_reads import DRAWN, origin_of_reads, with_fewer_reads
from coregulon.seeds import stream
from coregulon.study.data import Study

PAIRS, ALL_AT_ONCE, RECOMMENDED = "pairs", "all phenotypes", "recommended"
# All phenotypes at once take an SVM for every two, so a larger study has these many drawn.
MOST_PHENOTYPES, MOST_REPLICATES = 150, 6
MOST_VALUES_SIDE_BY_SIDE = 20_000_000  # each depth holds several copies of the matrices
COLUMNS = [
    "task", "reads", "reads_from", "gene_sets", "features", "units", "accuracy",
    "effect_size", "effect_low", "effect_high",
]  # fmt: skip

# The accuracy in each unit, which is a pair or a phenotype, by type and features.
Accuracies = dict[tuple[str, str], pd.Series]


def depth_table(study: Study, pool: pd.DataFrame, threads: int = 1) -> pd.DataFrame:
    """A blank `reads` stands for the values as they were given."""
    paired = [
        name for name, sheet in study.sheets.items() if sheet["series"].isin(pool["series"]).any()
    ]
    origins = {source: origin for source in paired if (origin := origin_of_reads(study, source))}
    if not origins or not study.gene_sets:
        text = "It needs gene sets, and pairs of conditions whose values are not centred or ratios."
        note("skipped", "Fewer reads", f"{text} Give counts or TPM, with their annotation.")
        return pd.DataFrame(columns=COLUMNS)
    if DRAWN in origins.values():
        text = (
            "The study gives no raw counts, so the simulated reads were drawn from each gene's "
            "level times its length."
        )
        note("input", "Fewer reads", text)
    depths = [*sorted(set(study.settings["robustness"]["read_depths"])), None]
    if sum(study.matrices[source].size for source in origins) > MOST_VALUES_SIDE_BY_SIDE:
        threads = 1
    found = parallel_map(partial(_at_depth, study, pool, origins), depths, threads, "Fewer reads")
    rows = [
        (task, depth, " and ".join(sorted({*origins.values()})) if depth else "", *row)
        for task in (PAIRS, ALL_AT_ONCE)
        for depth, tasks in zip(depths, found, strict=True)
        for row in _rows(tasks[task], study.settings["seed"])
    ]
    return pd.DataFrame(rows, columns=COLUMNS).astype({"reads": "Int64"})


def _at_depth(
    study: Study, pool: pd.DataFrame, sources: dict[str, str], depth: int | None
) -> dict[str, Accuracies]:
    matrices = {
        name: np.log2(with_fewer_reads(study, name, depth) + 1) if depth else study.matrices[name]
        for name in sources
    }
    largest = max(sources, key=lambda name: study.sheets[name]["series"].isin(pool["series"]).sum())
    return {
        PAIRS: _pairs(study, matrices, pool),
        ALL_AT_ONCE: _all_at_once(study, matrices[largest], study.sheets[largest]),
    }


def _pairs(study: Study, matrices: dict[str, pd.DataFrame], pool: pd.DataFrame) -> Accuracies:
    series = (
        one for name, own in matrices.items() for one in split_series(own, study.sheets[name], pool)
    )
    testing, seed = pool[pool["role"] == "testing"], study.settings["seed"]
    counts = evaluate_pairs(series, testing, study.gene_sets, "linear", seed, 1, [LEAVE_PAIR_OUT])
    counts["accuracy"] = counts[LEAVE_PAIR_OUT] / counts[trials_column(LEAVE_PAIR_OUT)]
    groups = counts.set_index("pair").groupby(["gene_sets", "features"], sort=False)
    return {label: own["accuracy"] for label, own in groups}


def _all_at_once(study: Study, matrix: pd.DataFrame, sheet: pd.DataFrame) -> Accuracies:
    """Each series' phenotypes are classes of their own, and one replicate of each is held out."""
    seed, sheet = study.settings["seed"], sheet.dropna(subset="phenotype").sort_values("sample")
    groups = [own[:MOST_REPLICATES] for _, own in sheet.groupby(["series", "phenotype"])["sample"]]
    groups = [own.tolist() for own in groups if len(own) > 1]
    groups = [
        groups[at] for at in stream(seed, "phenotypes").permutation(len(groups))[:MOST_PHENOTYPES]
    ]
    matrix = matrix[[sample for own in groups for sample in own]].dropna().sort_index()
    if matrix.empty:
        return {}
    values, genes = np.ascontiguousarray(matrix.to_numpy(float).T), matrix.index.tolist()
    classes = np.repeat(np.arange(len(groups)), list(map(len, groups)))
    folds = replicate_folds(classes, classes, seed)
    ours = hold_out(values, classes, classes, pooling_groups(study.gene_sets, genes), folds)
    correct = {
        (NO_SETS, RECOMMENDED): ours.correct,
        (NO_SETS, "genes"): svm_correct(values, classes, folds),
    }
    for features in representations(study.gene_sets, seed, genes):
        correct |= dict.fromkeys(
            features.labels, svm_correct(features.transform(values), classes, folds)
        )
    return {
        label: pd.Series(right).groupby(ours.classes).mean() for label, right in correct.items()
    }


def _rows(accuracies: Accuracies, seed: int) -> Iterator[tuple[object, ...]]:
    """The effect is the lead of a type's sets over the row's features."""
    for (kind, features), own in accuracies.items():
        effect = (np.nan,) * 3
        if kind != NO_SETS and features != "sets":
            effect = mean_with_interval((accuracies[kind, "sets"] - own).to_numpy(), seed)
        yield kind, features, len(own), own.mean(), *effect
