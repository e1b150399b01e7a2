"""Newton steps for the SVM's dual, where steps on two samples at a time would crawl.

They crawl when the classes overlap: many samples then lie on the margin, and pull on one another.
"""

import numpy as np

from coregulon.compiled import REORDER_SUMS, kernel

RIDGE = 1e-9  # of the kernel's diagonal; more samples may be free than there are features


@kernel()
def optimise_free(
    gram: np.ndarray,
    free: np.ndarray,
    residual: np.ndarray,
    room_up: np.ndarray,
    room_down: np.ndarray,
) -> None:
    """Move the `free` coefficients to their joint optimum. One that meets its bound stays there."""
    count = len(free)
    factor = _factorised(gram, free)
    while count > 1:
        slopes = _solved(factor, count, residual[free[:count]])
        level = _solved(factor, count, np.ones(count))
        direction = slopes - level * (slopes.sum() / level.sum())  # so that it sums to 0
        direction -= direction.mean()
        length, blocked = 1.0, -1
        for at in range(count):
            room = room_up[free[at]] if direction[at] > 0 else room_down[free[at]]
            if room < length * abs(direction[at]):
                length, blocked = room / abs(direction[at]), at
        for at in range(count):
            step, row = length * direction[at], gram[free[at]]
            room_up[free[at]] -= step
            room_down[free[at]] += step
            for sample in range(len(residual)):
                residual[sample] -= step * row[sample]
        if blocked < 0:
            return
        _drop(factor, count, blocked)
        count -= 1
        for at in range(blocked, count):
            free[at] = free[at + 1]


@kernel(fastmath=REORDER_SUMS)
def _factorised(gram: np.ndarray, free: np.ndarray) -> np.ndarray:
    """The upper Cholesky factor. Adding a constant changes no step that sums to 0."""
    count, scale = len(free), 1e-300
    for sample in free:
        scale += gram[sample, sample] / count
    factor = np.zeros((count, count))
    for row in range(count):
        own = factor[row, row:]
        for column in range(len(own)):
            own[column] = gram[free[row], free[row + column]] + scale
        own[0] += RIDGE * scale
        for earlier in range(row):
            above = factor[earlier, row:]
            for column in range(len(own)):
                own[column] -= above[0] * above[column]
        root = np.sqrt(max(own[0], RIDGE * scale))
        own /= root
        own[0] = root
    return factor


@kernel(fastmath=REORDER_SUMS)
def _solved(factor: np.ndarray, count: int, values: np.ndarray) -> np.ndarray:
    """Solve UᵀU x = values in place."""
    for row in range(count):
        values[row] /= factor[row, row]
        known, rest, later = values[row], factor[row, row + 1 : count], values[row + 1 :]
        for column in range(len(rest)):
            later[column] -= known * rest[column]
    for row in range(count - 1, -1, -1):
        total, rest, later = values[row], factor[row, row + 1 : count], values[row + 1 :]
        for column in range(len(rest)):
            total -= rest[column] * later[column]
        values[row] = total / factor[row, row]
    return values


@kernel()
def _drop(factor: np.ndarray, count: int, gone: int) -> None:
    """Remove a column, and make the factor triangular again by Givens rotations."""
    for row in range(count):
        own = factor[row]
        for column in range(max(gone, row - 1), count - 1):
            own[column] = own[column + 1]
    for row in range(gone, count - 1):
        upper, lower = factor[row, row : count - 1], factor[row + 1, row : count - 1]
        radius = np.hypot(upper[0], lower[0])
        cosine, sine = upper[0] / radius, lower[0] / radius
        for column in range(len(upper)):
            first, second = upper[column], lower[column]
            upper[column] = cosine * first + sine * second
            lower[column] = cosine * second - sine * first
