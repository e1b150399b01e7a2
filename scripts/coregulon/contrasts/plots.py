"""Figures of the first few contrasts: a volcano plot, and the leading regulators."""

import textwrap
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from coregulon.contrasts.comparison import Contrasts
from coregulon.contrasts.tables import FDR, OPERONS, rows_of, shown_contrasts
from coregulon.formats.regulator_kinds import FACTOR
from coregulon.plotting import BLUE, COLOURS, GREY, RED, Chart, new_figure, placeholder, styled

MARKED_OPERONS = 6
LEADING_REGULATORS = 10
PALE = "#cccccc"


@styled
def volcano_figure(result: Contrasts) -> Chart:
    shown = shown_contrasts(result.summary[result.summary["not_tested"].isna()])
    if shown.empty:
        return placeholder("This figure needs two conditions with replicates.")
    result = result.of_series(set(shown["series"]))
    figure, panels = _panels(shown, height=3.3)
    for axes, contrast in panels:
        genes = rows_of(result.genes, contrast).dropna(subset="p_value").set_index("gene")
        x, y = genes["log2_change"], -np.log10(genes["p_value"].clip(lower=1e-300))
        for members, colour in (genes["q_value"] >= FDR, PALE), (genes["q_value"] < FDR, GREY):
            axes.plot(x[members], y[members], ".", color=colour, ms=2.5, rasterized=True)
        for colour, operon in zip(COLOURS, _leading_operons(result, contrast), strict=False):
            members = genes.index.isin(result.study.gene_sets[OPERONS][operon["id"]])
            axes.plot(x[members], y[members], "o", color=colour, ms=4, label=operon["set"])
        if axes.get_legend_handles_labels()[0]:
            place = {"loc": "upper center", "bbox_to_anchor": (0.5, -0.2)}
            axes.legend(**place, ncols=2 if len(shown) > 1 else 3, fontsize=7, handletextpad=0)
        axes.set(xlabel="Log2 change", ylabel="−log10 p")
    return figure


@styled
def regulator_figure(result: Contrasts) -> Chart:
    shown = shown_contrasts(result.summary)
    result = result.of_series(set(shown["series"]))
    if result.regulators.empty:
        return placeholder("This figure needs two conditions and a regulatory network.")
    figure, panels = _panels(shown, height=2.5)
    for axes, contrast in panels:
        top = rows_of(result.regulators, contrast).head(LEADING_REGULATORS)[::-1]
        colours = np.where(top["q_value"] < FDR, np.where(top["score"] > 0, RED, BLUE), PALE)
        kinds = (" (" + top["kind"] + ")").where(top["kind"] != FACTOR, "")
        names = top["regulator"] + np.where(top["signed"], "", "*") + kinds
        axes.barh(range(len(top)), top["score"], color=colours)
        axes.set_yticks(range(len(top)), names, fontsize=8)
        axes.axvline(0, color="black", linewidth=0.6)
        axes.set_xlabel("← less active    Score    more active →")
    return figure


def _panels(shown: pd.DataFrame, height: float) -> tuple[Chart, list[tuple[Any, dict[str, Any]]]]:
    columns = min(len(shown), 2)
    rows = -(-len(shown) // columns)
    figure, grid = new_figure(rows, columns, height * rows + 0.5, squeeze=False)
    for axes in grid.flat[len(shown) :]:
        axes.remove()
    panels = list(zip(grid.flat, shown.to_dict("records"), strict=False))
    for axes, contrast in panels:
        series = f"{contrast['series']}: " if shown["series"].nunique() > 1 else ""
        title = f"{series}{contrast['phenotype']} against {contrast['reference']}"
        axes.set_title(textwrap.fill(title, 80 // columns, max_lines=4), fontsize=9)
    return figure, panels


def _leading_operons(result: Contrasts, contrast: dict[str, Any]) -> Iterator[dict[str, Any]]:
    sets = rows_of(result.sets, contrast)
    found = sets[(sets["gene_sets"] == OPERONS) & (sets["q_value"] < FDR)]
    return iter(found.head(MARKED_OPERONS).to_dict("records"))
