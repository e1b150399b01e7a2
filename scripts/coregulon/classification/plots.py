"""A figure of the accuracies."""

import numpy as np
import pandas as pd

from coregulon.classification.folds import LEAVE_ONE_OUT, LEAVE_PAIR_OUT
from coregulon.plotting import BLUE, GREY, ORANGE, Chart, new_figure, placeholder, styled

FEATURE_COLOURS = {"sets": BLUE, "genes": ORANGE, "random": GREY}
FEATURE_LABELS = {"sets": "gene sets", "genes": "single genes", "random": "random sets"}
PROTOCOL_TITLES = {LEAVE_ONE_OUT: "Leave-one-out (the paper's)", LEAVE_PAIR_OUT: "Leave-pair-out"}
_COLUMNS = {LEAVE_ONE_OUT: "accuracy", LEAVE_PAIR_OUT: "pair_out_accuracy"}


@styled
def accuracy_figure(accuracy: pd.DataFrame) -> Chart:
    """Means over every pair of phenotypes."""
    if accuracy.empty:
        return placeholder("This figure needs pairs of conditions.")
    figure, panels = new_figure(1, 2, sharey=True)
    for axes, (protocol, column) in zip(panels, _COLUMNS.items(), strict=True):
        means = accuracy.pivot_table(column, "gene_sets", "features", observed=True)
        places = np.arange(len(means))
        for at, (features, values) in enumerate(means.items(), -1):
            look = {"color": FEATURE_COLOURS[features], "label": FEATURE_LABELS[features]}
            axes.plot(places + at / 6, 100 * values, "o", **look)
        axes.set_xticks(places, [name.replace("_", "+") for name in means.index])
        axes.set_title(PROTOCOL_TITLES[protocol])
    panels[0].set_ylabel("Samples classified correctly (%)")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=3)
    return figure
