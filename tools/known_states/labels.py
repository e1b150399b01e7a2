"""Turn a file of textbook rules into labels for genes and samples, and score calls against them."""

from pathlib import Path

import pandas as pd
import yaml

PARTS = ("design", "held_out")


def read_labels(study: str, genes: pd.DataFrame, matrix: pd.DataFrame) -> pd.DataFrame:
    """`part, rule, gene, name, sample, state`, for the genes that the matrix has by name."""
    rules = yaml.safe_load(Path(__file__).with_name(f"{study}.yaml").read_bytes())
    gene_of = genes[genes["gene"].isin(matrix.index)].set_index("name")["gene"].to_dict()
    rows = [
        (part, rule, gene_of[name], name, sample, state)
        for part in PARTS
        for rule, entry in enumerate(rules[part])
        for name in entry["genes"].split()
        if name in gene_of
        for state, key in enumerate(("inactive", "active"))
        for group in entry.get(key, "").split()
        for sample in matrix.columns[matrix.columns.str.match(rules["groups"][group])]
    ]
    return pd.DataFrame(rows, columns=["part", "rule", "gene", "name", "sample", "state"])


def group_errors(calls: pd.DataFrame, labels: pd.DataFrame) -> pd.Series:
    """The mean squared error of each gene and state, over the samples that `calls` has."""
    labels = labels[labels["sample"].isin(calls.columns)]
    return _squared_errors(calls, labels).groupby([labels["name"], labels["state"]]).mean()


def measured_errors(calls: pd.DataFrame, truth: pd.DataFrame) -> pd.Series:
    """For each `truth` of these samples: the weighted mean squared error, averaged over states."""
    truth = truth[truth["sample"].isin(calls.columns) & truth["gene"].isin(calls.index)]
    groups = [truth["truth"], truth["state"]]
    totals = (truth["weight"] * _squared_errors(calls, truth)).groupby(groups).sum()
    return (totals / truth["weight"].groupby(groups).sum()).groupby(level=0).mean()


def _squared_errors(calls: pd.DataFrame, labels: pd.DataFrame) -> pd.Series:
    rows = calls.index.get_indexer(pd.Index(labels["gene"]))
    called = calls.to_numpy()[rows, calls.columns.get_indexer(pd.Index(labels["sample"]))]
    return (labels["state"] - called) ** 2
