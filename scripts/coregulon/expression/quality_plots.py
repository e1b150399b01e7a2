"""Figures of the table in `quality`."""

import math
from itertools import product

import numpy as np
import pandas as pd

from coregulon.plotting import BLUE, COLOURS, GREY, RED, SKY, Chart, new_figure, styled

_STYLES = list(product("o^sD", COLOURS[:6]))
MOST_NAMED = 40  # beyond this many samples, only the flagged ones are named


@styled
def value_distributions(samples: pd.DataFrame) -> Chart:
    figure, axes = new_figure(height=2.8)
    edges = np.arange(len(samples) + 1) + 0.5
    for low, high, colour, label in ("p5", "p95", SKY, "5–95%"), ("p25", "p75", BLUE, "25–75%"):
        axes.stairs(
            samples[high], edges, baseline=samples[low], fill=True, color=colour, label=label
        )
    axes.stairs(samples["p50"], edges, baseline=None, color="black", linewidth=1, label="Median")
    starts = np.flatnonzero(samples["source"] != samples["source"].shift())
    for start in starts[1:]:
        axes.axvline(edges[start], color=GREY, linewidth=0.8, linestyle=":")
    order = "by source, in each matrix's order" if len(starts) > 1 else "in the matrix's order"
    axes.set(xlabel=f"Sample, {order}", ylabel="log2 expression", xlim=edges[[0, -1]])
    axes.use_sticky_edges = False
    axes.autoscale(axis="y")
    axes.xaxis.get_major_locator().set_params(integer=True)
    if len(named := np.flatnonzero(_is_named(samples))):
        names = [_shortened(name) for name in samples["sample"].iloc[named]]
        axes.set_xticks(named + 1, names, rotation=90, fontsize=7)
        figure.set_figheight(2.8 + 0.055 * max(map(len, names)))
    figure.legend(loc="outside upper center", ncols=3)
    return figure


@styled
def sample_pca(samples: pd.DataFrame) -> Chart:
    sources = list(samples.groupby("source", sort=False))
    columns = min(3, len(sources))
    rows = math.ceil(len(sources) / columns)
    figure, grid = new_figure(rows, columns, 4 if len(sources) == 1 else 2.3 * rows, squeeze=False)
    for axes in grid.flat[len(sources) :]:
        axes.remove()
    for axes, (source, table) in zip(grid.flat, sources, strict=False):
        by = "series" if table["series"].nunique() > 1 else "phenotype"
        groups = list(table.fillna({by: "none"}).groupby(by, sort=False))
        marks = []
        for at, (_, group) in enumerate(groups):
            marker, colour = _STYLES[at % len(_STYLES)]
            marks += axes.plot(
                group["pc1"], group["pc2"], marker, color=colour, markersize=4, alpha=0.85
            )
        flagged = table[table["flag"].fillna("") != ""]
        axes.plot(flagged["pc1"], flagged["pc2"], "o", markersize=9, color=RED, fillstyle="none")
        for name, *place in table.loc[_is_named(table), ["sample", "pc1", "pc2"]].to_numpy():
            look = {"textcoords": "offset points", "fontsize": 7}
            axes.annotate(_shortened(name), place, (4, 3), **look)
        shares = table.iloc[0][["pc1_share", "pc2_share"]]
        axes.set(xlabel=f"PC 1 ({shares.iloc[0]:.0%})", ylabel=f"PC 2 ({shares.iloc[1]:.0%})")
        if len(sources) > 1:
            axes.set_title(source)
        elif 1 < len(groups) <= len(_STYLES):
            names = [_shortened(name) for name, _ in groups]
            title = "Series" if by == "series" else "Condition"
            figure.legend(marks, names, title=title, loc="outside right upper", fontsize=7)
    return figure


def _is_named(samples: pd.DataFrame) -> np.ndarray:
    is_flagged = (samples["flag"].fillna("") != "").to_numpy()
    return (len(samples) <= MOST_NAMED) | (is_flagged & (is_flagged.cumsum() <= MOST_NAMED))


def _shortened(name: str) -> str:
    return name if len(name) <= 28 else f"{name[:27]}…"
