"""The heatmap of the operons that switch."""

import numpy as np
import pandas as pd
from scipy.cluster.hierarchy import leaves_list, linkage

from coregulon.gene_sets.names import operon_names
from coregulon.plotting import Chart, new_figure, placeholder, styled

MOST_OPERONS = 50
MOST_NAMED_SAMPLES = 50
LONGEST_LABEL = 28


def arrange(switching: pd.DataFrame) -> pd.DataFrame:
    """The operons (rows) that vary most, with alike operons and alike samples side by side.

    Samples of one condition are alike, so they come together with no sample sheet.
    """
    varying = np.argsort(-switching.to_numpy().var(axis=1), kind="stable")[:MOST_OPERONS]
    shown = switching.iloc[varying]
    if shown.empty:
        return shown
    return shown.iloc[_leaves(shown.to_numpy()), _leaves(shown.to_numpy().T)]


def readable(shown: pd.DataFrame, members: pd.DataFrame, genes: pd.DataFrame) -> pd.DataFrame:
    """With rows named like `narGHJI`. `members` has the columns `gene` and `set`."""
    in_genome_order = genes[["gene"]].merge(members[members["set"].isin(shown.index)])
    operons = in_genome_order.groupby("set")["gene"].agg(list).to_dict()
    return shown.rename(dict(zip(operons, operon_names(operons, genes), strict=True)))


@styled
def heatmap(shown: pd.DataFrame) -> Chart:
    if shown.empty:
        return placeholder("No operon of two genes or more switches between these samples.")
    named = shown.shape[1] <= MOST_NAMED_SAMPLES
    figure, axes = new_figure(height=max(2, 1 + len(shown) / 9) + named)
    extent = 0.5, shown.shape[1] + 0.5, len(shown) - 0.5, -0.5
    image = axes.imshow(
        shown, cmap="cividis", vmin=0, vmax=1, aspect="auto", interpolation="none", extent=extent
    )
    axes.set_yticks(range(len(shown)), map(_shorten, shown.index), fontsize=6.5)
    if named:
        places = range(1, shown.shape[1] + 1)
        axes.set_xticks(places, map(_shorten, shown.columns), fontsize=6.5, rotation=90)
    axes.set(xlabel="Samples, ordered by similarity", ylabel="Operon")
    figure.colorbar(image, label="Probability of being active", fraction=0.03, pad=0.02)
    return figure


def _leaves(rows: np.ndarray) -> np.ndarray:
    return leaves_list(linkage(rows, "average")) if len(rows) > 1 else np.arange(len(rows))


def _shorten(name: str) -> str:
    return name if len(name) <= LONGEST_LABEL else name[: LONGEST_LABEL - 1] + "…"
