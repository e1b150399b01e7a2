"""Single genes, as in the MultiMM paper's Figures 1, 2 and 6."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from coregulon.plotting import BLUE, ORANGE, PURPLE, RED, SKY, Chart, new_figure, styled
from coregulon.validation.names import NO_HANDLING, RECOMMENDED, method_label

BINS = 40
ROW_HEIGHT = 1.6
# Later marks are smaller, so that methods that agree all stay visible.
METHOD_MARKS = {
    "multimm_12": ("0.8", 8),
    "multimm_0": (SKY, 5.5),
    "multimm_nbf": (BLUE, 3.4),
    RECOMMENDED: (RED, 2),
}
TREATMENT_MARKS = ((BLUE, 5), (ORANGE, 3.2), (PURPLE, 1.6))
OUTLIER_METHOD = "multimm_0"  # as in Figure 6


@styled
def plot_gene_fits(fits: pd.DataFrame, values: pd.DataFrame) -> Chart:
    """Each gene's histogram with its components, and its activity by each method."""
    fits = fits[fits["outliers"] == NO_HANDLING].set_index("gene")
    figure, rows = _gene_rows(values[values["outliers"] == NO_HANDLING])
    for gene, own, left, right in rows:
        fit = fits.loc[gene]
        _histogram(left, fit, own)
        _components(left, fit, own, BLUE)
        for level in fit[["off_level", "on_level"]].dropna():
            left.axvline(level, color=RED, lw=1, ls=":")
        for method, (colour, size) in METHOD_MARKS.items():
            _activity(right, own, method, colour, size)
        right.set_title(f"MultiMM(NBF) has C = {fit['multimm_c_nbf']:.2f}", loc="left")
    _legend(figure, {method_label(method): mark[0] for method, mark in METHOD_MARKS.items()})
    return figure


@styled
def plot_gene_outliers(fits: pd.DataFrame, values: pd.DataFrame) -> Chart:
    """Each gene's components and activity under each treatment of outliers."""
    marks = dict(zip(fits["outliers"].unique(), TREATMENT_MARKS, strict=True))
    fits = fits.set_index(["gene", "outliers"])
    figure, rows = _gene_rows(values)
    for gene, own, left, right in rows:
        _histogram(left, fits.loc[gene, NO_HANDLING], own[own["outliers"] == NO_HANDLING])
        for treatment, (colour, size) in marks.items():
            treated = own[own["outliers"] == treatment]
            _components(left, fits.loc[gene, treatment], treated, colour, size / 2.5)
            _activity(right, treated, OUTLIER_METHOD, colour, size)
        right.set_title(method_label(OUTLIER_METHOD), loc="left")
    _legend(figure, {treatment: mark[0] for treatment, mark in marks.items()}, "Outlier handling")
    return figure


def _gene_rows(
    values: pd.DataFrame,
) -> tuple[Chart, Iterator[tuple[str, pd.DataFrame, Axes, Axes]]]:
    genes = values.groupby("gene", sort=False)
    figure, grid = new_figure(len(genes), 2, 0.8 + ROW_HEIGHT * len(genes), squeeze=False)
    for left, right in grid:
        left.set_ylabel("Samples")
        right.set(ylabel="P(active)", ylim=(-0.07, 1.07), yticks=[0, 0.5, 1])
    for axes in grid[-1]:
        axes.set_xlabel("Expression (log2)")
    return figure, ((gene, own, *row) for (gene, own), row in zip(genes, grid, strict=True))


def _histogram(axes: Axes, fit: pd.Series, values: pd.DataFrame) -> None:
    axes.stairs(*np.histogram(values["expression"], BINS), fill=True, color="0.8")
    operon = f" (one of {fit['set_size']} genes in its set)" if fit["set_size"] > 1 else ""
    axes.set_title(f"{fit['name']}{operon}", loc="left")


def _components(
    axes: Axes, fit: pd.Series, values: pd.DataFrame, colour: str, width: float = 1.2
) -> None:
    """The inactive (dashed) and active densities, scaled to the histogram's counts."""
    edges = np.histogram_bin_edges(values["expression"], BINS)
    grid, sd = np.linspace(edges[0], edges[-1], 150), fit["multimm_sd"]
    height = fit["multimm_samples"] * (edges[1] - edges[0]) / (sd * np.sqrt(2 * np.pi))
    active = fit["multimm_pi"]
    for state, share, style in ("inactive", 1 - active, "--"), ("active", active, "-"):
        curve = share * height * np.exp(-(((grid - fit[f"multimm_mean_{state}"]) / sd) ** 2) / 2)
        axes.plot(grid, curve, style, color=colour, lw=width)


def _activity(axes: Axes, values: pd.DataFrame, method: str, colour: str, size: float) -> None:
    axes.plot(
        values["expression"], values[method], "o", color=colour, ms=size, mew=0, rasterized=True
    )


def _legend(figure: Chart, colours: dict[str, str], title: str | None = None) -> None:
    marks = [Line2D([], [], color=colour, marker="o", ls="") for colour in colours.values()]
    figure.legend(marks, colours, loc="outside lower center", ncols=len(marks), title=title)
