"""A figure of the classifier's errors beside the paper's SVM."""

import pandas as pd

from coregulon.classifier.performance import RECOMMENDED
from coregulon.classifier.training import REPLICATES, SERIES
from coregulon.gene_sets.types import SET_TYPES
from coregulon.plotting import BLUE, GREY, Chart, new_figure, placeholder, styled

_TITLES = {REPLICATES: "Replicates held out", SERIES: "Whole series held out"}


@styled
def performance_figure(table: pd.DataFrame) -> Chart:
    if table.empty:
        return placeholder("This figure needs two conditions that each have replicates.")
    units = list(table.groupby("held_out"))
    height = 1 + 0.22 * len(units[0][1])
    figure, panels = new_figure(1, len(units), height, sharey=True, squeeze=False)
    for axes, (unit, own) in zip(panels[0], units, strict=True):
        is_ours = own["method"] == RECOMMENDED
        titles = [SET_TYPES[one].title if one in SET_TYPES else one for one in own["features"]]
        names = ("SVM on " + pd.Series(titles, own.index)).mask(is_ours, "Recommended classifier")
        bars = axes.barh(names, own["errors"], color=[BLUE if one else GREY for one in is_ours])
        axes.bar_label(bars, padding=2)
        axes.set(title=_TITLES[unit], xlabel=f"Errors among {own['samples'].iloc[0]:,} samples")
        axes.set_xlim(0, max(1, 1.12 * own["errors"].max()))
        axes.xaxis.get_major_locator().set_params(integer=True)
    panels[0, 0].invert_yaxis()
    return figure
