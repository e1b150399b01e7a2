"""What the model found about the genome, each gene and each operon."""

import numpy as np
import pandas as pd

from coregulon.activity.model.confidence import mean_correlations
from coregulon.activity.model.model import Model, set_totals
from coregulon.activity.sets import Partition
from coregulon.notes import note

SWITCHING_RANGE = 0.5
SMALL_GENOME = 1000  # free-living bacteria have more genes


def note_levels(model: Model) -> None:
    genome, genes = model.genome, len(model.confidence)
    text = f"The typical off level is {genome.off_level:.1f}, and on {genome.on_level:.1f} (log2)."
    if genes < SMALL_GENOME:
        text += (
            f" Both were learned from only {genes:,} genes. If those were chosen for being "
            "expressed, then off means only lower than the rest: give the whole genome's values."
        )
    note("input", "Gene activity", text)


def gene_table(matrix: pd.DataFrame, states: pd.DataFrame, sets: Partition) -> pd.DataFrame:
    """A state's level and spread describe the samples in which it is the likelier state."""
    activity = states.to_numpy()
    table = pd.DataFrame({"gene": matrix.index, "set": np.array(sets.names)[sets.set_of_gene]})
    table["class"], table["active_share"] = _classify(activity), activity.mean(axis=1, dtype=float)
    for state, called in (("off", activity < 0.5), ("on", activity >= 0.5)):
        values = np.ma.masked_array(matrix.to_numpy(), ~called)
        table[f"{state}_level"] = values.mean(axis=1).filled(np.nan)
        table[f"{state}_spread"] = values.std(axis=1).filled(np.nan)
    return table.round(4)


def operon_table(
    matrix: pd.DataFrame, states: pd.DataFrame, sets: Partition, model: Model
) -> pd.DataFrame:
    """A row for each set of two genes or more."""
    sizes, activity = _set_activity(states, sets)
    columns = {
        "operon": sets.names,
        "genes": sizes,
        "correlation": mean_correlations(matrix.to_numpy(), sets),
        "prior_confidence": sets.confidence,
        "confidence": model.confidence[[members[0] for members in sets.members]],
        "class": _classify(activity),
        "active_share": activity.mean(axis=1),
    }
    return pd.DataFrame(columns)[sizes > 1].round(4)


def switching_operons(states: pd.DataFrame, sets: Partition) -> pd.DataFrame:
    """Operons × samples: the mean activity of each one's genes."""
    sizes, activity = _set_activity(states, sets)
    table = pd.DataFrame(activity, sets.names, states.columns)
    return table[(sizes > 1) & (_classify(activity) == "switching")]


def _set_activity(states: pd.DataFrame, sets: Partition) -> tuple[np.ndarray, np.ndarray]:
    sizes = np.bincount(sets.set_of_gene)
    return sizes, set_totals(states.to_numpy(), sets.set_of_gene) / sizes[:, None]


def _classify(activity: np.ndarray) -> np.ndarray:
    """A row switches if its highest and lowest activity are over one half apart."""
    steady = np.where(activity.mean(axis=1) >= 0.5, "always_on", "always_off")
    return np.where(np.ptp(activity, axis=1) > SWITCHING_RANGE, "switching", steady)
