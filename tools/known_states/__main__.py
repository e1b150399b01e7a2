"""Print the tables of docs/findings/activity.md: `python -m tools.known_states results`."""

import argparse
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from coregulon.activity.methods import BASELINES
from coregulon.activity.model.fit import fit_model
from coregulon.activity.multimm.baselines import mid_ranks
from coregulon.activity.multimm.names import METHODS
from coregulon.activity.recommended import estimate_states
from coregulon.activity.sampler import Chain
from coregulon.activity.sets import partition
from coregulon.store import load_matrix, load_table
from coregulon.validation.trials import score_coregulated
from tools.known_states.accidents import crossings
from tools.known_states.labels import group_errors, measured_errors, read_labels

FEW_SAMPLES = (20, 6)
DRAWS = 20
RESAMPLES = 10_000


class Study:
    """The results of a study's `activity` target, and its labels by the name of each check."""

    def __init__(self, folder: Path, more_labels: Path | None) -> None:
        self.folder = folder
        self.matrix = load_matrix(next(folder.glob("work/expression/*.npz")))
        self.operons = load_table(folder / "work/annotation/operons.tsv")
        self.labels = read_labels(folder.name, load_table(folder / "work/genes.tsv"), self.matrix)
        self.checks = {f"{folder.name}, {part}": rows for part, rows in self.labels.groupby("part")}
        if more_labels:
            self.checks[f"{folder.name}, {more_labels.stem}"] = load_table(more_labels)

    @cached_property
    def calls(self) -> dict[str, pd.DataFrame]:
        files = {"model": "states", **{method: f"methods/{method}" for method in METHODS}}
        return {
            method: load_table(self.folder / f"activity/{file}.tsv.gz").set_index("gene")
            for method, file in files.items()
        }

    def all_samples(self) -> pd.DataFrame:
        return with_ratio(errors(self.calls, self.checks))

    def held_out_interval(self) -> pd.Series:
        """95% bounds on the ratio. Rules are resampled whole, as the genes of one err together."""
        rules = self.labels[self.labels["part"] == "held_out"].groupby("rule")
        totals = np.array(
            [
                [group_errors(self.calls[method], rows).sum() for method in ("model", *BASELINES)]
                for _, rows in rules
            ]
        )
        drawn = np.random.default_rng(0).choice(totals, (RESAMPLES, len(totals))).sum(axis=1)
        ratios = pd.Series(drawn[:, 0] / drawn[:, 1:].min(axis=1), name=self.folder.name)
        return ratios.quantile([0.025, 0.975])

    def few_samples(self, count: int) -> pd.DataFrame:
        """The mean error over random draws of samples, and how often the model is not beaten."""
        draws = []
        for draw in range(DRAWS):
            chosen = self.matrix.sample(count, axis=1, random_state=np.random.default_rng(draw))
            draws.append(errors(quick_calls(chosen, self.operons), self.checks))
        table = pd.concat(draws)
        table["share no worse"] = table["model"] <= table[list(BASELINES)].min(axis="columns")
        return table.groupby(level=0, sort=False).mean()

    def confidence(self) -> pd.Series:
        """The share of operons that the data contradict: as annotated, and if a fifth are false."""
        sets, values = partition(self.matrix.index, self.operons), self.matrix.to_numpy().copy()
        is_operon, rng = np.bincount(sets.set_of_gene) > 1, np.random.default_rng(0)
        firsts = [members[0] for members in sets.members]
        annotated = fit_model(values, sets)[0].confidence[firsts] < 0.5
        false = rng.random(len(is_operon)) < 0.2
        values[false[sets.set_of_gene]] = rng.permutation(values[false[sets.set_of_gene]])
        contradicted = fit_model(values, sets)[0].confidence[firsts] < 0.5
        shares = {
            "as annotated": annotated[is_operon].mean(),
            "shuffled fifth": contradicted[is_operon & false].mean(),
            "the rest": contradicted[is_operon & ~false].mean(),
        }
        return pd.Series(shares, name=self.folder.name)

    def accidents(self) -> pd.Series:
        drawn = self.matrix.sample(FEW_SAMPLES[0], axis=1, random_state=np.random.default_rng(0))
        found = crossings(np.exp2(drawn) - (drawn.min(axis=None) == 0), self.operons, seed=0)
        return pd.Series(found, name=self.folder.name)

    def measured(self, path: Path) -> pd.DataFrame:
        truth = load_table(path)
        errors = {method: measured_errors(one, truth) for method, one in self.calls.items()}
        return with_ratio(pd.DataFrame(errors))

    def other_platform(self, path: Path) -> pd.DataFrame:
        """Media are unknown here, so only the genes that never change their label count."""
        matrix = pd.read_csv(path, sep="," if ".csv" in path.suffixes else "\t", index_col=0)
        states = self.labels.groupby("gene")["state"]
        everywhere = states.transform("sum") == self.matrix.shape[1]
        steady = self.labels[everywhere | (states.transform("max") == 0)].drop_duplicates("gene")
        steady = steady[steady["gene"].isin(matrix.index)].drop(columns="sample")
        labels = steady.merge(pd.DataFrame({"sample": matrix.columns}), how="cross")
        checks = {f"{path.name}, {part}": rows for part, rows in labels.groupby("part")}
        return errors(quick_calls(matrix, self.operons), checks)


def quick_calls(matrix: pd.DataFrame, operons: pd.DataFrame) -> dict[str, pd.DataFrame]:
    ranks = mid_ranks(matrix.to_numpy())
    calls = {"model": estimate_states(matrix, partition(matrix.index, operons))}
    calls |= {method: call(ranks) for method, call in BASELINES.items()}
    return {name: pd.DataFrame(one, matrix.index, matrix.columns) for name, one in calls.items()}


def errors(calls: dict[str, pd.DataFrame], checks: dict[str, pd.DataFrame]) -> pd.DataFrame:
    rows = {
        check: {"groups": len(group_errors(calls["model"], labels))}
        | {method: group_errors(one, labels).mean() for method, one in calls.items()}
        for check, labels in checks.items()
    }
    return pd.DataFrame.from_dict(rows, orient="index")


def with_ratio(table: pd.DataFrame) -> pd.DataFrame:
    return table.assign(ratio=table["model"] / table[list(BASELINES)].min(axis="columns"))


def coregulated() -> pd.DataFrame:
    """The `validation` target's three repeats, at the paper's size."""
    scores = pd.DataFrame(
        score
        for repeat in (1, 2, 3)
        for score in score_coregulated(907, Chain(500, 50, 8, 9), 1, repeat)
    )
    return scores.pivot_table("alignment", "method", "share")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="holds both studies' `activity` results")
    parser.add_argument("--labels", type=Path, help="more for precise: gene, name, sample, state")
    parser.add_argument("--arrays", type=Path, nargs="*", default=[], help="E. coli log2 matrices")
    parser.add_argument("--measured", type=Path, help="truth, gene, sample, state, weight")
    arguments = parser.parse_args()
    precise = Study(arguments.results / "precise", arguments.labels)
    studies = precise, Study(arguments.results / "bsubtilis", None)
    show("All samples", pd.concat(study.all_samples() for study in studies))
    if arguments.measured:
        show("Measured protein", precise.measured(arguments.measured))
    show("Accidents", pd.DataFrame(study.accidents() for study in studies).T)
    show("Held-out ratio", pd.DataFrame(study.held_out_interval() for study in studies))
    for count in FEW_SAMPLES:
        show(f"{count} samples", pd.concat(study.few_samples(count) for study in studies))
    for path in arguments.arrays:
        show("Arrays", precise.other_platform(path))
    show("Contradicted operons", pd.DataFrame(study.confidence() for study in studies))
    show("Co-regulated Confidence", coregulated())


def show(title: str, table: pd.DataFrame) -> None:
    print(title, table.round(4).to_string(), "", sep="\n", flush=True)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
