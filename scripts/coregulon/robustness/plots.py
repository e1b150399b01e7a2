"""The figures of the robustness stage, each drawn from one of its tables."""

from itertools import cycle

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from coregulon.classification.plots import FEATURE_COLOURS, FEATURE_LABELS, PROTOCOL_TITLES
from coregulon.gene_sets.types import BASELINE, FAMILIES, SET_TYPES, TYPES
from coregulon.plotting import (
    BLUE,
    COLOURS,
    GREY,
    RED,
    Chart,
    new_figure,
    placeholder,
    styled,
)
from coregulon.robustness.verdicts import readable

TYPE_COLOURS = dict(zip(TYPES, cycle([*COLOURS[:6], "black"]), strict=False))
PANELS = {
    **{f"{family.capitalize()}s": types for family, types in FAMILIES.items()},
    "Functions": tuple(name for name, row in SET_TYPES.items() if row.family is None),
}
# Names that differ from the tables'.
LABELS = {
    BASELINE: "GO+KEGG",
    **FEATURE_LABELS,
    "pca": "PCA",
    "setsig": "SetSig",
    "factors": "factors' genes",
}
BARS = (-0.22, "share_significant", BLUE, "sets better"), (0.22, "share_worse", RED, "sets worse")
NOTHING_TO_COMPARE = "This figure needs pairs of conditions, and gene sets."
TOO_FEW = "This figure needs gene sets, and at least five testing pairs."


@styled
def correlation_figure(densities: pd.DataFrame) -> Chart:
    """A panel per family, so that its near-identical curves do not hide the others."""
    present = set(densities["gene_sets"])
    groups = {title: types for title, types in PANELS.items() if present.intersection(types)}
    if not groups:
        return placeholder("This figure needs gene sets, and genes that vary within a series.")
    figure, panels = new_figure(1, len(groups), 2.6, sharey=True, squeeze=False)
    curves = {
        name: (own["correlation"], own["density"]) for name, own in densities.groupby("gene_sets")
    }
    for axes, (title, types) in zip(panels[0], groups.items(), strict=True):
        if "random" in curves:
            axes.fill_between(*curves["random"], color=GREY, alpha=0.3, lw=0, label="random")
        for name in filter(present.__contains__, types):
            axes.plot(*curves[name], color=TYPE_COLOURS[name], label=LABELS.get(name, name))
        axes.set(title=title, xlabel="Correlation of two genes", xlim=(-1, 1), xticks=(-1, 0, 1))
        axes.legend(loc="upper left", handlelength=1)
    panels[0, 0].set(ylabel="Density", ylim=(0, 1.3 * densities["density"].max()))
    return figure


@styled
def replication_figure(table: pd.DataFrame) -> Chart:
    return _share_figure(table, "Draws of the testing pairs with p < 0.05 (%)")


@styled
def shuffled_label_figure(table: pd.DataFrame) -> Chart:
    return _share_figure(table, "Shuffles of the labels with p < 0.05 (%)")


@styled
def noise_figure(table: pd.DataFrame) -> Chart:
    if table.empty:
        return placeholder(NOTHING_TO_COMPARE)
    types = table["gene_sets"].unique()
    figure, (above, below) = new_figure(
        2, len(types), 4.2, sharex=True, sharey="row", squeeze=False
    )
    for set_type, accuracy, lead in zip(types, above, below, strict=True):
        accuracy.set_title(LABELS.get(set_type, set_type))
        lead.axhline(0, color="black", lw=0.6)
        for features, own in table[table["gene_sets"] == set_type].groupby("features", sort=False):
            levels, colour = own["noise_sd"], FEATURE_COLOURS[features]
            accuracy.plot(levels, 100 * own["accuracy"], ".-", color=colour, label=LABELS[features])
            if features != "sets":
                lead.plot(levels, 100 * own["effect_size"], color=colour)
                low, high = 100 * own["effect_low"], 100 * own["effect_high"]
                lead.fill_between(levels, low, high, color=colour, alpha=0.25, lw=0)
    above[0].set_ylabel("Accuracy (%)")
    below[0].set_ylabel("Lead of the sets (points)")
    figure.supxlabel("Standard deviation of the added noise (log2)", size="medium")
    figure.legend(*above[0].get_legend_handles_labels(), loc="outside upper center", ncols=3)
    return figure


@styled
def depth_figure(table: pd.DataFrame) -> Chart:
    """A row of panels for each task, and a column for each type."""
    if table.empty:
        return placeholder(
            "This figure needs gene sets, and pairs of conditions with uncentred values."
        )
    types, tasks = (
        [name for name in TYPES if name in set(table["gene_sets"])],
        table["task"].unique(),
    )
    depths = table["reads"].dropna().unique()
    ticks = [*(f"{depth / 1000:g}k" for depth in depths), "all"]
    figure, grid = new_figure(len(tasks), len(types), 4.2, sharex=True, sharey="row", squeeze=False)
    for task, row in zip(tasks, grid, strict=True):
        own = table[table["task"] == task]
        ours = own[own["features"] == "recommended"]
        for set_type, axes in zip(types, row, strict=True):
            for features, line in own[own["gene_sets"] == set_type].groupby("features", sort=False):
                look = {"color": FEATURE_COLOURS[features], "label": LABELS[features]}
                axes.plot(100 * line["accuracy"].to_numpy(), ".-", **look)
            if len(ours):
                axes.plot(100 * ours["accuracy"].to_numpy(), "k:", label="recommended classifier")
            axes.set_xticks(range(len(ticks)), ticks, fontsize=7, rotation=90)
        row[0].set_ylabel(f"{'Pairs' if task == 'pairs' else 'All conditions'}\n(% right)")
    for set_type, axes in zip(types, grid[0], strict=True):
        axes.set_title(LABELS.get(set_type, set_type))
    figure.supxlabel("Simulated reads for each sample", size="medium")
    figure.legend(*grid[-1, 0].get_legend_handles_labels(), loc="outside upper center", ncols=4)
    return figure


@styled
def verdict_figure(table: pd.DataFrame) -> Chart:
    if table.empty:
        return placeholder(NOTHING_TO_COMPARE)
    figure, axes = new_figure(height=1.6 + 0.15 * len(table))
    rows = np.arange(len(table))
    colours = table["verdict"].map({"better": BLUE, "worse": RED}).fillna(GREY).tolist()
    axes.axvline(0, color="black", lw=0.6)
    axes.hlines(rows, 100 * table["effect_low"], 100 * table["effect_high"], colours)
    axes.scatter(100 * table["effect_size"], rows, 14, colours, zorder=3)
    for row in np.flatnonzero(table["question"] != table["question"].shift())[1:]:
        axes.axhline(row - 0.5, color=GREY, lw=0.4, ls=":")
    elsewhere = np.where(table["question"] == "other_series", "*", "")
    _name_rows(axes, table.assign(gene_sets=table["gene_sets"] + elsewhere))
    axes.set_xlabel("Lead of the sets (points of accuracy)")
    outcomes = [
        f"{row.wins}/{row.ties}/{row.losses}  {readable(row.verdict)}" for row in table.itertuples()
    ]
    if (elsewhere == "*").any():
        figure.supxlabel("* The family's type is chosen on other series", x=0.01, ha="left", size=8)
    right = axes.secondary_yaxis("right")
    right.set_yticks(rows, outcomes)
    right.set_ylabel("Wins/ties/losses, and verdict")
    return figure


def _share_figure(table: pd.DataFrame, label: str) -> Chart:
    table = table[table["draws"] > 0]
    if table.empty:
        return placeholder(TOO_FEW)
    figure, panels = new_figure(1, 2, 1.3 + 0.125 * len(table), sharex=True, sharey=True)
    for axes, (protocol, title) in zip(panels, PROTOCOL_TITLES.items(), strict=True):
        own = table[table["protocol"] == protocol]
        rows = np.arange(len(own))
        for offset, column, colour, name in BARS:
            shares = 100 * own[column]
            bars = axes.barh(rows + offset, shares, 0.44, color=colour, label=name)
            axes.bar_label(bars, fmt="%.3g", padding=2, size=6, color=colour)
        axes.axvline(5, color=GREY, lw=0.8, ls=":", label="5%")
        axes.set(title=title, xlim=(0, 108))
    _name_rows(panels[0], own)
    figure.supxlabel(label, size="medium")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=3)
    return figure


def _name_rows(axes: Axes, table: pd.DataFrame) -> None:
    names = table["gene_sets"].replace(LABELS) + " against " + table["control"].replace(LABELS)
    axes.set_yticks(range(len(table)), names)
    axes.set_ylim(len(table) - 0.4, -0.6)
