"""A figure of regulators by condition."""

import numpy as np
import pandas as pd

from coregulon.plotting import Chart, new_figure, placeholder, styled

MOST_REGULATORS = 30
MOST_LABELS = 50


@styled
def regulator_heatmap(scores: pd.DataFrame, samples: pd.DataFrame) -> Chart:
    """The regulators that differ most between conditions. `samples` has a row for each column."""
    means = _condition_means(scores, samples)
    if means.empty or means.shape[1] < 2:
        return placeholder("This figure needs a regulatory network and two conditions.")
    shown = means.loc[means.std(axis="columns").nlargest(MOST_REGULATORS).index]
    peaks = shown.fillna(0).to_numpy().argmax(axis=1)
    shown = shown.iloc[np.argsort(peaks, kind="stable")]
    figure, axes = new_figure(height=1.6 + 0.14 * len(shown))
    limit = np.nanquantile(shown.abs(), 0.99) or 1
    look = {"cmap": "RdBu_r", "vmin": -limit, "vmax": limit, "interpolation": "none"}
    image = axes.imshow(shown, aspect="auto", **look)
    axes.set_yticks(range(len(shown)), shown.index, fontsize=7)
    series, conditions = (shown.columns.get_level_values(level) for level in (0, 1))
    starts = np.flatnonzero(series != np.roll(series, 1))
    for start in starts[1:]:
        axes.axvline(start - 0.5, color="black", linewidth=0.4)
    if len(conditions) <= MOST_LABELS:
        axes.set_xticks(range(len(conditions)), conditions.str[-30:], rotation=90, fontsize=7)
    else:
        middles = (starts + np.append(starts[1:], len(series)) - 1) / 2
        axes.set_xticks(middles, series[starts].str[-30:], rotation=90, fontsize=6)
        axes.set_xlabel(f"{len(conditions):,} conditions, by series")
    figure.colorbar(image, label="Activity score", shrink=0.6, extend="both")
    return figure


def _condition_means(scores: pd.DataFrame, samples: pd.DataFrame) -> pd.DataFrame:
    """A sample with no phenotype is a condition of its own."""
    keys = [samples["series"].to_numpy(), samples["phenotype"].fillna(samples["sample"]).to_numpy()]
    means = scores.T.groupby(keys, sort=False).mean().T
    return means.iloc[:, np.argsort(means.columns.codes[0], kind="stable")]
