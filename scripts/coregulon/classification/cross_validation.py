"""The SVM's predictions for held-out samples."""

import numpy as np

from coregulon import compiled
from coregulon.classification.folds import LEAVE_ONE_OUT, Folds
from coregulon.classification.gram import inner_products, make_radial
from coregulon.classification.svm import solve

# A margin this near zero is a tie, which neither rounding nor the order of the classes may break.
TIE = 1e-10
# Folds whose kernel matrices are built in one pass over the features.
BATCH = 10


def count_correct(values: np.ndarray, folds: Folds, kernel: str = "linear") -> np.ndarray:
    """Each dataset's right predictions, out of `folds.trials`. A tie counts a half."""
    found = margins(values, folds, kernel).ravel()
    starts = folds.fold_starts[:-1] * folds.held_out.shape[1]
    return np.add.reduceat(0.5 * (found > TIE) + 0.5 * (found >= -TIE), starts)


def margins(values: np.ndarray, folds: Folds, kernel: str = "linear") -> np.ndarray:
    """For each of `folds.held_out`, its decision value times its sign: positive where right.

    `values` is samples × features, all finite. Leave-one-out standardises on each training fold
    and uses `kernel`, `linear` or `radial`; leave-pair-out is always linear and unscaled.
    """
    if folds.rows.min() < 0 or folds.rows.max() >= len(values):
        raise IndexError("The folds name samples that the matrix lacks.")
    standardise = folds.protocol == LEAVE_ONE_OUT
    return _margins(
        np.require(values, np.float64, ("C", "W")),
        folds.rows,
        folds.signs,
        folds.row_starts,
        folds.held_out,
        folds.fold_starts,
        standardise,
        standardise and kernel == "radial",
    )


@compiled.kernel()
def _margins(
    values: np.ndarray,
    rows: np.ndarray,
    signs: np.ndarray,
    row_starts: np.ndarray,
    held_out: np.ndarray,
    fold_starts: np.ndarray,
    standardise: bool,
    radial: bool,
) -> np.ndarray:
    found = np.empty(held_out.shape)
    for dataset in range(len(row_starts) - 1):
        own_rows = rows[row_starts[dataset] : row_starts[dataset + 1]]
        known = signs[row_starts[dataset] : row_starts[dataset + 1]].copy()
        coefficients = np.zeros(len(known))
        first, end = fold_starts[dataset], fold_starts[dataset + 1]
        while first < end:
            if standardise:
                # The origin is the first or second sample, and no fold of the batch holds it out.
                origin, stop = int(held_out[first, 0] == 0), first + 1
                while stop < min(end, first + BATCH) and held_out[stop, 0] != origin:
                    stop += 1
                batch = held_out[first:stop, 0].copy()
            else:
                # Unscaled inner products involve no fitting, so one matrix serves every fold.
                origin, stop, batch = 0, end, np.zeros(1, np.int64)
            grams, features = inner_products(values, own_rows, origin, batch, standardise)
            for fold in range(first, stop):
                own = fold - first if standardise else 0
                if radial:
                    make_radial(grams[own], 1 / features[own] if features[own] else 0.0)
                for sample in held_out[fold]:
                    known[sample] = 0.0
                decisions = solve(grams[own], known, coefficients)
                for place, sample in enumerate(held_out[fold]):
                    known[sample] = signs[row_starts[dataset] + sample]
                    found[fold, place] = decisions[sample] * known[sample]
            first = stop
    return found
