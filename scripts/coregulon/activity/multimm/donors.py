"""The activity of a gene that keeps one state, borrowed from similar genes that change."""

import numpy as np

from coregulon.activity.multimm.fits import Fit
from coregulon.activity.multimm.vector_math import logistic
from coregulon.compiled import REORDER_SUMS, kernel
from coregulon.parallel import parallel_map

WINDOW = 0.1
# The steepest donor's log odds rise by this from node to node, so cubics are within 1e-4.
NODE_SPACING = 0.4
# Whole blocks leave a vectorised loop no slow remainder.
NODE_BLOCK = 32
GENES_PER_TASK = 256


def donor_activity(
    values: np.ndarray, fits: list[Fit], weights: np.ndarray, threads: int = 1
) -> np.ndarray:
    """a1 for each row of `weights` (weightings × genes), as weightings × genes × samples.

    `fits` holds each gene's univariate fit. A gene with mean m and standard deviation s has as
    donors the fits with |sigma - s| <= 0.1 and |mu_k - m| <= 0.1, once for each such k. Then
    a1(x) = the weighted mean of the donors' P(active | x), or 0.5 with no donor.
    """
    means = np.array([fit.means[:, 0] for fit in fits])
    variances = np.array([fit.covariance[0, 0] for fit in fits])
    shares = np.array([fit.pi for fit in fits])
    slopes = (means[:, 1] - means[:, 0]) / variances
    offsets = np.log(shares / (1 - shares)) - slopes * means.mean(axis=1)
    order = np.argsort(means, axis=None, kind="stable")
    levels, donors = means.ravel()[order], order // 2
    sigmas = np.sqrt(variances)[donors]
    curves = np.column_stack([offsets, slopes, *weights])[donors]
    result = np.empty((len(weights), *values.shape), np.float32)

    def estimate(start: int) -> None:
        rows = slice(start, start + GENES_PER_TASK)
        block = np.ascontiguousarray(values[rows])
        kept = np.array([fit.dropped == 0 for fit in fits[rows]])
        centres, spreads = block.mean(axis=1, where=kept), block.std(axis=1, where=kept)
        firsts = np.searchsorted(levels, centres - WINDOW)
        lasts = np.searchsorted(levels, centres + WINDOW, side="right")
        lows, highs = block.min(axis=1), block.max(axis=1)
        for index, near in enumerate(map(slice, firsts, lasts)):
            _estimate_gene(
                block[index], lows[index], highs[index], spreads[index],
                sigmas[near], curves[near], result, start + index,
            )  # fmt: skip

    parallel_map(estimate, range(0, len(values), GENES_PER_TASK), threads, "Finding donors")
    return np.clip(result, 0, 1, out=result)


@kernel(fastmath=False)
def _estimate_gene(
    values: np.ndarray,
    low: float,
    high: float,
    spread: float,
    sigmas: np.ndarray,
    curves: np.ndarray,
    result: np.ndarray,
    gene: int,
) -> None:
    """Average the donors' curves at a few nodes and interpolate, unless samples are fewer."""
    chosen, found = np.empty(len(sigmas), np.int64), 0
    for donor in range(len(sigmas)):
        chosen[found] = donor
        found += abs(sigmas[donor] - spread) <= WINDOW
    steepest = 1.0
    for index in range(found):
        steepest = max(steepest, curves[chosen[index], 1])
    step = NODE_SPACING / steepest
    needed = (high - low) / step + 4
    count = int(min(np.ceil(needed / NODE_BLOCK) * NODE_BLOCK, len(values)))
    on_grid = count < len(values)
    nodes = np.empty(count, np.float32)
    for node in range(count):
        nodes[node] = (node - 1) * step if on_grid else values[node] - low

    totals, weights = np.zeros((len(result), count), np.float32), np.zeros(len(result))
    _add_donors(curves, chosen[:found], low, nodes, totals, weights)
    for weighting in range(len(result)):
        total, weight = totals[weighting], weights[weighting]
        for sample in range(len(values)):
            if weight == 0:
                result[weighting, gene, sample] = 0.5
            elif on_grid:
                result[weighting, gene, sample] = (
                    _cubic(total, (values[sample] - low) / step) / weight
                )
            else:
                result[weighting, gene, sample] = total[sample] / weight


@kernel(fastmath=REORDER_SUMS)
def _add_donors(
    curves: np.ndarray,
    donors: np.ndarray,
    origin: float,
    nodes: np.ndarray,
    totals: np.ndarray,
    weights: np.ndarray,
) -> None:
    """A row of `curves` holds the offset and slope of a donor's log odds, then its weights."""
    chances = np.empty(len(nodes), np.float32)
    for donor in donors:
        offset = np.float32(curves[donor, 0] + curves[donor, 1] * origin)
        slope = np.float32(curves[donor, 1])
        for node in range(len(nodes)):
            chances[node] = logistic(offset + slope * nodes[node])
        for weighting in range(len(weights)):
            weight = np.float32(curves[donor, 2 + weighting])
            weights[weighting] += weight
            for node in range(len(nodes)):
                totals[weighting, node] += weight * chances[node]


@kernel(fastmath=False)
def _cubic(heights: np.ndarray, position: float) -> float:
    """Lagrange interpolation through four nodes; `heights[1]` lies at position 0."""
    first = int(position)
    part = position - first
    outer = heights[first + 3] * (part + 1) - heights[first] * (part - 2)
    inner = heights[first + 1] * (part - 1) - heights[first + 2] * part
    return outer * part * (part - 1) / 6 + inner * (part + 1) * (part - 2) / 2
