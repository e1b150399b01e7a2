"""What the model found about the genome, each gene and each operon."""

import numpy as np
import pandas as pd

from coregulon.activity.model.confidence import mean_correlations
from coregulon.activity.model.footing import Levels
from coregulon.activity.model.model import Model
from coregulon.activity.sets import Partition, set_totals
from coregulon.errors import examples
from coregulon.notes import note

SWITCHING_RANGE = 0.5
SURE = 0.75
SMALL_GENOME = 1000  # free-living bacteria have more genes
SUBJECT = "Gene activity"


def note_fit(model: Model, failed: pd.Index) -> None:
    genes, middle = len(model.confidence), model.footing.middle
    text = f"A typical gene has even odds of being on at the genome's median, {middle:.1f} (log2)."
    if genes < SMALL_GENOME:
        text += (
            f" That median is of only {genes:,} genes. If those were chosen for being "
            "expressed, then off means only lower than the rest: give the whole genome's values."
        )
    note("input", SUBJECT, text)
    note_failed(failed, SUBJECT)
    for step, record in model.convergence.items():
        if not record.converged:
            text = f"The {step} had not converged after {record.steps:,} steps; the last was used."
            note("warning", SUBJECT, text)


def note_failed(samples: pd.Index, subject: str) -> None:
    if len(samples):
        text = (
            f"Failed libraries, which detect far fewer genes than the rest: {examples(samples)}. "
            "They shape no fit, and their activities lie between 0.25 and 0.75."
        )
        note("warning", subject, text, samples=len(samples))


def gene_table(matrix: pd.DataFrame, states: pd.DataFrame, sets: Partition) -> pd.DataFrame:
    """A state's level and spread describe the samples in which it is the likelier state."""
    activity = states.to_numpy()
    table = pd.DataFrame({"gene": matrix.index, "set": np.array(sets.names)[sets.set_of_gene]})
    table["class"], table["active_share"] = (
        _classify(activity),
        np.nanmean(activity, axis=1, dtype=float),
    )
    for state, called in (("off", activity < 0.5), ("on", activity >= 0.5)):
        values = np.ma.masked_array(matrix.to_numpy(), ~called)
        table[f"{state}_level"] = values.mean(axis=1).filled(np.nan)
        table[f"{state}_spread"] = values.std(axis=1).filled(np.nan)
    return table.round(4)


def operon_table(
    levels: Levels, states: pd.DataFrame, sets: Partition, model: Model
) -> pd.DataFrame:
    """A row for each set of two genes or more."""
    sizes, activity = _set_activity(states, sets)
    columns = {
        "operon": sets.names,
        "genes": sizes,
        "correlation": mean_correlations(levels.informative(), sets),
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
    activity = states.to_numpy()
    activity = np.where(np.isnan(activity), np.nanmean(activity, axis=1, keepdims=True), activity)
    return sizes, set_totals(activity, sets.set_of_gene) / sizes[:, None]


def _classify(activity: np.ndarray) -> np.ndarray:
    """A row switches if its highest and lowest activity are over one half apart."""
    lowest, mean, highest = (one(activity, axis=1) for one in (np.nanmin, np.nanmean, np.nanmax))
    classes = {
        "switching": highest - lowest > SWITCHING_RANGE,
        "always_on": (mean >= SURE) & (lowest >= 0.5),
        "always_off": (mean <= 1 - SURE) & (highest < 0.5),
    }
    return np.select(list(classes.values()), list(classes), "uncertain")
