"""Fit the model: the footing, the operons' confidence, and then each gene's threshold."""

import numpy as np

from coregulon.activity.model.confidence import learn_confidence
from coregulon.activity.model.footing import FLOOR, Levels, fit_footing
from coregulon.activity.model.model import Model, Thresholds
from coregulon.activity.model.quantiles import SortedRows, medians
from coregulon.activity.sets import Partition

# All are in units of level, of which one is about tenfold in RNA-seq.
ODD_SAMPLES = 3  # at each end, such as those of an overexpression, set no gene's range
OUTLIER = 1.0  # a level this far above its gene's peak is left out
LEAST_SPREAD = 0.1
SHIFT_BY_SPREAD = 0.2  # for each e-fold of a gene's spread
MOST_LIFT = 0.25  # that an operon gives its weaker genes
MOST_INDUCIBLE, HALF_RISE = 2 / 3, 1.25
BELOW_PEAK, HIGHEST_THRESHOLD = 0.6, 1.0  # the first is a share of the rise


def fit_model(
    values: np.ndarray, sets: Partition, pseudocount: float = 0.0
) -> tuple[Model, Levels]:
    """Fit genes × samples of log2 values, with NaN for what was not measured."""
    footing, aligned = fit_footing(values, pseudocount)
    levels = footing.levels(values)
    informative = levels.informative()
    noise = np.nan_to_num(medians(np.where(informative > FLOOR, levels.variances, np.nan)))
    confidence, learned = learn_confidence(informative, noise, sets)
    confidence = confidence[sets.set_of_gene]
    thresholds = _thresholds(informative, noise, sets.set_of_gene, confidence)
    convergence = {"footing": aligned, "confidence": learned}
    return Model(footing, thresholds, confidence, convergence), levels


def _thresholds(
    levels: np.ndarray, noise: np.ndarray, set_of_gene: np.ndarray, confidence: np.ndarray
) -> Thresholds:
    levels = np.where(levels > _summary(levels)[2][:, None] + OUTLIER, np.nan, levels)
    trough, typical, peak = _summary(levels)
    seen = ~np.isnan(typical)
    usual = np.clip(levels[seen], trough[seen, None], peak[seen, None])
    spread = np.sqrt(np.maximum(np.nanvar(usual, axis=1) - noise[seen], 0) + LEAST_SPREAD**2)
    lift = np.clip(_set_means(typical[seen], set_of_gene[seen]) - typical[seen], 0, MOST_LIFT)
    basal = np.zeros(len(levels))
    basal[seen] = SHIFT_BY_SPREAD * np.log(spread / np.median(spread)) - confidence[seen] * lift

    typical, peak = np.nan_to_num([typical, peak], nan=FLOOR)
    rise = peak - typical
    induced = np.minimum(peak - BELOW_PEAK * rise, HIGHEST_THRESHOLD)
    return Thresholds(typical, basal, induced, MOST_INDUCIBLE * rise**3 / (rise**3 + HALF_RISE**3))


def _summary(levels: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each gene's trough, median and peak."""
    ordered = SortedRows(levels)
    odd = np.minimum(ODD_SAMPLES, ordered.last // 2)
    return ordered.at(odd), ordered.quantile(0.5), ordered.at(ordered.last - odd)


def _set_means(values: np.ndarray, sets: np.ndarray) -> np.ndarray:
    return np.bincount(sets, values)[sets] / np.bincount(sets)[sets]
