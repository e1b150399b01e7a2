"""Sets of one size, laid out for the screen and the sampler."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Batch:
    """A set's first `samples` columns of `centred` are its kept samples; the rest are zero."""

    centred: np.ndarray  # sets × genes × samples
    centres: np.ndarray  # sets × genes
    scatter: np.ndarray  # sets × genes × genes
    samples: np.ndarray  # sets


def pack(values: np.ndarray, kept: np.ndarray | None = None) -> Batch:
    """Centre `values` (sets × genes × samples) on what is `kept` (sets × samples)."""
    centred = np.array(values, np.float64, order="C")
    samples = np.full(len(values), values.shape[2])
    centres = centred.mean(axis=2)
    centred -= centres[..., None]
    if kept is None:
        kept = np.ones_like(values[:, 0], bool)
    for index in np.flatnonzero(~kept.all(axis=1)):
        rest = values[index][:, kept[index]]
        samples[index], centres[index] = rest.shape[1], rest.mean(axis=1)
        centred[index] = 0
        centred[index, :, : samples[index]] = rest - centres[index, :, None]
    return Batch(centred, centres, centred @ centred.transpose(0, 2, 1), samples)
