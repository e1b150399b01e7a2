"""Put every sample on one footing, whatever its units, pseudocount and depth."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from coregulon.activity.model.convergence import Convergence, iterate
from coregulon.activity.model.quantiles import SortedRows, medians
from coregulon.errors import InputError
from coregulon.expression.detection import (
    FAILED,
    amounts,
    detected_genes,
    failed_libraries,
    one_read,
    shown_pseudocount,
)

MIDDLE, HIGH = 0.5, 0.9  # the quantiles of the typical sample that are levels 0 and 1
TOLERANCE = 1e-3  # log2 units
FEWEST_GENES = 100  # that tell how a sample's values are shifted and stretched
MOST_HALVES = 10  # then the upper half stays, or a gene at its edge could go in and out for ever
FLOOR = -1.5  # differences below this level are between degrees of silence
SILENCE = 30  # log2 units below the middle, where a zero stands if no read can be sized
READS_DUE = 5  # a gene that has no read where so many were due is absent, not faint


class Levels(NamedTuple):
    """Genes × samples, with 0 at the genome's median and 1 at its 90th percentile."""

    values: np.ndarray
    variances: np.ndarray  # from counting few reads
    absent: np.ndarray
    failed: np.ndarray  # for each sample

    def informative(self) -> np.ndarray:
        """The values that may shape a fit, no lower than `FLOOR`, with NaN for the others."""
        return np.where(self.absent | self.failed, np.nan, np.maximum(self.values, FLOOR))


@dataclass(frozen=True)
class Footing:
    """The reference sample, in log2 units, to which each sample is aligned on its own."""

    reference: np.ndarray  # each gene's median
    mean: np.ndarray  # the log of its mean amount
    detected: np.ndarray  # the share of the samples that detect it
    pseudocount: float
    middle: float = 0.0
    unit: float = 1.0
    least_coverage: float = FAILED  # of a library that has not failed

    @cached_property
    def is_counted(self) -> bool:
        """Reads leave a gene undetected in some samples, whereas an array always has a signal."""
        return bool(((self.detected > 0) & (self.detected < 1)).any())

    def levels(self, logs: np.ndarray) -> Levels:
        """A missing value gives NaN."""
        linear = amounts(np.asfortranarray(logs, float), self.pseudocount)
        values, variances = (np.empty_like(linear, np.float32) for _ in range(2))
        absent = np.empty_like(linear, bool)
        reads, shifts = one_read(linear[self.detected > 0]), self.shifts(linear, self.upper_half)
        for at, sample in enumerate(zip(linear.T, reads, shifts, strict=True)):
            values[:, at], variances[:, at], absent[:, at] = self._aligned(*sample)
        return Levels(values, variances, absent, self.failed(logs))

    def failed(self, logs: np.ndarray) -> np.ndarray:
        return self.coverage(logs) < self.least_coverage

    def coverage(self, logs: np.ndarray) -> np.ndarray:
        """The genes that each sample detects, as a share of those that are due in it."""
        due = np.array([self.detected[~np.isnan(sample)].sum() for sample in logs.T])
        return detected_genes(logs) / np.where(due > 0, due, np.nan)

    def shifts(self, linear: np.ndarray, genes: np.ndarray) -> np.ndarray:
        """Each sample's median log ratio to the reference, over the `genes` that it detects."""
        own = linear.T[:, genes]
        is_detected = own > 0
        ratios = np.log2(np.where(is_detected, own, np.nan)) - self.reference[genes]
        is_told = is_detected.sum(axis=1) >= min(FEWEST_GENES, genes.sum() / 4)
        return np.where(is_told, medians(ratios), 0)

    @cached_property
    def upper_half(self) -> np.ndarray:
        return self.reference >= np.median(self.reference[self.detected > 0])

    def _aligned(self, linear: np.ndarray, read: float, shift: float) -> tuple[np.ndarray, ...]:
        """Under Poisson reads and an exponential prior, n reads leave a gamma of shape n + 1."""
        factor, mean = np.exp2(-shift), np.exp2(self.mean)
        amount, read = (linear + read / 2) * factor, read * factor
        logs = np.log2(np.maximum(amount / (1 + read / mean), np.exp2(self.middle - SILENCE)))
        # What counts for a faint gene is the noise that it would have if it were near a threshold.
        variances = read / np.maximum(amount, np.exp2(self.middle)) / np.log(2) ** 2
        absent = (linear == 0) & ((mean > READS_DUE * read) | (self.detected == 0))
        if not self.is_counted:
            logs = self._stretched(logs, (self.detected > 0) & (linear > 0))
        return (logs - self.middle) / self.unit, variances / self.unit**2, absent

    def _stretched(self, logs: np.ndarray, used: np.ndarray) -> np.ndarray:
        """Arrays compress their signal, and each normalisation does so by its own factor."""
        if used.sum() < FEWEST_GENES:
            return logs
        rows = np.array([logs, self.reference, np.where(self.upper_half, logs, np.nan)])
        ordered = SortedRows(rows.compress(used, axis=1))
        middles = ordered.quantile(MIDDLE)
        (own, wanted, _), centre = ordered.quantile(HIGH) - middles, middles[2]
        return centre + (wanted / own if own else 1.0) * (logs - centre)


def fit_footing(given: np.ndarray, pseudocount: float) -> tuple[Footing, Convergence]:
    """Median polish, which minimises absolute deviations: genes' medians and samples' shifts."""
    logs = np.asfortranarray(given[:, ~failed_libraries(given)], float)
    pseudocount = shown_pseudocount(logs) or pseudocount
    linear = amounts(logs, pseudocount)
    measured = ~np.isnan(linear)
    detected = (linear > 0).sum(axis=1) / measured.sum(axis=1).clip(1)
    _require_spread((seen := detected > 0).any())
    reads = one_read(linear[seen])
    start = np.log2(SortedRows(np.where(linear > 0, linear, np.nan).T).quantile(HIGH))
    start -= np.median(start)
    expected = _mean_amounts(linear, reads, start)[:, None] * np.exp2(start)
    linear[(linear == 0) & ((expected > READS_DUE * reads) | ~seen[:, None])] = np.nan
    smoothed = np.log2(linear + reads / 2).astype(np.float32)

    def footing_at(shifts: np.ndarray) -> Footing:
        reference = medians(smoothed - shifts.astype(np.float32))
        reference = np.nan_to_num(reference, nan=np.nanmin(reference))
        return Footing(reference, reference, detected, pseudocount, np.median(reference[seen]))

    halves: list[np.ndarray] = []

    def polish(shifts: np.ndarray) -> np.ndarray:
        footing = footing_at(shifts)
        if len(halves) < MOST_HALVES:
            halves.append(footing.upper_half)
        found = footing.shifts(linear, halves[-1])
        return found - np.median(found)

    shifts, convergence = iterate(polish, start, TOLERANCE)
    footing = replace(footing_at(shifts), mean=np.log2(_mean_amounts(linear, reads, shifts)))
    samples = SortedRows(footing.levels(logs).informative().T)
    middle, high = (float(np.nanmedian(samples.quantile(share))) for share in (MIDDLE, HIGH))
    _require_spread(high > middle)
    # So that the same libraries fail as in `failed_libraries`.
    least = FAILED * float(np.nanquantile(footing.coverage(given), 0.5, method="higher"))
    footing = replace(footing, middle=float(footing.middle + middle), unit=high - middle)
    return replace(footing, least_coverage=least), convergence


def _mean_amounts(linear: np.ndarray, reads: np.ndarray, shifts: np.ndarray) -> np.ndarray:
    """Shallow samples count for less, and half a read keeps the mean of zeros above zero."""
    linear, reads = linear / np.exp2(shifts), reads / np.exp2(shifts)
    weights = 1 / (reads + np.nanmean(np.minimum(linear, np.nanmedian(linear[linear > 0]))))
    totals = np.nan_to_num(linear) @ weights + (reads * weights).mean() / 2
    means = totals / np.maximum(~np.isnan(linear) @ weights, weights.min())
    return np.where(means > 0, means, means[means > 0].min())


def _require_spread(differ: bool) -> None:
    if not differ:
        raise InputError(
            "Every value is the same, or nearly every one, so on cannot be told from off. Check "
            "the matrix."
        )
