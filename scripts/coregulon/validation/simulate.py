"""The MultiMM paper's two simulations (Disselkoen et al., section II.C)."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from coregulon.activity.multimm.fits import Fit, Fits, fit_mixtures
from coregulon.activity.multimm.hedging import by_bic
from coregulon.activity.outliers import Outliers
from coregulon.activity.sampler import Chain
from coregulon.activity.sets import Members, Partition

LARGEST_SET = 8
ACTIVE_SHARES = (0.2, 0.8)


@dataclass(frozen=True)
class Simulation:
    matrix: pd.DataFrame  # genes × samples
    sets: Partition  # what the methods are told
    states: np.ndarray  # genes × samples: is the gene truly active?
    changing: np.ndarray  # per gene: was it drawn from two components?


@dataclass(frozen=True)
class Templates:
    """The real sets that change state, and the share of real sets that do not."""

    fits: list[Fit]
    constant_share: float


def coregulated_confidence(
    share: float, rng: np.random.Generator, sets: int = 100, size: int = 3, samples: int = 907
) -> Simulation:
    """`share` of the sets switch as one and the rest gene by gene; each has confidence `share`.

    Values are N(8, 1) when inactive and N(10, 1) when active, with pi ~ U(0.2, 0.8).
    """
    states = _switch(rng, sets * size, samples)
    together = round(share * sets) * size
    states[:together] = np.repeat(states[:together:size], size, axis=0)
    values = 8 + 2 * states + rng.standard_normal(states.shape)
    return _simulation(values, states, np.ones(len(states), bool), [size] * sets, share)


def fit_templates(
    matrix: pd.DataFrame,
    sets: Partition,
    chain: Chain,
    seed: int,
    threads: int = 1,
    known: Fits | None = None,
) -> Templates:
    """Halve operons down to 8 genes, and keep the sets that have two components at b = 0.

    `known` spares fitting again the sets that were already fitted with no outlier handling.
    """
    known = known or {}
    pieces = [piece for members in sets.members for piece in _halve(members)]
    lacking = [piece for piece in pieces if piece not in known]
    fitted = known | fit_mixtures(matrix, lacking, chain, Outliers(), seed, threads)
    ln_k = np.array([fitted[piece].ln_k for piece in pieces])
    sizes = np.array([len(piece) for piece in pieces])
    changing = by_bic(ln_k, sizes, np.array(matrix.shape[1]), margin=0)
    kept = [fitted[pieces[index]] for index in np.flatnonzero(changing)]
    return Templates(kept, float(1 - changing.mean()))


def sim_uniform(templates: Templates, samples: int, rng: np.random.Generator) -> Simulation:
    """Draw each set from its fitted means and covariance, with pi ~ U(0.2, 0.8).

    A random `constant_share` of the sets stay always on or always off, with equal chances.
    """
    count = len(templates.fits)
    states = _switch(rng, count, samples)
    constant = rng.permutation(count) < round(templates.constant_share * count)
    states[constant] = rng.random((constant.sum(), 1)) < 0.5
    sizes = [len(fit.covariance) for fit in templates.fits]
    values = rng.standard_normal((sum(sizes), samples))
    blocks = np.split(values, np.cumsum(sizes)[:-1])
    for fit, active, block in zip(templates.fits, states, blocks, strict=True):
        block[:] = fit.means.T[:, active.astype(int)] + np.linalg.cholesky(fit.covariance) @ block
    of_genes = np.repeat(np.arange(count), sizes)
    return _simulation(values, states[of_genes], ~constant[of_genes], sizes, 1.0)


def _switch(rng: np.random.Generator, rows: int, samples: int) -> np.ndarray:
    return rng.random((rows, samples)) < rng.uniform(*ACTIVE_SHARES, (rows, 1))


def _halve(members: Members) -> Iterator[Members]:
    if len(members) <= LARGEST_SET:
        yield members
    else:
        yield from _halve(members[: len(members) // 2])
        yield from _halve(members[len(members) // 2 :])


def _simulation(
    values: np.ndarray,
    states: np.ndarray,
    changing: np.ndarray,
    sizes: list[int],
    confidence: float,
) -> Simulation:
    ends = np.cumsum(sizes).tolist()
    sets = Partition(
        [f"set{number}" for number in range(len(sizes))],
        [tuple(range(end - size, end)) for end, size in zip(ends, sizes, strict=True)],
        np.full(len(sizes), confidence),
    )
    genes = [f"gene{number}" for number in range(len(values))]
    samples = [f"sample{number}" for number in range(values.shape[1])]
    return Simulation(pd.DataFrame(values, genes, samples, copy=False), sets, states, changing)
