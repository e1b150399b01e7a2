"""The MultiMM paper's Figures 3, 4 and 5."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from coregulon.plotting import (
    BLUE,
    COLOURS,
    GREEN,
    GREY,
    ORANGE,
    RED,
    Chart,
    new_figure,
    placeholder,
    styled,
)
from coregulon.validation.names import RECOMMENDED, method_label

ALIGNMENT = "Mean square alignment"
MARKERS = "osD^v"
_TRUTHS = {
    "essential": "Essential genes on, all others off",
    "on_or_off": "Essential genes on, unusable genes off",
}


@styled
def plot_sim_uniform(table: pd.DataFrame) -> Chart:
    if table.empty:
        return placeholder("No gene changes state, so Sim-Uniform has no fits to draw from.")
    figure, panels = new_figure(1, 2, height=3.6)
    titles = {"c": "C: does the gene change state?", "activity": "Activity"}
    for axes, (measure, title) in zip(panels, titles.items(), strict=True):
        _dots(axes, table[table["measure"] == measure], "genes")
        axes.set_title(title)
    _legend(figure, panels[0], "Simulated genes")
    return figure


@styled
def plot_coregulated(table: pd.DataFrame) -> Chart:
    figure, axes = new_figure(height=3.2)
    styles = {
        RECOMMENDED: (RED, "o"),
        "confmm": (GREEN, "s"),
        "multimm_nbf": (BLUE, "^"),
        "unimm_nbf": (ORANGE, "v"),
    }
    for method, rows in table.groupby("method", sort=False):
        colour, marker = styles[method]
        axes.fill_between(rows["share"], rows["low"], rows["high"], color=colour, alpha=0.2, lw=0)
        label = method_label(method)
        axes.plot(rows["share"], rows["alignment"], color=colour, marker=marker, ms=4, label=label)
    axes.set(xlabel="Share of the simulated sets that are co-regulated", ylabel=ALIGNMENT)
    axes.legend()
    return figure


@styled
def plot_flux_alignment(table: pd.DataFrame, reasons: Sequence[str]) -> Chart:
    if table.empty:
        return placeholder(" ".join(reasons))
    figure, panels = new_figure(1, 2, height=4.2, sharey=True)
    for axes, (truth, title) in zip(panels, _TRUTHS.items(), strict=True):
        _dots(axes, table[table["truth"] == truth], "outliers")
        axes.axvline(0.5, color=GREY, lw=0.8, ls=":")  # what calling every gene 0.5 scores
        axes.set_title(title)
    _legend(figure, panels[0], "Outlier handling")
    return figure


def _dots(axes: Axes, table: pd.DataFrame, group: str) -> None:
    """A line of dots for each method, one for each value of `group`, with intervals if given."""
    methods = pd.Index(table["method"].unique())
    groups = table.groupby(group, sort=False)
    for at, (name, rows) in enumerate(groups):
        places = methods.get_indexer(rows["method"]) + 0.7 * ((at + 0.5) / len(groups) - 0.5)
        colour, marker = COLOURS[at % len(COLOURS)], MARKERS[at % len(MARKERS)]
        axes.plot(rows["alignment"], places, marker, color=colour, ms=3.5, label=name)
        if "low" in rows:
            axes.hlines(places, rows["low"], rows["high"], color=colour, lw=1)
    for boundary in np.arange(1, len(methods)) - 0.5:
        axes.axhline(boundary, color="0.9", lw=0.6, zorder=0)
    axes.set_yticks(range(len(methods)), methods.map(method_label))
    axes.set(xlabel=ALIGNMENT, ylim=(len(methods) - 0.5, -0.5))


def _legend(figure: Chart, axes: Axes, title: str) -> None:
    handles, labels = axes.get_legend_handles_labels()
    figure.legend(handles, labels, loc="outside lower center", ncols=5, title=title)
